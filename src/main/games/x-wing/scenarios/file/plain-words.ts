// A problem as the editor says it. Someone who drags things about has never seen the file's fields.
import { capitalised } from '@shared/words';
import type { Scenario, ScenarioProblem } from '@shared/x-wing/scenario';
import { seatsIn } from '../opening';
import { fieldName } from './fields';

const FIELDS: Record<string, string> = {
  title: 'The title',
  squads: 'The list of squads',
  objectives: 'The list of objectives',
  rounds: 'The number of rounds',
  'challenge.silver': 'The silver grade',
  'challenge.gold': 'The gold grade',
};

const ON_THE_MAP: Record<string, string> = {
  rebelLine: 'the Rebel line',
  imperialLine: 'the Imperial line',
  'trench.startX': "the trench's start",
  'trench.zones': 'the number of zones',
  'trench.zoneLength': "a zone's length",
  'trench.minY': "the trench's lower wall",
  'trench.maxY': "the trench's upper wall",
  minY: 'its lower wall',
  maxY: 'its upper wall',
  'trench.laneY.right': 'the right lane',
  'trench.laneY.middle': 'the middle lane',
  'trench.laneY.left': 'the left lane',
  'trench.rowOffset.rebels': "the Rebels' row",
  'trench.rowOffset.imperials': "the Imperials' row",
  'port.x': "the port's x",
  'port.y': "the port's y",
};

/** How a reason names the field, where the file is being read. */
export const onTheMap = (message: string): string => `On the map, ${message.replace(/^T/, 't')}`;
export const placeInFile = (field: ScenarioProblem['field']): string => ` (${fieldName(field).toLowerCase()})`;

function plainReason(scenario: Scenario, { field, reason }: ScenarioProblem): string {
  const [list, place, part] = field;
  if (list === 'map')
    return capitalised(reason.slice(onTheMap('').length).replace(/\w+(\.\w+)*/g, (word) => ON_THE_MAP[word] ?? word));
  if (part === 'ships') return reason.replace(placeInFile(field), '');
  const squad = list === 'squads' && typeof place === 'number' ? seatsIn(scenario)[place] : undefined;
  const subject = squad ? `“${squad.label}”` : FIELDS[field.join('.')];
  return subject ? subject + reason.slice(fieldName(field).length) : reason;
}

export const inPlainWords = (scenario: Scenario, problem: ScenarioProblem): ScenarioProblem => ({
  ...problem,
  reason: plainReason(scenario, problem),
});
