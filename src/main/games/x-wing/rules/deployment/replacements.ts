// Who comes back, and as what (RU-8, TR-43). A replacement is a ship of its own that takes the lost one's number,
// so the log, the replay and a dropped bomb go on naming the ship that was really there.
import type { Ship, Table } from '@shared/x-wing/table';
import { pilot } from '../../cards/registry';
import { freshShip, namesFor } from '../roster';

const OBSIDIAN = 'obsidiansquadronpilot';

type Fleet = Pick<Table, 'ships' | 'isCustom' | 'mission'>;

export const replacementNames = (lost: Ship) => namesFor(OBSIDIAN, lost.number);

/** The ship that this one was called up to replace. */
export function predecessorOf({ ships, isCustom }: Fleet, ship: Ship): Ship | undefined {
  if (!isCustom || ship.pilot !== OBSIDIAN) return undefined;
  return ships.find((other) => other.number === ship.number && other.pilot !== OBSIDIAN);
}

/** Whether a new Obsidian would replace this ship. An Obsidian itself simply comes back. */
export const isDueReplacement = ({ ships, isCustom, mission }: Fleet, ship: Ship): boolean =>
  Boolean(isCustom) &&
  mission.tiesReturn &&
  ship.side === 'imperials' &&
  !ships.some((other) => other.number === ship.number && other.pilot === OBSIDIAN);

/** Whether it comes back, as itself or as an Obsidian. False once its replacement has been called up. */
export function returnsWhenDestroyed(ship: Ship, table: Fleet): boolean {
  if (ship.side !== 'imperials' || !table.mission.tiesReturn) return false;
  return table.isCustom ? ship.pilot === OBSIDIAN || isDueReplacement(table, ship) : !pilot(ship.pilot).unique;
}

/** TR-9: lost in an earlier round, and so not to a mine as it arrived in this one. */
export const wasLostEarlier = (ship: Ship): boolean => ship.area === 'destroyed' && !ship.hadCombatTurn;

/** Adds a ship to the reserve for each that is lost and not yet replaced. */
export function callUpReplacements(table: Table): Ship[] {
  const fresh = table.ships
    .filter((ship) => wasLostEarlier(ship) && isDueReplacement(table, ship))
    .map((lost) => freshShip({ ...lost, ...replacementNames(lost), pilot: OBSIDIAN, upgrades: [] }));
  table.ships.push(...fresh);
  return fresh;
}

/** A ship that comes back as itself. RU-9 takes its upgrades. */
export const refitted = ({ isCustom }: Fleet, ship: Ship): Ship =>
  freshShip(isCustom ? { ...ship, upgrades: [] } : ship);
