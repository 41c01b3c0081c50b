// What a dial would do, given the dials that its own side has set. Enemy ships are taken to stay where they are.
import type { Pose } from '@shared/geometry/plane';
import type { Passage } from '@shared/x-wing/aids';
import type { Bomb, Dial, Ship, ShipId, Slot, Table } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { minesOnCourse, minesUnder } from '../rules/actions/bomb-reach';
import { rules } from '../rules/for-cards';
import { maneuverOf } from '../rules/maneuvers';
import { ION_DRIFT } from '../rules/movement/activation';
import { plotCourse } from '../rules/movement/bumping';
import { baseOf, isOnTable, obstacles, piece } from '../rules/pieces';
import { cardsOf, isDestroyed, isIonised } from '../rules/stats';
import { activationQueue } from '../rules/turn-order';
import { crashLandings, landingFor } from '../scenarios/trench-run/moves/landing';
import { isLaneMove, occupantOf, slotAfter, slotOf, zoneUnder } from '../scenarios/trench-run/zones';
import { passageOf, passageTo } from './passage';

/** A ship that has `fled` is off the table, and is lost unless its passage says that it escapes. */
export type Outcome =
  | {
      type: 'surface';
      pose: Pose;
      bumped: boolean;
      touching: ShipId[];
      fled: boolean;
      mines?: Bomb[];
      passage: Passage;
    }
  | { type: 'slot'; slot: Slot; struck: ShipId | null }
  | { type: 'enter'; zone: number }
  | { type: 'wall' };

/** A null dial is the ion drift. */
export function outcomeOf(table: Table, ship: Ship, dial: Dial | null): Outcome {
  const maneuver = dial === null ? ION_DRIFT : maneuverOf(dial);
  if (maneuver) {
    const course = plotCourse(baseOf(ship), maneuver, obstacles(table, ship.id));
    const { pose, bumped, touching } = course;
    const mines = minesOnCourse(table, ship, maneuver, course);
    return {
      type: 'surface',
      pose,
      bumped,
      touching,
      fled: !isOnTable(table, baseOf(ship, pose)),
      mines,
      passage: passageOf(table, ship, maneuver, course),
    };
  }
  if (dial === 'exit') {
    const { pose, shifted, touching } = landingFor(table, ship);
    const mines = minesUnder(table, baseOf(ship, pose));
    return {
      type: 'surface',
      pose,
      bumped: shifted,
      touching,
      fled: false,
      mines,
      passage: passageTo(table, ship, pose),
    };
  }
  if (isLaneMove(dial)) {
    const slot = slotAfter(slotOf(ship), dial);
    return slot ? { type: 'slot', slot, struck: occupantOf(table, ship.side, slot)?.id ?? null } : { type: 'wall' };
  }
  return { type: 'enter', zone: zoneUnder(table.map, baseOf(ship).pose) ?? 1 };
}

/** XW-16. */
export const isLostOffTable = (outcome: Outcome): boolean =>
  outcome.type === 'surface' && outcome.fled && !outcome.passage.escapes;

/** The ship as that outcome leaves it. One that enters has no slot yet, so it is in nobody's way. */
function afterOutcome<S extends Ship>(ship: S, outcome: Outcome): S {
  const moved = { ...ship, pose: null, slot: null, touching: [], activated: true };
  if (outcome.type === 'surface' && !outcome.fled)
    return { ...moved, area: 'surface', pose: outcome.pose, touching: outcome.touching };
  if (outcome.type === 'slot') return { ...moved, area: 'trench', slot: outcome.slot };
  return { ...moved, area: outcome.type === 'enter' ? 'reserve' : 'destroyed' };
}

/** TR-23: a crash deals one card, whatever the shields. */
export const afterBeingStruck = (ship: Ship): Ship => ({ ...ship, faceDown: ship.faceDown + 1 });

/** With the damage that its cards are sure to deal it for an overlap, such as Stunned Pilot's. */
export function afterOverlap(table: Table, ship: Ship): Ship {
  const context = {
    table,
    ship,
    rules,
    moment: { name: 'afterManeuver', ship: ship.id, difficulty: 'white', bumped: true },
  } as const;
  const damage = cardsOf(ship)
    .map((held) => held.on?.afterManeuver)
    .flatMap((hook) => (hook && 'effects' in hook && hook.when?.(context) !== false ? hook.effects(context) : []))
    .reduce((total, effect) => total + (effect.type === 'suffer' ? effect.hits : 0), 0);
  const absorbed = Math.min(damage, ship.shields);
  return { ...ship, shields: ship.shields - absorbed, faceDown: ship.faceDown + damage - absorbed };
}

/** RU-29. */
export const afterRamming = (table: Table, ship: Ship): Ship => afterOverlap(table, afterBeingStruck(ship));

export const withShips = (table: Table, ...changed: Ship[]): Table => ({
  ...table,
  ships: table.ships.map((ship) => changed.find(({ id }) => id === ship.id) ?? ship),
});

/** A mine goes off once, under the first ship to reach it. */
function withoutMines(table: Table, mines: Bomb[] = []): Table {
  return mines.length === 0 ? table : { ...table, bombs: table.bombs?.filter((bomb) => !mines.includes(bomb)) };
}

/** RU-18: the slot is left empty, and whoever survives is on the surface above it. */
function afterCrash(table: Table, struck: Ship, mover: Ship, slot: Slot): Table {
  const hurt = [afterBeingStruck(struck), afterRamming(table, mover)];
  const survivors = hurt.filter((ship) => !isDestroyed(ship));
  const landings = survivors.length === 2 ? crashLandings(table, struck, mover, slot) : [];
  const ejected = survivors.map((ship, index) => {
    const { pose, touching } = landings[index] ?? landingFor(table, ship, slot);
    return afterOutcome(ship, { type: 'surface', pose, touching, bumped: true, fled: false, passage: {} });
  });
  const lost = hurt.filter(isDestroyed);
  const mines = ejected.flatMap((ship) => minesUnder(table, baseOf(ship)));
  return withShips(withoutMines(table, mines), ...ejected, ...lost.map((ship) => afterOutcome(ship, { type: 'wall' })));
}

export interface Forecast {
  /** The table as each of the side's ships will find it when it activates. */
  before: Map<ShipId, Table>;
  /** What happens to each one whose move is known. */
  outcomes: Map<ShipId, Outcome>;
  /** Each ship that is struck before it can move, and so has no outcome, with the friend that strikes it (RU-15). */
  struckFirst: Map<ShipId, ShipId>;
  /** Every ship that has yet to activate, in order. */
  queue: ShipId[];
  after: Table;
}

export function forecast(view: View): Forecast {
  const queue = activationQueue(view);
  const [before, outcomes] = [new Map<ShipId, Table>(), new Map<ShipId, Outcome>()];
  const struckFirst = new Map<ShipId, ShipId>();
  let table: Table = view;
  for (const ship of queue.filter(({ side }) => side === view.side)) {
    if (struckFirst.has(ship.id)) continue;
    before.set(ship.id, table);
    const dial = isIonised(ship) ? null : view.dials[ship.id];
    if (dial === undefined) continue;
    const outcome = outcomeOf(table, ship, dial);
    outcomes.set(ship.id, outcome);

    // A friend whose turn has passed without a dial will probably be gone, so no crash is assumed.
    const struck = outcome.type === 'slot' ? outcome.struck : null;
    if (outcome.type !== 'slot' || !struck || (before.has(struck) && !outcomes.has(struck))) {
      table = withShips(table, afterOutcome(ship, outcome));
      if (outcome.type === 'surface') table = withoutMines(table, outcome.mines);
      continue;
    }
    if (!outcomes.has(struck)) {
      before.set(struck, table);
      struckFirst.set(struck, ship.id);
    }
    table = afterCrash(table, piece(table, struck), ship, outcome.slot);
  }
  return { before, outcomes, struckFirst, queue: queue.map((ship) => ship.id), after: table };
}
