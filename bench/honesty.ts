// Whether forecast chances came true as often as they said.
import { percent } from '@shared/words';
import { mean, type Measure } from './measure';

/** A chance that a review shows, and how that game ended for the same line. */
export interface Claim {
  game: number;
  /** Claims with the same line share a base rate. */
  line: string;
  chance: number;
  won: number;
}

const FIFTHS = [0, 1, 2, 3, 4];
const MOST_POINTS_OUT = 10;
/** The rounds of one game all end alike, so it is games that make a fifth large enough to judge. */
const ENOUGH_GAMES = 30;

export function honestyOf(title: string, claims: Claim[], isSample: boolean): Measure[] {
  const rows = FIFTHS.flatMap((fifth): Measure[] => {
    const within = claims.filter(({ chance }) => Math.min(4, Math.floor(5 * chance)) === fifth);
    if (within.length === 0) return [];
    const [said, won] = [mean(within.map(({ chance }) => chance)), mean(within.map((claim) => claim.won))];
    const games = new Set(within.map(({ game }) => game)).size;
    return [
      {
        name: `${title}: ${20 * fifth}% to ${20 * fifth + 20}%`,
        unit: 'points out',
        value: 100 * Math.abs(said - won),
        target: MOST_POINTS_OUT,
        isSample: isSample || games < ENOUGH_GAMES,
        notes: [`said ${percent(said)} and won ${percent(won)}, in ${within.length} claims from ${games} games`],
      },
    ];
  });
  // The base rate is given the benefit of hindsight: it is the share that each line won in these very games.
  const byLine = [...Map.groupBy(claims, ({ line }) => line)];
  const rates = new Map(byLine.map(([line, own]) => [line, mean(own.map(({ won }) => won))]));
  const brier = (chanceOf: (claim: Claim) => number) =>
    1000 * mean(claims.map((claim) => (chanceOf(claim) - claim.won) ** 2));
  const [value, base] = [brier(({ chance }) => chance), brier(({ line }) => rates.get(line) ?? 0)];
  const name = `${title}: Brier score, against the base rate's`;
  return [...rows, { name, unit: 'thousandths', value, base, target: 0.999, isSample }];
}
