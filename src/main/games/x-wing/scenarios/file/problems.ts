// Every reason that a scenario cannot be played.
import { outlinesMeet } from '@shared/geometry/outline';
import { rectContains } from '@shared/geometry/plane';
import { asteroidAt } from '@shared/x-wing/asteroids';
import type { Scenario, ScenarioProblem, ScenarioReview } from '@shared/x-wing/scenario';
import { BASE_SIZE } from '@shared/x-wing/table';
import { zoneStart } from '@shared/x-wing/trench';
import { pilot } from '../../cards/registry';
import { isOnAsteroid } from '../../rules/asteroids/overlap';
import { lineUps } from '../../rules/deployment/line-ups';
import { chassisOf } from '../../rules/stats';
import { printedPointsOf } from '../../squads/legality';
import { openingOf, shipsOf } from '../opening';
import { faultsOf } from '../trench-run/map-file/checks';
import type { Unit } from '../trench-run/map-file/fields';
import { aimProblems } from './aims';
import { forceProblems } from './forces';
import { inPlainWords, onTheMap } from './plain-words';
import { problemsAt } from './problem';

function asteroidProblems({ map, asteroids }: Scenario): ScenarioProblem[] {
  const rocks = asteroids.map(({ shape, pose }) => asteroidAt(shape, pose));
  const { trench } = map;
  const ends = trench ? [trench.startX, zoneStart(trench, trench.zones + 1)] : [];
  const channel = trench
    ? [...ends.map((x) => ({ x, y: trench.minY })), ...ends.toReversed().map((x) => ({ x, y: trench.maxY }))]
    : [];
  return rocks.flatMap((rock, place) => {
    const other = rocks.slice(0, place).findIndex(({ outline }) => outlinesMeet(outline, rock.outline));
    const turret = map.turrets.findIndex((point) =>
      isOnAsteroid({ asteroids: [rock] }, { pose: { ...point, heading: 0 }, size: BASE_SIZE.small }),
    );
    return problemsAt(
      ['asteroids', place],
      !rock.outline.every((corner) => rectContains({ minX: 0, maxX: map.width, minY: 0, maxY: map.height }, corner)) &&
        'is not wholly on the table.',
      other >= 0 && `overlaps asteroid ${other + 1}.`,
      turret >= 0 && `overlaps turret ${turret + 1}.`,
      outlinesMeet(channel, rock.outline) && 'lies over the trench.',
    );
  });
}

/** Asks the rules themselves, so it needs a scenario with no other problem. */
function roomProblems(scenario: Scenario): ScenarioProblem[] {
  const { table } = openingOf(scenario, 0, { game: 'scenario' });
  return table.seats.flatMap(({ id, station }, place) => {
    const waiting = table.ships.filter((ship) => ship.seat === id && ship.area === 'reserve');
    const stranded = waiting.find((ship) => lineUps(table, [ship], station).length === 0);
    return problemsAt(['squads', place], stranded && `has no room at its station for ${stranded.name}.`);
  });
}

/** Lengths are told in the unit that the file was written in. */
export function problemsOf(scenario: Scenario, unit: Unit = 'mm'): ScenarioProblem[] {
  const problems = [
    ...problemsAt(['title'], scenario.title === '' && 'is empty. Give the scenario a name.'),
    ...faultsOf(scenario.map, unit).map(({ message, field }) => ({
      reason: onTheMap(message),
      field: ['map', ...field],
    })),
    ...asteroidProblems(scenario),
    ...forceProblems(scenario),
    ...aimProblems(scenario),
  ];
  return problems.length > 0 ? problems : roomProblems(scenario);
}

export function reviewOf(scenario: Scenario): ScenarioReview {
  const fleet = shipsOf(scenario);
  const squads = scenario.squads.map(({ ships }) =>
    fleet
      .filter(({ given }) => ships.includes(given))
      .map(({ ship }) => ({
        name: ship.name,
        chassis: pilot(ship.pilot).chassis,
        base: ship.base,
        points: printedPointsOf(ship),
        shields: ship.shields,
        hull: chassisOf(ship).hull,
      })),
  );
  return { problems: problemsOf(scenario).map((problem) => inPlainWords(scenario, problem)), squads };
}
