// How each side stands, for the top bar and the TV.
import type { GameEvent, Side } from '@shared/play';
import { torpedoesLeft } from '@shared/x-wing/condition';
import type { View } from '@shared/x-wing/view';

export const torpedoesOnTable = ({ ships }: View): number =>
  ships.reduce((total, ship) => total + torpedoesLeft(ship), 0);

/** Those yet to arrive count, and those that got away do not. */
export const shipsLeft = ({ ships }: View, side: Side): number =>
  ships.filter((ship) => ship.side === side && ship.area !== 'destroyed' && ship.area !== 'escaped').length;

/** Lost TIEs come back, so kills are counted from the log and not from the table. */
export function killsBy(side: Side, { ships }: View, events: GameEvent[]): number {
  const isEnemy = (id: unknown) => ships.some((ship) => ship.id === id && ship.side !== side);
  return events.filter((event) => event.type === 'destroyed' && 'ship' in event && isEnemy(event.ship)).length;
}
