// Where the 40 spaces are on the screen. Go is at the bottom right, and play runs clockwise.
import { SPACES } from '@shared/battle-monopoly/board';
import { clamp, type Point } from '@shared/geometry/plane';
import { boxHolds, type Box } from '../../../table/boxes';

const SIDE = 10;
/** A corner's depth, in the widths of a space: along the top and bottom, and down the sides. */
const CORNER = { x: 1.72, y: 1.62 };

export type Edge = 'bottom' | 'left' | 'top' | 'right';
const EDGES: Edge[] = ['bottom', 'left', 'top', 'right'];

export interface Cell extends Box {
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

export class BoardLayout {
  readonly cells: Cell[];
  readonly middle: Box;
  /** 1 where a space is 60 pixels wide. Every size on the board is a multiple of it. */
  readonly unit: number;

  constructor(readonly bounds: Box) {
    const track = (axis: 'x' | 'y', length: number) => {
      const step = length / (SIDE - 1 + CORNER[axis] * 2);
      const start = (index: number) =>
        Math.round(bounds[axis] + (index === 0 ? 0 : index > SIDE ? length : step * (CORNER[axis] + index - 1)));
      return { step, start, size: (index: number) => start(index + 1) - start(index) };
    };
    const [columns, rows] = [track('x', bounds.width), track('y', bounds.height)];
    this.unit = Math.min(columns.step, rows.step * 1.12) / 60;
    this.cells = SPACES.map((space) => {
      const [edge = 'bottom', along] = [EDGES[Math.floor(space / SIDE)], space % SIDE];
      const { column, row } = {
        bottom: { column: SIDE - along, row: SIDE },
        left: { column: 0, row: SIDE - along },
        top: { column: along, row: 0 },
        right: { column: SIDE, row: along },
      }[edge];
      return {
        x: columns.start(column),
        y: rows.start(row),
        width: columns.size(column),
        height: rows.size(row),
        edge,
        isCorner: along === 0,
      };
    });
    this.middle = {
      x: columns.start(1),
      y: rows.start(1),
      width: columns.start(SIDE) - columns.start(1),
      height: rows.start(SIDE) - rows.start(1),
    };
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
    return Math.round(pixels * clamp(this.unit, 0.8, 6));
  }

  /** A space's colour band on its inner edge, its price or owner at its foot, and what is between them. */
  partsOf(space: number, has: { band: boolean; foot: boolean }): Record<'band' | 'foot' | 'body', Box> {
    const cell = this.cell(space);
    const [band, rest] = cut(cell, INWARD[cell.edge], has.band ? this.size(16) : 0);
    const [foot, body] = cut(rest, cell.edge === 'top' ? 'top' : 'bottom', has.foot ? this.size(15) : 0);
    return { band, foot, body };
  }
}
