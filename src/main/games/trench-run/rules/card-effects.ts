// Small effects that cards are built from.
import { card } from '../cards/registry';
import { rollFace } from './dice-pools';
import type { FrameOf } from './frames';
import { piece } from './pieces';
import type { Offer, Prompt } from './prompt';
import { announce, interrupt, type Play } from './state';
import { secondaryWeaponsOf } from './stats';

export function prime(play: Play, frame: FrameOf<'prime'>): void {
  piece(play.table, frame.ship).primed.push(frame.card);
}

export function discardUpgrade(play: Play, frame: FrameOf<'discardUpgrade'>): void {
  const { upgrades } = piece(play.table, frame.ship);
  if (!upgrades.includes(frame.card)) throw new Error(`${frame.ship} has no ${card(frame.card).name} to discard.`);
  upgrades.splice(upgrades.indexOf(frame.card), 1);
  announce(play, { type: 'upgradeDiscarded', ship: frame.ship, card: frame.card });
}

export function rollFor(play: Play, { ship, card: id, pool, faces, then }: FrameOf<'rollFor'>): void {
  const face = rollFace(play, pool);
  announce(play, { type: 'dieRolled', ship, card: id, pool, face });
  if (faces.includes(face)) interrupt(play, ...then);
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
  return [
    {
      seat: ship.seat,
      kind: 'ability',
      ship: ship.id,
      prompt: `${ship.name} must discard a secondary weapon`,
      entries,
    },
  ];
}
