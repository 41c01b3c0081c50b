import { expect, test } from 'vitest';
import { dockFor } from './docking';

test.each([
  { own: 0.9, asked: 0.5, isOpen: false, dock: 'left' },
  { own: 0.4, asked: 0.9, isOpen: false, dock: 'left' },
  { own: null, asked: 0.1, isOpen: false, dock: 'right' },
  { own: 0.9, asked: 0.1, isOpen: false, dock: 'column' },
  { own: 1.6, asked: 0.1, isOpen: false, dock: 'column' },
  { own: 0.9, asked: 0.1, isOpen: true, dock: 'left' },
])('the card of a ship at $own, with another asked at $asked, docks at the $dock', ({ own, asked, isOpen, dock }) => {
  expect(dockFor(own, asked, isOpen)).toBe(dock);
});
