import { rollDie } from '@engine/chance';
import { times } from '@engine/memory';
import { sum } from '@engine/statistics';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import type { Roll, Strength } from '@shared/battle-monopoly/table';
import { totalOf } from '@shared/parts';
import type { RuleId } from '@shared/play';
import { announce, type Play } from './state';

export const FACES = [1, 2, 3, 4, 5, 6];
const FACE_NAMES = FACES.map(String);
/** On two dice. */
export const LONGEST_ROLL = 12;

/** `die` only names the script that a test gives it. */
export const rollDice = (play: Play, amount: number, die: 'plain' | 'order' = 'plain'): number[] =>
  times(amount, () => Number(rollDie(play.secrets.chance, die, FACE_NAMES)));

export const isDouble = ([first, second]: readonly number[]): boolean => second !== undefined && first === second;

/** Rolls in the open and gives the total. `tell` is handed the faces as "3 + 4", and the total. */
export function rollAndLog(
  play: Play,
  player: CharacterId | null,
  amount: number,
  rule: RuleId,
  tell: (faces: string, total: number) => string,
): number {
  const dice = rollDice(play, amount);
  announce(play, { type: 'rolled', dice, rule, text: tell(dice.join(' + '), sum(dice)), ...(player && { player }) });
  return sum(dice);
}

/** BR-4: the total is never below 0. */
export function rollStrength(play: Play, { dice, parts }: Strength): Roll {
  const faces = rollDice(play, dice.length);
  return { dice, parts, faces, total: totalOf([{ label: 'dice', amount: sum(faces) }, ...parts]) };
}
