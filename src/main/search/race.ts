// Spends a budget of steps on the candidates, and drops each once it is clearly not the best.
import { randomBelow } from '@engine/chance';
import type { Candidate, EngineTypes, SearchBriefing, Share, Study } from '@engine/game';
import { sum } from '@engine/statistics';
import { playout, type Rules } from './playout';

export interface Weighed {
  candidate: Candidate;
  /** One value for each sample that it was tried in. */
  values: number[];
  /** Its chance of winning less the first candidate's, with its doubt allowed for. */
  gain: number;
  /** The standard error of that. */
  error: number;
}

const FIRST_SAMPLES = 2;
/** A candidate goes when it trails the leader by this many standard errors. */
const CLEARLY = 1.5;
/** A few samples can agree by chance, so one more is imagined that differs by this many times the unsureness. */
const SURPRISE = 3;

/** The share of a budget that may be added, to try the good parts of several moves together. */
const MERGING = 0.25;

const inTurn: Share = (jobs) => jobs.map((job) => job());

/** The doubt is the prior, and the differences from the first candidate in the same samples are the evidence. */
function reckon(entry: Weighed, first: Weighed, unsureness: number): void {
  const gaps = entry.values.map((value, sample) => value - (first.values[sample] ?? value));
  const mean = sum(gaps) / gaps.length;
  const variance = (sum(gaps.map((gap) => (gap - mean) ** 2)) + (SURPRISE * unsureness) ** 2) / gaps.length;
  const [evidence, prior] = [gaps.length / variance, 1 / unsureness ** 2];
  entry.gain = (mean * evidence + (first.candidate.doubt - entry.candidate.doubt) * prior) / (evidence + prior);
  entry.error = (evidence + prior) ** -0.5;
}

/** The candidates, best first. The first runs to the end, since the others are measured against it. */
export function race<T extends EngineTypes>(
  rules: Rules<T>,
  study: Study<T>,
  { decision, chance, share = inTurn }: SearchBriefing<T>,
  budget: number,
): Weighed[] {
  const entryOf = (candidate: Candidate): Weighed => ({ candidate, values: [], gain: 0, error: 0 });
  const [first, ...rivals] = study.candidates.map(entryOf);
  if (!first) throw new Error('There is no move to weigh.');
  if (rivals.length === 0 || budget <= 0) return [first];
  const seed = randomBelow(chance, 2 ** 30);
  let [steps, playouts] = [0, 0];

  /** Tries each of these until it has been in so many samples. */
  const run = (entries: Weighed[], samples: number) => {
    const tries = entries.flatMap((entry) =>
      Array.from({ length: samples - entry.values.length }, (_, next) => ({
        entry,
        sample: entry.values.length + next,
      })),
    );
    const jobs = tries.map(
      ({ entry, sample }) =>
        () =>
          playout(rules, study, decision.seat, entry.candidate, seed + sample),
    );
    share(jobs).forEach(([value, taken], place) => {
      tries[place]?.entry.values.push(value);
      [steps, playouts] = [steps + taken, playouts + 1];
    });
    for (const entry of entries) if (entry !== first) reckon(entry, first, study.unsureness);
  };
  const affordable = () => Math.floor(((budget - steps) * playouts) / steps);
  const ranked = (entries: Weighed[]) => entries.toSorted((a, b) => b.gain - a.gain);

  // One playout shows what the rest will cost, and so how many rivals can be tried at all.
  run([first], 1);
  const field = [first, ...rivals.slice(0, Math.max(0, Math.floor((affordable() + 1) / FIRST_SAMPLES) - 1))];
  for (let [running, more] = [field, FIRST_SAMPLES - 1]; more > 0 && running.length > 1;) {
    run(running, first.values.length + more);
    const lead = Math.max(...running.map(({ gain }) => gain));
    running = running.filter((entry) => entry === first || entry.gain + CLEARLY * entry.error >= lead);
    more = Math.min(Math.floor(affordable() / running.length), Math.ceil(first.values.length / 2));
  }

  const better = ranked(field).filter(({ gain }) => gain > 0);
  const merged = better.length > 1 && study.merge?.(better.map(({ candidate }) => candidate));
  if (!merged) return ranked(field);
  const entry = entryOf(merged);
  run(
    [entry],
    Math.min(first.values.length, Math.max(FIRST_SAMPLES, Math.floor((MERGING * budget * playouts) / steps))),
  );
  return ranked([...field, entry]);
}
