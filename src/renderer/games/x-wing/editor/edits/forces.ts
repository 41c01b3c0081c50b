// Changes to the squads and their ships.
import { otherSide, type Side } from '@shared/play';
import { SCENARIO_LIMITS, seatIdFor, sideNamedBy } from '@shared/x-wing/scenario';
import type { Member } from '@shared/x-wing/squad';
import { SIDE_NAMES } from '../../../../ui/wording';
import { findShip, fleetOf, type Draft, type DraftObjective, type DraftShip, type DraftSquad } from '../draft';

export const squadsOn = ({ squads }: Draft, side: Side): DraftSquad[] => squads.filter((squad) => squad.side === side);

export const shipsOn = (draft: Draft, side: Side): DraftShip[] => squadsOn(draft, side).flatMap(({ ships }) => ships);

/** How many more ships the side may have. */
export const roomOn = (draft: Draft, side: Side): number => SCENARIO_LIMITS.shipsASide - shipsOn(draft, side).length;

/** The ships that an objective may name. */
export const candidatesFor = (draft: Draft, objective: DraftObjective): DraftShip[] =>
  shipsOn(draft, sideNamedBy(objective));

/** Drops what points at a ship that has gone or changed sides. An objective that is left with none shows as a problem. */
export function mendReferences(draft: Draft): void {
  for (const objective of draft.objectives) {
    const keys = candidatesFor(draft, objective).map(({ key }) => key);
    objective.ships &&= objective.ships.filter((key) => keys.includes(key));
    if ((objective.count ?? 0) > (objective.ships ?? keys).length) delete objective.count;
  }
  for (const { ship, squad } of fleetOf(draft))
    if (!shipsOn(draft, otherSide(squad.side)).some(({ key }) => key === ship.lock)) delete ship.lock;
}

/** With neither a pose nor a slot, its seat deploys it. */
export function startShip(ship: DraftShip, { pose, slot }: Pick<DraftShip, 'pose' | 'slot'>): void {
  Object.assign(ship, { pose, slot });
  if (!slot) delete ship.tokens?.stayOnTarget;
}

/** Returns the new ship's key. */
export function addShip(draft: Draft, squad: DraftSquad, ship: Member & Partial<DraftShip>): number {
  const key = Math.max(-1, ...fleetOf(draft).map((other) => other.ship.key)) + 1;
  squad.ships.push({ ...structuredClone(ship), key });
  return key;
}

export function removeShip(draft: Draft, key: number): void {
  for (const squad of draft.squads) squad.ships = squad.ships.filter((ship) => ship.key !== key);
  mendReferences(draft);
}

/** To that place in that squad, or else to its end. */
export function transferShip(draft: Draft, key: number, to: number, place = Infinity): void {
  const [found, squad] = [findShip(draft, key), draft.squads[to]];
  if (!found || !squad) return;
  found.squad.ships = found.squad.ships.filter((ship) => ship !== found.ship);
  squad.ships.splice(place, 0, found.ship);
  mendReferences(draft);
}

/** A seat's usual id follows from its place, so one that was written out could come to clash. */
function forgetUsualIds(draft: Draft, side: Side): void {
  const usual = Array.from({ length: SCENARIO_LIMITS.squadsASide }, (_, place) => seatIdFor(side, place));
  for (const squad of draft.squads) if (squad.id && usual.includes(squad.id)) delete squad.id;
}

/** It goes after its side's others, and the Rebels' come first. */
export function addSquad(draft: Draft, side: Side, label?: string): DraftSquad {
  const labels = draft.squads.map((squad) => squad.label);
  const numbered = (number: number) => `${SIDE_NAMES[side]} squad ${number}`;
  let number = squadsOn(draft, side).length + 1;
  while (labels.includes(numbered(number))) number++;
  const squad: DraftSquad = {
    side,
    label: label?.slice(0, SCENARIO_LIMITS.title).trim() || numbered(number),
    round: 1,
    station: side === 'rebels' ? 'rebelLine' : 'imperialLine',
    ships: [],
  };
  const last = draft.squads.findLastIndex((other) => other.side === side || other.side === 'rebels');
  draft.squads.splice(last + 1, 0, squad);
  forgetUsualIds(draft, side);
  return squad;
}

export function removeSquad(draft: Draft, place: number): void {
  for (const { side } of draft.squads.splice(place, 1)) forgetUsualIds(draft, side);
  mendReferences(draft);
}

export const TOKENS = ['focus', 'evade', 'stress', 'ion', 'stayOnTarget'] as const;
