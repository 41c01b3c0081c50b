import { expect, test } from 'vitest';
import { summarise } from './summary';

test.each([
  [['luke'], 'It caught Luke'],
  [[], 'It caught nobody'],
])('a bomb that caught %j says so before any damage is dealt', (caught, detail) => {
  const view = { ships: [{ id: 'luke', name: 'Luke' }], turrets: [] };
  expect(summarise([{ type: 'bombExploded', caught }], view)).toEqual({ headline: 'A bomb went off', detail });
});
