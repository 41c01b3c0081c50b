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
