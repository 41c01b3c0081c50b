import type { Upgrade } from '../card';
import { bombDrop } from '../parts';

export const proximityMines: Upgrade = {
  type: 'upgrade',
  id: 'proximitymines',
  name: 'Proximity Mines',
  slot: 'Bomb',
  points: 3,
  text: 'Action: discard this card to drop a mine behind the ship. The first ship whose base or template overlaps it suffers the hits and crits of 3 attack dice.',
  action: (context) => [bombDrop(context, 'proximitymines')],
};
