// The trench's board: its panel, its zones, and the words in its empty slots.
import { SIDES, type Side } from '@shared/play';
import { isRunAtPort } from '@shared/x-wing/mission';
import { LANES, type Slot } from '@shared/x-wing/table';
import { portSlot, sameSlot } from '@shared/x-wing/trench';
import { lettering, type Art } from '../../../table/art';
import { centreOf, type Box } from '../../../table/boxes';
import type { Size } from '../../../table/camera';
import type { Painter } from '../../../table/painter';
import { COLOURS, css } from '../../../table/palette';
import { decisionOf, type TrenchUpdate } from '../state';
import type { BoardLayout } from './board-layout';
import type { Frame } from './frame';
import { PORT_ART, paintCanyon } from './ground/trench-art';

const CAPTION = 'Ships move one zone to the right each round. A damage card throws a ship out.';
/** Kept clear for the camera's buttons, at the right of the title, in pixels. */
const BUTTONS = 400;
/** The width that a zone needs for its turret's state, for its own name too, and for both in full. */
const ZONE_ROOM = { state: 76, name: 110, both: 160 };
/** From this round on the board stays open, so that it does not open and shut as ships come and go. */
const OPEN_ROUND = 3;

export function isBoardOpen(update: TrenchUpdate, event: Frame['event']): boolean {
  const { round, ships } = update.view;
  const isOffered = decisionOf(update)?.options.some(({ slot }) => slot) ?? false;
  return round >= OPEN_ROUND || isOffered || event?.type === 'enteredTrench' || ships.some(({ slot }) => slot);
}

export function outlineBox({ layers }: Frame, { x, y, width, height }: Box, colour: number, weight = 2): void {
  layers.boardLabels.pen.roundRect(x, y, width, height, 5).stroke({ color: colour, width: weight });
}

/** The words in an empty slot would show through a ghost. */
export const hideSlotWords = ({ ghosted }: Frame, side: Side, slot: Slot): void => void ghosted.push({ side, slot });

/** Like the page's own panels. */
export function paintPanel(painter: Painter, { width, height }: Size, radius: number): void {
  const fill = painter.linear(0, -height / 2, 0, height / 2, '#182131', '#0d131e');
  painter.box(-width / 2, -height / 2, width, height, radius + 1, '#000a');
  painter.box(1.5 - width / 2, 1.5 - height / 2, width - 3, height - 3, radius, fill, '#39455a');
}

/** A Rebel is an arrowhead, and an Imperial a ball between two wings. */
export function paintSideMark(painter: Painter, side: Side): void {
  if (side === 'rebels') painter.path('M4.6 0L-3.4 3.4L-1.8 0L-3.4 -3.4z', COLOURS.rebels);
  else painter.path('M-2.8 -3.2h5.6v1.4h-1.7v3.6h1.7v1.4h-5.6v-1.4h1.7v-3.6h-1.7z', COLOURS.imperials);
}

function paintZones(painter: Painter, board: BoardLayout, textScale: number): void {
  const { canyon, walls, zones } = board;
  const rails = [1, 2].map((place) => board.laneTop(place));
  paintCanyon(painter, {
    ...canyon,
    walls,
    rails: board.isOpen ? rails : [],
    lampSpacing: 96 * textScale,
    light: 0.72,
    seed: 9,
  });
  for (let zone = 1; zone <= zones; zone++) {
    const { x, y, width, height } = board.zoneBox(zone);
    painter.box(x, y, width, walls[0] - 2, 0, '#141c2ae0');
    if (zone > 1) painter.box(x - 0.5, y, 1, height, 0, '#b8c8e060');
    const type = { size: 10 * textScale, weight: 700, colour: '#c3cddc', isCaps: true, align: 'left' } as const;
    painter.text(width > ZONE_ROOM.name * textScale ? `Zone ${zone}` : `${zone}`, x + 7, y + walls[0] / 2, type);
    // Each side's mark under its row, and a faint line between the rows.
    for (const side of SIDES) {
      const row = board.slotBox(side, { zone, lane: 'right' });
      painter.at({ x: centreOf(row).x, y: y + height - walls[1] / 2, scale: textScale }, () => {
        painter.box(-11, -4, 22, 8, 3, '#0d131e');
        paintSideMark(painter, side);
      });
    }
    for (let down = walls[0] + 3; down < height - walls[1]; down += 7)
      painter.box(Math.round(x + width / 2), y + down, 1, 3, 0, '#b8c8e022');
  }
  const { x, y, width, height } = board.slotBox('rebels', { zone: zones, lane: 'middle' });
  painter.box(x + 0.5, y + 0.5, width - 1, height - 1, 6, css(COLOURS.port, 0.16), COLOURS.port);
}

function boardArt(board: BoardLayout, textScale: number): Art {
  const { box, canyon, port } = board;
  const title = canyon.y - box.y;
  return {
    key: `trench-board|${box.width}|${box.height}|${title}|${board.zones}|${textScale}`,
    width: box.width,
    height: box.height,
    paint(painter) {
      paintPanel(painter, box, 13 * textScale);
      const middle = centreOf(box);
      painter.at({ x: -middle.x, y: -middle.y }, () => {
        painter.clipped(
          () => painter.box(canyon.x, canyon.y, canyon.width, canyon.height, 8, null),
          () => paintZones(painter, board, textScale),
        );
        const size = textScale * (board.isOpen ? 1 : 0.7);
        painter.clipped(
          () => painter.box(box.x, box.y, box.width, box.height, 13 * textScale, null),
          () => painter.at({ ...port, scale: size }, () => PORT_ART.paint(painter)),
        );
        const caps = { size: 10 * textScale, weight: 700, isCaps: true };
        painter.text('Port', port.x, port.y + 22 * size + 8 * textScale, { ...caps, colour: COLOURS.port });
        if (title < 20) return;
        const [y, start] = [box.y + title / 2 + 1, canyon.x + 7];
        painter.text('The trench', start, y, { ...caps, colour: COLOURS.text, align: 'left' });
        const room = box.width - (BUTTONS + 110) * textScale;
        const type = { size: 11 * textScale, weight: 500, colour: COLOURS.muted, align: 'left', room } as const;
        if (room > 300 * textScale) painter.text(CAPTION, start + 90 * textScale, y, type);
      });
    },
  };
}

function drawTurretStates({ board, layers, update, textScale }: Frame): void {
  for (const { id, slot } of update.view.turrets) {
    const room = slot ? board.zoneBox(slot.zone).width / textScale : 0;
    // In a narrow zone the dimmed turret alone says that it is silent.
    if (!slot || room < ZONE_ROOM.state) continue;
    const isSilent = update.aids.ships[id]?.silent;
    const state = isSilent ? 'silent' : 'armed';
    const type = { size: 10 * textScale, weight: 500, colour: isSilent ? COLOURS.muted : 0xff9a90 };
    const words = lettering(room > ZONE_ROOM.both ? `turret ${state}` : state, type);
    const { x, y } = board.turretAt(slot.zone);
    layers.panels.put(words, { x: x - board.turretSize * 0.6 - words.width / 2, y });
  }
}

function drawSlotWords({ board, layers, update, textScale, ghosted }: Frame): void {
  const { ships, map } = update.view;
  const write = (side: Side, slot: Slot, words: string, colour: number, weight: number) => {
    if ([...ships, ...ghosted].some((held) => held.side === side && sameSlot(held.slot, slot))) return;
    const box = board.slotBox(side, slot);
    layers.panels.put(lettering(words, { size: 11 * textScale, colour, weight, room: box.width - 6 }), centreOf(box));
  };
  const isRoomy = board.slotBox('rebels', portSlot(map)).width > 52 * textScale;
  if (isRunAtPort(update.view)) write('rebels', portSlot(map), isRoomy ? 'Fire here' : 'Fire', COLOURS.port, 700);
  for (const lane of LANES) write('imperials', { zone: 1, lane }, lane, 0x7d8aa0, 500);
}

/** After the ghosts, which say which slots they fill. */
export function drawBoard(frame: Frame): void {
  const { board, layers, textScale } = frame;
  if (!board.isShown) return;
  layers.panels.put(boardArt(board, textScale), centreOf(board.box));
  drawTurretStates(frame);
  if (board.isOpen) drawSlotWords(frame);
}
