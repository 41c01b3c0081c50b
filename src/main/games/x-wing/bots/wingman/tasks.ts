// What its squad's order asks of one ship this round.
import { memoised } from '@engine/memory';
import { bearingTo, distance, movedBy, type Point, type Pose } from '@shared/geometry/plane';
import { otherSide } from '@shared/play';
import { isRunAtPort, lastRound } from '@shared/x-wing/mission';
import { isTurret, type Ship, type ShipId } from '@shared/x-wing/table';
import { trenchOf } from '@shared/x-wing/trench';
import type { View } from '@shared/x-wing/view';
import { portRoundOf } from '../../aids/port-round';
import { centreOf } from '../../rules/measuring';
import { isInPlay, piece } from '../../rules/pieces';
import { chassisOf } from '../../rules/stats';
import { isRunner } from '../../scenarios/trench-run/port';
import { approachWorth } from '../approach';
import { expectedEnemies, shotQuality } from '../dogfight';
import { nextSpots, roomAround, type Spot } from '../lookahead';
import { dangerFromWave, runChance, waveAt, type EntryWorth } from '../waves';
import { trafficOn } from './traffic';

export interface Task {
  /** In millimetres, how far a place on the surface is from serving the order. Below 0 if it leads into the trench. */
  wayFrom(spot: Spot): number;
  /** Whether the ship should end this round's move in this zone of the trench. */
  wantsZone(zone: number): boolean;
  /** It means to fire at the port. */
  isRun?: boolean;
  /** The enemies to fire at and lock before any other. */
  marks?: ShipId[];
}

/** Ways that differ by no more than this many millimetres serve an order equally. */
export const SLACK = 30;
/** Between centres: as close as a cover need be, and as far as a ship that holds back need be. */
const [CLOSE, CLEAR] = [150, 620];
/** What a ship is taken to fly in a round. */
const PACE = 120;
/** Next round counts for this much of the present one. */
const LATER = 0.7;
const PER_DEGREE = 2;
/** A sure way into the trench is as good as being this much nearer. */
const ENTRY = 1000;

const wayToward = (pose: Pose, point: Point, perDegree = PER_DEGREE) =>
  distance(pose, point) + perDegree * Math.abs(bearingTo(pose, point));

/** A ship's way now, and a share of the least that it could be after its next move. */
const lookingAhead = (ship: Ship, now: (pose: Pose) => number, next: (pose: Pose) => number) => (spot: Spot) =>
  now(spot.pose) + LATER * Math.min(...nextSpots(ship, spot).map(({ pose }) => next(pose)));

/** Joins one of the waves that are `worth` it as soon as it can. Where none can be reached, `otherwise` is its way. */
function joining(view: View, ship: Ship, worth: EntryWorth, otherwise: Task['wayFrom']): Task {
  const { zones } = trenchOf(view.map);
  const soon: EntryWorth = (wave, zone) => worth(wave, zone) * LATER ** (wave - zones + zone - view.round - 1);
  return {
    wayFrom: (spot) => -ENTRY * approachWorth(view, ship, spot, soon) || otherwise(spot),
    wantsZone: (zone) => worth(waveAt(view, zone), zone) > 0,
  };
}

const onSurface = (wayFrom: Task['wayFrom']): Task => ({ wayFrom, wantsZone: () => false });

export function whyNoRun(view: View, ship: Ship): 'large' | 'unarmed' | 'late' | null {
  if (ship.base === 'large') return 'large';
  if (!isRunAtPort(view) || ship.side === 'imperials') return null;
  if (!isRunner(view, ship)) return 'unarmed';
  return isInPlay(ship) && portRoundOf(view, ship) === null ? 'late' : null;
}

/** Where a torpedo in the port wins, the Rebels run at it and the Imperials chase them. */
function running(view: View, ship: Ship): Task {
  const { zones, startX, laneY } = trenchOf(view.map);
  const toMouth = ({ pose }: Spot) => wayToward(pose, { x: startX, y: laneY.middle });
  const joiningBy = (worthOf: (wave: number) => number) =>
    joining(view, ship, (wave, zone) => worthOf(wave) * (1 - zone / (2 * zones)), toMouth);
  if (!isRunAtPort(view)) return joiningBy(() => 1);
  if (ship.side === 'imperials') return joiningBy(memoised((wave: number) => dangerFromWave(view, wave)));
  const task = joiningBy((wave) => Number(wave <= lastRound(view)));
  return { ...task, wantsZone: (zone) => runChance(view, ship, zone) > 0, isRun: true };
}

/** Any ship where it will probably be in combat. */
function expected(view: View, ship: Ship): Ship {
  const flown = piece(trafficOn(view).after, ship.id);
  if (flown.pose ?? flown.slot) return flown;
  return expectedEnemies(view, { ...ship, side: otherSide(ship.side) }).find(({ id }) => id === ship.id) ?? ship;
}

function covering(view: View, ship: Ship, named: Ship): Task {
  const ward = expected(view, named);
  const marks = expectedEnemies(view, ship).flatMap((enemy) => (shotQuality(view, enemy, ward) > 0 ? enemy.id : []));
  const place = { heading: 0, ...centreOf(view, ward) };
  const gapTo = (point: Point) => (pose: Pose) => Math.max(0, distance(pose, point) - CLOSE);
  const way = lookingAhead(ship, gapTo(place), gapTo(movedBy(place, { x: PACE, y: 0 })));
  if (!ward.slot || ship.base === 'large') return { ...onSurface(way), marks };
  // Whoever can fire at the ward is in reach of the wave behind it. Its own wave will do for a ship that has missed that.
  const own = waveAt(view, ward.slot.zone);
  return {
    ...joining(view, ship, (wave) => (wave === own + 1 ? 1 : wave === own && named.slot ? 0.4 : 0), way),
    marks,
  };
}

function hunting(view: View, ship: Ship, named: Ship): Task {
  const [quarry, marks] = [expected(view, named), [named.id]];
  const way = ({ pose }: Spot) =>
    shotQuality(view, { ...ship, pose, slot: null }, quarry) > 0
      ? 0
      : wayToward(pose, centreOf(view, quarry), chassisOf(ship).allRound ? PER_DEGREE / 2 : PER_DEGREE);
  if (!quarry.slot || ship.base === 'large') return { ...onSurface(way), marks };
  // RU-23: an Imperial fires within its zone, and a Rebel into the next.
  const wanted = waveAt(view, quarry.slot.zone) + Number(ship.side === 'rebels');
  return { ...joining(view, ship, (wave) => Number(wave === wanted), way), marks };
}

function holding(view: View, ship: Ship): Task {
  const enemies = expectedEnemies(view, ship).map((enemy) => centreOf(view, enemy));
  // The table's edge is as hard to get away from as an enemy.
  const shortOf = (lead: number) => (pose: Pose) =>
    Math.max(0, ...enemies.map((enemy) => lead - distance(pose, enemy))) + Math.max(0, PACE - roomAround(view, pose));
  return onSurface(lookingAhead(ship, shortOf(CLEAR), shortOf(CLEAR + PACE)));
}

/** The shot that could win the game is worth more than a round of covering or hunting. */
export function isFinishingRun(view: View, ship: Ship): boolean {
  if (!ship.slot || ship.hadCombatTurn) return false;
  const { zones } = trenchOf(view.map);
  return ship.slot.zone + Number(!ship.activated) === zones && runChance(view, ship, zones) > 0;
}

/** Null for a ship that has no order, or cannot follow it. */
export function taskOf(view: View, ship: Ship): Task | null {
  const order = view.wing?.orders[ship.seat];
  if (!order || isTurret(ship) || !isInPlay(ship)) return null;
  if (!('ship' in order)) {
    if (order.type === 'hold') return holding(view, ship);
    return whyNoRun(view, ship) ? null : running(view, ship);
  }
  if (order.ship === ship.id) return null;
  if (isFinishingRun(view, ship)) return running(view, ship);
  return (order.type === 'cover' ? covering : hunting)(view, ship, piece(view, order.ship));
}
