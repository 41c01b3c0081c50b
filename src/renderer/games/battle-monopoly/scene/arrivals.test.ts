import { expect, it } from 'vitest';
import { watchArrivals } from './arrivals';

const lot = (more = {}) => ({ owner: 'luke', fighters: 1, capitals: 0, ...more });

it('what is built arrives once, and what was there at first does not', () => {
  const arrivals = watchArrivals();
  const built = [lot(), lot({ fighters: 2 })];
  expect(arrivals([lot(), lot()], 0, 600).size).toBe(0);
  expect([...arrivals(built, 100, 600)]).toEqual([[1, { before: lot(), progress: 0 }]]);
  expect(arrivals(structuredClone(built), 400, 600).get(1).progress).toBe(0.5);
  expect(arrivals(built, 700, 600).size).toBe(0);
});

it.each([
  ['a new owner', lot({ owner: null }), lot(), 600, 1],
  ['a capital ship', lot({ fighters: 4 }), lot({ fighters: 0, capitals: 1 }), 600, 1],
  ['a capital ship sold for fighters', lot({ fighters: 0, capitals: 1 }), lot({ fighters: 4 }), 600, 0],
  ['a loss', lot(), lot({ fighters: 0 }), 600, 0],
  ['a fighter, with no time for it', lot(), lot({ fighters: 2 }), 0, 0],
])('counts %s rightly', (_, before, after, duration, count) => {
  const arrivals = watchArrivals();
  arrivals([before], 0, duration);
  expect(arrivals([after], 10, duration).size).toBe(count);
});
