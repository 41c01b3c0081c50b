// Each side's chance of winning, from the public table and the scenario's objectives.
import { sum } from '@engine/statistics';
import { otherSide, type Side } from '@shared/play';
import { lastRound, objectivesOf, type Objective } from '@shared/x-wing/mission';
import { centreOf } from '../../rules/measuring';
import { shipsIn, standingOf } from '../../rules/objectives';
import { isDestroyed } from '../../rules/stats';
import { printedPointsOf } from '../../squads/legality';
import { PACE, favouredSide, wayToEdge } from '../goals';
import { plainWorth } from '../tactics/prices';
import type { ShipModel } from '../tactics/ship-model';
import type { Strategy } from '../tactics/strategy';
import { TUNING } from '../tactics/tuning';
import { dangerToPort } from './danger';
import { RACE, RUN } from './weights';

export interface Outlook {
  /** The log of the Rebels' odds. */
  odds: number;
  /** How much that rises with a unit of the worth by which moves are ranked. */
  slope: number;
  /** The Rebels' lead in that worth which the odds leave out: in a run, the ships themselves. */
  margin: number;
}

/** No plan reaches further than this many rounds. */
const NEVER = 60;

const isLeft = ({ ship }: ShipModel) => ship.area !== 'destroyed' && ship.area !== 'escaped' && !isDestroyed(ship);
const shipsOf = ({ models }: Strategy, side: Side) =>
  [...models.values()].filter((model) => model.ship.side === side && isLeft(model));
const conditionOf = ({ ship, health }: ShipModel) => health / (ship.hull + ship.maxShields);
const worthOf = (strategy: Strategy, side: Side) =>
  sum(shipsOf(strategy, side).map((model) => (plainWorth(strategy, model) * (1 + 2 * conditionOf(model))) / 3));

/** Rounds until a side could destroy the `count` weakest of these ships. Points stand for guns, since they price abilities too. */
function timeToDestroy(strategy: Strategy, side: Side, ids: string[], count: number): number {
  const guns = sum(shipsOf(strategy, side).map(({ ship }) => printedPointsOf(ship)));
  const prey = shipsOf(strategy, otherSide(side)).filter(({ ship }) => ids.includes(ship.id));
  const work = prey.map((model) => printedPointsOf(model.ship) * conditionOf(model) ** RACE.wear).sort((a, b) => a - b);
  return count > prey.length ? NEVER : Math.min(NEVER, (RACE.rounds * sum(work.slice(0, count))) / (guns + 1));
}

function timeToMeet(strategy: Strategy, objective: Objective): number {
  const { view } = strategy;
  if (!('ships' in objective) || standingOf(view, objective) === 'met') return 0;
  const { side, ships } = objective;
  if (objective.type === 'destroy')
    return timeToDestroy(strategy, side, ships, objective.count - shipsIn(view, objective, 'destroyed'));
  if (objective.type !== 'leave') return objective.type === 'survive' ? lastRound(view) - view.round + 1 : 0;
  const ways = shipsOf(strategy, side)
    .filter(({ ship }) => ships.includes(ship.id))
    .map(({ ship }) =>
      ship.area === 'reserve'
        ? view.map.width
        : wayToEdge(view, { heading: 0, ...centreOf(view, ship) }, objective.edge),
    );
  return (ways.sort((a, b) => a - b)[objective.count - shipsIn(view, objective, 'escaped') - 1] ?? Infinity) / PACE;
}

function timeToSpoil(strategy: Strategy, objective: Objective): number {
  const { view } = strategy;
  if (!('ships' in objective) || objective.type === 'destroy' || standingOf(view, objective) === 'met') return NEVER;
  const spare = objective.type === 'protect' ? 0 : objective.ships.length - objective.count;
  const count = spare + 1 - shipsIn(view, objective, 'destroyed');
  return timeToDestroy(strategy, otherSide(objective.side), objective.ships, count);
}

/** A side wins by meeting all its objectives, by spoiling one of the enemy's, by wiping it out, or on time. */
function timeToWin(strategy: Strategy, side: Side): number {
  const { view } = strategy;
  const [own, enemies] = [objectivesOf(view, side), shipsOf(strategy, otherSide(side)).map(({ ship }) => ship.id)];
  const isActive = own.some(({ type }) => type !== 'protect' && type !== 'port');
  return Math.min(
    isActive ? Math.max(...own.map((objective) => timeToMeet(strategy, objective))) : NEVER,
    ...objectivesOf(view, otherSide(side)).map((objective) => timeToSpoil(strategy, objective)),
    view.mission.tiesReturn && side === 'rebels' ? NEVER : timeToDestroy(strategy, side, enemies, enemies.length),
    favouredSide(view) === side ? lastRound(view) - view.round + 1 : NEVER,
  );
}

function inRace(strategy: Strategy): Outlook {
  const logTime = (side: Side) => Math.log(RACE.delay + timeToWin(strategy, side));
  const worth = (worthOf(strategy, 'rebels') + worthOf(strategy, 'imperials')) / 2;
  return {
    odds: RACE.lead * (logTime('imperials') - logTime('rebels')),
    slope: (RACE.slope * RACE.lead) / (worth + 0.3),
    margin: 0,
  };
}

function inRun(strategy: Strategy): Outlook {
  const danger = RUN.floor + dangerToPort(strategy.members, strategy.setting);
  const margin = worthOf(strategy, 'rebels') - worthOf(strategy, 'imperials');
  return { odds: RUN.base + RUN.danger * Math.log(danger), slope: RUN.danger / danger / TUNING.danger, margin };
}

export function outlookOf(strategy: Strategy): Outlook {
  if (!strategy.isRun) return inRace(strategy);
  const run = inRun(strategy);
  if (strategy.view.mission.objectives.length === 1) return run;
  // The port wins at once, but any other objective can be lost first.
  const { view } = strategy;
  const spoilt = Math.min(
    ...objectivesOf(view, 'rebels').map((objective) => timeToSpoil(strategy, objective)),
    Math.max(0, ...objectivesOf(view, 'imperials').map((objective) => timeToMeet(strategy, objective))) || NEVER,
  );
  return { ...run, odds: run.odds - RACE.lead * Math.log(1 + 1 / (RACE.delay + spoilt)) };
}
