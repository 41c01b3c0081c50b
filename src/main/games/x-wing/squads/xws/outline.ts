// The shape of an XWS file: which squads it holds and what they say, before any card is looked up.
import { Refusal } from '@engine/refusal';
import { MAX_SHIP_UPGRADES, MAX_SQUAD_NAME, MAX_SQUAD_SHIPS } from '@shared/x-wing/squad';
import { isRecord } from '@engine/files/json';
import { cutTo, folded, quoted } from '@engine/files/spelling';

const MAX_SQUADS = 500;

/** Our key under `vendor`. */
export const VENDOR = 'yavintabletop';

export interface PilotOutline {
  name: string;
  ship: string | undefined;
  /** Second edition calls its pilots by `id`. */
  hasId: boolean;
  upgrades: { key: string; name: string }[];
  /** What the file says that the whole ship costs. */
  points: number | undefined;
  /** The upgrades' order in our own export, which grouping by slot loses. */
  order: unknown;
}

export interface Outline {
  faction: string;
  pilots: PilotOutline[];
}

/** In any letter case. A null is a field left out. */
function field(holder: unknown, key: string): unknown {
  if (!isRecord(holder)) return undefined;
  return holder[key] ?? Object.entries(holder).find(([typed]) => folded(typed) === key)?.[1] ?? undefined;
}

function textIn(holder: unknown, key: string): string | undefined {
  const value = field(holder, key);
  return typeof value === 'string' && value.trim() !== '' ? value : undefined;
}

export function squadsIn(file: unknown): unknown[] {
  const held = Array.isArray(file) ? file : (field(file, 'container') ?? field(file, 'collection'));
  if (held === undefined || field(file, 'pilots') !== undefined) return [file];
  if (!Array.isArray(held)) throw new Refusal(`Its container is ${quoted(held)}, but must be a list of squads.`);
  if (held.length === 0) throw new Refusal('Its list of squads is empty.');
  if (held.length > MAX_SQUADS)
    throw new Refusal(`It lists ${held.length} squads, and at most ${MAX_SQUADS} are read from one file.`);
  return held;
}

export function nameIn(squad: unknown): string | undefined {
  const name = field(squad, 'name');
  return typeof name === 'string' || typeof name === 'number' ? cutTo(String(name), MAX_SQUAD_NAME) : undefined;
}

function upgradesIn(pilot: unknown, who: string): PilotOutline['upgrades'] {
  const given = field(pilot, 'upgrades') ?? {};
  // A bare list is read like the empty key. PHP tools write [] for no upgrades.
  const bySlot = isRecord(given) ? given : { '': given };
  const upgrades = Object.entries(bySlot).flatMap(([key, names]) =>
    [names].flat().flatMap((entry: unknown) => {
      // ListJuggler can write {"name": id, "points": n} in place of the id.
      const name = textIn(entry, 'name') ?? textIn(entry, 'id') ?? entry;
      if (name === null || key === 'vendor') return [];
      if (typeof name !== 'string') throw new Refusal(`${who} has ${quoted(name)} in place of an upgrade's id.`);
      return name.trim() === '' ? [] : [{ key, name }];
    }),
  );
  if (upgrades.length > MAX_SHIP_UPGRADES)
    throw new Refusal(`${who} has ${upgrades.length} upgrades, and at most ${MAX_SHIP_UPGRADES} can be read.`);
  return upgrades;
}

function pilotIn(pilot: unknown, place: number): PilotOutline {
  const who = `Pilot ${place + 1}`;
  if (!isRecord(pilot)) throw new Refusal(`${who} is ${quoted(pilot)}, but must be an object with "name" and "ship".`);
  const id = textIn(pilot, 'id');
  const name = id ?? textIn(pilot, 'name');
  if (name === undefined) throw new Refusal(`${who} has no "name". Give the pilot's id, such as "rookiepilot".`);
  const points = field(pilot, 'points');
  return {
    name,
    ship: textIn(pilot, 'ship'),
    hasId: id !== undefined,
    upgrades: upgradesIn(pilot, who),
    points: typeof points === 'number' || typeof points === 'string' ? Number(points) : undefined,
    order: field(field(field(pilot, 'vendor'), VENDOR), 'order'),
  };
}

/** Refuses what is not a squad at all. */
export function outlineOf(squad: unknown): Outline {
  const [faction, pilots] = [textIn(squad, 'faction'), field(squad, 'pilots')];
  if (faction === undefined && pilots === undefined)
    throw new Refusal('It is not an XWS squad, which has a "faction" and a list of "pilots".');
  if (!Array.isArray(pilots) || pilots.length === 0) throw new Refusal('It has no list of "pilots", or an empty one.');
  if (pilots.length > MAX_SQUAD_SHIPS)
    throw new Refusal(`It has ${pilots.length} pilots, and at most ${MAX_SQUAD_SHIPS} can be read.`);
  if (faction === undefined) throw new Refusal('It has no "faction". Give "rebel" or "imperial".');
  return { faction, pilots: pilots.map(pilotIn) };
}
