// What every game's chronicle needs.
import type { Side } from '@shared/play';
import type { Luck } from '@shared/story';
import type { Chance } from './chance';
import { sum } from './statistics';

/** Something was rolled or shuffled between the two. */
export const wasChanceUsed = (before: Chance, after: Chance): boolean =>
  JSON.stringify([before.generator, before.script]) !== JSON.stringify([after.generator, after.script]);

/** `rolled` is what each die scored, and `faces` what each face of a fair one scores. */
export function luckOf(side: Side, label: string, rolled: readonly number[], faces: readonly number[]): Luck {
  const mean = sum(faces) / faces.length;
  const variance = sum(faces.map((score) => (score - mean) ** 2)) / faces.length;
  const dice = rolled.length;
  return { side, label, dice, actual: sum(rolled), expected: dice * mean, spread: Math.sqrt(dice * variance) };
}
