// The base rules' way to a scenario's hooks. They go with the ground, so a scenario file that has a trench has its rules.
import type { Table } from '@shared/x-wing/table';
import type { ScenarioHooks } from '../rules/hooks';
import { isOpenSpace } from './terms';
import { deathStar } from './trench-run/hooks';

const OPEN_SPACE: ScenarioHooks = {};

export const hooksFor = ({ map }: Pick<Table, 'map'>): ScenarioHooks => (isOpenSpace(map) ? OPEN_SPACE : deathStar);
