// The steps of XW-27, in order.
import { gather, times } from '@engine/memory';
import { totalOf } from '@shared/parts';
import type { RuleId } from '@shared/play';
import { cardRule } from '@shared/x-wing/phrases';
import { PRIMARY, type Attack, type Face, type Pool, type Ship, type Table } from '@shared/x-wing/table';
import { hooksFor } from '../../scenarios/hooks';
import { EXTRA_DIE_TOKEN, SITE_RULES, isSite } from '../../scenarios/terms';
import { removeDestroyed } from '../damage/removal';
import { triggers, using, type Frame, type FrameOf } from '../frames';
import { piece } from '../pieces';
import { announce, interrupt, type Play } from '../state';
import { cardThat } from '../stats';
import { ruleOf } from '../tokens';
import { attackOn, copyAttack, resultsOf, rollFace } from './dice';
import { diceFor } from './dice-pools';
import { splashVictims } from './splash';
import { aim, weaponOf } from './targeting';

/** XW-28: each ability and each kind of token works once an attack for each ship. */
export const usageKey = (ship: string, source: string, pool: Pool): string => `${ship}:${source}:${pool}`;

export function chooseTarget(play: Play): void {
  const { weapons = null, nth = 1 } = play.followUp ?? {};
  play.followUp = null;
  interrupt(play, { type: 'pickTarget', ship: piece(play.table, play.table.active).id, weapons, nth });
}

const attackRule = (table: Table, attacker: Ship, attack: Attack): RuleId =>
  hooksFor(table).attackRule?.(attacker, attack) ?? (attack.weapon === PRIMARY ? 'XW-27' : cardRule(attack.weapon));

export function declareAttack(play: Play, { shot, extraDice, nth, byFocus }: FrameOf<'declareAttack'>): void {
  const { table } = play;
  const ship = piece(table, shot.attacker);
  const weapon = weaponOf(ship, shot.weapon);
  const spendsLock = weapon.lock === 'spend' && !byFocus;
  table.attack = {
    ...shot,
    parts: diceFor(table, shot, extraDice),
    dice: { red: [], green: [] },
    span: aim(table, ship, shot.target, shot.weapon).span,
    targetArea: isSite(shot.target) ? ship.area : piece(table, shot.target).area,
    extraDice,
    // XW-30 and RU-37: a lock paid as the cost rerolls nothing, nor does one regained in this attack.
    used: spendsLock ? [usageKey(ship.id, 'lock', 'red')] : [],
    nth,
    rollsLeft: weapon.rolls ?? 1,
    outcome: null,
  };
  announce(play, {
    type: 'attackDeclared',
    ship: ship.id,
    attack: copyAttack(table.attack),
    rule: attackRule(table, ship, table.attack),
  });

  const costs: Frame[] = [{ type: 'changeTokens', ship: ship.id, token: EXTRA_DIE_TOKEN, change: 0 - extraDice }];
  if (weapon.discarded) costs.push({ type: 'discardUpgrade', ship: ship.id, card: shot.weapon });
  if (spendsLock) costs.push({ type: 'spendLock', ship: ship.id, target: shot.target });
  else if (weapon.lock === 'spend') costs.push({ type: 'spendFocus', ship: ship.id });
  const enablers = [
    byFocus && cardThat(ship, 'focusStandsForLock'),
    ship.touching.includes(shot.target) && cardThat(ship, 'attacksWhenTouching'),
  ];
  interrupt(play, ...gather(enablers, (held) => (held ? [using(ship.id, held.id)] : [])), ...costs);
}

function roll(play: Play, pool: Pool, ship: string): void {
  const attack = attackOn(play.table);
  attack.dice[pool] = times(totalOf(attack.parts[pool]), () => ({ face: rollFace(play, pool), rerolled: false }));
  const rule = isSite(attack.target) ? SITE_RULES[pool] : 'XW-26';
  announce(play, { type: 'diceRolled', ship, pool, attack: copyAttack(attack), rule });
}

function turnIntoHits(play: Play, from: Face, source: string): void {
  const { attacker, dice } = attackOn(play.table);
  const changes = dice.red.flatMap(({ face }, die) => (face === from ? [{ die, face: 'hit' as const }] : []));
  if (changes.length > 0) changeDice(play, { ship: attacker, source, pool: 'red', changes });
}

function countAsHits(play: Play): void {
  const { table } = play;
  const counted = hooksFor(table).countsAsHit?.(table, piece(table, attackOn(table).attacker));
  if (counted) turnIntoHits(play, counted.face, counted.source);
}

const weaponIn = (table: Table) => weaponOf(piece(table, attackOn(table).attacker), attackOn(table).weapon);

export function rollAttackDice(play: Play): void {
  const attack = attackOn(play.table);
  if (attack.outcome) {
    // Abilities and tokens can be used again on a weapon's second roll.
    Object.assign(attack, {
      used: [],
      dice: { red: [], green: [] },
      parts: diceFor(play.table, attack),
    } satisfies Partial<Attack>);
  }
  attack.rollsLeft--;
  roll(play, 'red', attack.attacker);
  countAsHits(play);
  if (weaponIn(play.table).critsBecomeHits) turnIntoHits(play, 'crit', attack.weapon);
}

export function modifyAttackDice(play: Play): void {
  interrupt(
    play,
    { type: 'modifyDice', pool: 'red', by: 'defender' },
    { type: 'modifyDice', pool: 'red', by: 'attacker' },
  );
}

export function rollDefenseDice(play: Play): void {
  roll(play, 'green', attackOn(play.table).target);
}

export function modifyDefenseDice(play: Play): void {
  if (isSite(attackOn(play.table).target)) return;
  interrupt(
    play,
    { type: 'modifyDice', pool: 'green', by: 'attacker' },
    { type: 'modifyDice', pool: 'green', by: 'defender' },
  );
}

/** A change to a position past the last die adds a result there. */
export function changeDice(play: Play, { ship, source, pool, changes }: Omit<FrameOf<'changeDice'>, 'type'>): void {
  const attack = attackOn(play.table);
  for (const { die, face } of changes)
    attack.dice[pool][die] = { rerolled: attack.dice[pool][die]?.rerolled ?? false, face };
  announce(play, { type: 'diceChanged', ship, pool, source, attack: copyAttack(attack), rule: ruleOf(source) });
}

export function rerollDice(play: Play, { ship, source, pool, dice }: FrameOf<'rerollDice'>): void {
  const attack = attackOn(play.table);
  for (const die of dice) attack.dice[pool][die] = { face: rollFace(play, pool), rerolled: true };
  announce(play, { type: 'diceChanged', ship, pool, source, attack: copyAttack(attack), rule: ruleOf(source) });
  countAsHits(play);
}

export function compareResults(play: Play): void {
  const { table } = play;
  const attack = attackOn(table);
  const { left, hasHit } = resultsOf(attack);
  const isIon = weaponIn(table).ion;
  attack.outcome = {
    ...(hasHit && isIon ? { hits: 1, crits: 0 } : left),
    landed: hasHit || attack.outcome?.landed === true,
  };
  announce(play, {
    type: 'attackResolved',
    ship: attack.attacker,
    attack: copyAttack(attack),
    rule: isSite(attack.target) ? SITE_RULES.result : 'XW-27',
  });

  if (isSite(attack.target)) return interrupt(play, ...(hooksFor(table).siteStruck?.(attack.attacker, left) ?? []));
  if (hasHit) interrupt(play, triggers({ name: 'attackHit' }));
  interrupt(play, triggers({ name: 'resultsCompared', ship: attack.attacker }));
}

export function divertCrit(play: Play, { ship }: FrameOf<'divertCrit'>): void {
  const { outcome } = attackOn(play.table);
  if (!outcome || outcome.crits === 0) return;
  outcome.crits--;
  interrupt(play, { type: 'suffer', ship, hits: 0, crits: 1 });
}

export function dealDamage(play: Play): void {
  const { table } = play;
  const attack = attackOn(table);
  const { attacker, target, outcome, rollsLeft } = attack;
  if (rollsLeft > 0) interrupt(play, triggers({ name: 'betweenRolls', ship: attacker }));
  if (isSite(target) || !outcome || !resultsOf(attack).hasHit) return;
  const { hits, crits } = outcome;
  const { ion, splashes } = weaponIn(table);
  const picks = cardThat(piece(table, attacker), 'drawsCrits') && { picker: attacker };
  interrupt(
    play,
    { type: 'suffer', ship: target, hits, crits, ...picks },
    ...(splashes ? [{ type: 'splash', ships: splashVictims(table, attack).map(({ id }) => id) } satisfies Frame] : []),
    triggers({ name: 'damageDealt' }),
    { type: 'aftermath' },
    ...(ion ? [{ type: 'gainIon', ship: target } as const] : []),
  );
}

/** RU-27: a second roll is lost if the first threw the target out of reach. */
export function rollsAgain({ table }: Play): boolean {
  const { target, targetArea, rollsLeft } = attackOn(table);
  return rollsLeft > 0 && piece(table, target).area === targetArea;
}

export function afterAttack(play: Play): void {
  interrupt(play, triggers({ name: 'afterAttack', ship: attackOn(play.table).attacker }));
}

export function declareFollowUp(play: Play): void {
  interrupt(play, triggers({ name: 'extraAttack', ship: attackOn(play.table).attacker }));
}

/** Only one attack can follow, so the other cards that could grant one are no longer asked. */
export function grantAttack(play: Play, { weapons }: FrameOf<'grantAttack'>): void {
  play.stack = play.stack.filter((frame) => frame.type !== 'triggers' || frame.moment.name !== 'extraAttack');
  play.followUp = { weapons, nth: attackOn(play.table).nth + 1 };
}

export function finishAttack(play: Play): void {
  removeDestroyed(play);
  play.table.attack = null;
}
