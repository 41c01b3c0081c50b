// How one die moves. Times are milliseconds at normal pace.
import type { Point } from '@shared/geometry/plane';
import type { Face } from '@shared/x-wing/table';
import { mix, within } from '../../../../client/tween';
import { between } from '../../../../table/pen';
import { TUMBLE_STEPS } from '../../dice-art';
import { BOUNCES } from '../../timing';

export interface DiePose extends Point {
  face: Face | null;
  /** From 0 on the table to 1 at the top of a throw. */
  height: number;
  /** Which picture of its tumble shows, and how far it is turned from how it will lie. */
  step: number;
  spin: number;
}

const HOPS = [1, 0.4, 0.12];
export const LANDED = BOUNCES[2];
const TURNING = 380;

export const lying = (at: Point, face: Face | null): DiePose => ({ ...at, face, height: 0, step: 0, spin: 0 });

function heightAt(time: number): number {
  const hop = BOUNCES.findIndex((bounce) => time < bounce);
  const share = within(time, BOUNCES[hop - 1] ?? 0, BOUNCES[hop] ?? LANDED);
  return (HOPS[hop] ?? 0) * 4 * share * (1 - share);
}

/** `order` is its place among the dice thrown with it, which makes each tumble in its own way. */
export function thrown(from: Point, to: Point, face: Face | null, time: number, order: number): DiePose {
  if (time >= LANDED) return lying(to, face);
  const left = (1 - time / LANDED) ** (1.7 + (order % 3) * 0.35);
  const steps = Math.ceil(left * (17 + ((order * 5) % 7)));
  return {
    ...between(to, from, left),
    // Until its last turn any face will do, so all dice share those pictures.
    face: steps > 2 ? 'blank' : face,
    height: heightAt(time) * (1 - (order % 3) * 0.14),
    step: steps % TUMBLE_STEPS,
    spin: left * (order % 2 ? 3 : -2.4),
  };
}

/** It is picked up, turned from one face to the other, and put back. */
export function turnedOver(at: Point, from: Face | null, to: Face | null, time: number): DiePose {
  if (time >= TURNING) return lying(at, to);
  const share = time / TURNING;
  const step = (Math.round(mix(0, TUMBLE_STEPS / 2, share)) + (share < 0.5 ? 0 : TUMBLE_STEPS / 2)) % TUMBLE_STEPS;
  return { ...lying(at, share < 0.5 ? (from ?? to) : to), height: 2.6 * share * (1 - share), step };
}
