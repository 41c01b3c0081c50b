// Flies the dials that a side has set, to find which of its ships get in each other's way.
import type { Pose } from '@shared/geometry/plane';
import { overlaps } from '@shared/geometry/square';
import { isTurret, type Dial, type Lane, type Ship, type ShipId, type Slot, type Table } from '@shared/x-wing/table';
import { sameSlot, slotPose } from '@shared/x-wing/trench';
import type { View } from '@shared/x-wing/view';
import { outcomeOf, withShips, type Outcome } from '../../aids/forecast';
import { maneuverOf } from '../../rules/maneuvers';
import { ION_DRIFT } from '../../rules/movement/activation';
import { endPose } from '../../rules/movement/templates';
import { baseOf, piece } from '../../rules/pieces';
import { isIonised } from '../../rules/stats';
import { activationQueue } from '../../rules/turn-order';
import { wouldMissPort } from '../../scenarios/trench-run/moves/lane-prompt';
import { isLaneMove, occupantOf, slotAfter, slotOf } from '../../scenarios/trench-run/zones';

/** A ship that enters is taken to leave the middle for whoever may need it. */
const OUTSIDE_FIRST: Lane[] = ['left', 'right', 'middle'];

interface Traffic {
  /** How often one of the computer's ships and a person's meet, or want the same place. */
  clashes: number;
  /** How often two of the computer's own want the same slot of the trench. */
  crashes: number;
  outcomes: Map<ShipId, Outcome>;
  /** A ship whose dial is unknown is nowhere in it. */
  after: Table;
}

/** Where a dial would put a ship on the surface if nothing were in the way. Null is the ion drift. */
export function aimOf(table: Table, ship: Ship, dial: Dial | null): Pose | null {
  const maneuver = dial === null ? ION_DRIFT : maneuverOf(dial);
  if (maneuver) return endPose(baseOf(ship), maneuver);
  return dial === 'exit' ? slotPose(table.map, ship.side, slotOf(ship)) : null;
}

/** The slot left for a ship that enters this zone, or else the friends that have or have dialled those it could use. */
function entryOf(table: Table, dials: View['dials'], ship: Ship, zone: number): { slot?: Slot; rivals: ShipId[] } {
  const isBoundFor = (slot: Slot, { id, slot: from, activated }: Ship, dial = dials[id]) =>
    !activated && from !== null && isLaneMove(dial) && sameSlot(slotAfter(from, dial), slot);
  const holderOf = (slot: Slot) =>
    occupantOf(table, ship.side, slot) ?? table.ships.find((friend) => isBoundFor(slot, friend));
  const useful = OUTSIDE_FIRST.map((lane) => ({ zone, lane })).filter((slot) => !wouldMissPort(table, ship, slot));
  const slot = useful.find((each) => !holderOf(each));
  return { slot, rivals: slot ? [] : useful.flatMap((each) => holderOf(each)?.id ?? []) };
}

/** Unlike the screen's forecast, it takes a ship whose dial is unknown to have left its place once its turn has come. */
export function trafficOn(view: View): Traffic {
  const traffic: Traffic = { clashes: 0, crashes: 0, outcomes: new Map(), after: view };
  const isFriend = (ship: Ship) => ship.side === view.side && !isTurret(ship);
  const isPersons = ({ seat }: Ship) => view.wing?.people.includes(seat) === true;
  const meet = (ship: Ship, others: ShipId[], isInTrench: boolean) => {
    for (const other of others.map((id) => piece(view, id)).filter(isFriend)) {
      if (isPersons(ship) !== isPersons(other)) traffic.clashes++;
      else if (isInTrench) traffic.crashes++;
    }
  };
  const places = view.ships.flatMap((ship): { ship: Ship; pose: Pose }[] =>
    isFriend(ship) && ship.activated && ship.pose ? [{ ship, pose: ship.pose }] : [],
  );

  for (const ship of activationQueue(view)) {
    const moved: Ship = { ...ship, pose: null, slot: null, activated: true };
    const dial = isIonised(ship) ? null : view.dials[ship.id];
    if (dial !== undefined && isFriend(ship)) {
      const outcome = outcomeOf(traffic.after, ship, dial);
      traffic.outcomes.set(ship.id, outcome);
      if (outcome.type === 'surface') {
        if (outcome.bumped) meet(ship, outcome.touching, false);
        if (!outcome.fled) moved.pose = outcome.pose;
        places.push({ ship, pose: outcome.pose }, { ship, pose: aimOf(view, ship, dial) ?? outcome.pose });
      } else if (outcome.type === 'slot') {
        if (outcome.struck) meet(ship, [outcome.struck], true);
        else moved.slot = outcome.slot;
      } else if (outcome.type === 'enter') {
        const { slot = null, rivals } = entryOf(traffic.after, view.dials, ship, outcome.zone);
        meet(ship, rivals, true);
        moved.slot = slot;
      }
    }
    traffic.after = withShips(traffic.after, moved);
  }

  const basesOf = (arePeoples: boolean) =>
    places.filter(({ ship }) => isPersons(ship) === arePeoples).map(({ ship, pose }) => baseOf(ship, pose));
  const reserved = basesOf(true);
  traffic.clashes += basesOf(false).filter((base) => reserved.some((other) => overlaps(base, other))).length;
  return traffic;
}

/** The view with one ship changed. */
export const viewWith = (view: View, { id }: Ship, change: Partial<Ship>): View => ({
  ...view,
  ships: view.ships.map((ship) => (ship.id === id ? { ...ship, ...change } : ship)),
});
