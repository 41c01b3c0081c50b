import type { Pose } from '@shared/geometry/plane';
import { isInside, type Square } from '@shared/geometry/square';
import { PORT_NAME } from '@shared/x-wing/phrases';
import { BASE_SIZE, PORT, type Ship, type ShipId, type Slot, type Table } from '@shared/x-wing/table';

export interface Obstacle extends Square {
  id: ShipId;
}

export const isInPlay = (ship: Ship): boolean => ship.area === 'surface' || ship.area === 'trench';
export const shipsInPlay = (table: Table): Ship[] => table.ships.filter(isInPlay);
export const piecesInPlay = (table: Table): Ship[] => [...shipsInPlay(table), ...table.turrets];

/** A piece is a ship or a turret. A view's pieces have more fields than a table's. */
type Pieces<S> = Record<'ships' | 'turrets', S[]>;

export function findPiece<S extends Ship>(table: Pieces<S>, id: ShipId): S | undefined {
  return table.ships.find((ship) => ship.id === id) ?? table.turrets.find((turret) => turret.id === id);
}

export function piece<S extends Ship>(table: Pieces<S>, id: ShipId | null): S {
  const found = id === null ? undefined : findPiece(table, id);
  if (!found) throw new Error(`There is no ship "${id}".`);
  return found;
}

export const nameOf = (table: Table, id: ShipId): string => (id === PORT ? PORT_NAME : piece(table, id).name);

export function poseOf(ship: Ship): Pose {
  if (!ship.pose) throw new Error(`${ship.name} is not on the surface.`);
  return ship.pose;
}

export function slotOf(ship: Ship): Slot {
  if (!ship.slot) throw new Error(`${ship.name} is not in the trench.`);
  return ship.slot;
}

export const baseOf = (ship: Ship, pose = poseOf(ship)): Square => ({ pose, size: BASE_SIZE[ship.base] });

/** Every base on the surface, turrets included (TR-14). */
export function obstacles(table: Table, ...except: ShipId[]): Obstacle[] {
  const found: Obstacle[] = [];
  for (const { id, pose, base } of table.ships.concat(table.turrets)) {
    if (pose && !except.includes(id)) found.push({ id, pose, size: BASE_SIZE[base] });
  }
  return found;
}

export function isOnTable({ map }: Table, base: Square): boolean {
  return isInside(base, { minX: 0, maxX: map.width, minY: 0, maxY: map.height });
}
