// Manoeuvres and dials apart from any ship: their names, and the stress that they bring.
import type { Reason } from '@shared/play';
import { BEARINGS, type Dial, type Difficulty, type Maneuver } from '@shared/x-wing/table';
import { OTHER_DIALS } from '../scenarios/terms';

/** XW-6 step 3. */
export const STRESS_CHANGE: Record<Difficulty, number> = { green: -1, white: 0, red: 1 };

export const stressAfter = (stress: number, difficulty: Difficulty): number =>
  Math.max(0, stress + STRESS_CHANGE[difficulty]);

const BEARING_LABELS: Record<Maneuver['bearing'], string> = {
  straight: 'Straight',
  'bank-left': 'Left bank',
  'bank-right': 'Right bank',
  'turn-left': 'Left turn',
  'turn-right': 'Right turn',
  'k-turn': 'K-turn',
};

export const dialFor = ({ bearing, speed }: Maneuver): Dial => `${bearing}-${speed}`;
export const maneuverLabel = ({ bearing, speed }: Maneuver): string => `${BEARING_LABELS[bearing]} ${speed}`;

/** The label as it is written in the middle of a sentence. */
export const maneuverInWords = (maneuver: Maneuver): string =>
  maneuver.bearing === 'k-turn' ? maneuverLabel(maneuver) : maneuverLabel(maneuver).toLowerCase();

export function maneuverOf(dial: Dial): Maneuver | null {
  const dash = dial.lastIndexOf('-');
  const name = dial.slice(0, Math.max(0, dash));
  const bearing = BEARINGS.find((candidate) => candidate === name);
  return bearing ? { bearing, speed: Number(dial.slice(dash + 1)) } : null;
}

export function dialLabel(dial: Dial): string {
  const maneuver = maneuverOf(dial);
  return maneuver ? maneuverLabel(maneuver) : (OTHER_DIALS[dial] ?? dial);
}

export const TOO_STRESSED: Reason = { reason: 'A stressed ship cannot fly a red manoeuvre.', rule: 'XW-10' };
