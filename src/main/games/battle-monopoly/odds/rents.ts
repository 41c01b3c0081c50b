// The rent that changes hands in an average round, by the long-run chance of landing on each space.
import { sum } from '@engine/statistics';
import { sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import type { Table } from '@shared/battle-monopoly/table';
import { rivalsOf } from '../rules/players';
import { owned } from '../rules/property/holdings';
import { landingCharge } from '../rules/property/prices';
import { landingsARound } from './landings';

/** For a utility's rent. */
const MEAN_ROLL = 7;

const paidOn = (table: Table, payer: CharacterId, spaces: readonly number[]) =>
  sum(spaces.map((space) => landingsARound(sideOf(payer), space) * landingCharge(table, payer, space, MEAN_ROLL)));

/** What the owner of these spaces collects there. */
export const rentCollected = (table: Table, owner: CharacterId, spaces: readonly number[]): number =>
  sum(rivalsOf(table, owner).map(({ id }) => paidOn(table, id, spaces)));

/** What a player collects, less what he pays to everyone else. */
export const netRent = (table: Table, id: CharacterId): number =>
  rentCollected(table, id, owned(table, id)) -
  sum(rivalsOf(table, id).map((rival) => paidOn(table, id, owned(table, rival.id))));
