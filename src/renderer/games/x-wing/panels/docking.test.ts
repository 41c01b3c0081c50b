import { expect, test } from 'vitest';
import { dockFor } from './docking';

test.each([
  { own: 0.9, asked: 0.5, dock: 'left' },
  { own: 0.4, asked: 0.9, dock: 'left' },
  { own: null, asked: 0.1, dock: 'right' },
  { own: 1.6, asked: 0.1, dock: 'right' },
  { own: 0.9, asked: 0.1, dock: 'left' },
])('the card of a ship at $own, with another asked at $asked, docks at the $dock', ({ own, asked, dock }) => {
  expect(dockFor(own, asked)).toBe(dock);
});
