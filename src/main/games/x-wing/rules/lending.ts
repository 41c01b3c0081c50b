// RU-58: a seat with nothing to fly may borrow from its side.
import type { SeatId } from '@shared/play';
import type { Ship, SquadSeat, Table } from '@shared/x-wing/table';
import { returnsWhenDestroyed } from './deployment/replacements';
import type { FrameOf } from './frames';
import { isInPlay, piece, piecesInPlay, shipsInPlay } from './pieces';
import { announce, type Play } from './state';

const ownerOf = (ship: Ship): SeatId => ship.lentBy ?? ship.seat;

/** None of its own ships is in the fight, or about to be. */
export function isIdle(table: Table, seat: SquadSeat): boolean {
  const isDue = seat.round <= table.round && seat.station !== 'eitherLine';
  const isComing = (ship: Ship) =>
    ship.area === 'reserve' ? isDue : ship.area === 'destroyed' && returnsWhenDestroyed(ship, table);
  return !table.ships.some((ship) => ownerOf(ship) === seat.id && (isInPlay(ship) || isComing(ship)));
}

/** A teammate is never left with fewer ships than the borrower. */
export function shipsOnOffer(table: Table, seat: SquadSeat): Ship[] {
  const flying = shipsInPlay(table).filter(({ side }) => side === seat.side);
  const flownBy = (id: SeatId) => flying.filter((ship) => ship.seat === id).length;
  return flying.filter((ship) => ship.lentBy === undefined && flownBy(ship.seat) > flownBy(seat.id) + 1);
}

export function giveBack(ship: Ship): void {
  ship.seat = ownerOf(ship);
  if (ship.lentBy !== undefined) delete ship.lentBy;
}

export function handOver(play: Play, { ships, seat, isLoan }: Omit<FrameOf<'handOver'>, 'type'>): void {
  for (const ship of ships.map((id) => piece(play.table, id))) {
    if (isLoan) Object.assign(ship, { lentBy: ship.seat, seat } satisfies Partial<Ship>);
    else giveBack(ship);
  }
  announce(play, { type: 'handedOver', ships, seat, isLoan, rule: 'RU-58' });
}

/** Once a borrower's own ships have come, all that it borrowed goes back. */
export function endLoansOfShips(play: Play): void {
  const { table } = play;
  const lent = piecesInPlay(table).filter(({ lentBy }) => lentBy !== undefined);
  const over = lent.filter((ship) => table.seats.some((seat) => seat.id === ship.seat && !isIdle(table, seat)));
  for (const [seat, ships] of Map.groupBy(over, ownerOf))
    handOver(play, { ships: ships.map(({ id }) => id), seat, isLoan: false });
}
