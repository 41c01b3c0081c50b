// Where tokens end their moves, by the dice that each territory allows and the cards that move them on.
import { sum } from '@engine/statistics';
import { AT, BOARD, SPACES, ahead, spaceAt } from '@shared/battle-monopoly/board';
import { spaceDeck } from '@shared/battle-monopoly/card-ids';
import { defaultSetup } from '@shared/battle-monopoly/setup';
import { playerIn } from '@shared/battle-monopoly/table';
import { otherSide, type Side } from '@shared/play';
import { spaceCard } from '../cards/space-cards';
import { FACES, LONGEST_ROLL } from '../rules/dice';
import { openingPlay } from '../rules/opening';
import { chanceOfTotal } from './totals';

/** A figure for each space. */
export type PerSpace = readonly number[];

export interface DiceTotal {
  steps: number;
  chance: number;
}

const ONE_DIE = FACES.map((steps) => ({ steps, chance: 1 / FACES.length }));
const TWO_DICE = SPACES.slice(2, LONGEST_ROLL + 1).map((steps) => ({ steps, chance: chanceOfTotal(steps) }));
/** After this many moves, the odds no longer depend on the starting space. */
const SETTLING_MOVES = 60;

const EVEN_ODDS: PerSpace = SPACES.map(() => 1 / BOARD.length);

export const totalsOn = (dice: number): DiceTotal[] => (dice === 1 ? ONE_DIE : TWO_DICE);

/** BM-12, supposing that whoever may choose rolls two. */
export const usualDice = (side: Side, from: number): number => (spaceAt(from).alignment === otherSide(side) ? 1 : 2);

/** Only there for the cards to be read against. */
const { table: BARE_TABLE } = openingPlay(defaultSetup(), 0);

/** For each space, the equally likely places where a token that lands there ends up. */
const RESTING_PLACES = BOARD.map(({ kind, alignment }, space) => {
  if (kind === 'goToJail') return [AT.jail];
  if (kind !== 'card' || alignment === 'neutral') return [space];
  const player = { ...playerIn(BARE_TABLE, 'luke'), space };
  return spaceDeck(alignment).map((card) => {
    const [effect] = spaceCard(card).effects({ table: BARE_TABLE, player, card });
    if (effect?.type === 'advanceTo') return effect.to;
    if (effect?.type === 'pullBack') return ahead(space, -effect.steps);
    return effect?.type === 'sendToJail' ? AT.jail : space;
  });
});

function oneMove(side: Side, from: number): PerSpace {
  const odds = SPACES.map(() => 0);
  for (const { steps, chance } of totalsOn(usualDice(side, from))) {
    const places = RESTING_PLACES[ahead(from, steps)] ?? [];
    for (const place of places) odds[place] = (odds[place] ?? 0) + chance / places.length;
  }
  return odds;
}

function oddsFor(side: Side) {
  const firstMoves = SPACES.map((from) => oneMove(side, from));
  const moved = (before: PerSpace): PerSpace => {
    const after = SPACES.map(() => 0);
    firstMoves.forEach((odds, from) => {
      const there = before[from] ?? 0;
      for (let to = 0; there > 0 && to < after.length; to++) after[to] = (after[to] ?? 0) + there * (odds[to] ?? 0);
    });
    return after;
  };
  let steady = EVEN_ODDS;
  for (let move = 0; move < SETTLING_MOVES; move++) steady = moved(steady);
  // Two dice earn a second move one time in six, and a third that is no double five times in 216.
  const movesATurn = sum(
    steady.map((chance, from) => chance * (usualDice(side, from) === 1 ? 1 : 1 + 1 / 6 + 5 / 216)),
  );
  return {
    steady,
    rates: steady.map((chance) => movesATurn * chance),
    twoMoves: firstMoves.map((first) => [first, moved(first)]),
  };
}

const ODDS = { rebels: oddsFor('rebels'), imperials: oddsFor('imperials') };

/** The chance that a move ends on each space, in the long run. */
export const steadyOdds = (side: Side): PerSpace => ODDS[side].steady;

/** How often a player lands on this space in a round. Jumps, vehicles, lost turns and Jail are left out. */
export const landingsARound = (side: Side, space: number): number => ODDS[side].rates[space] ?? 0;
export const landingRates = (side: Side): PerSpace => ODDS[side].rates;

/** The odds of each of the next moves from this space, for up to two moves. */
export const comingOdds = (side: Side, from: number, moves: number): PerSpace[] =>
  ODDS[side].twoMoves[from]?.slice(0, Math.max(0, moves)) ?? [];
