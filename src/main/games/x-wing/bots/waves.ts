// Trench ships all advance a zone a round, so those that share a zone reach the port together: they are a wave.
// A wave is named by the round in which it gets to the last zone.
import { LANES, LAST_ROUND, type Ship, type Table, type TableMap } from '@shared/x-wing/table';
import { trenchOf } from '@shared/x-wing/trench';
import type { View } from '@shared/x-wing/view';
import { isInPlay, shipsInPlay } from '../rules/pieces';
import { skillOf } from '../rules/stats';
import { torpedoesOn } from '../scenarios/trench-run/port';
import { soonestWaves } from '../scenarios/trench-run/time-to-port';
import { zoneUnder } from '../scenarios/trench-run/zones';
import { canPayForPort, roughPortChance } from './port';

/** The Rebels spread their torpedoes over this many waves. */
const MAIN_WAVES = 3;

/** Every wave that could be in time. */
export function wavesOn(map: TableMap): number[] {
  const first = Math.min(LAST_ROUND, ...soonestWaves(map));
  return Array.from({ length: LAST_ROUND - first + 1 }, (_, later) => first + later);
}

/** How likely a Rebel on the surface seems to take an entry that is open to it. */
const MAY_JOIN = 0.6;
/** An escort's entry, as a share of the run that it covers. */
const ESCORTING = 0.3;

/** From 0 to 1: how much a ship would gain by joining this wave in this zone. */
export type EntryWorth = (wave: number, zone: number) => number;

/** The wave of a ship that ends this round's move in `zone`. */
export const waveAt = ({ round, map }: Table, zone: number): number => round + trenchOf(map).zones - zone;

const waveOf = (table: Table, { slot, activated }: Ship): number | null =>
  slot && waveAt(table, activated ? slot.zone : slot.zone + 1);

/** The wave that a surface ship would join by entering this round. */
function waveBelow(table: Table, { pose, base, activated }: Ship): number | null {
  const zone = pose && base === 'small' && !activated ? zoneUnder(table.map, pose) : null;
  return zone && waveAt(table, zone);
}

export const carriesTorpedo = (ship: Ship): boolean => isInPlay(ship) && torpedoesOn(ship) > 0;

/** A squad's own fighter without a torpedo. In a preset game such a ship has fired it, and is done with the trench. */
export const isEscort = ({ isCustom }: Table, ship: Ship): boolean =>
  isCustom === true && ship.side === 'rebels' && ship.base === 'small' && torpedoesOn(ship) === 0;

/** The chance that this ship destroys the port if it flies on from `zone` untouched. */
export function runChance(table: Table, ship: Ship, zone: number): number {
  const canLock = ship.tokens.stress === 0;
  if (!carriesTorpedo(ship) || waveAt(table, zone) > LAST_ROUND) return 0;
  if (!canLock) return canPayForPort(table, ship) ? roughPortChance(ship.tokens.stayOnTarget) : 0;
  return roughPortChance(ship.tokens.stayOnTarget + trenchOf(table.map).zones - zone);
}

/** The other ships of its side that are in this wave, or have a dial set to join it. */
function crewOf(view: View, ship: Ship, wave: number): Ship[] {
  return shipsInPlay(view).filter((friend) => {
    if (friend.side !== ship.side || friend.id === ship.id) return false;
    const dial = view.dials[friend.id];
    return dial === 'enter' ? waveBelow(view, friend) === wave : dial !== 'exit' && waveOf(view, friend) === wave;
  });
}

/** Low skills lead. They move first, so each wave has left its slots by the time that the next one needs them. */
function allottedWave(view: View, ship: Ship): number | undefined {
  const carriers = view.ships.filter(carriesTorpedo).sort((a, b) => a.skill - b.skill);
  const rank = carriers.findIndex(({ id }) => id === ship.id);
  // A wave that has flown the whole trench has the most dice, so sooner ones are allotted only for want of time.
  const [wholeRun = LAST_ROUND] = soonestWaves(view.map);
  const waves = wavesOn(view.map)
    .filter((wave) => wave >= Math.min(wholeRun, LAST_ROUND - MAIN_WAVES + 1))
    .slice(0, MAIN_WAVES);
  return waves[Math.floor((rank * waves.length) / carriers.length)];
}

function rebelWorth(view: View, ship: Ship): EntryWorth {
  const { zones } = trenchOf(view.map);
  const allotted = allottedWave(view, ship);
  const skillGaps = (wave: number) =>
    crewOf(view, ship, wave).map((friend) => skillOf(view, friend) - skillOf(view, ship));
  const prospects = new Map(
    wavesOn(view.map).map((wave) => {
      const crew = crewOf(view, ship, wave).length;
      const [ahead, behind] = [skillGaps(wave - 1), skillGaps(wave + 1)];
      const isBlocked = ahead.length > 0 && ahead.every((gap) => gap > 0);
      const blocks = behind.length > 0 && behind.every((gap) => gap < 0);
      const share = (wave === allotted ? 1 : 0.7) * (1 - crew * 0.1) * (isBlocked ? 0.5 : 1) * (blocks ? 0.6 : 1);
      return [wave, { crew, share }];
    }),
  );
  return (wave, zone) => {
    const prospect = prospects.get(wave);
    // In the last zone only the middle slot is of any use.
    if (!prospect || prospect.crew >= (zone === zones ? 1 : LANES.length)) return 0;
    return prospect.share * roughPortChance(zones - zone);
  };
}

/** From 0 to 1: the danger to the port from the Rebels who are in this wave, or look set to join it. */
export function dangerFromWave(table: Table, wave: number): number {
  const { startX, zones } = trenchOf(table.map);
  const zone = zones - (wave - table.round);
  const dangerFrom = (rebel: Ship) => {
    if (waveOf(table, rebel) === wave) return runChance(table, rebel, zone);
    if (waveBelow(table, rebel) === wave) return runChance(table, rebel, zone) * MAY_JOIN;
    return zone < 1 && rebel.pose && rebel.pose.x < startX ? MAY_JOIN : 0;
  };
  return Math.max(0, ...table.ships.filter(carriesTorpedo).map(dangerFrom));
}

function imperialWorth(view: View, ship: Ship): EntryWorth {
  const hasRoom = (wave: number) => crewOf(view, ship, wave).length < LANES.length;
  const quarry = new Map(wavesOn(view.map).map((wave) => [wave, hasRoom(wave) ? dangerFromWave(view, wave) : 0]));
  // An earlier zone leaves more rounds in which to shoot.
  return (wave, zone) => (quarry.get(wave) ?? 0) * (1 - (0.4 * zone) / trenchOf(view.map).zones);
}

/** From 0 to 1: the danger to the port from this wave, if it is pursued. Its pursuers are in reach of the wave behind. */
export function needOfCover(table: Table, wave: number): number {
  const isPursued = table.ships.some((ship) => ship.side === 'imperials' && waveOf(table, ship) === wave);
  return isPursued && wave <= LAST_ROUND && wave >= table.round ? dangerFromWave(table, wave) : 0;
}

function escortWorth(view: View, ship: Ship): EntryWorth {
  // It leaves a lane for a torpedo.
  const hasRoom = (wave: number) => crewOf(view, ship, wave).length < LANES.length - 1;
  const needs = new Map(wavesOn(view.map).map((wave) => [wave + 1, hasRoom(wave + 1) ? needOfCover(view, wave) : 0]));
  return (wave, zone) => (zone < trenchOf(view.map).zones ? ESCORTING * (needs.get(wave) ?? 0) : 0);
}

/** Null for a ship that has no business in the trench. */
export function entryWorth(view: View, ship: Ship): EntryWorth | null {
  if (ship.base === 'large') return null;
  if (ship.side === 'imperials') return imperialWorth(view, ship);
  if (isEscort(view, ship)) return escortWorth(view, ship);
  return carriesTorpedo(ship) ? rebelWorth(view, ship) : null;
}
