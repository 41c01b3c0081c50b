// XW-24 and XW-25.
import { gather } from '@engine/memory';
import { Refusal, parseOrRefuse } from '@engine/refusal';
import { TOLERANCE, distance, movedBy, type Pose } from '@shared/geometry/plane';
import { cornersOf, overlaps, penetration } from '@shared/geometry/square';
import type { Reason, RuleId } from '@shared/play';
import type { BaseSize, Ship, Table } from '@shared/x-wing/table';
import { z } from 'zod';
import { NO_ROOM_OFF_SURFACE } from '../../scenarios/terms';
import { asteroidsStruck, asteroidsUnder } from '../asteroids/overlap';
import type { Frame } from '../frames';
import { endPose, templateFor } from '../movement/templates';
import { baseOf, isOnTable, nameOf, obstacles, poseOf, type Obstacle } from '../pieces';
import { isOffer, offerUnless, type Entry } from '../prompt';
import { rollTrail } from './bomb-reach';

export type RollSide = 'left' | 'right';

const ROLL: Record<BaseSize, { sideways: number; limit: number }> = {
  small: { sideways: 80, limit: 20 },
  large: { sideways: 100, limit: 40 },
};
/** How finely a way past an asteroid is looked for, in millimetres. */
const ASTEROID_STEP = 0.5;
const BOOSTS = { straight: 'straight', 'bank-left': 'left', 'bank-right': 'right' } as const;

const OVER_ASTEROID: Reason = { reason: 'It would cross or end on an asteroid.', rule: 'DF-21' };

const rollSchema = z.strictObject({ side: z.enum(['left', 'right']), offset: z.number() });

/** No roll or boost could end on a base that is further away than this, centre to centre. */
const NEARBY = 300;

const neighboursOf = (table: Table, ship: Ship): Obstacle[] =>
  obstacles(table, ship.id).filter(({ pose }) => distance(pose, poseOf(ship)) < NEARBY);

function whyNoRoom(table: Table, ship: Ship, pose: Pose, rule: RuleId, neighbours: Obstacle[]): Reason | null {
  const base = baseOf(ship, pose);
  const blocker = neighbours.find((other) => overlaps(base, other));
  if (blocker) return { reason: `It would overlap ${nameOf(table, blocker.id)}.`, rule };
  return isOnTable(table, base) ? null : { reason: 'It would leave the table.', rule };
}

export function planRoll(
  table: Table,
  ship: Ship,
  side: RollSide,
  offset: number,
  neighbours = neighboursOf(table, ship),
) {
  const { sideways, limit } = ROLL[ship.base];
  const pose = movedBy(poseOf(ship), { x: offset, y: side === 'left' ? sideways : -sideways });
  const tooFar =
    Math.abs(offset) > limit
      ? { reason: `A barrel roll goes at most ${limit} mm forward or back.`, rule: 'XW-24' }
      : null;
  const refusal = tooFar ?? whyNoRoom(table, ship, pose, 'XW-24', neighbours);
  const asteroids =
    refusal || table.asteroids.length === 0
      ? []
      : asteroidsUnder(table, baseOf(ship, pose), rollTrail(ship, poseOf(ship), pose));
  return asteroids.length > 0 ? { pose, refusal: OVER_ASTEROID, asteroids } : { pose, refusal };
}

/** The least that a base must move to have room. Stepping by it skips no gap, however narrow. */
function shortfall(table: Table, ship: Ship, pose: Pose, neighbours: Obstacle[]): number {
  const base = baseOf(ship, pose);
  const { width, height } = table.map;
  let most = TOLERANCE;
  for (const other of neighbours) most = Math.max(most, penetration(base, other));
  for (const { x, y } of cornersOf(base)) most = Math.max(most, -x, x - width, -y, y - height);
  return most;
}

function rollsToOneSide(table: Table, ship: Ship, side: RollSide, id: string, label: string): Entry[] {
  const { limit } = ROLL[ship.base];
  const neighbours = neighboursOf(table, ship);
  const entryAt = (offset: number, name: string) => {
    const { pose, refusal } = planRoll(table, ship, side, offset, neighbours);
    return offerUnless(
      refusal,
      {
        id: `${id}:${side}:${name}`,
        verb: 'barrel-roll',
        label: name === 'level' ? `${label} ${side}` : `${label} ${side}, ${name}`,
        ship: ship.id,
        pose,
        roll: { side, offset, limit, label: `${label} ${side}` },
      },
      [{ type: 'barrelRoll', ship: ship.id, side, pose }],
    );
  };
  const usual = [entryAt(0, 'level'), entryAt(limit, 'forward'), entryAt(-limit, 'back')];
  if (usual.some(isOffer)) return usual;
  for (let offset = -limit; offset < limit;) {
    const { pose, refusal } = planRoll(table, ship, side, offset, neighbours);
    if (!refusal) return [entryAt(offset, 'squeezed'), ...usual];
    offset = Math.min(
      limit,
      offset + (refusal === OVER_ASTEROID ? ASTEROID_STEP : shortfall(table, ship, pose, neighbours)),
    );
  }
  return usual;
}

/** Three listed rolls a side, and a form named `id` for any offset between them. */
export function barrelRollEntries(table: Table, ship: Ship, id = 'barrel-roll', label = 'Barrel roll'): Entry[] {
  const option = { id, verb: 'barrel-roll', label, ship: ship.id };
  if (!ship.pose) return [{ ...option, ...NO_ROOM_OFF_SURFACE }];
  const read = (payload: unknown): Frame[] => {
    const { side, offset } = parseOrRefuse(rollSchema, payload, 'That barrel roll', 'XW-24');
    const { pose, refusal } = planRoll(table, ship, side, offset);
    if (refusal) throw new Refusal(refusal);
    return [{ type: 'barrelRoll', ship: ship.id, side, pose }];
  };
  const listed = gather(['left', 'right'] as const, (side) => rollsToOneSide(table, ship, side, id, label));
  return listed.some(isOffer) ? [...listed, { ...option, read }] : listed;
}

export function boostEntries(table: Table, ship: Ship): Entry[] {
  if (!ship.pose) return [{ id: 'boost', verb: 'boost', label: 'Boost', ...NO_ROOM_OFF_SURFACE }];
  return (['straight', 'bank-left', 'bank-right'] as const).map((bearing) => {
    const maneuver = { bearing, speed: 1 };
    const pose = endPose(baseOf(ship), maneuver);
    const struck = asteroidsStruck(table, baseOf(ship), maneuver, { pose, along: templateFor(maneuver).length });
    return offerUnless(
      whyNoRoom(table, ship, pose, 'XW-25', neighboursOf(table, ship)) ?? (struck.length > 0 ? OVER_ASTEROID : null),
      {
        id: `boost:${BOOSTS[bearing]}`,
        verb: 'boost',
        label: `Boost ${BOOSTS[bearing]}`,
        ship: ship.id,
        pose,
        maneuver,
      },
      [{ type: 'fly', ship: ship.id, maneuver, difficulty: null, cause: 'boost' }],
    );
  });
}
