// Damage to the ships around a target that was hit.
import { cardRule } from '@shared/x-wing/phrases';
import type { Ship, Shot, Table } from '@shared/x-wing/table';
import { isOffSurface } from '../../scenarios/terms';
import { oneDamage, type FrameOf } from '../frames';
import { reaches } from '../measuring';
import { piece, shipsInPlay } from '../pieces';
import type { Offer, Prompt } from '../prompt';
import type { Play } from '../state';
import { attackOn } from './dice';

/** Those at range 1 on the surface. TR-48 and RU-31: off it, all that a card would reach, and the firer wherever it is. */
export function splashVictims(table: Table, { attacker, target }: Shot): Ship[] {
  const centre = piece(table, target);
  return shipsInPlay(table).filter(
    (ship) => ship.id !== target && (reaches(centre, ship, 1) || (ship.id === attacker && isOffSurface(ship))),
  );
}

export function splashPrompt({ table }: Play, { ships }: FrameOf<'splash'>): Prompt[] {
  const [first] = ships;
  if (first === undefined) return [];
  const entries = ships.map((ship): Offer => ({
    id: ship,
    verb: 'next',
    label: piece(table, ship).name,
    ship,
    effects: [oneDamage(ship), { type: 'splash', ships: ships.filter((other) => other !== ship) }],
  }));
  return [
    {
      seat: piece(table, attackOn(table).attacker).seat,
      kind: 'order',
      prompt: 'Which ship does the blast reach next?',
      rule: cardRule(attackOn(table).weapon),
      hint: 'Each suffers 1 damage, in the order that the attacker picks.',
      routine: { kind: 'order', option: first },
      entries,
    },
  ];
}
