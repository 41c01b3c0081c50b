// A review, for reading in a terminal.
import { dollars, signed } from '@shared/battle-monopoly/phrases';
import type { Result } from '@shared/play';
import type { Debrief, Review } from '@shared/review';
import { percent } from '@shared/words';
import { oneLine } from './terminal';

/** A longer game shows every second or third round, and so on. */
const MOST_ROWS = 25;
const LEAST_WIDTH = 5;

const indented = (depth: number, text: string) => `${'  '.repeat(depth)}${oneLine(text)}`;

function tableOf({ contenders, chances }: Review): string[] {
  const starts = chances.slice(0, -1).filter(({ round }, place) => round !== chances[place - 1]?.round);
  const stride = Math.ceil(starts.length / MOST_ROWS);
  const labels = contenders.map(({ label }) => oneLine(label));
  const row = (head: string, cells: string[]) =>
    `  ${head.padEnd(9)}${cells.map((cell, line) => cell.padStart(2 + Math.max(LEAST_WIDTH, labels[line]?.length ?? 0))).join('')}`;
  const points = (total: 'luck' | 'choices') => contenders.map((line) => signed(Math.round(100 * line[total])));
  return [
    row('', labels),
    ...starts
      .filter((_point, place) => place % stride === 0)
      .map((point) => row(`Round ${point.round}`, point.chances.map(percent))),
    row('End', chances.at(-1)?.chances.map(percent) ?? []),
    row('Luck', points('luck')),
    row('Choices', points('choices')),
  ];
}

function debriefOf({ name, figures, highlights }: Debrief, depth: number): string[] {
  const totals = figures.map(
    ({ label, value, isMoney }) => `${label.toLowerCase()} ${isMoney ? dollars(value) : value}`,
  );
  return [
    indented(depth, `${name}: ${totals.join(', ')}`),
    ...highlights.map(({ label, text }) => indented(depth + 1, `${label}: ${text}`)),
  ];
}

export function reviewInLines(title: string, result: Result | null, review: Review): string[] {
  const turningPoints = review.turningPoints.map(({ round, step, text }) =>
    indented(1, `Round ${round}, step ${step}: ${text}`),
  );
  return [
    oneLine(`${title}: ${result?.reason}`),
    '',
    'Chance of winning as each round began, and the points that luck and choices added',
    ...tableOf(review),
    '',
    'Turning points',
    ...(turningPoints.length > 0
      ? turningPoints
      : [indented(1, 'The game ended before any decision could be judged.')]),
    '',
    'Debrief',
    ...review.debriefs.flatMap((player) => [
      ...debriefOf(player, 1),
      ...player.pilots.flatMap((pilot) => debriefOf({ ...pilot, name: `${pilot.name} (${pilot.fate})` }, 2)),
    ]),
  ];
}
