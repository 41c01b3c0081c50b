// The asteroids and edges that a move would meet (DF-14, DF-24, SC-4), as data and in words.
import type { Pose } from '@shared/geometry/plane';
import type { Reason } from '@shared/play';
import { percent } from '@shared/words';
import type { Passage } from '@shared/x-wing/aids';
import { asteroidsInWords } from '@shared/x-wing/phrases';
import type { Maneuver, Ship, Table } from '@shared/x-wing/table';
import { asteroidsStruck, isOnAsteroid } from '../rules/asteroids/overlap';
import { FACES } from '../rules/combat/dice';
import type { Course } from '../rules/movement/bumping';
import { exitEdgeOf } from '../rules/movement/exits';
import { baseOf, isOnTable } from '../rules/pieces';
import { cardThat, healthOf, isDestroyed } from '../rules/stats';

/** For a ship that is put here without a manoeuvre, and so strikes nothing (SC-6). */
export const passageTo = (table: Table, ship: Ship, pose: Pose): Passage =>
  isOnAsteroid(table, baseOf(ship, pose)) ? { endsOnAsteroid: true } : {};

export function passageOf(table: Table, ship: Ship, maneuver: Maneuver, course: Course): Passage {
  if (!isOnTable(table, baseOf(ship, course.pose))) {
    const escapes = !isDestroyed(ship) && exitEdgeOf(table, ship, course.pose);
    return escapes ? { escapes } : {};
  }
  const asteroids = asteroidsStruck(table, baseOf(ship), maneuver, course);
  return asteroids.length > 0 ? { asteroids, ...passageTo(table, ship, course.pose) } : {};
}

/** DF-17: the chance that one roll does no damage. */
const HARMLESS = FACES.red.filter((face) => face !== 'hit' && face !== 'crit').length / FACES.red.length;

/** A shield stops a whole crit. Without one it can do 2 damage, as a Direct Hit! or a Minor Explosion. */
function worstDamage(ship: Ship, rolls: number): number {
  const faceUp = cardThat(ship, 'shrugsOffCrits') ? 0 : Math.max(0, rolls - ship.shields);
  return rolls + faceUp;
}

function strikeWarning(ship: Ship, asteroids: number[], costsAction: boolean): Reason {
  const chance = `a ${percent(1 - HARMLESS ** asteroids.length)} chance of damage`.replace(/^a 8/, 'an 8');
  const danger = healthOf(ship) <= worstDamage(ship, asteroids.length) ? ', which could destroy it' : '';
  const reason = `It strikes ${asteroidsInWords(asteroids)}: ${costsAction ? 'no action, and ' : ''}${chance}${danger}.`;
  return { reason, rule: 'DF-14' };
}

/** `ship` is as it will be when it rolls. `costsAction` is false for a move that is itself an action. */
export const passageWarnings = (ship: Ship, { asteroids, endsOnAsteroid }: Passage, costsAction = true): Reason[] => [
  ...(asteroids ? [strikeWarning(ship, asteroids, costsAction)] : []),
  ...(endsOnAsteroid ? [{ reason: 'It ends on an asteroid, and cannot attack from there.', rule: 'DF-24' }] : []),
];

export const escapeNote = ({ escapes }: Passage): string | null =>
  escapes ? `It gets away by the ${escapes} edge.` : null;
