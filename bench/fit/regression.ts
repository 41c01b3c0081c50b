// Fits the softmax of bots/value/chances.ts by Gauss-Newton steps, to TD(lambda) targets.
import { sum } from '@engine/statistics';
import { contendersIn } from '../../src/main/games/battle-monopoly/bots/value/chances';
import { FEATURES, surveyOf } from '../../src/main/games/battle-monopoly/bots/value/features';
import { SPREAD, WEIGHTS } from '../../src/main/games/battle-monopoly/bots/value/weights';
import type { Example } from './self-play';

const SPREADS = Object.keys(SPREAD) as (keyof typeof SPREAD)[];
const SIZE = FEATURES.length + SPREADS.length;
/** How much of each pass's target is the result, and not the next round's own forecast, which has less luck in it. */
const LAMBDAS = [1, 0.85, 0.85, 0.85, 0.85];
/** The weights that it starts from are trusted to within this part of themselves, and this many dollars of effect. */
const TRUST = { part: 0.25, dollars: 10 };

/**
 * Left free, these would stand in for whatever goes with them, and mislead the search. Most are plain dollars.
 * `longTime` sets what early cash is worth, which was measured by giving one player more of it.
 */
const FIXED = ['worth', 'tolls', 'claimed', 'nextMove', 'shortfallNext', 'lap', 'exposed', 'mortgaged', 'longTime'];
/** A position that is this sure teaches nothing. */
const FOREGONE = 1e-4;

interface Row {
  /** One seat of each contender. */
  seats: string[];
  features: Float64Array[];
  spread: number[];
}

const at = (list: ArrayLike<number>, place: number) => list[place] ?? 0;

function rowsOf({ positions }: Example): Row[] {
  return positions.map(surveyOf).map((survey) => {
    const contenders = contendersIn(survey);
    return {
      seats: contenders.map(({ seats }) => seats[0] ?? ''),
      features: contenders.map(({ features }) => Float64Array.from(FEATURES.map((name) => features[name]))),
      spread: SPREADS.map((name) => survey.spread[name]),
    };
  });
}

/** The chances, and each score's gradient. The spread's weights are held as logarithms, so that they stay positive. */
function forecast({ features, spread }: Row, weights: number[]) {
  const parts = spread.map((figure, place) => figure * Math.exp(at(weights, FEATURES.length + place)));
  const variance = sum(parts);
  const scale = variance ** -0.5;
  const scores = features.map(
    (row) => scale * row.reduce((total, figure, place) => total + figure * at(weights, place), 0),
  );
  const odds = scores.map((score) => Math.exp(score - Math.max(...scores)));
  const gradients = features.map((row, who) => {
    const gradient = new Float64Array(SIZE);
    row.forEach((figure, place) => (gradient[place] = figure * scale));
    parts.forEach((part, place) => (gradient[row.length + place] = (-at(scores, who) * part) / variance / 2));
    return gradient;
  });
  return { chances: odds.map((each) => each / sum(odds)), gradients };
}

/** Gauss-Jordan elimination of a positive definite matrix, whose last column is the right-hand side. */
function solved(matrix: Float64Array[]): number[] {
  matrix.forEach((pivot, place) => {
    for (const row of matrix.filter((other) => other !== pivot)) {
      const times = at(row, place) / at(pivot, place);
      pivot.forEach((figure, column) => (row[column] = at(row, column) - times * figure));
    }
  });
  return matrix.map((row, place) => at(row, SIZE) / at(row, place));
}

function addGame(matrix: Float64Array[], rows: Row[], winners: string[] | null, weights: number[], lambda: number) {
  let later = winners && new Map(winners.map((seat) => [seat, 1]));
  for (const row of rows.toReversed()) {
    const { chances, gradients } = forecast(row, weights);
    const shares = row.seats.map((seat, who) => (later ? (later.get(seat) ?? 0) : at(chances, who)));
    const targets = shares.map((share) => share / sum(shares));
    const mean = new Float64Array(SIZE);
    gradients.forEach((gradient, who) =>
      gradient.forEach((slope, place) => (mean[place] = at(mean, place) + slope * at(chances, who))),
    );
    gradients.forEach((gradient, who) => {
      const [centred, chance] = [gradient.map((slope, place) => slope - at(mean, place)), at(chances, who)];
      const miss = at(targets, who) - chance;
      if (chance * (1 - chance) + Math.abs(miss) < FOREGONE) return;
      matrix.forEach((line, place) => {
        const slope = centred[place] ?? 0;
        if (slope === 0) return;
        for (let column = 0; column < SIZE; column++)
          line[column] = (line[column] ?? 0) + chance * slope * (centred[column] ?? 0);
        line[SIZE] = (line[SIZE] ?? 0) + miss * slope;
      });
    });
    later = new Map(row.seats.map((seat, who) => [seat, lambda * at(targets, who) + (1 - lambda) * at(chances, who)]));
  }
}

export function fitted(examples: Example[]) {
  const games = examples.map((example) => ({ rows: rowsOf(example), winners: example.winners }));
  const start = [...FEATURES.map((name) => WEIGHTS[name]), ...SPREADS.map((name) => Math.log(SPREAD[name]))];
  const all = games.flatMap(({ rows }) => rows.flatMap(({ features }) => features));
  const stiffness = start.map((weight, place) => {
    if (FIXED.includes([...FEATURES, ...SPREADS][place] ?? '')) return 1e12;
    if (place >= FEATURES.length) return 4;
    const sizes = all.map((row) => at(row, place) ** 2).filter(Boolean);
    return (TRUST.part * Math.abs(weight) + TRUST.dollars / Math.sqrt(sum(sizes) / sizes.length || 1)) ** -2;
  });
  let weights = start;
  for (const lambda of LAMBDAS) {
    const matrix = start.map((weight, place) => {
      const line = new Float64Array(SIZE + 1);
      [line[place], line[SIZE]] = [at(stiffness, place), at(stiffness, place) * (weight - at(weights, place))];
      return line;
    });
    for (const { rows, winners } of games) addGame(matrix, rows, winners, weights, lambda);
    const step = solved(matrix);
    // A full step can overshoot while the spread is far out.
    const part = 1 / Math.max(1, ...step.slice(FEATURES.length).map(Math.abs));
    weights = weights.map((weight, place) => weight + part * at(step, place));
  }
  const named = (names: string[], figures: number[]) =>
    Object.fromEntries(names.map((name, place) => [name, Number(at(figures, place).toPrecision(3))]));
  return { WEIGHTS: named(FEATURES, weights), SPREAD: named(SPREADS, weights.slice(FEATURES.length).map(Math.exp)) };
}
