// The chance that a ship can be over a zone after a given number of moves, on an empty table.
import { remembered } from '@engine/memory';
import { clamp, toRadians, type Pose } from '@shared/geometry/plane';
import { lastRound } from '@shared/x-wing/mission';
import { type Difficulty, type Table, type Ship, type TableMap, type Trench } from '@shared/x-wing/table';
import { trenchOf } from '@shared/x-wing/trench';
import { pilot } from '../../cards/registry';
import { easiestDifficulty } from '../../rules/dials';
import { stressAfter } from '../../rules/maneuvers';
import { endPose } from '../../rules/movement/templates';
import { baseOf } from '../../rules/pieces';
import { cardsOf, chassisOf, mindsStress } from '../../rules/stats';
import { movesTo, soonestWaves } from '../../scenarios/trench-run/time-to-port';
import type { Spot } from '../lookahead';
import { TUNING } from './tuning';

interface Step extends Pose {
  difficulty: Difficulty;
}

/** It looks at least this many moves ahead, and further where the trench is a long way off. */
const USUAL_MOVES = 6;
const SPARE_MOVES = 3;
const MOST_MOVES = 10;
const CELL = 20;
const HEADINGS = 16;
/** Millimetres beyond the table's sides through which a route may still be traced. */
const OVERHANG = 150;
/** Each later move could go wrong, so it is discounted. A place is safer if a second-best move would also get there. */
const PER_MOVE = 0.97;
const SECOND_CHOICE = 0.12;
/** Within this many millimetres of a zone's edge, a bump could lose it. */
const MARGIN = 12;

/** Zones are all alike, so places are measured from the middle of the one in question, and one table serves them all. */
class ReachTable {
  private readonly steps: Step[];
  private readonly longest: number;
  private readonly trench: Trench;
  private readonly columns: number;
  private readonly rows: number;
  /** Filled as it is needed. Each entry depends on its cell alone, so the order of asking changes nothing. */
  private readonly known: Uint8Array;

  constructor(
    ship: Ship,
    map: TableMap,
    private readonly mostMoves: number,
    /** What an arrival under stress is worth: nothing in the trench sheds it. */
    private readonly stressed: number,
  ) {
    const origin = baseOf(ship, { x: 0, y: 0, heading: 0 });
    this.steps = chassisOf(ship).dial.map(({ bearing, speed }) => {
      const maneuver = { bearing, speed };
      return { ...endPose(origin, maneuver), difficulty: easiestDifficulty(ship, maneuver) };
    });
    this.longest = Math.max(...this.steps.map(({ x, y }) => Math.hypot(x, y)));

    const { width, height } = map;
    const trench = trenchOf(map);
    this.trench = trench;
    const axis = (trench.minY + trench.maxY) / 2;
    const cellsTo = (edge: number, zoneSide: number) =>
      Math.ceil(Math.min(edge, this.mostMoves * this.longest + zoneSide / 2) / CELL);
    this.columns = 2 * cellsTo(width, trench.zoneLength) + 1;
    this.rows = cellsTo(Math.max(axis, height - axis) + OVERHANG, trench.maxY - trench.minY) + 1;
    this.known = new Uint8Array(this.mostMoves * 2 * HEADINGS * this.rows * this.columns);
  }

  /** From 0 to 1. */
  chance({ pose, stress }: Spot, zone: number, moves: number): number {
    const { startX, zoneLength, minY, maxY } = this.trench;
    const [x, y] = [pose.x - startX - (zone - 0.5) * zoneLength, pose.y - (minY + maxY) / 2];
    if (moves < 0 || moves > this.mostMoves) return 0;
    if (moves === 0) return this.arrival(x, y, stress, 0);
    if (moves === 1) return this.bestMove(x, y, pose.heading, stress, 1);
    return this.lookUp(x, y, pose.heading, stress, moves) * (stress > 1 ? 0.7 : 1);
  }

  private outside(x: number, y: number): number {
    const { zoneLength, minY, maxY } = this.trench;
    return Math.max(Math.abs(x) - zoneLength / 2, Math.abs(y) - (maxY - minY) / 2);
  }

  private arrival(x: number, y: number, stress: number, margin: number): number {
    const outside = this.outside(x, y);
    return outside >= 0 ? 0 : (outside > -margin ? 0.8 : 1) * (stress > 0 ? this.stressed : 1);
  }

  private bestMove(x: number, y: number, heading: number, stress: number, moves: number): number {
    if (this.outside(x, y) > moves * this.longest) return 0;
    const cos = Math.cos(toRadians(heading));
    const sin = Math.sin(toRadians(heading));
    const ceiling = PER_MOVE ** (moves - 1) - 0.01;
    let best = 0;
    let second = 0;
    for (const step of this.steps) {
      if (stress > 0 && step.difficulty === 'red') continue;
      const toX = x + step.x * cos - step.y * sin;
      const toY = y + step.x * sin + step.y * cos;
      const after = stressAfter(stress, step.difficulty);
      const worth =
        moves === 1
          ? this.arrival(toX, toY, after, MARGIN)
          : this.lookUp(toX, toY, heading + step.heading, after, moves - 1);
      second = Math.max(second, Math.min(best, worth));
      best = Math.max(best, worth);
      if (second >= ceiling) break;
    }
    return PER_MOVE * (best * (1 - SECOND_CHOICE) + second * SECOND_CHOICE);
  }

  /** The two sides of the trench mirror each other. */
  private lookUp(x: number, y: number, heading: number, stress: number, moves: number): number {
    const across = Math.round(x / CELL);
    const column = across + (this.columns - 1) / 2;
    const row = Math.round(Math.abs(y) / CELL);
    if (column < 0 || column >= this.columns || row >= this.rows) return 0;
    const facing = Math.round(((y < 0 ? -heading : heading) / 360) * HEADINGS) & (HEADINGS - 1);
    const addedStress = Math.min(1, stress);
    const cell = ((((moves - 1) * 2 + addedStress) * HEADINGS + facing) * this.rows + row) * this.columns + column;
    this.known[cell] ||=
      1 + Math.round(254 * this.bestMove(across * CELL, row * CELL, (facing * 360) / HEADINGS, addedStress, moves));
    return (this.known[cell] - 1) / 254;
  }
}

/** The tables that a bot has filled so far. Each takes a megabyte or more, so only those of the latest map are kept. */
export class ReachTables {
  private mapKey = '';
  private readonly tables = new Map<string, ReachTable>();

  of(table: Table, ship: Ship): ReachTable {
    const { map } = table;
    const firstZoneInTime =
      1 +
      Math.max(
        0,
        soonestWaves(map).findIndex((wave) => wave <= lastRound(table)),
      );
    const mostMoves = clamp(movesTo(map, firstZoneInTime) + SPARE_MOVES, USUAL_MOVES, MOST_MOVES);
    const { startX, zones, zoneLength, minY, maxY } = trenchOf(map);
    const mapKey = [map.width, map.height, mostMoves, startX, zones, zoneLength, minY, maxY].join();
    if (this.mapKey !== mapKey) this.tables.clear();
    this.mapKey = mapKey;

    const isRunner = ship.side === 'rebels' && ship.base === 'small';
    const stressed = !mindsStress(ship) ? 1 : isRunner ? 0 : TUNING.stressedPursuer;
    const recolouring = cardsOf(ship).filter((held) => held.makesRed ?? held.mayMakeGreen);
    const key = [pilot(ship.pilot).chassis, stressed, ...recolouring.map(({ id }) => id)].join();
    return remembered(this.tables, key, () => new ReachTable(ship, map, mostMoves, stressed));
  }
}
