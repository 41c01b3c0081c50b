// Where the ship of the event being played is, part of the way through it.
import type { Pose } from '@shared/geometry/plane';
import type { XWingEvent } from '@shared/x-wing/events';
import type { Slot } from '@shared/x-wing/table';
import type { ShipView } from '@shared/x-wing/view';
import { easeInOut, easeOut, mix, within } from '../../../client/tween';
import { TURN } from '../../../table/painter';
import { between } from '../../../table/pen';
import { BEATS } from '../timing';
import { slotSpot, spotOf, sunkenSpot, surfaceSpot, type Frame, type Spot } from './frame';

export interface Flying extends Spot {
  /** 0 in the trench, 1 over the surface, and more in a leap. */
  lift?: number;
  /** About its own length, in radians. */
  roll?: number;
  alpha?: number;
}

const CRASH_LUNGE = 0.8;
/** How much a ship leans into a manoeuvre, in radians. */
const LEAN = { straight: 0, 'k-turn': 0, 'bank-left': -0.5, 'bank-right': 0.5, 'turn-left': -0.8, 'turn-right': 0.8 };

/** From 0 up to 1 and back to exactly 0. */
const hump = (share: number) => 4 * share * (1 - share);

function blend(from: Spot, to: Spot, share: number): Spot {
  if (share >= 1) return to;
  const turn = Math.atan2(Math.sin(to.rotation - from.rotation), Math.cos(to.rotation - from.rotation));
  return { ...between(from, to, share), rotation: from.rotation + turn * share, size: mix(from.size, to.size, share) };
}

function along(frame: Frame, ship: ShipView, path: Pose[], share: number): Spot | null {
  const position = share * (path.length - 1);
  const [from, to] = [path[Math.floor(position)], path[Math.ceil(position)]];
  return from && to ? blend(surfaceSpot(frame, ship, from), surfaceSpot(frame, ship, to), position % 1) : null;
}

/** It pulls up, rolls over, and drops. */
function dive(from: Spot, to: Spot, progress: number): Flying {
  const share = easeInOut(progress);
  const [spot, climb] = [blend(from, to, share), hump(within(progress, 0, 0.6))];
  return { ...spot, size: spot.size * (1 + climb * 0.16), lift: 1 - share + climb, roll: (share % 1) * TURN };
}

/** Toward the viewer, and so larger, and then down on its place. A ship that is thrown out tumbles as it goes. */
function leap(from: Spot, to: Spot, progress: number, isThrown: boolean, startingLift: number): Flying {
  const flown = within(progress, 0, BEATS.landing);
  const [spot, height] = [blend(from, to, easeInOut(flown)), hump(flown) * (isThrown ? 1 : 0.35)];
  const spun = isThrown ? easeOut(flown) % 1 : 0;
  return {
    x: spot.x - height * to.size * 0.35,
    y: spot.y - height * to.size * 0.9,
    rotation: spot.rotation + spun * TURN,
    size: spot.size * (1 + height * 0.9),
    lift: mix(startingLift, 1, flown) + height * 9,
    roll: isThrown ? (easeInOut(flown) % 1) * TURN : 0,
  };
}

/** What happens alike in the world and on the board. `spotIn` gives a slot's place in one of them. */
function inPlace(event: XWingEvent, here: Spot, spotIn: (slot: Slot) => Spot, progress: number): Flying | null {
  if (event.type === 'advanced') return blend(here, spotIn(event.slot), easeInOut(progress));
  if (event.type === 'crashed') {
    const lunge = within(progress, 0, BEATS.crash) ** 2 - easeOut(within(progress, BEATS.crash, 1));
    return blend(here, spotIn(event.slot), lunge * CRASH_LUNGE);
  }
  if (event.type !== 'destroyed' && event.type !== 'escaped') return null;
  if (event.type === 'destroyed' && event.cause !== 'fled') return { ...here, alpha: progress < BEATS.burst ? 1 : 0 };
  const reach = here.size * 4 * progress ** 2;
  const [x, y] = [here.x + Math.cos(here.rotation) * reach, here.y + Math.sin(here.rotation) * reach];
  return { ...here, x, y, alpha: 1 - progress };
}

const eventOf = ({ event }: Frame, ship: ShipView) =>
  event && 'ship' in event && event.ship === ship.id ? event : null;

/** In the world. Null if the event does not move it. */
export function movingSpot(frame: Frame, ship: ShipView, progress = frame.progress): Flying | null {
  const event = eventOf(frame, ship);
  const here = event && spotOf(frame, ship);
  if (!event || !here) return null;
  const share = easeInOut(progress);
  switch (event.type) {
    case 'moved': {
      const spot = along(frame, ship, event.path, share);
      return spot && { ...spot, roll: LEAN[event.bearing] * hump(share) };
    }
    case 'barrelRolled': {
      const spot = along(frame, ship, [event.from, event.to], share);
      return spot && { ...spot, roll: (share % 1) * (event.toward === 'left' ? -TURN : TURN) };
    }
    case 'enteredTrench':
      return dive(here, sunkenSpot(frame, ship, event.slot), progress);
    case 'leftTrench':
      // A ship that crashes as it enters is thrown out before it has a slot.
      return leap(here, surfaceSpot(frame, ship, event.to), progress, event.ejected, ship.slot ? 0 : 1);
    default:
      return inPlace(event, here, (slot) => sunkenSpot(frame, ship, slot), progress);
  }
}

/** On the trench's board. A ship that enters the trench is there before it has a slot. */
export function movingSlotSpot(frame: Frame, ship: ShipView, progress = frame.progress): Flying | null {
  const event = eventOf(frame, ship);
  const spotIn = (slot: Slot) => slotSpot(frame, ship, slot);
  const above = (spot: Spot, height: number): Flying => ({
    ...spot,
    y: spot.y - height * spot.size,
    size: spot.size * (1 + height * 0.8),
    alpha: 1 - height,
  });
  if (event?.type === 'enteredTrench') return above(spotIn(event.slot), 1 - easeOut(within(progress, 0.35, 1)));
  if (!event || !ship.slot) return null;
  if (event.type === 'leftTrench') return above(spotIn(ship.slot), easeInOut(within(progress, 0, 0.5)));
  return inPlace(event, spotIn(ship.slot), spotIn, progress);
}
