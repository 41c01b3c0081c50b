// What is wrong with a scenario's objectives, round limit and grades.
import { capitalised, count } from '@shared/words';
import { sideNamedBy, type Scenario, type ScenarioObjective, type ScenarioProblem } from '@shared/x-wing/scenario';
import { BASE_SIZE, type Ship, type Trench } from '@shared/x-wing/table';
import { pilot } from '../../cards/registry';
import { canAttackPort } from '../../squads/legality';
import { shipsOf } from '../opening';
import { soonestWaves } from '../trench-run/time-to-port';
import { hasTurrets } from './forces';
import { problemsAt, whyUnknown } from './problem';

/** MAP-7: the soonest round in which any Rebel with a torpedo could be at the port. */
function soonestShot(scenario: Scenario, { zones }: Trench): number {
  const { map, squads } = scenario;
  const armed = squads.flatMap((squad) =>
    squad.side === 'rebels' ? squad.ships.filter(canAttackPort).map((ship) => ({ ship, squad })) : [],
  );
  const rounds = armed.map(({ ship: { pose, slot }, squad: { round, station, afterLosses } }) => {
    // A ship in the last zone must exit, and then enter again.
    if (slot) return slot.zone < zones ? zones - slot.zone : 2;
    const rebelLine = pose ? pose.x + BASE_SIZE.small / 2 : station === 'rebelLine' ? map.rebelLine : map.width;
    return (afterLosses ? 0 : round - 1) + Math.min(...soonestWaves({ ...map, rebelLine }));
  });
  return Math.min(...rounds);
}

function portCauses(scenario: Scenario, objective: ScenarioObjective) {
  const { map, rounds, objectives } = scenario;
  if (!map.trench) return ['is to hit the port, but the map has no trench.'];
  const soonest = soonestShot(scenario, map.trench);
  return [
    soonest === Infinity && 'is to hit the port, but no small Rebel ship has Proton Torpedoes.',
    rounds !== null &&
      soonest > rounds &&
      soonest < Infinity &&
      `cannot be met: no torpedo could reach the port before round ${soonest}, and the last is ${rounds}.`,
    objectives.some((other) => other !== objective && other.side === 'rebels' && other.type !== 'protect') &&
      "wins at once, so the Rebels' only other objectives can be to protect ships.",
  ];
}

function shipCauses(scenario: Scenario, objective: Exclude<ScenarioObjective, { type: 'port' }>, ships: Ship[]) {
  const { type, ships: names } = objective;
  const pool = ships.filter(({ side }) => side === sideNamedBy(objective));
  const meant = pool.filter(({ name }) => names?.includes(name) ?? true);
  const unknown = (names ?? []).map((name) =>
    whyUnknown(name, pool, `the ${capitalised(sideNamedBy(objective))}' ships`),
  );
  if (unknown.some(Boolean)) return unknown;
  const needed = ('count' in objective && objective.count) || meant.length;
  const earlier = scenario.objectives.slice(0, scenario.objectives.indexOf(objective));
  const isLeaving = ({ name }: Ship) =>
    earlier.some(
      (other) => other.type === 'leave' && other.side === objective.side && (other.ships?.includes(name) ?? true),
    );
  const twice = type === 'leave' && meant.find(isLeaving);
  const returning =
    type === 'destroy' &&
    scenario.tiesReturn &&
    meant.find((ship) => ship.side === 'imperials' && !pilot(ship.pilot).unique);
  return [
    meant.length === 0 && 'is about no ship.',
    needed > meant.length && `needs ${count(needed, 'ship')}, but is about only ${meant.length}.`,
    type === 'survive' &&
      scenario.rounds === null &&
      'is to survive until the last round, but there is no round limit.',
    twice && `sends ${twice.name} off, as an earlier one does. A ship can leave by only one edge.`,
    returning && `is to destroy ${returning.name}, which comes back, since TIEs return.`,
  ];
}

function gradeProblems({ challenge, rounds }: Scenario): ScenarioProblem[] {
  return (['silver', 'gold'] as const).flatMap((grade) => {
    const feat = challenge?.[grade];
    const isLate = feat?.byRound !== undefined && rounds !== null && feat.byRound > rounds;
    return problemsAt(
      ['challenge', grade],
      feat && Object.keys(feat).length === 0 && 'asks for nothing more than a win.',
      isLate && `asks for a win by round ${feat.byRound}, but the last is ${rounds}.`,
    );
  });
}

export function aimProblems(scenario: Scenario): ScenarioProblem[] {
  const { objectives, rounds, tiesReturn } = scenario;
  const ships = shipsOf(scenario).map(({ ship }) => ship);
  return [
    ...problemsAt(['objectives'], objectives.length === 0 && 'is empty, so nobody could win. Give a side one.'),
    ...objectives.flatMap((objective, place) =>
      problemsAt(
        ['objectives', place],
        ...(objective.type === 'port' ? portCauses(scenario, objective) : shipCauses(scenario, objective, ships)),
      ),
    ),
    ...problemsAt(
      ['rounds'],
      rounds === null &&
        (tiesReturn || hasTurrets(scenario)) &&
        `has no limit, and ${tiesReturn ? 'TIEs return' : 'turrets cannot be destroyed'}, so the game might never end.`,
    ),
    ...gradeProblems(scenario),
  ];
}
