// From a scenario file's fields to a whole scenario in millimetres, and back.
import { parseJson } from '@engine/files/json';
import { folded } from '@engine/files/spelling';
import { readText } from '@engine/files/text';
import { Refusal } from '@engine/refusal';
import { normalHeading, type Point } from '@shared/geometry/plane';
import { isSameName, otherSide, type Side } from '@shared/play';
import { eitherOf } from '@shared/words';
import { EDGES } from '@shared/x-wing/mission';
import { sideNamedBy, type Scenario, type ScenarioObjective, type ScenarioSquad } from '@shared/x-wing/scenario';
import { RANGE_BAND, type Ship, type TableMap } from '@shared/x-wing/table';
import { pilot } from '../../cards/registry';
import { HOME_LINE } from '../../rules/deployment/formations';
import { shipsOf } from '../opening';
import { completed } from '../trench-run/map-file';
import { MILLIMETRES_IN, tidy, type Unit } from '../trench-run/map-file/fields';
import { FILE_VERSION, fieldName, readScenarioFields, type ScenarioFile } from './fields';
import { problemsOf } from './problems';

const MOST_PROBLEMS_TOLD = 3;

function unitOf({ units, map }: ScenarioFile): Unit {
  if (units && map.units && units !== map.units)
    throw new Refusal(`units is "${units}", but map.units is "${map.units}". Give one.`);
  return units ?? map.units ?? 'mm';
}

function mapOf({ map, title }: ScenarioFile, units: Unit): TableMap {
  const strip = RANGE_BAND / MILLIMETRES_IN[units];
  const { trench, rebelLine = strip, imperialLine = map.width - strip } = map;
  const name = map.name || title;
  if (trench) return completed({ ...map, name, trench, rebelLine, imperialLine, units });
  if (map.port) throw new Refusal('map.port is given, but there is no map.trench for it to be in.');
  const mm = (length: number) => tidy(length * MILLIMETRES_IN[units]);
  const turrets = map.turrets.map(({ x, y }) => ({ x: mm(x), y: mm(y) }));
  return {
    name,
    width: mm(map.width),
    height: mm(map.height),
    rebelLine: mm(rebelLine),
    imperialLine: mm(imperialLine),
    turrets,
  };
}

function objectiveOf(
  { type, side, ships, count, edge }: ScenarioFile['objectives'][number],
  place: number,
): ScenarioObjective {
  const refusal = (field: string, why: string) => new Refusal(`${fieldName(['objectives', place, field])} ${why}.`);
  const unused = Object.entries({
    ships: type === 'port' && ships,
    count: (type === 'port' || type === 'protect') && count,
    edge: type !== 'leave' && edge,
  }).find(([, value]) => value);
  if (unused) throw refusal(unused[0], `means nothing to a "${type}" objective. Remove it`);
  if (type === 'port') {
    if (side === 'rebels') return { type, side };
    throw refusal('side', 'is "imperials", but only the Rebels can attack the port');
  }
  if (type !== 'leave') return { type, side, ships, count };
  if (!edge) throw refusal('edge', `is missing. Give ${eitherOf(EDGES.map((name) => `"${name}"`))}`);
  return { type, side, ships, count, edge };
}

/** A ship may be named in any letter case, or by its pilot if no other ship of that side has the same one. */
function namerFor(squads: ScenarioSquad[]) {
  const ships = shipsOf({ squads }).map(({ ship }) => ship);
  return (side: Side) => (typed: string) => {
    const isCalled = ({ name, pilot: id }: Ship) =>
      [name, id, pilot(id).name, pilot(id).callSign].some(
        (known) => folded(typed) !== '' && folded(known) === folded(typed),
      );
    const own = ships.filter((ship) => ship.side === side);
    const [only, rival] = own.filter(isCalled);
    return own.find(({ name }) => isSameName(name, typed))?.name ?? (only && !rival ? only.name : typed);
  };
}

function completedScenario(file: ScenarioFile): Scenario {
  const { version: _version, units: _units, rounds = null, ...rest } = file;
  const units = unitOf(file);
  const poseOf = ({ x, y, heading }: Point & { heading?: number }, usual = 0) => ({
    x: tidy(x * MILLIMETRES_IN[units]),
    y: tidy(y * MILLIMETRES_IN[units]),
    heading: tidy(normalHeading(heading ?? usual)) % 360,
  });
  const squads = file.squads.map((squad): ScenarioSquad => {
    const { side, label, station = HOME_LINE[side] } = squad;
    const place = file.squads.filter((other) => other.side === side).indexOf(squad) + 1;
    const ships = squad.ships.map(({ pose, name, ...ship }) => ({
      ...ship,
      name: name || undefined,
      // A ship faces the enemy's edge unless it is told otherwise.
      pose: pose && poseOf(pose, side === 'rebels' ? 0 : 180),
    }));
    return { ...squad, label: label || `${side === 'rebels' ? 'Rebel' : 'Imperial'} squad ${place}`, station, ships };
  });
  const named = namerFor(squads);
  const scenario: Scenario = {
    ...rest,
    map: mapOf(file, units),
    asteroids: file.asteroids.map(({ shape, pose }) => ({ shape, pose: poseOf(pose) })),
    rounds,
    squads: squads.map((squad) => ({
      ...squad,
      ships: squad.ships.map((ship) => ({
        ...ship,
        lock: ship.lock ? named(otherSide(squad.side))(ship.lock) : undefined,
      })),
    })),
    objectives: file.objectives.map((objective, place) =>
      objectiveOf({ ...objective, ships: objective.ships?.map(named(sideNamedBy(objective))) }, place),
    ),
  };
  // A set-up is plain JSON, which has no `undefined`.
  return JSON.parse(JSON.stringify(scenario)) as Scenario;
}

/** It may have problems, as the editor's work does. One that it returns passes again, unchanged. */
export const readScenario = (input: unknown): Scenario => completedScenario(readScenarioFields(input));

export function playableScenario(input: unknown): Scenario {
  const file = readScenarioFields(input);
  const scenario = completedScenario(file);
  const problems = problemsOf(scenario, unitOf(file)).slice(0, MOST_PROBLEMS_TOLD);
  if (problems.length > 0) throw new Refusal(problems.map(({ reason }) => reason).join(' '));
  return scenario;
}

export const readScenarioFile = (source: Uint8Array | string): Scenario =>
  playableScenario(parseJson(readText(source, 'scenario'), { handWritten: true }));

export const scenarioText = (scenario: Scenario): string =>
  `${JSON.stringify({ version: FILE_VERSION, ...scenario }, null, 2)}\n`;
