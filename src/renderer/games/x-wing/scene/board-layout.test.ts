import { expect, test } from 'vitest';
import { scenario, slot } from '../../../../main/games/x-wing/testing/scenario';
import { BoardLayout } from './board-layout';

test("a tag runs on into an empty slot, but not into a ship, the port's slot or another zone", () => {
  const { map } = scenario().play.table;
  const board = new BoardLayout({ x: 0, y: 0, width: 900, height: 560 }, map, {
    textScale: 1,
    isOpen: true,
    hasTitle: false,
  });
  const held = [{ side: 'rebels' as const, slot: slot('3RM') }];
  const spills = (side, name) => board.tagReach(side, slot(name), held) > board.slotBox(side, slot(name)).width;
  expect([spills('imperials', '3IL'), spills('imperials', '4IM'), spills('imperials', '6IL')]).toEqual([
    true,
    true,
    true,
  ]);
  expect([spills('imperials', '3IM'), spills('imperials', '6IM'), spills('rebels', '3RL')]).toEqual([
    false,
    false,
    false,
  ]);
});
