import { isWatched } from '@engine/watching';
import { samePose, type Pose } from '@shared/geometry/plane';
import type { RuleId } from '@shared/play';
import { cardRule } from '@shared/x-wing/phrases';
import type { MoveCause, Ship, ShipId, Table } from '@shared/x-wing/table';
import { OTHER_RULES } from '../../scenarios/terms';
import { rollTrail, templateTrail } from '../actions/bomb-reach';
import { tripMines } from '../actions/bombs';
import { asteroidsStruck, isStuck } from '../asteroids/overlap';
import { getAway, liftFromTable, removeShip } from '../damage/removal';
import type { FrameOf } from '../frames';
import { spanBetween } from '../measuring';
import { baseOf, isOnTable, obstacles, piece } from '../pieces';
import { announce, type Flight, type Play } from '../state';
import { isDestroyed } from '../stats';
import { plotCourse } from './bumping';
import { exitEdgeOf } from './exits';
import { centreLine, pathOf } from './templates';

export const MOVE_RULES: Record<MoveCause, RuleId> = {
  dial: 'XW-12',
  ion: 'XW-31',
  stress: 'XW-10',
  ...OTHER_RULES.moves,
  boost: 'XW-25',
  card: cardRule('daredevil'),
};

/** Backing up finds contact to within this many millimetres. */
const CONTACT_GAP = 0.02;

/** XW-15: a ship that changes position stops touching all but the ships given. */
export function putOnSurface(table: Table, ship: Ship, pose: Pose, touching: ShipId[] = []): void {
  if (!ship.pose || !samePose(ship.pose, pose)) liftFromTable(table, ship);
  Object.assign(ship, { area: 'surface', pose } satisfies Partial<Ship>);
  for (const id of touching.filter((other) => !ship.touching.includes(other))) {
    const other = piece(table, id);
    ship.touching = [...ship.touching, id];
    other.touching = [...other.touching, ship.id];
  }
}

/** XW-15: the ships that it was touching, and that a blocked move has only slid it along. */
function stillTouched(table: Table, ship: Ship, pose: Pose): ShipId[] {
  return ship.touching.filter((id) => spanBetween({ ...ship, pose }, piece(table, id)).length < CONTACT_GAP);
}

/** XW-12 to XW-16, DF-14 and DF-15. */
export function fly(
  play: Play,
  { ship: id, maneuver, difficulty, cause }: Omit<FrameOf<'fly'>, 'type'>,
): Pick<Flight, 'bumped' | 'struck'> {
  const { table } = play;
  const ship = piece(table, id);
  const start = baseOf(ship);
  const { pose, bumped, touching, along } = plotCourse(start, maneuver, obstacles(table, id));
  const struck = asteroidsStruck(table, start, maneuver, { pose, along });
  putOnSurface(table, ship, pose, bumped ? [...new Set([...touching, ...stillTouched(table, ship, pose)])] : []);

  const path = isWatched(play) ? pathOf(start, maneuver, along) : [];
  announce(play, {
    type: 'moved',
    ship: id,
    base: ship.base,
    ...maneuver,
    from: start.pose,
    to: pose,
    bumped,
    cause,
    difficulty,
    touching,
    template: isWatched(play) ? centreLine(start, maneuver) : [],
    path: maneuver.bearing === 'k-turn' ? [...path, pose] : path,
    rule: bumped ? 'XW-14' : MOVE_RULES[cause],
  });
  const isGone = !isOnTable(table, baseOf(ship));
  if (struck.length > 0 && !isGone)
    announce(play, {
      type: 'struckAsteroids',
      ship: id,
      asteroids: struck,
      ...(isStuck(table, ship) && { isOn: true }),
      ...(!bumped && cause !== 'card' && { losesAction: true }),
      rule: 'DF-14',
    });
  tripMines(play, ship, () => templateTrail(start, maneuver, along));
  // A ship that is only lingering is lost wherever it goes.
  const exit = isGone && !isDestroyed(ship) && exitEdgeOf(table, ship, pose);
  if (exit) getAway(play, ship, exit);
  else if (isGone) removeShip(play, ship, 'fled');
  return { bumped, struck };
}

export function barrelRoll(play: Play, { ship: id, side, pose }: FrameOf<'barrelRoll'>): void {
  const ship = piece(play.table, id);
  const from = baseOf(ship).pose;
  announce(play, { type: 'barrelRolled', ship: id, toward: side, from, to: pose, rule: 'XW-24' });
  putOnSurface(play.table, ship, pose);
  tripMines(play, ship, () => rollTrail(ship, from, pose));
}
