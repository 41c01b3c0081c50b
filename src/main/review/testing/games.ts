// Short finished games, and their reviews on a small budget.
import { botChoice } from '@engine/bot-seats';
import type { Match } from '@engine/match';
import type { Review } from '@shared/review';
import { reviewOf } from '..';
import { gameById } from '../../games/registry';
import type { Branch } from '../../storage/branch';
import { SavedGames } from '../../storage/saved-games';
import { seated } from '../../storage/testing/games';
import { transcriptOf } from '../../storage/transcript';
import { BUDGETS, type Budget } from '../work';

const SHORT: Record<string, Record<string, unknown>> = {
  dogfight: { points: 30, squads: 'random', rounds: 4, scatter: true },
  'battle-monopoly': { roundLimit: 6 },
};

/** As small as a review can be, and still take each of its steps. */
const TINY: Budget = { ...BUDGETS.quick, rerolls: 20, studies: 2, sifting: 1, glance: 1, judgement: 1 };

/** Cadets play it, but Ann holds the Rebels. */
export function finishedGame(
  id: string,
  { store = SavedGames.inMemory(), watch }: { store?: SavedGames; watch?: (match: Match) => void } = {},
) {
  const game = gameById(id);
  const setup = game.defaultSetup(id === 'dogfight' ? 2 : 3, SHORT[id]);
  const saved = store.create({ game, setup, seed: 2 }, seated(id, 'Ann', null, setup));
  const { match } = saved;
  store.sql.transaction(() => {
    for (let [open] = match.waiting; open; [open] = match.waiting) {
      match.choose(botChoice(match, open, 'cadet'));
      watch?.(match);
    }
  });
  return saved;
}

/** Concedes for one seat after another, until the game is over. */
export function giveUp(match: Match): void {
  for (let left = match.seats.length; left > 0 && !match.result; left--) {
    const { id, seats } = match.game.rights.list(match.position.state).find((right) => right.id.includes('concede'))!;
    match.intervene(seats[0]!, id);
  }
}

export function reviewNow(branch: Branch, budget: Partial<Budget> = {}): Review {
  const work = reviewOf(transcriptOf(branch), { ...TINY, ...budget });
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}
