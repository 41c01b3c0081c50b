import { totalOf, type Part } from '@shared/parts';
import { OBSTRUCTED } from '@shared/x-wing/phrases';
import { PRIMARY, type Attack, type DicePart, type Ship, type Shot, type Table } from '@shared/x-wing/table';
import { card } from '../../cards/registry';
import { hooksFor } from '../../scenarios/hooks';
import { piece } from '../pieces';
import { agilityParts, cardsOf, chassisOf, floored, partsFrom, primaryAttackParts } from '../stats';
import { aimByPosition, weaponOf } from './targeting';

/** XW-29. */
const rangeBonus = (shot: Shot, range: number): Part[] =>
  shot.weapon === PRIMARY && shot.range === range ? [{ label: `range ${range}`, amount: 1 }] : [];

/** DF-25. The die is not agility, so no card takes it away. */
function obstruction(table: Table, ship: Ship, { target, weapon }: Shot): Part[] {
  const isObstructed =
    table.asteroids.length > 0 && aimByPosition(table, ship, target, weaponOf(ship, weapon)).isObstructed;
  return isObstructed ? [{ label: OBSTRUCTED, amount: 1 }] : [];
}

/** How many dice each side rolls, term by term. */
export function diceFor(table: Table, shot: Shot, extraDice = 0): Attack['parts'] {
  const fixed = hooksFor(table).dice?.(shot, extraDice);
  if (fixed) return fixed;
  const [ship, target] = [piece(table, shot.attacker), piece(table, shot.target)];
  const context = { table, ship, target, targetChassis: chassisOf(target), shot };

  const weapon =
    shot.weapon === PRIMARY
      ? floored(primaryAttackParts(table, ship))
      : [{ label: card(shot.weapon).name, amount: weaponOf(ship, shot.weapon).dice, card: shot.weapon }];
  const red: DicePart[] = [
    ...weapon,
    ...rangeBonus(shot, 1),
    ...partsFrom(ship, (held) => held.extraAttackDice?.(context)),
  ];
  const noDiceCard = cardsOf(ship).find((held) => held.rollsNoAttackDice);
  if (noDiceCard && totalOf(red) > 0) red.push({ label: noDiceCard.name, amount: -totalOf(red), card: noDiceCard.id });

  const agility = [...agilityParts(table, target), ...partsFrom(ship, (held) => held.defenderAgility?.(context))];
  return { red, green: [...floored(agility), ...rangeBonus(shot, 3), ...obstruction(table, ship, shot)] };
}
