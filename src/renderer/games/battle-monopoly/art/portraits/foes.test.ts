import { adventureDeck } from '@shared/battle-monopoly/card-ids';
import { SIDES } from '@shared/play';
import { expect, it } from 'vitest';
import { adventureCard } from '../../../../../main/games/battle-monopoly/cards/adventures';
import { FOES } from './foes';

it('every Encounter has a portrait of its own, and so has Jabba', () => {
  const cards = SIDES.flatMap((side) => adventureDeck(side)).map((card) => adventureCard(card));
  const names = cards.filter(({ type }) => type === 'encounter').map(({ title }) => title);
  expect(new Set(Object.keys(FOES))).toEqual(new Set([...names, 'Jabba']));
  expect(new Set(Object.values(FOES)).size).toBe(Object.keys(FOES).length);
});
