// The trench is a separate play area, so it has a board of its own, floating at the foot of the table.
import { clamp, type Point } from '@shared/geometry/plane';
import type { Side } from '@shared/play';
import { LANES, type Slot, type TableMap } from '@shared/x-wing/table';
import { sameSlot } from '@shared/x-wing/trench';
import type { Box } from '../../../table/boxes';

/** In pixels, before the text's scale. */
const SIZES = { padding: 7, title: 27, farWall: 18, nearWall: 8, port: 58, widestSlot: 150, gap: 6 };
const LANE = { closed: 9, least: 30, most: 38 };
/** Of the clear area's height. */
const LANE_SHARE = 0.05;
const SPILL = 1.35;
const MINIMAP_SHARE = { width: 0.15, height: 0.17 };
/** With no board under it, and asteroids to show. */
const SPACE_MINIMAP_SHARE = { width: 0.15, height: 0.2 };
const COMPACT_MINIMAP_SHARE = { width: 0.28, height: 0.25 };
/** Far below any screen, where nothing is drawn or pointed at. */
const OUT_OF_SIGHT = 10_000;

export interface BoardOptions {
  textScale: number;
  /** Until the trench is in use, its lanes are only a strip. */
  isOpen: boolean;
  /** The row for the caption and the camera's buttons. */
  hasTitle: boolean;
  /** A phone's table has no room for the board, which its page shows instead. */
  isCompact?: boolean;
}

export class BoardLayout {
  /** The whole panel. */
  readonly box: Box;
  /** Where the world's viewport ends. */
  readonly top: number;
  /** The picture of the trench, walls and all. */
  readonly canyon: Box;
  readonly walls: [far: number, near: number];
  readonly laneHeight: number;
  readonly port: Point;
  readonly turretSize: number;
  readonly minimap: Box;
  /** How much of the foot of the table is taken. Without a trench that is only the row of the camera's buttons. */
  readonly foot: number;
  readonly isShown: boolean;
  readonly isOpen: boolean;
  readonly isCompact: boolean;
  readonly zones: number;
  private readonly widestSlot: number;

  constructor(clear: Box, map: TableMap, { textScale, isOpen, hasTitle, isCompact = false }: BoardOptions) {
    const sized = (part: keyof typeof SIZES) => Math.round(SIZES[part] * textScale);
    const [padding, title] = [sized('padding'), sized(hasTitle ? 'title' : 'padding')];
    const lane = isOpen ? clamp((clear.height / textScale) * LANE_SHARE, LANE.least, LANE.most) : LANE.closed;
    this.isOpen = isOpen;
    this.isCompact = isCompact;
    this.zones = map.trench?.zones ?? 0;
    this.isShown = !isCompact && this.zones > 0;
    this.laneHeight = Math.round(lane * textScale);
    this.walls = [sized('farWall'), sized('nearWall')];
    this.turretSize = this.walls[0] - 4;
    this.widestSlot = sized('widestSlot');

    const depth = this.walls[0] + this.laneHeight * LANES.length + this.walls[1];
    // Even sides put the panel's art on whole pixels.
    const [width, height] = [Math.floor(clear.width / 2) * 2, Math.ceil((title + depth + padding) / 2) * 2];
    const x = Math.round(clear.x);
    this.foot = this.isShown ? height : hasTitle && !isCompact ? title : 0;
    this.top = Math.round(clear.y + clear.height) - this.foot;
    this.box = { x, y: this.isShown ? this.top : OUT_OF_SIGHT, width, height };
    this.canyon = { x: x + padding, y: this.box.y + title, width: width - padding - sized('port'), height: depth };
    this.port = { x: x + width - sized('port') / 2, y: this.laneTop(1.5) - (isOpen ? 0 : 10 * textScale) };

    const share = isCompact ? COMPACT_MINIMAP_SHARE : map.trench ? MINIMAP_SHARE : SPACE_MINIMAP_SHARE;
    const fit = Math.min((width * share.width) / map.width, (clear.height * share.height) / map.height);
    const side = (length: number) => Math.round((length * fit) / 2 + padding) * 2;
    const [across, down] = [side(map.width), side(map.height)];
    const right = x + width - (isCompact ? sized('gap') : 0);
    this.minimap = { x: right - across, y: this.top - sized('gap') - down, width: across, height: down };
  }

  /** A lane's place counts from 0. */
  laneTop(place: number): number {
    return this.canyon.y + this.walls[0] + place * this.laneHeight;
  }

  zoneBox(zone: number): Box {
    const { x, y, width, height } = this.canyon;
    const startOf = (place: number) => x + Math.round((place * width) / this.zones);
    return { x: startOf(zone - 1), y, width: startOf(zone) - startOf(zone - 1), height };
  }

  /** Imperials fly in the rear row, so theirs is on the left. */
  slotBox(side: Side, { zone, lane }: Slot): Box {
    const box = this.zoneBox(zone);
    const width = Math.min(this.widestSlot, Math.floor(this.canyon.width / this.zones / 2) - 2);
    return {
      x: Math.round(box.x + box.width * (side === 'rebels' ? 0.75 : 0.25) - width / 2),
      y: this.laneTop(LANES.indexOf(lane)),
      width,
      height: this.laneHeight,
    };
  }

  /** The width that a ship's tag has, from its slot's left. It runs on into an empty slot of the same zone. */
  tagReach(side: Side, slot: Slot, held: { side: Side; slot: Slot | null }[]): number {
    const { width } = this.slotBox(side, slot);
    const isTaken = held.some((other) => other.side === 'rebels' && sameSlot(other.slot, slot));
    const isPorts = slot.lane === 'middle' && slot.zone === this.zones;
    return side === 'rebels' || isTaken || isPorts ? width : Math.round(width * SPILL);
  }

  turretAt(zone: number): Point {
    const { x, y, width } = this.zoneBox(zone);
    return { x: x + width - this.turretSize, y: y + this.walls[0] / 2 };
  }
}
