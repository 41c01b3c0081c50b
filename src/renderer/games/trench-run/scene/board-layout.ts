// The trench is a separate play area, so it has a board of its own under the surface.
import { clamp, type Point } from '@shared/geometry/plane';
import type { Side } from '@shared/play';
import { LANES, type Slot } from '@shared/trench-run/table';
import type { Box } from '../../../table/boxes';
import type { Size } from '../../../table/camera';

const GAP = 4;
const TITLE = 14;
const HEADER = 22;
const PORT_ROOM = 26;
const WIDEST_ZONE = 330;

export class BoardLayout {
  /** Where the surface's viewport ends. */
  readonly top: number;
  readonly port: Point;
  /** The whole panel. */
  readonly box: Box;
  readonly turretSize = 14;
  private readonly slotHeight: number;
  private readonly zoneWidth: number;

  constructor(size: Size, zones: number, surfaceAspect: number) {
    const chrome = TITLE + HEADER + GAP * 5;
    // The board takes whatever height the surface cannot use.
    const spare = size.height - size.width / surfaceAspect;
    this.slotHeight = Math.floor(clamp((spare - chrome) / LANES.length, 32, 54));
    this.top = size.height - chrome - this.slotHeight * LANES.length;
    this.box = { x: 0, y: this.top, width: size.width, height: size.height - this.top };
    this.zoneWidth = Math.min(WIDEST_ZONE, (size.width - PORT_ROOM) / zones);
    const last = this.slotBox('rebels', { zone: zones, lane: 'middle' });
    this.port = { x: this.zoneWidth * zones + PORT_ROOM / 2, y: last.y + last.height / 2 };
  }

  zoneBox(zone: number): Box {
    const height = HEADER + (this.slotHeight + GAP) * LANES.length;
    return {
      x: Math.round((zone - 1) * this.zoneWidth) + 0.5,
      y: this.top + TITLE + GAP * 2 - 0.5,
      width: Math.round(this.zoneWidth) - GAP,
      height,
    };
  }

  /** Imperials fly in the rear row, so theirs is on the left. */
  slotBox(side: Side, { zone, lane }: Slot): Box {
    const box = this.zoneBox(zone);
    const width = Math.floor((box.width - GAP * 3) / 2);
    return {
      x: box.x + GAP + (side === 'rebels' ? width + GAP : 0),
      y: box.y + HEADER + LANES.indexOf(lane) * (this.slotHeight + GAP),
      width,
      height: this.slotHeight,
    };
  }

  turretAt(zone: number): Point {
    const { x, y, width } = this.zoneBox(zone);
    return { x: x + width - 12, y: y + HEADER / 2 };
  }
}
