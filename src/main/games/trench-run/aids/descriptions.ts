// What a ship's card says of its weapons and its present state.
import type { WeaponSummary } from '@shared/trench-run/aids';
import type { Ship, Table } from '@shared/trench-run/table';
import { card } from '../cards/registry';
import { nameOf } from '../rules/pieces';
import { isIonised, secondaryWeaponsOf } from '../rules/stats';

export const weaponSummaries = (ship: Ship): WeaponSummary[] =>
  secondaryWeaponsOf(ship).map(({ id, name, weapon: { dice, rolls = 1, minRange, maxRange, lock, allRound } }) => {
    const copies = ship.upgrades.filter((held) => held === id).length;
    const figures = [
      `${rolls > 1 ? `${rolls} × ` : ''}${dice} dice`,
      `range ${minRange}–${maxRange}`,
      ...(allRound ? ['all round'] : []),
      ...(lock ? ['lock'] : []),
    ];
    return { name: copies > 1 ? `${name} ×${copies}` : name, figures: figures.join(', ') };
  });

function primedNote(id: string): string {
  const { name, lingers, aroundFreeAction } = card(id);
  if (lingers) return 'Destroyed, but flies on until the Combat phase ends';
  return aroundFreeAction ? `${name} has been used this round` : `${name} is working this round`;
}

function ionNotes(ship: Ship): string[] {
  if (isIonised(ship)) return ['Ionised: its next move is a white straight 1, with no dial'];
  return ship.tokens.ion > 0 ? ['One more ion token will ionise it'] : [];
}

export function conditionsOf(table: Table, ship: Ship): string[] {
  const loan = ship.loans?.at(-1);
  return [
    ...ionNotes(ship),
    ...(loan ? [`Skill ${loan.skill}, lent by ${nameOf(table, loan.from)}`] : []),
    ...ship.primed.map(primedNote),
  ];
}
