// A world's end, about the origin and as large as the station. It brightens once and then only fades.
import { easeOut, mix, within } from '../../../client/tween';
import { TURN, seeded, type Painter } from '../../../table/painter';
import { css } from '../../../table/palette';
import { fireArt, flashArt, smokeArt } from '../scene/combat/light-art';
import type { Reel } from './reel';

const RING_TILT = -0.2;
/** From the middle out. */
const RING = [...Array<string>(22).fill('#3c7cff00'), '#3c7cff20', '#4c9cff48', '#7fdcff90', '#f2fdff', '#7fdcff00'];

/** The ring is painted in halves, so that it passes behind the fire and in front of it. */
function paintRing(painter: Painter, progress: number, from: number): void {
  const spread = within(progress, 0.04, 1);
  const radius = mix(120, 1250, 1 - (1 - spread) ** 1.7);
  painter.at({ rotation: RING_TILT, alpha: Math.min(spread * 14, (1 - spread) * 2.2) }, () => {
    painter.context.scale(1, 0.22);
    painter.arc(0, 0, radius * 0.9, from, from + Math.PI, painter.radial(0, 0, radius, ...RING), radius * 0.2);
  });
}

function paintFire(reel: Reel, progress: number): void {
  const [luck, swell] = [seeded(2), easeOut(within(progress, 0, 0.6))];
  for (let cloud = 8; cloud >= 0; cloud--) {
    const [angle, reach] = [cloud * 2.4, Math.sqrt(cloud / 8) * mix(70, 200, swell) * (1 + progress * 0.2)];
    const [x, y, radius] = [Math.cos(angle) * reach, Math.sin(angle) * reach * 0.85, mix(90, 150 - cloud * 4, swell)];
    const burnt = within(progress, 0.3 + luck() * 0.15, 1.15 - cloud * 0.05);
    if (cloud > 4) reel.round(smokeArt(cloud % 2), x, y, radius, Math.min(burnt * 2, 1.15 - progress));
    reel.round(fireArt(cloud % 3), x, y, radius * (1 - burnt * 0.45), 1 - burnt);
  }
  reel.round(flashArt(0xffe2a0), 0, 0, mix(420, 160, within(progress, 0.05, 0.5)), within(progress, 0.5, 0.12));
}

function paintWreckage({ painter }: Reel, progress: number): void {
  const [luck, flung] = [seeded(5), easeOut(progress)];
  for (let piece = 0; piece < 170; piece++) {
    const [angle, reach, size] = [luck() * TURN, 60 + flung * (60 + luck() ** 2 * 860), luck()];
    const at = { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach * 0.8 };
    if (piece % 6 === 0)
      painter.at({ ...at, rotation: piece + progress * 5, scale: 5 + size * 17 }, () => {
        painter.path('M-1-.4.3-.7 1 .2-.3.6Z', 0x2a3140, css(0xff9d4c, 1 - progress), 0.09);
        painter.path('M-1-.4.3-.7.2 0Z', 0x66728a);
      });
    else
      painter.at({ ...at, rotation: angle, alpha: 1.3 - progress }, () =>
        painter.line(0, 0, -2 - 90 * size * (1 - flung), 0, piece % 2 ? 0xffe9b8 : 0xff9d5c, 1 + size * 1.8),
      );
  }
}

export function paintBlast(reel: Reel, progress: number): void {
  paintRing(reel.painter, progress, Math.PI);
  paintFire(reel, progress);
  paintWreckage(reel, progress);
  paintRing(reel.painter, progress, 0);
}

/** Fire spreads from the middle of a ball of radius 1. */
export function paintCracks(reel: Reel, ruin: number): void {
  const luck = seeded(6);
  for (let crack = 0; crack < 13 && ruin > 0; crack++) {
    const length = 0.6 + luck() * 0.36;
    const joints = [0, 1, 2, 3, 4, 5, 6, 7].map((joint) => {
      const [angle, reach] = [(crack / 13) * TURN + (luck() - 0.5) * 0.36, Math.min(joint / 7, ruin) * length];
      return [Math.cos(angle) * reach, Math.sin(angle) * reach] as const;
    });
    reel.painter.path(`M${joints.flat().join(' ')}`, null, '#ff6a2c70', 0.036 * ruin);
    reel.painter.path(`M${joints.flat().join(' ')}`, null, '#ffe9b8', 0.01 * ruin);
    const [x, y] = joints[3 + (crack % 5)] ?? [0, 0];
    reel.round(fireArt(crack % 3), x, y, within(ruin, 0.3 + crack * 0.045, 1) * 0.15);
  }
  reel.round(flashArt(0xffa23c), 0, 0, ruin * 0.2 + ruin ** 4 * 0.8);
}
