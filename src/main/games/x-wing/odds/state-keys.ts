// Keys for the states of an attack. Two states with one key have the same future, so it is worked out once.
import { totalOf } from '@shared/parts';
import { PORT, type Ship } from '@shared/x-wing/table';
import type { AnyCard } from '../cards/card';
import { attackOn } from '../rules/combat/dice';
import { findPiece, piece } from '../rules/pieces';
import type { Play } from '../rules/state';
import { agilityParts, cardsOf, damageOn } from '../rules/stats';

export const targetIn = ({ table }: Play) => findPiece(table, attackOn(table).target);

export const isLastRoll = ({ table }: Play): boolean => attackOn(table).rollsLeft === 0;

export const answersDamage = ({ on }: AnyCard): boolean => on?.cardDealt !== undefined;

/** Of the target's cards. Soontir turns stress into a focus token. */
export const bearsOnDice = ({ weapon, modifies, denies, agility, on }: AnyCard): boolean =>
  !weapon && Boolean(modifies ?? denies ?? agility ?? on?.stressGained);

const working = (ship: Ship, bears: (held: AnyCard) => boolean) =>
  cardsOf(ship)
    .flatMap((held) => (held.type !== 'damage' && bears(held) ? [held.id] : []))
    .join();

/** All that decides how the target would take further damage. Which cards made up its damage does not. */
export function woundsKey(play: Play): string {
  const target = targetIn(play);
  if (!target) return `${PORT} ${play.result !== null}`;
  return `${target.shields} ${damageOn(target)} ${working(target, answersDamage)} ${play.wounded.includes(target.id)}`;
}

export function defenderKey(play: Play): string {
  const target = targetIn(play);
  if (!target) return PORT;
  const agility = totalOf(agilityParts(play.table, target));
  return `${Object.values(target.tokens).join()} ${working(target, bearsOnDice)} ${agility}`;
}

/** All that decides how the dice are rolled and modified. */
export function diceKey(play: Play): string {
  const { tokens, locks, upgrades, faceUp } = piece(play.table, attackOn(play.table).attacker);
  return `${defenderKey(play)}|${Object.values(tokens).join()} ${locks.join()} ${upgrades.join()} ${faceUp.length}`;
}

export const stateKey = (play: Play): string => `${woundsKey(play)}|${diceKey(play)}`;
