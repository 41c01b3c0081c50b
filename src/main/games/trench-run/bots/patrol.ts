// TR-44: which of a lone Imperial seat's ships start on patrol.
import type { TrenchOption } from '@shared/trench-run/decision';
import type { Table } from '@shared/trench-run/table';
import { piece } from '../rules/pieces';
import { chassisOf } from '../rules/stats';

/** The patrol meets the Rebels first, so it takes as many attack dice as it can. */
export const patrolScore = (table: Table, { ships = [] }: TrenchOption): number =>
  ships.reduce((dice, id) => dice + chassisOf(piece(table, id)).attack, 0);
