// Where the 40 spaces are. Go is at the bottom right, and play runs clockwise.
import { SPACES, isProperty, spaceAt } from '@shared/battle-monopoly/board';
import { spaceName, type Edition } from '@shared/battle-monopoly/edition';
import type { Point } from '@shared/geometry/plane';
import { boxAround, boxHolds, centreOf, grown, type Box } from '../../../table/boxes';
import type { Size } from '../../../table/camera';

const SIDE = 10;
/** A corner's depth, in the widths of a space: along the top and bottom, and down the sides. */
const CORNER = { x: 1.76, y: 1.74 };
/** In pixels. */
const LEAST_TEXT = 10;
/** In the smallest windows a name and a price fit their space only in smaller lettering. */
const CRAMPED = { unit: 0.75, text: 8 };
/** On an upright space, a name of more letters than this may take three lines. */
const LONG_NAME = 18;

type Edge = 'bottom' | 'left' | 'top' | 'right';
const EDGES: Edge[] = ['bottom', 'left', 'top', 'right'];

interface Cell extends Box {
  edge: Edge;
  isCorner: boolean;
}

/** Cuts a strip from one edge of a box, and gives the strip and the rest. */
export function cut(box: Box, edge: Edge, depth: number): [strip: Box, rest: Box] {
  const [axis, extent] = edge === 'top' || edge === 'bottom' ? (['y', 'height'] as const) : (['x', 'width'] as const);
  const isNear = edge === 'top' || edge === 'left';
  const rest = box[extent] - depth;
  return [
    { ...box, [axis]: box[axis] + (isNear ? 0 : rest), [extent]: depth },
    { ...box, [axis]: box[axis] + (isNear ? depth : 0), [extent]: rest },
  ];
}

export const INWARD: Record<Edge, Edge> = { bottom: 'top', left: 'right', top: 'bottom', right: 'left' };

/** Gives each thing a box of the shape of `most`, as large as the room allows, in centred rows. */
export function gridIn<Thing>(room: Box, things: Thing[], most: Size): [Thing, Box][] {
  const shapes = things.map((_, place) => {
    const rows = place + 1;
    const columns = Math.ceil(things.length / rows);
    return { rows, columns, scale: Math.min(1, room.width / columns / most.width, room.height / rows / most.height) };
  });
  const [best] = shapes.sort((a, b) => b.scale - a.scale);
  if (!best) return [];
  const { rows, columns, scale } = best;
  const [width, height, { x, y }] = [most.width * scale, most.height * scale, centreOf(room)];
  return things.map((thing, place) => {
    const row = Math.floor(place / columns);
    const abreast = Math.min(columns, things.length - row * columns);
    return [
      thing,
      { x: x + ((place % columns) - abreast / 2) * width, y: y + (row - rows / 2) * height, width, height },
    ];
  });
}

/** The parts of a space, about its centre. Its name is between the band and the picture. */
export interface Face extends Size, Record<'card' | 'band' | 'picture' | 'foot', Box> {
  /** The size of its lettering. */
  text: number;
}

export class BoardLayout {
  readonly cells: Cell[];
  readonly middle: Box;
  readonly bounds: Box;
  /** 1 where a space is 60 pixels wide. Every size on the board is a multiple of it. */
  readonly unit: number;
  /** Its names decide how many lines a space leaves for them. */
  private readonly edition: Edition;

  /** The board is laid out in `room`, and then magnified from that room's top left corner. */
  constructor(room: Box, zoom = 1, edition: Edition = {}) {
    this.edition = edition;
    const track = (axis: 'x' | 'y', length: number) => {
      const step = length / (SIDE - 1 + CORNER[axis] * 2);
      const offset = (index: number) => (index === 0 ? 0 : index > SIDE ? length : step * (CORNER[axis] + index - 1));
      // Even sizes keep a space's centre, and so its lettering, on whole pixels.
      const start = (index: number) => Math.round(room[axis] + Math.floor(offset(index) / 2) * 2 * zoom);
      return { step, start };
    };
    const [columns, rows] = [track('x', room.width), track('y', room.height)];
    const block = (column: number, row: number, count: number) => {
      const [x, y] = [columns.start(column), rows.start(row)];
      return { x, y, width: columns.start(column + count) - x, height: rows.start(row + count) - y };
    };
    this.unit = (Math.min(columns.step, rows.step * 1.12) / 60) * zoom;
    this.cells = SPACES.map((space) => {
      const [edge = 'bottom', along] = [EDGES[Math.floor(space / SIDE)], space % SIDE];
      const { column, row } = {
        bottom: { column: SIDE - along, row: SIDE },
        left: { column: 0, row: SIDE - along },
        top: { column: along, row: 0 },
        right: { column: SIDE, row: along },
      }[edge];
      return { ...block(column, row, 1), edge, isCorner: along === 0 };
    });
    this.middle = block(1, 1, SIDE - 1);
    this.bounds = block(0, 0, SIDE + 1);
  }

  cell(space: number): Cell {
    const cell = this.cells[space];
    if (!cell) throw new Error(`There is no space ${space}.`);
    return cell;
  }

  spaceAt(point: Point): number | null {
    const space = this.cells.findIndex((cell) => boxHolds(cell, point));
    return space < 0 ? null : space;
  }

  /** Whole pixels, so that text is drawn at few sizes. */
  size(pixels: number): number {
    return Math.round(pixels * this.unit);
  }

  /** The size of the board's lettering. */
  get text(): number {
    return this.unit < CRAMPED.unit ? CRAMPED.text : Math.max(LEAST_TEXT, this.size(10));
  }

  faceOf(space: number): Face {
    const { width, height, edge, isCorner } = this.cell(space);
    const { text } = this;
    const card = grown(boxAround({ x: 0, y: 0 }, width, height), -1);
    const [band, under] = cut(card, 'top', this.size(8));
    const isWide = !isCorner && (edge === 'left' || edge === 'right');
    const [name, { kind }] = [spaceName(this.edition, space), spaceAt(space)];
    const lines = isWide ? 1.2 : isCorner ? 1.8 : name.length > LONG_NAME ? 3.3 : 2.25;
    const body = grown(cut(under, 'top', text * lines)[1], -2);
    const hasTag = isProperty(space) || kind === 'dockingTax' || kind === 'bounty';
    const [strip, above] = cut(body, 'bottom', hasTag ? Math.round(text * 0.95) * 2 : 0);
    const foot = isWide ? cut(strip, 'left', Math.round(body.width * 0.29) * 2)[0] : strip;
    const picture = isWide && hasTag ? cut(body, 'left', foot.width + 1)[1] : above;
    return { width, height, text, card, band, picture, foot };
  }
}
