import { expect, it } from 'vitest';
import { soleReach } from './options';

it('the TV shows the reach of a roll only where there is one way to roll', () => {
  const reach = { 'roll:1': [{ space: 1, chance: 1 / 6 }], 'roll:2': [{ space: 7, chance: 1 / 6 }] };
  const offering = (...ids) => ({ options: ids.map((id) => ({ id })) });
  expect(soleReach(offering('build:1', 'roll:2'), reach)).toBe(reach['roll:2']);
  expect(soleReach(offering('roll:1', 'roll:2'), reach)).toBeUndefined();
  expect(soleReach(offering('end'), reach)).toBeUndefined();
});
