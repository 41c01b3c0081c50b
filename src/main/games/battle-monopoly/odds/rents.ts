// The rent that changes hands in an average round, by the long-run chance of landing on each space.
import { sum } from '@engine/statistics';
import { SPACES } from '@shared/battle-monopoly/board';
import { CHARACTER_IDS, sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import type { Table } from '@shared/battle-monopoly/table';
import { rivalsOf } from '../rules/players';
import { owned } from '../rules/property/holdings';
import { landingCharge, modifierOf } from '../rules/property/prices';
import { landingsARound, type PerSpace } from './landings';

/** For a utility's rent. */
export const MEAN_ROLL = 7;

const paidOn = (table: Table, payer: CharacterId, spaces: readonly number[]) =>
  sum(spaces.map((space) => landingsARound(sideOf(payer), space) * landingCharge(table, payer, space, MEAN_ROLL)));

/** What the owner of these spaces collects there. */
export const rentCollected = (table: Table, owner: CharacterId, spaces: readonly number[]): number =>
  sum(rivalsOf(table, owner).map(({ id }) => paidOn(table, id, spaces)));

/** What a player pays to everyone else. */
export const rentPaid = (table: Table, id: CharacterId): number =>
  sum(rivalsOf(table, id).map((rival) => paidOn(table, id, owned(table, rival.id))));

export const netRent = (table: Table, id: CharacterId): number =>
  rentCollected(table, id, owned(table, id)) - rentPaid(table, id);

const bySheet = (figureFor: (id: CharacterId, space: number) => number) =>
  new Map(CHARACTER_IDS.map((id) => [id, SPACES.map((space) => figureFor(id, space))]));

const shareOf = (id: CharacterId, space: number) => modifierOf(id, space)?.rent ?? 1;
const SHARES = bySheet(shareOf);
const RATES = bySheet((id, space) => shareOf(id, space) * landingsARound(sideOf(id), space));

/** The part of each space's rent that this character pays, before any card. */
export const rentShares = (id: CharacterId): PerSpace => SHARES.get(id) ?? [];

/** How many times each space's rent this character pays in a round, before any card. */
export const rentRates = (id: CharacterId): PerSpace => RATES.get(id) ?? [];
