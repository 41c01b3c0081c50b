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
const SURPRISE = 2;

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
  const field = study.candidates.map((candidate): Weighed => ({
    candidate,
    values: [],
    gain: -candidate.doubt,
    error: 0,
  }));
  const [first] = field;
  if (!first) throw new Error('There is no move to weigh.');
  const seed = randomBelow(chance, 2 ** 30);
  let [running, steps, playouts] = [field, 0, 0];
  for (let more = FIRST_SAMPLES; more > 0 && running.length > 1;) {
    const done = first.values.length;
    const tries = running.flatMap((entry) =>
      Array.from({ length: more }, (_, next) => ({ entry, sample: done + next })),
    );
    const results = share(
      tries.map(
        ({ entry, sample }) =>
          () =>
            playout(rules, study, decision.seat, entry.candidate, seed + sample),
      ),
    );
    results.forEach(([value], place) => tries[place]?.entry.values.push(value));
    steps += sum(results.map(([, taken]) => taken));
    playouts += results.length;
    first.gain = 0;
    for (const entry of running.slice(1)) reckon(entry, first, study.unsureness);
    const lead = Math.max(...running.map(({ gain }) => gain));
    running = running.filter((entry) => entry === first || entry.gain + CLEARLY * entry.error >= lead);
    const affordable = Math.floor(((budget - steps) * playouts) / steps / running.length);
    more = Math.min(affordable, Math.ceil(first.values.length / 2));
  }
  return field.toSorted((a, b) => b.gain - a.gain);
}
