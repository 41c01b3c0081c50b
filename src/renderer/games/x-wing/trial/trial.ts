// The computer plays a table many times, and the results are summed up.
import { SIDES, type Level, type Side } from '@shared/play';
import type { Request, Responses } from '@shared/protocol/messages';
import { quantiles, wilson } from '@shared/statistics';
import { useEffect, useRef, useState } from 'react';
import { tryRequest } from '../../../client/requests';
import { tally } from '../../../ui/lists';

export const GAMES = 50;
const IN_FLIGHT = 2;
/** With fewer games won than this, the interval is too wide for a verdict. */
const FEWEST_TO_JUDGE = 20;
const ONE_SIDED = 0.85;

export type Outcome = Responses['tryGame'];
export type TriedTable = Pick<Request<'tryGame'>, 'game' | 'setup'>;

export interface Trial {
  table: TriedTable;
  level: Level;
  /** The first game has seed 1, and so on, so a trial that is run again gives the same result. */
  outcomes: Outcome[];
  wanted: number;
  isRunning: boolean;
  failure?: string;
}

export function useTrial() {
  const [trial, setTrial] = useState<Trial | null>(null);
  const current = useRef<object | null>(null);
  useEffect(() => () => void (current.current = null), []);

  function stop(failure?: string) {
    current.current = null;
    setTrial((last) => last && { ...last, isRunning: false, failure });
  }

  /** Plays on from the `earlier` games to the next multiple of fifty. */
  async function run(table: TriedTable, level: Level, earlier: Outcome[] = []) {
    const self = (current.current = {});
    const wanted = (Math.floor(earlier.length / GAMES) + 1) * GAMES;
    const [outcomes, early] = [[...earlier], new Map<number, Outcome>()];
    const show = () => setTrial({ table, level, wanted, outcomes: [...outcomes], isRunning: true });
    let lastSeed = outcomes.length;
    async function playOn() {
      while (lastSeed < wanted) {
        const seed = ++lastSeed;
        const reply = await tryRequest('tryGame', { ...table, level, seed });
        if (current.current !== self) return;
        if (!reply.ok) return stop(reply.message);
        // Games count in the order of their seeds, so that stopping does not favour the short ones.
        early.set(seed, reply.value);
        for (let next; (next = early.get(outcomes.length + 1));) outcomes.push(next);
        show();
      }
    }
    show();
    await Promise.all(Array.from({ length: IN_FLIGHT }, playOn));
    if (current.current === self) stop();
  }

  return { trial, run, stop: () => stop() };
}

export type Trials = ReturnType<typeof useTrial>;

export type Verdict = { kind: 'tooFew' | 'undecided' | 'fair' } | { kind: 'leans' | 'oneSided'; side: Side };

/** A side is ahead only if an even split of the games that were won lies outside the 95% interval. */
function verdictOn(wins: Record<Side, number>, games: number): Verdict {
  const decided = wins.rebels + wins.imperials;
  if (games >= FEWEST_TO_JUDGE && decided < games / 2) return { kind: 'undecided' };
  if (decided < FEWEST_TO_JUDGE) return { kind: 'tooFew' };
  const side = SIDES.find((each) => wilson(wins[each], decided).low > 0.5);
  if (side) return { kind: wins[side] / decided >= ONE_SIDED ? 'oneSided' : 'leans', side };
  return { kind: 'fair' };
}

export function summaryOf(outcomes: Outcome[]) {
  const wonBy = (who: Outcome['winner']) => outcomes.filter(({ winner }) => winner === who).length;
  const wins = { rebels: wonBy('rebels'), imperials: wonBy('imperials') };
  const finished = outcomes.filter(({ winner }) => winner !== null);
  return {
    wins,
    draws: wonBy('draw'),
    unfinished: wonBy(null),
    verdict: verdictOn(wins, outcomes.length),
    /** The three quartiles of the games' lengths, or none. */
    rounds: quantiles(
      finished.map(({ rounds }) => rounds),
      [0.25, 0.5, 0.75],
    ),
    /** The commonest first. */
    endings: tally(finished.map(({ winner, ending }) => ({ winner, ending }))).sort(
      ([, one], [, other]) => other - one,
    ),
  };
}
