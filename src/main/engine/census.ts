// What a run of games was like: how they ended, how long they took, and which cards and abilities never came up.
import type { Census } from './game';
import type { Match } from './match';

export interface CensusReport {
  /** `rounds` holds the shortest game, the three quartiles and the longest. */
  endings: Record<string, { games: number; rounds: number[] }>;
  features: number;
  unseen: string[];
}

function fiveNumbers(figures: number[]): number[] {
  const sorted = figures.toSorted((one, other) => one - other);
  return [0, 0.25, 0.5, 0.75, 1].flatMap((share) => sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? []);
}

/** `watch` must see every position of every game. */
export function censusTaker(census: Census) {
  const seen = new Set<string | null>();
  const lengths = new Map<string, number[]>();
  return {
    watch({ game, position: { state, events }, result }: Match): void {
      for (const event of events) seen.add(census.featureIn(event));
      if (!result) return;
      const ending = census.endingOf(state);
      lengths.set(ending, [...(lengths.get(ending) ?? []), game.round(state)]);
    },
    report: (): CensusReport => ({
      endings: Object.fromEntries(
        [...lengths].map(([ending, rounds]) => [ending, { games: rounds.length, rounds: fiveNumbers(rounds) }]),
      ),
      features: census.features.length,
      unseen: census.features.filter((feature) => !seen.has(feature)),
    }),
  };
}
