// RU-5 and RU-6: asking a seat where its ships go, and putting them there.
import { Refusal, parseOrRefuse } from '@engine/refusal';
import { tidyPose } from '@shared/geometry/plane';
import type { Reason, RuleId } from '@shared/play';
import { count, listed } from '@shared/words';
import { placementsSchema } from '@shared/x-wing/aids';
import { PLACE } from '@shared/x-wing/decision';
import type { Placement, Ship, Station, Table } from '@shared/x-wing/table';
import { z } from 'zod';
import { minesUnder } from '../actions/bomb-reach';
import { tripMines } from '../actions/bombs';
import { announcing, type Frame, type FrameOf } from '../frames';
import { putOnSurface } from '../movement/surface-moves';
import { baseOf, piece } from '../pieces';
import { decline, type Entry, type Offer, type Prompt } from '../prompt';
import { announce, type Play } from '../state';
import { tallyReturn } from '../tally';
import { placementProblems, placingRule, regionsOf, stationName } from './formations';
import { lineUps } from './line-ups';
import { predecessorOf, refitted } from './replacements';

const placeSchema = z.strictObject({ placements: placementsSchema });

function readPlacements(table: Table, { ships, station }: FrameOf<'placeShips'>, payload: unknown): Placement[] {
  const rule = placingRule(table);
  const { placements } = parseOrRefuse(placeSchema, payload, 'That placement', rule);
  const ids = placements.map((placement) => placement.ship);
  const stranger = ids.find((id) => !ships.includes(id));
  if (stranger !== undefined)
    throw new Refusal({ reason: `"${stranger}" is not one of the ships being placed.`, rule });
  if (new Set(ids).size < ids.length) throw new Refusal({ reason: 'Each ship can be placed only once.', rule });
  const [problem] = Object.values(
    placementProblems(table, placements, regionsOf(table.map, station), stationName(table, station)),
  );
  if (problem) throw new Refusal(problem);
  return placements.map(({ ship, pose }) => ({ ship, pose: tidyPose(pose) }));
}

function mineWarning(table: Table, placements: Placement[]): { warning?: Reason } {
  const mined = placements.filter(({ ship, pose }) => minesUnder(table, baseOf(piece(table, ship), pose)).length > 0);
  const names = mined.map(({ ship }) => piece(table, ship).name);
  return names.length > 0 ? { warning: { reason: `${listed(names)} would set off a mine.`, rule: 'XW-38' } } : {};
}

const STATION_RULES: Record<Station, RuleId> = {
  rebelLine: 'TR-10',
  patrol: 'TR-11',
  imperialLine: 'TR-12',
  eitherLine: 'TR-13',
};

function deploymentRule(table: Table, station: Station): RuleId {
  if (table.mission.game !== 'trench-run') return placingRule(table);
  return table.isCustom ? 'TR-44' : STATION_RULES[station];
}

function promptAndRule(table: Table, ships: Ship[], first: Ship, station: Station): Pick<Prompt, 'prompt' | 'rule'> {
  const who = ships.length === 1 ? first.name : count(ships.length, 'ship');
  if (ships.every((ship) => ship.area === 'destroyed')) return { prompt: `Bring ${who} back`, rule: 'RU-8' };
  const lost = ships.flatMap((ship) => (ship.area === 'reserve' ? predecessorOf(table, ship) : ship)?.name ?? []);
  return lost.length === ships.length
    ? { prompt: `Deploy ${who} in place of ${listed(lost)}`, rule: 'TR-43' }
    : { prompt: `Deploy ${who}`, rule: deploymentRule(table, station) };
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
      frame.ships.map((ship) => announcing({ type: 'heldBack', ship, noRoom, rule: noRoom ? 'RU-6' : 'RU-7' })),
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
      ...promptAndRule(table, ships, first, frame.station),
      hint: stationName(table, frame.station),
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
    if (returning) tallyReturn(play.table, Object.assign(ship, refitted(play.table, ship)));
    putOnSurface(play.table, ship, pose);
    const rule = returning
      ? 'TR-9'
      : predecessorOf(play.table, ship)
        ? 'TR-43'
        : play.table.round > 1 && play.table.mission.game === 'trench-run'
          ? 'RU-6'
          : placingRule(play.table);
    announce(play, { type: 'deployed', ship: id, pose, returning, rule });
  }
  for (const { ship } of placements) tripMines(play, piece(play.table, ship));
}
