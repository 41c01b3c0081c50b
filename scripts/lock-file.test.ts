import { expect, it } from 'vitest';
import lock from '../package-lock.json';

it('needs no package that would stop `npm ci` on another system', () => {
  const fussy = Object.entries(lock.packages).filter(([, { os, cpu, optional }]) => (os || cpu) && !optional);
  expect(fussy.map(([name]) => name)).toEqual([]);
});
