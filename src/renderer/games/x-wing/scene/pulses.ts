// Where teammates are pointing: rings and a name, or an arrow at the edge of the view if the place is out of sight.
import { clamp, type Point } from '@shared/geometry/plane';
import { isMotionReduced } from '../../../client/motion';
import { easeOut } from '../../../client/tween';
import { boxHolds, grown } from '../../../table/boxes';
import { COLOURS } from '../../../table/palette';
import { usePointing } from '../pointing';
import type { Frame } from './frame';
import { TEAMMATE, nameArt } from './name-tag';

/** In pixels, before the text's scale. */
const RADIUS = 16;
/** A ring spreads this often, each time for this many milliseconds. The mark then lies still, and needs no frames. */
const [RIPPLES, RIPPLE] = [3, 600];

/** Its tip is a radius ahead of `at`. */
function arrow(at: Point, towards: Point, radius: number): Point[] {
  const heading = Math.atan2(towards.y - at.y, towards.x - at.x);
  return [0, 2.4, Math.PI, -2.4].map((turn) => {
    const reach = turn === Math.PI ? radius * 0.3 : radius;
    return { x: at.x + reach * Math.cos(heading + turn), y: at.y + reach * Math.sin(heading + turn) };
  });
}

export function drawPulses(frame: Frame): void {
  const { camera, layers, textScale, update } = frame;
  const { pen } = layers.overlay;
  const radius = RADIUS * textScale;
  for (const { at, by, side, since } of usePointing.getState().pulses) {
    if (side !== update.view.side) continue;
    const [there, { viewport }] = [camera.toScreen(at), camera];
    const isInSight = boxHolds(viewport, there);
    const within = ({ x, y }: Point, across: number, down: number) => ({
      x: clamp(x, viewport.x + across, viewport.x + viewport.width - across),
      y: clamp(y, viewport.y + down, viewport.y + viewport.height - down),
    });
    const mark = isInSight ? there : within(there, radius * 1.5, radius * 1.5);
    if (isInSight) {
      pen.circle(mark.x, mark.y, radius).stroke({ color: COLOURS.ink, width: 6, alpha: 0.7 });
      pen.circle(mark.x, mark.y, radius).stroke({ color: TEAMMATE, width: 3 });
      pen.circle(mark.x, mark.y, radius / 4).fill(TEAMMATE);
    } else
      pen
        .poly(arrow(mark, there, radius))
        .fill(TEAMMATE)
        .stroke({ color: COLOURS.ink, width: 1.5 });

    const ripples = (performance.now() - since) / RIPPLE;
    if (ripples < RIPPLES && !isMotionReduced()) {
      const spread = easeOut(ripples % 1);
      pen.circle(mark.x, mark.y, radius * (1 + spread * 2)).stroke({ color: TEAMMATE, width: 3, alpha: 1 - spread });
      frame.isMoving = true;
    }
    const tag = nameArt(by, 13 * textScale, true);
    const isAbove = boxHolds(grown(viewport, radius), { x: mark.x, y: mark.y - radius * 4 });
    const beside = { x: mark.x, y: mark.y + (isAbove ? -2 : 2) * radius };
    const name = `${isInSight ? 'pulse' : 'pulse-arrow'}:${by}`;
    layers.overlay.put(tag, { ...within(beside, tag.width / 2, tag.height / 2), name });
  }
}
