// SC-5 and RU-5 to RU-8: which ships are due as a round begins.
import type { Side } from '@shared/play';
import type { Ship, SquadSeat, Station, Table } from '@shared/x-wing/table';
import type { Frame } from '../frames';
import { announce, interrupt, type Play } from '../state';
import { activationRank } from '../turn-order';
import { HOME_LINE } from './formations';
import { callUpReplacements, returnsWhenDestroyed, wasLostEarlier } from './replacements';

export function beginRound(play: Play): void {
  play.table.round++;
  announce(play, { type: 'roundBegan', round: play.table.round, rule: 'XW-4' });
}

const placing = (due: Ship[], station: Station): Frame[] =>
  due.length > 0
    ? [{ type: 'placeShips', ships: due.map(({ id }) => id), station, mayWait: station === 'eitherLine' }]
    : [];

const waitingAt = ({ ships }: Table, seat: SquadSeat) =>
  ships.filter((ship) => ship.seat === seat.id && ship.area === 'reserve');

/** RU-7: how many more ships its side must lose before the seat may come early. Null if it never may. */
export function lossesUntilArrival({ ships }: Table, { side, afterLosses }: SquadSeat): number | null {
  const losses = ships.filter((ship) => ship.side === side && ship.area === 'destroyed').length;
  return afterLosses === undefined ? null : Math.max(0, afterLosses - losses);
}

function callSide(play: Play, side: Side): void {
  const { table } = play;
  const isDue = (seat: SquadSeat) =>
    seat.side === side && (seat.round <= table.round || lossesUntilArrival(table, seat) === 0);
  const framesFor = (seat: SquadSeat): Frame[] => {
    const isLate = table.round > seat.round;
    if (seat.patrolPoints !== undefined && !isLate) return [{ type: 'pickPatrol', seat: seat.id }];
    // A patrol that had no room comes on behind its own line.
    return placing(waitingAt(table, seat), isLate && seat.station === 'patrol' ? HOME_LINE[side] : seat.station);
  };
  // RU-41: those who may wait come last.
  const mayWait = ({ station }: SquadSeat) => Number(station === 'eitherLine');
  interrupt(
    play,
    ...table.seats
      .filter(isDue)
      .sort((a, b) => mayWait(a) - mayWait(b))
      .flatMap(framesFor),
  );
}

export const callRebels = (play: Play): void => callSide(play, 'rebels');
export const callImperials = (play: Play): void => callSide(play, 'imperials');

/** DF-8. A seat places its ships of one skill together, since a side orders its own ties. */
export function deployBySkill(play: Play): void {
  const { table } = play;
  const ranks = [...new Set(table.ships.map((ship) => activationRank(table, ship)))].sort((a, b) => a - b);
  const ofRank = (rank: number, seat: SquadSeat) =>
    waitingAt(table, seat).filter((ship) => activationRank(table, ship) === rank);
  interrupt(play, ...ranks.flatMap((rank) => table.seats.flatMap((seat) => placing(ofRank(rank, seat), seat.station))));
}

export function deployReturningTies(play: Play): void {
  const { table } = play;
  const fresh = callUpReplacements(table);
  const isReturning = (ship: Ship) => wasLostEarlier(ship) && returnsWhenDestroyed(ship, table);
  const due = table.ships.filter((ship) => fresh.includes(ship) || isReturning(ship));
  const dueAt = ({ id }: SquadSeat) => due.filter(({ seat }) => seat === id);
  interrupt(play, ...table.seats.flatMap((seat) => placing(dueAt(seat), 'imperialLine')));
}
