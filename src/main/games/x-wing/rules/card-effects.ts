// Small effects that cards are built from.
import { cardRule } from '@shared/x-wing/phrases';
import type { ShipId, Table } from '@shared/x-wing/table';
import { card } from '../cards/registry';
import { textOf } from '../scenarios/terms';
import { rollFace, uncancelled } from './combat/dice';
import { isFatal } from './combat/still-possible';
import { using, type FrameOf } from './frames';
import { isInPlay, piece } from './pieces';
import { askAbout, type Offer, type Prompt } from './prompt';
import { announce, interrupt, type Play } from './state';
import { cardThat, secondaryWeaponsOf, skillOf } from './stats';

export function prime(play: Play, frame: FrameOf<'prime'>): void {
  const ship = piece(play.table, frame.ship);
  ship.primed = [...ship.primed, frame.card];
}

export function lendSkill({ table }: Play, { ship: from, target }: FrameOf<'lendSkill'>): void {
  const [skill, borrower] = [skillOf(table, piece(table, from)), piece(table, target)];
  borrower.loans = [...(borrower.loans ?? []), { from, skill }];
  borrower.lentSkill = skill;
}

export function discardUpgrade(play: Play, frame: FrameOf<'discardUpgrade'>): void {
  const ship = piece(play.table, frame.ship);
  const { upgrades } = ship;
  if (!upgrades.includes(frame.card)) throw new Error(`${frame.ship} has no ${card(frame.card).name} to discard.`);
  ship.upgrades = upgrades.toSpliced(upgrades.indexOf(frame.card), 1);
  announce(play, { type: 'upgradeDiscarded', ship: frame.ship, card: frame.card, rule: cardRule(frame.card) });
}

export function rollFor(play: Play, { ship, card: id, pool, faces, then }: FrameOf<'rollFor'>): void {
  const face = rollFace(play, pool);
  announce(play, { type: 'dieRolled', ship, card: id, pool, face, rule: cardRule(id) });
  if (faces.includes(face)) interrupt(play, ...then);
}

/** The ship suffers the hits and crits of some attack dice, in no attack. */
export function rollDamage(play: Play, { ship, card: id, dice }: FrameOf<'rollDamage'>): void {
  if (!isInPlay(piece(play.table, ship))) return;
  const faces = Array.from({ length: dice }, () => rollFace(play, 'red'));
  for (const face of faces)
    announce(play, { type: 'dieRolled', ship, card: id, pool: 'red', face, rule: cardRule(id) });
  interrupt(play, { type: 'suffer', ship, ...uncancelled(faces, []) });
}

/** RU-53: for a ship that is lost either way, the first option is as good as any. */
function routineIfLost(table: Table, ship: ShipId, furtherDamage: number, [first]: Offer[]): Prompt['routine'] {
  const isLost = isFatal(table, piece(table, ship), { hits: furtherDamage, crits: 0 });
  return first && isLost ? { kind: 'dice', option: first.id } : undefined;
}

export function damagePickPrompt({ table }: Play, { ship, picker: id, cards }: FrameOf<'pickDamageCard'>): Prompt[] {
  const picker = piece(table, id);
  const ability = cardThat(picker, 'drawsCrits');
  const entries = [...new Set(cards)].map((picked): Offer => ({
    id: `deal:${picked}`,
    verb: 'deal',
    label: card(picked).name,
    detail: textOf(table, card(picked)),
    card: picked,
    target: ship,
    effects: [
      ...(ability ? [using(id, ability.id)] : []),
      { type: 'dealPickedCard', ship, card: picked, others: cards.toSpliced(cards.indexOf(picked), 1) },
    ],
  }));
  const prompt = `Which card does ${picker.name} deal to ${piece(table, ship).name}?`;
  const rule = ability ? cardRule(ability.id) : 'XW-32';
  const routine = routineIfLost(table, ship, 1, entries);
  return askAbout(picker, { kind: 'ability', prompt, rule, hint: 'The others are discarded.', routine, entries });
}

export function weaponLossPrompt({ table }: Play, frame: FrameOf<'pickWeaponToLose'>): Prompt[] {
  const ship = piece(table, frame.ship);
  const entries = secondaryWeaponsOf(ship).map(({ id, name }): Offer => ({
    id: `discard:${id}`,
    verb: 'discard',
    label: `Discard ${name}`,
    card: id,
    ship: ship.id,
    effects: [{ type: 'discardUpgrade', ship: ship.id, card: id }],
  }));
  if (entries.length === 0) return [];
  return askAbout(ship, {
    kind: 'ability',
    prompt: `${ship.name} must discard a secondary weapon`,
    rule: cardRule('munitionsfailure'),
    routine: routineIfLost(table, ship.id, 0, entries),
    entries,
  });
}
