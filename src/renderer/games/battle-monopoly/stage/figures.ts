// The acts in which people stand on the stage: a turn, the order of a round, Jail and bankruptcy.
import type { CharacterId } from '@shared/battle-monopoly/characters';
import { playerIn } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import type { Point } from '@shared/geometry/plane';
import { easeOut, mix, within } from '../../../client/tween';
import { seeded } from '../../../table/painter';
import { figureOf } from '../art/portraits';
import { PLAYER_COLOURS } from '../colours';
import { CUES } from '../timing';
import type { ActOf } from './act';
import { throwDice } from './dice';
import { SPARKS, explode } from './effects';
import { BARS, CARBONITE, CREDIT, plinthOf, spotlightOf } from './props';
import { inRow, type Put } from './set';

/** From a figure's origin down to its feet. */
const FEET = 58;

function light(put: Put, id: CharacterId, { x, y }: Point, scale: number, alpha = 1): void {
  put(spotlightOf(PLAYER_COLOURS[id]), { x, y: y - FEET * scale, scale, alpha });
  put(plinthOf(PLAYER_COLOURS[id]), { x, y, scale });
}

export function stand(put: Put, id: CharacterId, at: Point, scale: number, arrived = 1): void {
  light(put, id, at, scale, arrived);
  put(figureOf(id), { x: at.x, y: at.y - FEET * scale - (1 - easeOut(arrived)) * 20, scale, alpha: arrived * 2 });
}

/** Where the player of a turn stands, and where the dice land and how much room they have. */
export interface Marks {
  at: Point;
  scale: number;
  dice: Point & { size: number; room: number };
}

const WIDE: Marks = { at: { x: 54, y: 330 }, scale: 1.25, dice: { x: 54, y: 373.7, size: 38, room: 108 } };
const USUAL: Marks = { at: { x: 135, y: 345 }, scale: 2, dice: { x: 135, y: 411.7, size: 58, room: 270 } };

export function drawTurn(
  put: Put,
  act: ActOf<'turn'>,
  view: View,
  arrived: number,
  rolled: number,
  marks?: Marks,
): void {
  const { player, isWide, thrown } = act;
  const { at, scale, dice } = marks ?? (isWide ? WIDE : USUAL);
  const { jail, frozen } = playerIn(view, player);
  stand(put, player, at, scale, arrived);
  if (jail || frozen) put(frozen ? CARBONITE : BARS, { x: at.x, y: at.y - FEET * scale, scale });
  if (!thrown) return;
  const fitted = Math.min(dice.size, dice.room / thrown.dice.length / 1.26);
  throwDice(put, thrown.dice, dice, fitted, within(rolled, 0, CUES.rolled.landed));
}

export function drawOrder(put: Put, { event: { order, rolls } }: ActOf<'order'>, progress: number): void {
  const room = inRow(1, order.length) - inRow(0, order.length);
  order.forEach((id, place) => {
    const [x, late] = [inRow(place, order.length), (place / order.length) * 0.15];
    stand(put, id, { x, y: 280 }, room / 88, within(progress, late, late + 0.15));
    throwDice(put, rolls[id]?.[0] ?? [], { x, y: 326 }, room / 3, within(progress, late, CUES.orderRolled.landed));
  });
}

const SPOT = { x: 300, y: 350 };
const SIZE = 2.1;
const HEART = { x: SPOT.x, y: SPOT.y - FEET * SIZE };

/** The figure topples from its plinth, and its last credits scatter. */
function drawRuin(put: Put, id: CharacterId, progress: number): void {
  const { struck, fallen } = CUES.bankrupt;
  const fall = within(progress, struck, fallen) ** 2;
  const bounce = Math.sin(within(progress, fallen, fallen + 0.08) * Math.PI) * 0.08;
  const rotation = fall * 1.5 - bounce + (progress < struck ? Math.sin(progress * 190) * progress * 0.15 : 0);
  light(put, id, SPOT, SIZE, 1 - fall * 0.5);
  const reach = FEET * SIZE;
  const feet = { x: SPOT.x - fall * 115, y: SPOT.y - fall * 38 };
  const at = { x: feet.x + Math.sin(rotation) * reach, y: feet.y - Math.cos(rotation) * reach };
  put(figureOf(id), { ...at, scale: SIZE, rotation });
  const random = seeded(5);
  const flown = within(progress, struck, 0.8);
  for (let credit = 0; credit < 22 && flown > 0; credit++) {
    const [x, floor, height] = [30 + random() * 540, 335 + random() * 45, 60 + random() * 110];
    const share = Math.min(1, flown * (1 + random() * 0.6));
    const y = mix(HEART.y, floor, share) - Math.sin(share * Math.PI) * height;
    put(CREDIT, { x: mix(HEART.x, x, share), y, scale: 1.2, rotation: (1 - share) * 12 + random() - 0.5 });
  }
  explode(put, HEART, within(progress, struck, struck + 0.25), 2.2);
}

export function drawFate(put: Put, { player, event }: ActOf<'fate'>, progress: number): void {
  if (event.type === 'bankrupt') return drawRuin(put, player, progress);
  const { shut } = CUES.jailed;
  const open = event.type === 'jailed' ? 1 - within(progress, 0, shut) ** 2 : easeOut(within(progress, 0, 0.7));
  stand(put, player, SPOT, SIZE);
  put(BARS, { x: HEART.x, y: HEART.y - open * 90, scale: SIZE, alpha: (1 - open) * 2 });
  const since = within(progress, shut, shut + 0.3);
  if (event.type === 'jailed' && since > 0)
    for (const side of [-1, 1]) put(SPARKS, { x: SPOT.x + side * 90, y: SPOT.y + 8, scale: 0.7, alpha: 1 - since });
}
