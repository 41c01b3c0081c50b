// The base rules' way to a scenario's hooks. They go with the ground, so a scenario file that has a trench has its rules.
import { isRunAtPort } from '@shared/x-wing/mission';
import type { Table } from '@shared/x-wing/table';
import type { ScenarioHooks } from '../rules/hooks';
import { isOpenSpace } from './terms';
import { deathStar } from './trench-run/hooks';

const OPEN_SPACE: ScenarioHooks = {};

export const hooksFor = ({ map }: Pick<Table, 'map'>): ScenarioHooks => (isOpenSpace(map) ? OPEN_SPACE : deathStar);

/** It is no hook, since a map that lacks its trench has none. */
export function groundViolations(table: Table): string[] {
  const { trench, port } = table.map;
  const needsBoth =
    trench ?? port ?? (isRunAtPort(table) || [...table.ships, ...table.turrets].some(({ slot }) => slot));
  return needsBoth && !(trench && port) ? ['The map lacks ground that the game needs.'] : [];
}
