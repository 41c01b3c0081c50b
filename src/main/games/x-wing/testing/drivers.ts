// Seeded players and tables for the tests that play many games.
import { botChance, choiceFor } from '@engine/bot-seats';
import { pickOne, randomBelow, seededChance, shuffled, type Chance } from '@engine/chance';
import { Match } from '@engine/match';
import { percent } from '@engine/testing/playthroughs';
import { distance, movedBy, type Point } from '@shared/geometry/plane';
import type { Choice } from '@shared/play';
import { DECLINE, type XWingDecision, type XWingOption } from '@shared/x-wing/decision';
import { REBEL_SQUADS, type Setup } from '@shared/x-wing/setup';
import { LANES, PORT, type Ship, type Table } from '@shared/x-wing/table';
import { trenchRun } from '..';
import { maneuverOf } from '../rules/maneuvers';
import { endPose } from '../rules/movement/templates';
import { baseOf, piece, shipsInPlay } from '../rules/pieces';
import { isLaneMove, slotAfter } from '../scenarios/trench-run/zones';
import type { State } from '../stepping';
import { presetTable } from './preset-table';
import type { Scenario } from './scenario';

export type Driver = (decision: XWingDecision, table: Table, chance: Chance) => XWingOption;

export const stateOf = (match: Match) => match.position.state as State;

export const uniform: Driver = ({ options }, _table, chance) => pickOne(chance, options);
export const firstOption: Driver = ({ options }) => options[0]!;
export const lastOption: Driver = ({ options }) => options.at(-1)!;

/** Rebels fly along the trench toward the port, and Imperials at the nearest Rebel. */
function goalOf(table: Table, ship: Ship): Point {
  const here = baseOf(ship).pose;
  const alongTrench = { x: Math.min(here.x + 400, 1500), y: 450 };
  if (ship.side === 'rebels') return alongTrench;
  const prey = table.ships.flatMap(({ side, pose }) => (side === 'rebels' && pose ? [pose] : []));
  return prey.sort((a, b) => distance(a, here) - distance(b, here))[0] ?? { x: 900, y: 450 };
}

function eagerDial(table: Table, ship: Ship, options: XWingOption[], chance: Chance): XWingOption | undefined {
  const { slot } = ship;
  if (slot) {
    return options.find(({ dial }) => {
      const next = isLaneMove(dial) ? slotAfter(slot, dial) : null;
      return next?.lane === (next?.zone === table.map.trench.zones ? 'middle' : slot.lane);
    });
  }
  const enter = options.find(({ dial }) => dial === 'enter');
  if (enter && percent(chance, 60)) return enter;
  const goal = goalOf(table, ship);
  const shortfall = ({ dial }: XWingOption) => {
    const maneuver = dial && maneuverOf(dial);
    return maneuver ? distance(movedBy(endPose(baseOf(ship), maneuver), { x: 60, y: 0 }), goal) : Infinity;
  };
  return options.map((option) => ({ option, by: shortfall(option) })).sort((a, b) => a.by - b.by)[0]?.option;
}

/** Mostly heads for the trench and fires when it can, which uniform play seldom does, and is otherwise uniform. */
export const eager: Driver = (decision, table, chance) => {
  const { kind, options, ship } = decision;
  const atPort = options.filter(({ target }) => target === PORT);
  const liked = (): XWingOption | undefined => {
    if (atPort.length > 0) return pickOne(chance, atPort);
    if (kind === 'deploy') return options[0];
    if (kind === 'plan' && ship) return eagerDial(table, piece(table, ship), options, chance);
    if (kind === 'attack')
      return pickOne(
        chance,
        options.filter(({ id }) => id !== DECLINE),
      );
    if (kind !== 'action') return undefined;
    // By verb, so that many ways to lock or roll do not crowd out the other actions.
    const verb = pickOne(chance, [...new Set(options.map((option) => option.card ?? option.verb))]);
    return pickOne(
      chance,
      options.filter((option) => (option.card ?? option.verb) === verb),
    );
  };
  return (percent(chance, 85) ? liked() : undefined) ?? uniform(decision, table, chance);
};

export function nextChoice(match: Match, driver: Driver): Choice {
  const decision = match.waiting[0] as XWingDecision;
  return choiceFor(decision, { option: driver(decision, stateOf(match).context.table, botChance(match)).id });
}

/** Yields each decision with the choice just made for it, until the game or `lastRound` is over. */
export function* turnsOf(match: Match, driver: Driver, lastRound = Infinity) {
  while (!match.result && trenchRun.round(stateOf(match)) <= lastRound) {
    const [before, decision] = [stateOf(match), match.waiting[0] as XWingDecision];
    const choice = nextChoice(match, driver);
    const { events } = match.choose(choice);
    yield { before, decision, choice, events };
  }
}

/** Nine seeds in a row cover every pair of seat counts, and odd ones have hard turrets. */
export function setupFor(seed: number): Setup {
  return {
    rebels: shuffled(seededChance(seed), REBEL_SQUADS).slice(0, 2 + (seed % 3)),
    imperialSeats: 2 + (Math.floor(seed / 3) % 3),
    hardTurrets: seed % 2 === 1,
  };
}

export const newGame = (seed: number) => new Match({ game: trenchRun, setup: setupFor(seed), seed });

/** Every named pilot and some of the rest, crowded round the far end of the trench, some hurt and some locked. */
export function crowdedTable(seed: number, { inTrench = 25, keeps = (_ship: Ship): boolean => true } = {}): Scenario {
  const chance = seededChance(seed, 1);
  const game = presetTable(6, { rebels: [...REBEL_SQUADS], imperialSeats: 2, hardTurrets: seed % 2 === 1 });
  const { table, secrets } = game.play;
  secrets.chance = seededChance(seed);
  table.ships = table.ships.filter(keeps);

  const grid = [1150, 1240, 1330, 1420].flatMap((x) => [270, 360, 450, 540, 630].map((y) => ({ x, y })));
  const spots = shuffled(chance, [...grid, { x: 1510, y: 450 }]);
  const row = () =>
    shuffled(
      chance,
      [3, 4, 5].flatMap((zone) => LANES.map((lane) => ({ zone, lane }))),
    );
  const slots = { rebels: row(), imperials: row() };
  for (const ship of table.ships) {
    const isSmall = ship.base === 'small';
    const slot = isSmall && percent(chance, inTrench) ? slots[ship.side].pop() : undefined;
    // Off the square, the Falcon would not fit between its neighbours.
    const heading = isSmall ? randomBelow(chance, 360) : 90 * randomBelow(chance, 4);
    if (slot) Object.assign(ship, { area: 'trench', slot, pose: null });
    else Object.assign(ship, { area: 'surface', pose: { ...spots.pop()!, heading } });
    if (slot && ship.side === 'rebels') ship.tokens = { ...ship.tokens, stayOnTarget: randomBelow(chance, 4) };
    if (percent(chance, 60)) ship.shields = 0;
  }
  for (const ship of table.ships.filter(({ side, pilot }) => side === 'rebels' || pilot === 'darthvader')) {
    const enemies = shipsInPlay(table).filter(({ side }) => side !== ship.side);
    const quarry = enemies.filter(({ id }) => ship.side === 'rebels' || id === 'wedge');
    if (quarry.length > 0 && percent(chance, 70)) ship.locks = [pickOne(chance, quarry).id];
  }
  return game;
}

/** A game resumed in Planning, from `crowdedTable`. */
export function midGame(seed: number): Match {
  const { state } = crowdedTable(seed).begin('planning');
  const setup: Setup = { rebels: [...REBEL_SQUADS], imperialSeats: 2, hardTurrets: state.context.table.hardTurrets };
  return new Match({ game: trenchRun, setup, seed }, { step: 0, choice: null, state, events: [] });
}
