// The table that a scenario opens with.
import { seededChance, shuffled } from '@engine/chance';
import { once } from '@engine/memory';
import { tidyPose } from '@shared/geometry/plane';
import { SIDES } from '@shared/play';
import { key } from '@shared/schema-parts';
import { asteroidAt } from '@shared/x-wing/asteroids';
import type { Mission, Objective, XWingGame } from '@shared/x-wing/mission';
import {
  seatIdFor,
  sideNamedBy,
  type Scenario,
  type ScenarioObjective,
  type ScenarioShip,
} from '@shared/x-wing/scenario';
import { PORT, type Ship, type SquadSeat, type Table } from '@shared/x-wing/table';
import { pilot } from '../cards/registry';
import { draw, fullDeck } from '../rules/damage/damage-deck';
import { freshShip, namedAs, namesFor } from '../rules/roster';
import { idlePlay, type Play } from '../rules/state';
import { openingTally } from '../rules/tally';
import { printedPointsOf, sideOf } from '../squads/legality';
import { turretsOf } from './trench-run/turrets';

type Fleet = Pick<Scenario, 'squads'>;

const keySchema = once(key);

/** An id that something else may have, or that is not safe as a key. */
const isReserved = (id: string) => id === PORT || /^(ship|turret|zone)-/.test(id) || !keySchema().safeParse(id).success;

/** Each squad's seat. */
export const seatsIn = ({ squads }: Fleet): SquadSeat[] =>
  squads.map((squad) => {
    const { ships: _ships, id, ...seat } = squad;
    const allies = squads.filter(({ side }) => side === seat.side);
    const [first] = allies.flatMap(({ ships }) => ships);
    return {
      id: id ?? seatIdFor(seat.side, allies.indexOf(squad)),
      faction: first ? sideOf(pilot(first.pilot)) : seat.side,
      ...seat,
    };
  });

/** Ships are numbered through the whole table. One whose name is taken, as in a mirror match, adds its number. */
export function shipsOf(scenario: Fleet): { ship: Ship; given: ScenarioShip }[] {
  const seats = seatsIn(scenario);
  const [names, ids] = [new Set<string>(), new Set<string>()];
  const members = seats.flatMap(({ id, side }, place) =>
    (scenario.squads[place]?.ships ?? []).map((given) => ({ given, seat: id, side })),
  );
  return members.map(({ given, seat, side }, index) => {
    const wanted = given.name ? namedAs(given.name, index + 1) : namesFor(given.pilot, index + 1);
    const { id, name, number } =
      !given.name && names.has(wanted.name) ? namedAs(`${wanted.name} ${wanted.number}`, wanted.number) : wanted;
    const identity = { id: ids.has(id) || isReserved(id) ? `ship-${number}` : id, name, number };
    names.add(name);
    ids.add(identity.id);
    return { ship: freshShip({ ...identity, seat, side, pilot: given.pilot, upgrades: given.upgrades }), given };
  });
}

function objectiveFor(objective: ScenarioObjective, ships: Ship[]): Objective {
  if (objective.type === 'port') return objective;
  const side = sideNamedBy(objective);
  const ids = ships
    .filter((ship) => ship.side === side && (objective.ships?.includes(ship.name) ?? true))
    .map(({ id }) => id);
  return objective.type === 'protect'
    ? { ...objective, ships: ids }
    : { ...objective, ships: ids, count: objective.count ?? ids.length };
}

/** What only the two built-in games say. */
export interface Extras {
  game: XWingGame;
  isCustom?: boolean;
  scoring?: { limit: number; halfPoints: boolean };
}

function missionFor(scenario: Scenario, ships: Ship[], { game, scoring }: Extras): Mission {
  const { title, briefing, rounds, tiesReturn, challenge } = scenario;
  const objectives = scenario.objectives.map((objective) => objectiveFor(objective, ships));
  const isScored = SIDES.every((side) => objectives.some((objective) => objective.side === side));
  const costs = Object.fromEntries(ships.map((ship) => [ship.id, printedPointsOf(ship)]));
  return {
    ...{ game, title, rounds, objectives, tiesReturn },
    ...(briefing && { briefing }),
    ...(isScored && { scoring: { costs, limit: null, halfPoints: false, ...scoring } }),
    ...(challenge && { challenge }),
  };
}

/** Puts a ship where the scenario starts it, as battered as it says. */
function start(play: Play, ship: Ship, { pose, slot, shields, damage = 0, tokens, lock }: ScenarioShip): void {
  if (pose) Object.assign(ship, { area: 'surface', pose: tidyPose(pose) } satisfies Partial<Ship>);
  else if (slot) Object.assign(ship, { area: 'trench', slot } satisfies Partial<Ship>);
  Object.assign(ship.tokens, tokens);
  ship.shields = shields ?? ship.shields;
  ship.locks = play.table.ships.filter(({ name }) => name === lock).map(({ id }) => id);
  ship.faceDown = damage;
  if (damage > 0) play.secrets.faceDown[ship.id] = Array.from({ length: damage }, () => draw(play, ship.side));
}

export function openingOf(scenario: Scenario, seed: number, extras: Extras): Play {
  const chance = seededChance(seed);
  const deck = () => ({ draw: shuffled(chance, fullDeck()), discards: [] });
  const [seats, fleet] = [seatsIn(scenario), shipsOf(scenario)];
  const ships = fleet.map(({ ship }) => ship);
  const gunner = seats.find(({ side }) => side === 'imperials');
  const table: Table = {
    // A copy, because what is worked out from a map is kept with it and must end with the game.
    map: structuredClone(scenario.map),
    mission: missionFor(scenario, ships, extras),
    seats,
    initiative: scenario.initiative,
    asteroids: scenario.asteroids.map(({ shape, pose }) => asteroidAt(shape, pose)),
    hardTurrets: scenario.hardTurrets,
    round: 0,
    ships,
    turrets: gunner ? turretsOf(scenario, gunner.id) : [],
    active: null,
    attack: null,
    ...(extras.isCustom && { isCustom: true }),
  };
  const play = idlePlay(table, { decks: { rebels: deck(), imperials: deck() }, chance, dials: {}, faceDown: {} });
  for (const { ship, given } of fleet) start(play, ship, given);
  if (scenario.challenge) table.mission.tally = openingTally(table, scenario.challenge.side);
  return play;
}
