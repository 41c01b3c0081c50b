// How well a place on the surface leads into the trench.
import { bearingTo, clamp, distance } from '@shared/geometry/plane';
import { lastRound } from '@shared/x-wing/mission';
import type { Ship, Table } from '@shared/x-wing/table';
import { trenchOf, zoneStart } from '@shared/x-wing/trench';
import { mindsStress } from '../rules/stats';
import { TOP_SPEED, soonestWaves } from '../scenarios/trench-run/time-to-port';
import { zoneUnder } from '../scenarios/trench-run/zones';
import { nextSpots, type Spot } from './lookahead';
import { lastWaveOn, wavesOn, type EntryWorth } from './waves';

/** Millimetres a round that any small ship can keep up, and the least that it can fly. */
const CRUISE = 160;
const CRAWL = 80;
const DETOUR_PER_DEGREE = 1.3;
const CERTAINTY = { now: 1, oneMove: 0.92, further: 0.8 };

/** From 0 to 1: a guess at whether the ship can be over `zone` after exactly this many moves. */
function chanceOfArriving({ map }: Table, { pose, stress }: Spot, zone: number, moves: number, pace: number) {
  const trench = trenchOf(map);
  const near = zoneStart(trench, zone);
  const far = near + trench.zoneLength;
  const goal = { x: clamp(pose.x, near, far), y: trench.laneY.middle };
  const turn = Math.abs(bearingTo(pose, { x: far, y: goal.y }));
  const way = distance(pose, goal) + turn * DETOUR_PER_DEGREE + stress * CRAWL;
  const shortfall = Math.max(0, way - moves * pace);
  const overshoot = Math.max(0, pose.x + moves * CRAWL - far);
  const untidiness = Math.abs(pose.y - goal.y) / 1500 + turn / 600;
  return Math.max(0, 1 - shortfall / CRAWL - Math.min(0.5, overshoot / CRUISE) - untidiness);
}

/** The worth of the best entry that a ship which ends this round at `spot` could still make. */
export function approachWorth(table: Table, ship: Ship, spot: Spot, worth: EntryWorth): number {
  const { zones } = trenchOf(table.map);
  // Nothing in the trench sheds stress, and a stressed Rebel can neither stay on target nor lock the port.
  const fitness = ({ stress }: Spot) => (stress === 0 || !mindsStress(ship) ? 1 : ship.side === 'rebels' ? 0 : 0.7);
  const arrival = (at: Spot, zone: number) => (zoneUnder(table.map, at.pose) === zone ? fitness(at) : 0);
  const pace = Math.min(...soonestWaves(table.map, CRUISE)) < lastRound(table) ? CRUISE : TOP_SPEED;
  let onward: Spot[] | undefined;
  const certainty = (zone: number, moves: number) => {
    if (moves === 0) return CERTAINTY.now * arrival(spot, zone);
    if (moves > 1) return CERTAINTY.further * chanceOfArriving(table, spot, zone, moves, pace);
    onward ??= nextSpots(ship, spot);
    return CERTAINTY.oneMove * Math.max(0, ...onward.map((next) => arrival(next, zone)));
  };

  let top = 0;
  // The wave that is too late for the port can still cover the last one.
  for (const wave of [...wavesOn(table), lastWaveOn(table) + 1]) {
    for (let zone = 1; zone <= zones; zone++) {
      const moves = wave - (zones - zone) - (table.round + 1);
      const prize = worth(wave, zone);
      if (moves >= 0 && prize > top) top = Math.max(top, prize * certainty(zone, moves));
    }
  }
  return top;
}
