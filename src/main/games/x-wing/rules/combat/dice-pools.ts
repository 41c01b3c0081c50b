import { totalOf, type Part } from '@shared/parts';
import { PORT, PRIMARY, type Attack, type DicePart, type Pool, type Shot, type Table } from '@shared/x-wing/table';
import { card } from '../../cards/registry';
import { piece } from '../pieces';
import { agilityParts, cardsOf, chassisOf, floored, partsFrom, primaryAttackParts } from '../stats';
import { weaponOf } from './targeting';

/** XW-29. */
const rangeBonus = (shot: Shot, range: number): Part[] =>
  shot.weapon === PRIMARY && shot.range === range ? [{ label: `range ${range}`, amount: 1 }] : [];

/** TR-38, TR-39, RU-37 and RU-38: no card changes the number of dice at the port. */
function portDice(extraDice: number): Record<Pool, Part[]> {
  const tokens = extraDice > 0 ? [{ label: 'Stay on Target', amount: extraDice }] : [];
  return { red: [{ label: 'the shot', amount: 1 }, ...tokens], green: [{ label: 'the port', amount: 3 }] };
}

/** How many dice each side rolls, term by term. */
export function diceFor(table: Table, shot: Shot, extraDice = 0): Attack['parts'] {
  if (shot.target === PORT) return portDice(extraDice);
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
  return { red, green: [...floored(agility), ...rangeBonus(shot, 3)] };
}
