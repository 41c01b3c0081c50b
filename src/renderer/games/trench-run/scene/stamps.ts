import { isTurret, type BombKind, type SquadSeat } from '@shared/trench-run/table';
import type { ShipView } from '@shared/trench-run/view';
import type { GraphicsContext } from 'pixi.js';
import { scatter } from '../../../table/scatter';
import { STAMP_SIZE, addShapes, once, stampOf } from '../../../table/stamps';
import { COLOURS } from '../../../table/palette';
import { SHIP_ART } from '../../../table/ship-art';
import { BOMB_ART, TOKEN_ART, squadBadge, type TokenName } from '../art';

const HALF = STAMP_SIZE / 2;

/** The base is drawn to its true edge, with the front one thickened. */
export const shipStamp = (ship: ShipView): GraphicsContext =>
  once(`ship:${ship.chassis}:${ship.side}`, (art) => {
    const { chassis, side, base } = ship;
    const isFixed = isTurret(ship);
    const edge = base === 'large' ? 3.5 : 6;
    art.rect(-HALF, -HALF, STAMP_SIZE, STAMP_SIZE).fill(isFixed ? 0x55637b : COLOURS[side]);
    art
      .rect(edge - HALF, edge - HALF, STAMP_SIZE - edge * (isFixed ? 2 : 3.2), STAMP_SIZE - edge * 2)
      .fill(isFixed ? 0x333e52 : COLOURS.ink);
    addShapes(art, SHIP_ART[chassis] ?? [], HALF * 0.84);
  });

export const tokenStamp = (token: TokenName): GraphicsContext => stampOf(`token:${token}`, TOKEN_ART[token]);

export const bombStamp = (bomb: BombKind): GraphicsContext => stampOf(`bomb:${bomb}`, BOMB_ART[bomb]);

export const handleStamp = (): GraphicsContext =>
  once('handle', (art) =>
    art
      .circle(0, 0, HALF)
      .fill(COLOURS.ink)
      .circle(0, 0, HALF * 0.8)
      .fill(COLOURS.gold),
  );

export function badgeStamp(seats: SquadSeat[], seat: string): GraphicsContext {
  const shapes = squadBadge(seats, seat);
  return stampOf(`badge:${JSON.stringify(shapes)}`, shapes);
}

/** Plating for the surface, in millimetres with y down. */
export const platingStamp = (width: number, height: number): GraphicsContext =>
  once(`plating:${width}:${height}`, (art) => {
    const PLATE = 100;
    const TONES = [0x1b222e, 0x1e2532, 0x202836, 0x1d2430];
    art.rect(0, 0, width, height).fill(0x161c26);
    let plate = 0;
    for (let x = 0; x < width; x += PLATE) {
      for (let y = 0; y < height; y += PLATE, plate++) {
        const [across, down] = [Math.min(PLATE, width - x), Math.min(PLATE, height - y)];
        art.rect(x + 1, y + 1, across - 2, down - 2).fill(TONES[Math.floor(scatter(plate, 0) * TONES.length)]);
        if (across < PLATE || down < PLATE) continue;
        art
          .rect(
            x + 8 + scatter(plate, 1) * 52,
            y + 8 + scatter(plate, 2) * 60,
            10 + scatter(plate, 3) * 24,
            6 + scatter(plate, 4) * 16,
          )
          .fill(0x283243);
      }
    }
  });
