// What matters on the table just now, as places in the world. It reads nothing that a pointer only hovers over.
import { distance, type Rect } from '@shared/geometry/plane';
import type { Aids } from '@shared/x-wing/aids';
import type { XWingDecision, XWingOption } from '@shared/x-wing/decision';
import type { XWingEvent } from '@shared/x-wing/events';
import {
  BASE_SIZE,
  BLAST_RANGE,
  MAX_RANGE,
  RANGE_BAND,
  type Dial,
  type Placement,
  type ShipId,
} from '@shared/x-wing/table';
import { zoneRect } from '@shared/x-wing/trench';
import type { ShipView, View } from '@shared/x-wing/view';
import { isSettingUp } from '../../laying-out';
import { poseOf } from '../places';
import { ahead, around, placesOn, type Places } from './room';

/** Beside each ship of a shot, in millimetres. */
const DICE_ROOM = 70;
/** From a ship that is being placed to the handle that turns it, in bases. */
const HANDLE = 2.5;
/** How far ahead most of a ship's dial ends, in millimetres. */
const USUAL_MOVE = 200;
/** An enemy this near could be in range once both ships have moved. */
const THREAT = (MAX_RANGE + 2) * RANGE_BAND;

/** A table in space that is no longer than this is shown whole while it is set up. */
const SMALL_TABLE = 1900;

export interface Situation {
  view: View;
  aids: Aids;
  event: XWingEvent | null;
  /** What is being asked, and what a person at this screen has picked. */
  decision?: XWingDecision;
  option: XWingOption | null;
  planned: ShipId[];
  placements: Placement[];
  held: ShipId | null;
  inspected: ShipId | null;
  /** The ships that a lesson's page points at. */
  taught: ShipId[];
  /** Given on a phone, which has no room for a whole dial and shows the one that is picked. */
  compact?: { dial: Dial | null };
}

export interface Interest {
  /** Shown even if ships must then be small. */
  needed: Rect[];
  /** Each is shown too if there is room, the first ones first. */
  wanted: Rect[];
  /** These get a marker while they are out of sight. */
  ships: ShipId[];
  /** What is needed fills the view, at whatever scale that takes. */
  isExact?: true;
}

const only = (needed: Rect[]): Interest => ({ needed, wanted: [], ships: [] });

const ofShot = ({ ship, landing }: Places, { attacker, target }: { attacker: ShipId; target: ShipId }): Interest => ({
  needed: [...ship(attacker), ...ship(target)],
  wanted: [...landing(target), ...ship(target, DICE_ROOM), ...ship(attacker, DICE_ROOM)],
  ships: [attacker, target],
});

function ofEvent(places: Places, event: XWingEvent): Interest | null {
  const { at, ship, slot } = places;
  if ('attack' in event) return ofShot(places, event.attack);
  switch (event.type) {
    case 'deployed':
      return only(at(event.ship, event.pose));
    case 'moved':
    case 'barrelRolled':
      return only([...at(event.ship, event.from), ...at(event.ship, event.to)]);
    case 'enteredTrench':
    case 'advanced':
    case 'crashed':
      return only([...ship(event.ship), ...slot(event.ship, event.slot)]);
    case 'leftTrench':
      return only([...ship(event.ship), ...at(event.ship, event.to)]);
    case 'bombDropped':
      return only([...ship(event.ship), ...at(null, event.bomb.pose)]);
    case 'bombExploded':
      return only([around(event.bomb.pose, BLAST_RANGE * RANGE_BAND), ...event.caught.flatMap((id) => ship(id))]);
    case 'locked':
      return { needed: ship(event.ship), wanted: ship(event.target), ships: [event.target] };
    case 'struckAsteroids':
      return only([...ship(event.ship), ...event.asteroids.flatMap((place) => places.asteroid(place))]);
    case 'asteroidRolled':
      return {
        needed: [...ship(event.ship), ...places.asteroid(event.asteroid)],
        wanted: places.asteroid(event.asteroid, DICE_ROOM),
        ships: [],
      };
    case 'escaped':
    case 'dieRolled':
    case 'cardDealt':
    case 'doomed':
    case 'destroyed':
      return only(ship(event.ship));
    default:
      return null;
  }
}

function enemiesNear(view: View, { find, pointOf }: Places, id: ShipId | null | undefined, reach: number): ShipId[] {
  const [side, here] = [find(id)?.side, pointOf(id)];
  const away = (other: ShipView) => (here && other.pose ? distance(here, other.pose) : Infinity);
  const near = view.ships.filter((other) => other.side !== side && away(other) <= reach);
  return near.sort((a, b) => away(a) - away(b)).map((other) => other.id);
}

function ofPlanning(places: Places, { view, aids, planned, compact }: Situation): Interest {
  const { at, ship, slot } = places;
  const [first, ...others] = planned.map((id) => [
    ...ship(id),
    ...(aids.dials[id] ?? [])
      .filter(({ dial }) => !compact || dial === compact.dial)
      .flatMap((preview) => [...at(id, preview.pose), ...slot(id, preview.slot)]),
  ]);
  const enemies = enemiesNear(view, places, planned[0], view.map.trench ? THREAT : SMALL_TABLE);
  const wanted = [
    ...others.flat(),
    ...(compact ? ship(enemies[0]) : view.map.trench ? [] : enemies.flatMap((id) => ship(id))),
  ];
  return { needed: first ?? [], wanted, ships: [...planned, ...enemies] };
}

function ofDecision(places: Places, situation: Situation, decision: XWingDecision): Interest {
  const { view, option, placements, held } = situation;
  const { at, ship, slot, landing } = places;
  if (decision.kind === 'plan') return ofPlanning(places, situation);
  if (decision.kind === 'dice' && view.attack) return ofShot(places, view.attack);
  if (placements.length > 0) {
    const roomOf = (placement: Placement) => at(placement.ship, placement.pose);
    // One who zooms in to place a ship finely keeps that view.
    const needed = placements.filter((placement) => !held || placement.ship === held).flatMap(roomOf);
    const turned = situation.compact && placements.find((placement) => placement.ship === held);
    if (turned) needed.push(ahead(turned.pose, BASE_SIZE[places.find(held)?.base ?? 'small'] * HANDLE));
    return { needed, wanted: [...placements.flatMap(roomOf), ...(decision.regions ?? [])], ships: [] };
  }
  const about = (offer: XWingOption) => {
    const id = offer.ship ?? decision.ship;
    return [
      ...ship(id),
      ...ship(offer.target),
      ...at(id, offer.pose),
      ...at(null, offer.bomb?.pose),
      ...slot(id, offer.slot),
    ];
  };
  const shot = option?.shot && decision.ship && option.target && { attacker: decision.ship, target: option.target };
  const entry = decision.options.flatMap((offer) => (offer.slot ? [zoneRect(view.map, offer.slot.zone)] : []));
  return {
    needed: [...ship(decision.ship), ...(option ? about(option) : [])],
    wanted: [
      ...(shot ? landing(shot.target) : []),
      ...decision.options.flatMap(about),
      ...entry,
      ...(shot ? ofShot(places, shot).wanted : []),
    ],
    ships: [...new Set(decision.options.flatMap((offer) => offer.target ?? offer.ship ?? []))],
  };
}

/** Where to put things in space depends on all the rest. A phone comes closer for the piece that is being placed. */
function ofSetUp({ view, decision, compact, held }: Situation): Interest | null {
  const { width, height, trench } = view.map;
  if (trench || !isSettingUp(view) || Math.max(width, height) > SMALL_TABLE || (compact && held)) return null;
  const field = compact && decision?.kind === 'asteroid' && decision.regions;
  return { ...only(field || [{ minX: 0, maxX: width, minY: 0, maxY: height }]), isExact: true };
}

/** What an event or a person's decision is about. Null when there is neither. */
export function interestOf(situation: Situation): Interest | null {
  const { event, decision, inspected } = situation;
  const setUp = ofSetUp(situation);
  if (setUp) return setUp;
  const places = placesOn(situation);
  const looked = inspected ? [...places.ship(inspected), ...places.landing(inspected)] : [];
  const pose = situation.compact && places.find(inspected)?.pose;
  if (pose) looked.push(ahead(pose, USUAL_MOVE));
  let interest = decision ? ofDecision(places, situation, decision) : null;
  if (event) interest = ofEvent(places, event);
  else if (looked.length > 0) interest = { needed: looked, wanted: interest?.needed ?? [], ships: [] };
  const taught = event ? [] : situation.taught.flatMap((id) => places.ship(id));
  if (taught.length > 0)
    interest = { wanted: [], ships: [], ...interest, needed: [...(interest?.needed ?? []), ...taught] };
  return interest?.needed.length ? interest : null;
}

/** For one who only watches: the shot or the ship whose turn it is, or else the thick of the battle. */
export function overviewOf(situation: Pick<Situation, 'view' | 'aids'>): Interest {
  const { view } = situation;
  const places = placesOn(situation);
  if (view.attack && places.pointOf(view.attack.attacker)) return ofShot(places, view.attack);
  if (places.pointOf(view.active)) {
    const ships = enemiesNear(view, places, view.active, (MAX_RANGE + 0.5) * RANGE_BAND);
    return { needed: places.ship(view.active), wanted: ships.flatMap((id) => places.ship(id)), ships };
  }
  const flying = view.ships.flatMap((ship) => {
    const pose = poseOf(view.map, ship);
    return pose ? [{ ...ship, pose }] : [];
  });
  const crowding = ({ pose, side }: (typeof flying)[number]) =>
    flying.reduce(
      (sum, other) => sum + (distance(pose, other.pose) < MAX_RANGE * RANGE_BAND ? (other.side === side ? 1 : 3) : 0),
      0,
    );
  const [centre] = flying.toSorted((a, b) => crowding(b) - crowding(a));
  return only(
    places.at(centre?.id, centre?.pose ?? { x: view.map.rebelLine, y: view.map.port?.y ?? view.map.height / 2 }),
  );
}
