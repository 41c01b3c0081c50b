import type { Pose } from '@shared/geometry/plane';
import { isInside, type Square } from '@shared/geometry/square';
import { BASE_SIZE, type Ship, type ShipId, type Table } from '@shared/x-wing/table';
import { SITE_NAME, isOffSurface, isSite } from '../scenarios/terms';

export interface Obstacle extends Square {
  id: ShipId;
}

export const isInPlay = (ship: Ship): boolean => ship.area === 'surface' || isOffSurface(ship);
export const shipsInPlay = (table: Table): Ship[] => table.ships.filter(isInPlay);
export const allPieces = (table: Table): Ship[] => table.ships.concat(table.turrets);
export const piecesInPlay = (table: Table): Ship[] => [...shipsInPlay(table), ...table.turrets];

/** A piece is a ship, or something fixed that a scenario has put on the table. A view's pieces have more fields than a table's. */
type Pieces<S> = Record<'ships' | 'turrets', S[]>;

export function findPiece<S extends Ship>(table: Pieces<S>, id: ShipId): S | undefined {
  for (const ship of table.ships) if (ship.id === id) return ship;
  return table.turrets.find((turret) => turret.id === id);
}

export function piece<S extends Ship>(table: Pieces<S>, id: ShipId | null): S {
  const found = id === null ? undefined : findPiece(table, id);
  if (!found) throw new Error(`There is no ship "${id}".`);
  return found;
}

export const nameOf = (table: Table, id: ShipId): string => (isSite(id) ? SITE_NAME : piece(table, id).name);

/** All of a ship that measuring needs. */
export type Placed = Pick<Ship, 'name' | 'base' | 'pose'>;

export function poseOf(ship: Placed): Pose {
  if (!ship.pose) throw new Error(`${ship.name} is not on the surface.`);
  return ship.pose;
}

export const baseOf = (ship: Placed, pose = poseOf(ship)): Square => ({ pose, size: BASE_SIZE[ship.base] });

/** Every base on the surface, fixed pieces included. */
export function obstacles(table: Table, ...except: ShipId[]): Obstacle[] {
  const found: Obstacle[] = [];
  for (const pieces of [table.ships, table.turrets]) {
    for (const { id, pose, base } of pieces)
      if (pose && !except.includes(id)) found.push({ id, pose, size: BASE_SIZE[base] });
  }
  return found;
}

export function isOnTable({ map }: Table, base: Square): boolean {
  return isInside(base, { minX: 0, maxX: map.width, minY: 0, maxY: map.height });
}
