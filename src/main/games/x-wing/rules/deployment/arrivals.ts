// TR-9 to TR-13 and RU-4 to RU-8: which ships are due as a round begins.
import type { Ship, SquadSeat, Station, Table } from '@shared/x-wing/table';
import type { Frame } from '../frames';
import { announce, interrupt, type Play } from '../state';
import { callUpReplacements, returnsWhenDestroyed, wasLostEarlier } from './replacements';

export function beginRound(play: Play): void {
  play.table.round++;
  announce(play, { type: 'roundBegan', round: play.table.round, rule: 'XW-4' });
}

function callIn(play: Play, station: Station, isDue: (ship: Ship, seat: SquadSeat) => boolean): void {
  const { seats, ships } = play.table;
  const frames = seats.flatMap((seat): Frame[] => {
    const due = ships.filter((ship) => ship.seat === seat.id && isDue(ship, seat)).map((ship) => ship.id);
    return due.length > 0 ? [{ type: 'placeShips', ships: due, station, mayWait: station === 'eitherLine' }] : [];
  });
  interrupt(play, ...frames);
}

const isWaiting = (ship: Ship) => ship.area === 'reserve';

/** RU-7: how many more Rebel ships must be lost before Han may come early. */
export function lossesUntilHan({ seats, ships }: Table): number {
  const losses = ships.filter((ship) => ship.side === 'rebels' && ship.area === 'destroyed').length;
  return Math.max(0, seats.filter((seat) => seat.side === 'rebels').length - losses);
}

export function deployRebels(play: Play): void {
  callIn(play, 'rebelLine', (ship, seat) => isWaiting(ship) && seat.station === 'rebelLine');
}

/** TR-11, or TR-44 for a lone Imperial seat. */
export function deployPatrol(play: Play): void {
  const [first, ...others] = play.table.seats.filter((seat) => seat.side === 'imperials');
  if (first && others.length === 0) interrupt(play, { type: 'pickPatrol', seat: first.id });
  else callIn(play, 'patrol', (ship, seat) => isWaiting(ship) && seat.station === 'patrol');
}

export function offerHan(play: Play): void {
  const { table } = play;
  const isTriggered = (seat: SquadSeat) => table.round >= seat.round || lossesUntilHan(table) === 0;
  callIn(play, 'eitherLine', (ship, seat) => isWaiting(ship) && seat.station === 'eitherLine' && isTriggered(seat));
  // RU-6: Rebels who had no room at the start. Interrupts are a stack, so they come before Han.
  deployRebels(play);
}

export function deployArrivingSquad(play: Play): void {
  callIn(
    play,
    'imperialLine',
    (ship, seat) => isWaiting(ship) && seat.side === 'imperials' && seat.round <= play.table.round,
  );
}

export function deployReturningTies(play: Play): void {
  const { table } = play;
  const fresh = callUpReplacements(table);
  const isReturning = (ship: Ship) => wasLostEarlier(ship) && returnsWhenDestroyed(ship, table);
  callIn(play, 'imperialLine', (ship) => fresh.includes(ship) || isReturning(ship));
}
