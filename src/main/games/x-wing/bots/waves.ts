// Trench ships all advance a zone a round, so those that share a zone reach the port together: they are a wave.
// A wave is named by the round in which it gets to the last zone.
import { isRunAtPort, lastRound } from '@shared/x-wing/mission';
import { LANES, type Ship, type Table } from '@shared/x-wing/table';
import { trenchOf } from '@shared/x-wing/trench';
import type { View } from '@shared/x-wing/view';
import { isInPlay, shipsInPlay } from '../rules/pieces';
import { skillOf } from '../rules/stats';
import { soonestWaves } from '../scenarios/trench-run/time-to-port';
import { zoneUnder } from '../scenarios/trench-run/zones';
import { goalOf } from './goals';
import { canPayForPort, portTorpedoes, roughPortChance } from './port';

/** The Rebels spread their torpedoes over this many waves. */
const MAIN_WAVES = 3;

/** No wave is planned further ahead than this many rounds, unless a run from the Rebel line takes longer. */
const HORIZON = 10;

/** The last wave worth planning for. */
export function lastWaveOn(table: Table): number {
  if (lastRound(table) <= table.round + HORIZON) return lastRound(table);
  return Math.min(lastRound(table), table.round + Math.max(HORIZON, ...soonestWaves(table.map)));
}

/** Every wave that could be in time. In a scenario a ship may start anywhere, so none is too soon. */
export function wavesOn(table: Table): number[] {
  const last = lastWaveOn(table);
  const first = table.mission.game === 'scenario' ? 1 : Math.min(last, ...soonestWaves(table.map));
  return Array.from({ length: last - first + 1 }, (_, later) => first + later);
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

export const carriesTorpedo = (table: Table, ship: Ship): boolean => isInPlay(ship) && portTorpedoes(table, ship) > 0;

/** A squad's own fighter without a torpedo. In a preset game such a ship has fired it, and is done with the trench. */
export const isEscort = (table: Table, ship: Ship): boolean =>
  (table.isCustom === true || table.mission.game === 'scenario') &&
  ship.side === 'rebels' &&
  ship.base === 'small' &&
  portTorpedoes(table, ship) === 0;

/** The chance that this ship destroys the port if it flies on from `zone` untouched. */
export function runChance(table: Table, ship: Ship, zone: number): number {
  const canLock = ship.tokens.stress === 0;
  if (!carriesTorpedo(table, ship) || waveAt(table, zone) > lastRound(table)) return 0;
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
  const carriers = view.ships.filter((other) => carriesTorpedo(view, other)).sort((a, b) => a.skill - b.skill);
  const rank = carriers.findIndex(({ id }) => id === ship.id);
  // A wave that has flown the whole trench has the most dice, so sooner ones are allotted only for want of time.
  const [wholeRun = lastRound(view)] = soonestWaves(view.map);
  const waves = wavesOn(view)
    .filter((wave) => wave >= Math.min(wholeRun, lastRound(view) - MAIN_WAVES + 1))
    .slice(0, MAIN_WAVES);
  return waves[Math.floor((rank * waves.length) / carriers.length)];
}

function rebelWorth(view: View, ship: Ship): EntryWorth {
  const { zones } = trenchOf(view.map);
  const allotted = allottedWave(view, ship);
  const skillGaps = (wave: number) =>
    crewOf(view, ship, wave).map((friend) => skillOf(view, friend) - skillOf(view, ship));
  const prospects = new Map(
    wavesOn(view).map((wave) => {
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
  return Math.max(0, ...table.ships.filter((ship) => carriesTorpedo(table, ship)).map(dangerFrom));
}

function imperialWorth(view: View, ship: Ship): EntryWorth {
  const hasRoom = (wave: number) => crewOf(view, ship, wave).length < LANES.length;
  const quarry = new Map(wavesOn(view).map((wave) => [wave, hasRoom(wave) ? dangerFromWave(view, wave) : 0]));
  // An earlier zone leaves more rounds in which to shoot.
  return (wave, zone) => (quarry.get(wave) ?? 0) * (1 - (0.4 * zone) / trenchOf(view.map).zones);
}

/** From 0 to 1: the danger to the port from this wave, if it is pursued. Its pursuers are in reach of the wave behind. */
export function needOfCover(table: Table, wave: number): number {
  const isPursued = table.ships.some((ship) => ship.side === 'imperials' && waveOf(table, ship) === wave);
  return isPursued && wave <= lastRound(table) && wave >= table.round ? dangerFromWave(table, wave) : 0;
}

function escortWorth(view: View, ship: Ship): EntryWorth {
  // It leaves a lane for a torpedo.
  const hasRoom = (wave: number) => crewOf(view, ship, wave).length < LANES.length - 1;
  const needs = new Map(wavesOn(view).map((wave) => [wave + 1, hasRoom(wave + 1) ? needOfCover(view, wave) : 0]));
  return (wave, zone) => (zone < trenchOf(view.map).zones ? ESCORTING * (needs.get(wave) ?? 0) : 0);
}

/** Null for a ship that has no business in the trench. */
export function entryWorth(view: View, ship: Ship): EntryWorth | null {
  if (ship.base === 'large' || !isRunAtPort(view) || goalOf(view, ship).errand !== 'fight') return null;
  if (ship.side === 'imperials') return imperialWorth(view, ship);
  if (isEscort(view, ship)) return escortWorth(view, ship);
  return carriesTorpedo(view, ship) ? rebelWorth(view, ship) : null;
}
