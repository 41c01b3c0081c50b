import type { DialPreview } from '@shared/x-wing/aids';
import type { Dial, Maneuver } from '@shared/x-wing/table';
import { expect, it } from 'vitest';
import { openingDial } from './opening-dial';

const MANEUVERS: Maneuver[] = [
  { bearing: 'straight', speed: 1 },
  { bearing: 'bank-left', speed: 1 },
  { bearing: 'straight', speed: 2 },
  { bearing: 'k-turn', speed: 4 },
];
const ship = (changes: Partial<Record<Dial, Partial<DialPreview>>> = {}) =>
  MANEUVERS.map((maneuver) => {
    const dial: Dial = `${maneuver.bearing}-${maneuver.speed}`;
    const difficulty = dial === 'k-turn-4' ? 'red' : 'white';
    return { dial, maneuver, difficulty, barred: null, warnings: [], ...changes[dial] } as DialPreview;
  });
const WHY = { reason: 'It bumps.', rule: 'XW-16' };
const BUMPS = { warnings: [WHY] };

it.each<[string, DialPreview[][], Dial | undefined, Dial]>([
  ['the fastest straight', [ship()], undefined, 'straight-2'],
  ["the last ship's dial", [ship()], 'bank-left-1', 'bank-left-1'],
  ["a safe one where the last ship's would bump", [ship({ 'straight-2': BUMPS })], 'straight-2', 'straight-1'],
  ['no red one that was right for another ship', [ship()], 'k-turn-4', 'straight-2'],
  [
    'one that is safe for a whole group',
    [ship({ 'straight-2': BUMPS }), ship({ 'straight-1': { barred: WHY } })],
    undefined,
    'bank-left-1',
  ],
  [
    'a red one when all others bump',
    [ship({ 'straight-1': BUMPS, 'straight-2': BUMPS, 'bank-left-1': BUMPS })],
    undefined,
    'k-turn-4',
  ],
])('opens on %s', (_name, dials, last, expected) => {
  expect(openingDial(dials, last)?.dial).toBe(expected);
});
