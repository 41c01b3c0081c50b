// Which card a file means. Several cards can share an id or a name, so the faction, ship and slot decide.
import { folded } from '@engine/files/spelling';
import { slotsOf } from '../legality';
import { isKeyFor, keyOf, type Faction } from './dialects';
import { nameIndex, type XwsCard } from './name-index';
import type { PilotOutline } from './outline';

export interface Mention {
  kind: 'pilots' | 'upgrades';
  typed: string;
  /** Undefined if no first-edition card fits. */
  listing: XwsCard | undefined;
  /** For a pilot, as typed. */
  ship?: string;
}

export interface ShipMentions {
  pilot: Mention;
  upgrades: Mention[];
}

/** Tools shorten and lengthen a ship's name ("tieadv", "T-65 X-wing"), but "t70xwing" is another ship. */
function isShip(typed: string, printed: string): boolean {
  const [key, own] = [keyOf(typed), folded(printed)];
  if (nameIndex().ships.has(key)) return key === own;
  return (key.length > 2 && own.startsWith(key)) || key.includes(own);
}

function findPilot({ name, ship }: PilotOutline, faction: Faction): XwsCard | undefined {
  const called = nameIndex().pilots.called(name);
  // Tools disagree on the ids of later ships, so one that is not known rules out only the game's own pilots.
  const isStrange = ship !== undefined && !nameIndex().ships.has(keyOf(ship));
  const flying = called.filter(({ place }) => ship === undefined || isShip(ship, place));
  const fitting = flying.length === 0 && isStrange ? called.filter(({ id }) => id === undefined) : flying;
  const allied = fitting.filter((listing) => listing.faction === faction);
  const [first, ...others] = allied.length > 0 ? allied : fitting;
  const needsShip = ship === undefined && others.some(({ place }) => place !== first?.place);
  return needsShip && first?.id !== undefined ? undefined : first;
}

function findUpgrade(key: string, name: string, slots: string[]): XwsCard | undefined {
  const called = nameIndex().upgrades.called(name);
  return (
    called.find(({ place }) => isKeyFor(key, place)) ?? called.find(({ place }) => slots.includes(place)) ?? called[0]
  );
}

/** `order` counts only while it lists exactly these cards: another tool may have changed them and kept it. */
function inOrder(upgrades: Mention[], order: unknown): Mention[] {
  if (!Array.isArray(order) || order.length !== upgrades.length) return upgrades;
  const left = [...upgrades];
  const sorted = order.flatMap((xws) => {
    const place = left.findIndex(({ listing }) => listing?.xws === xws);
    return place < 0 ? [] : left.splice(place, 1);
  });
  return left.length === 0 ? sorted : upgrades;
}

export function lookUp(outline: PilotOutline, faction: Faction): ShipMentions {
  const listing = findPilot(outline, faction);
  const slots = listing?.id === undefined ? [] : slotsOf({ pilot: listing.id, upgrades: [] });
  const upgrades = outline.upgrades.map(({ key, name }): Mention => {
    return { kind: 'upgrades', typed: name, listing: findUpgrade(key, name, slots) };
  });
  return {
    pilot: { kind: 'pilots', typed: outline.name, listing, ship: outline.ship },
    upgrades: inOrder(upgrades, outline.order),
  };
}
