// What a space's alignment means to a character: the dice to leave on, and the Adventure (BM-12, BM-58 to BM-61).
import type { Alignment } from '@shared/battle-monopoly/board';
import { sideOf, type CharacterId } from '@shared/battle-monopoly/characters';

interface Territory {
  kind: 'home' | 'enemy' | 'neutral';
  /** The numbers of dice that a turn begun there may roll, the usual one first. */
  dice: readonly number[];
  adventure: 'may' | 'must' | 'byHouseRule';
}

const HOME: Territory = { kind: 'home', dice: [2, 1], adventure: 'may' };
const ENEMY: Territory = { kind: 'enemy', dice: [1], adventure: 'must' };
const NEUTRAL: Territory = { kind: 'neutral', dice: [2], adventure: 'byHouseRule' };

export const territoryFor = (id: CharacterId, alignment: Alignment): Territory =>
  alignment === 'neutral' ? NEUTRAL : alignment === sideOf(id) ? HOME : ENEMY;

/** Such as "one die or two". */
export const diceChoiceInWords = (counts: readonly number[]): string =>
  counts.length > 1 ? 'one die or two' : counts[0] === 1 ? 'one die' : 'two dice';
