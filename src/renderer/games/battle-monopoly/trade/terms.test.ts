import { NO_GOODS } from '@shared/battle-monopoly/table';
import { expect, it } from 'vitest';
import { standingTerms } from './terms';

const WRITTEN = {
  with: 'han',
  give: { cash: 50, properties: [1], cards: ['RA-38'] },
  take: { cash: 20, properties: [3, 5], cards: [] },
};

const tableWith = (owners, { items = ['RA-38'], out = '' } = {}) => ({
  deeds: Array.from({ length: 40 }, (_, space) => ({ owner: owners[space] ?? null })),
  players: ['luke', 'vader', 'han'].map((id) => ({
    id,
    isBankrupt: id === out,
    held: [],
    items: id === 'luke' ? items : [],
  })),
});

it('keeps terms that still hold', () => {
  expect(standingTerms(tableWith({ 1: 'luke', 3: 'han', 5: 'han' }), 'luke', WRITTEN)).toEqual(WRITTEN);
});

it('leaves out what has changed hands', () => {
  const { give, take } = standingTerms(tableWith({ 1: 'luke', 3: 'vader', 5: 'han' }, { items: [] }), 'luke', WRITTEN);
  expect([give.cards, take.properties]).toEqual([[], [5]]);
});

it('asks nothing of the next partner when the first has left, even what he inherited', () => {
  const table = tableWith({ 1: 'luke', 3: 'vader', 5: 'vader' }, { out: 'han' });
  expect(standingTerms(table, 'luke', WRITTEN)).toEqual({ ...WRITTEN, with: 'vader', take: NO_GOODS });
});
