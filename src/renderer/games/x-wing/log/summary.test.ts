import { expect, test } from 'vitest';
import { summarise } from './summary';

test.each([
  [['luke'], 'It caught Luke'],
  [[], 'It caught nobody'],
])('a bomb that caught %j says so before any damage is dealt', (caught, detail) => {
  const view = { ships: [{ id: 'luke', name: 'Luke' }], turrets: [] };
  expect(summarise([{ type: 'bombExploded', caught }], view)).toEqual({ headline: 'A bomb went off', detail });
});

test('a commit that was taken back counts for no squad', () => {
  const line = ['dialsCommitted', 'dialsReopened'].map((type) => ({ type, seat: 'luke' }));
  expect(summarise(line, { ships: [], turrets: [] })).toEqual({ headline: 'The dials were picked up again' });
});

const STRUCK = [
  { type: 'moved', ship: 'luke', cause: 'dial', text: 'Luke flew a straight 2.' },
  { type: 'struckAsteroids', ship: 'luke', asteroids: [0, 2] },
  { type: 'asteroidRolled', ship: 'luke', face: 'blank' },
  { type: 'asteroidRolled', ship: 'luke', face: 'focus' },
];

test('a strike is called harmless only once every die is rolled', () => {
  const view = { ships: [{ id: 'luke', name: 'Luke' }], turrets: [] };
  expect(summarise(STRUCK.slice(0, 3), view)).toEqual({ headline: 'Luke struck 2 asteroids' });
  expect(summarise(STRUCK, view)).toEqual({ headline: 'Luke struck 2 asteroids', detail: 'No damage' });
});

test('the ships of a mirror match go by their colour', () => {
  const line = ['one', 'two'].map((ship) => ({ type: 'deployed', ship, side: 'imperials' }));
  const view = { ships: [], turrets: [], seats: [{ side: 'imperials', faction: 'rebels' }] };
  expect(summarise(line, view).headline).toBe('2 Blue ships joined the battle');
});
