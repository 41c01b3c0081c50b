// TR-9 to TR-13 and RU-4 to RU-8.
import { Refusal, parseOrRefuse } from '@engine/refusal';
import { tidyPose } from '@shared/geometry/plane';
import { placementsSchema } from '@shared/trench-run/aids';
import { PLACE } from '@shared/trench-run/decision';
import type { Placement, Ship, SquadSeat, Station, Table } from '@shared/trench-run/table';
import { count, listed } from '@shared/words';
import { z } from 'zod';
import { minesUnder } from './bomb-reach';
import { STATION_NAMES, placementProblems, regionsOf } from './formations';
import { announcing, type Frame, type FrameOf } from './frames';
import { lineUps } from './line-ups';
import { putOnSurface } from './movement';
import { baseOf, piece } from './pieces';
import { decline, type Entry, type Offer, type Prompt } from './prompt';
import { callUpReplacements, predecessorOf, refitted, returnsWhenDestroyed, wasLostEarlier } from './replacements';
import { announce, interrupt, type Play } from './state';

const placeSchema = z.strictObject({ placements: placementsSchema });

export function beginRound(play: Play): void {
  play.table.round++;
  announce(play, { type: 'roundBegan', round: play.table.round });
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

export { returnsWhenDestroyed };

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

function readPlacements(table: Table, { ships, station }: FrameOf<'placeShips'>, payload: unknown): Placement[] {
  const { placements } = parseOrRefuse(placeSchema, payload, 'That placement');
  const ids = placements.map((placement) => placement.ship);
  const stranger = ids.find((id) => !ships.includes(id));
  if (stranger !== undefined) throw new Refusal(`"${stranger}" is not one of the ships being placed.`);
  if (new Set(ids).size < ids.length) throw new Refusal('Each ship can be placed only once.');
  const [problem] = Object.values(
    placementProblems(table, placements, regionsOf(table.map, station), STATION_NAMES[station]),
  );
  if (problem) throw new Refusal(problem);
  return placements.map(({ ship, pose }) => ({ ship, pose: tidyPose(pose) }));
}

function mineWarning(table: Table, placements: Placement[]): { warning?: string } {
  const mined = placements.filter(({ ship, pose }) => minesUnder(table, baseOf(piece(table, ship), pose)).length > 0);
  const names = mined.map(({ ship }) => piece(table, ship).name);
  return names.length > 0 ? { warning: `${listed(names)} would set off a mine.` } : {};
}

function placementWords(table: Table, ships: Ship[], first: Ship): string {
  const who = ships.length === 1 ? first.name : count(ships.length, 'ship');
  if (ships.every((ship) => ship.area === 'destroyed')) return `Bring ${who} back`;
  const lost = ships.flatMap((ship) => (isWaiting(ship) ? predecessorOf(table, ship) : ship)?.name ?? []);
  return lost.length === ships.length ? `Deploy ${who} in place of ${listed(lost)}` : `Deploy ${who}`;
}

export function placementPrompt({ table }: Play, frame: FrameOf<'placeShips'>): Prompt[] {
  const ships = frame.ships.map((id) => piece(table, id));
  const [first] = ships;
  if (!first) return [];
  const placing = (placements: Placement[]): Frame[] => [
    { type: 'deploy', placements },
    { ...frame, ships: frame.ships.filter((id) => !placements.some((placement) => placement.ship === id)) },
  ];
  const waiting = (noRoom: boolean) =>
    decline(
      'Wait a round',
      frame.ships.map((ship) => announcing({ type: 'heldBack', ship, noRoom })),
    );

  const formations = lineUps(table, ships, frame.station).map((lineUp): Offer => ({
    ...lineUp,
    verb: 'deploy',
    ...mineWarning(table, lineUp.placements),
    effects: placing(lineUp.placements),
  }));
  const byHand: Entry = {
    id: PLACE,
    verb: 'deploy',
    label: 'Place by hand',
    read: (payload) => placing(readPlacements(table, frame, payload)),
  };
  return [
    {
      seat: first.seat,
      kind: 'deploy',
      prompt: placementWords(table, ships, first),
      hint: STATION_NAMES[frame.station],
      regions: regionsOf(table.map, frame.station),
      entries:
        formations.length === 0 ? [waiting(true)] : [...formations, ...(frame.mayWait ? [waiting(false)] : []), byHand],
    },
  ];
}

export function deploy(play: Play, { placements }: FrameOf<'deploy'>): void {
  for (const { ship: id, pose } of placements) {
    const ship = piece(play.table, id);
    const returning = ship.area === 'destroyed';
    if (returning) Object.assign(ship, refitted(play.table, ship));
    putOnSurface(play.table, ship, pose);
    announce(play, { type: 'deployed', ship: id, pose, returning });
  }
}
