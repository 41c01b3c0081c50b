// What a piece wears besides its tag: the sign of an objective, a warning, or the handle that turns it.
import type { ShipView } from '@shared/x-wing/view';
import type { Art } from '../../../../table/art';
import type { Layer } from '../../../../table/layer';
import { COLOURS } from '../../../../table/palette';
import { dashed } from '../../../../table/pen';
import { objectiveArt, objectiveOn } from '../../objective-marks';
import { handleOf, type Frame, type Spot } from '../frame';
import { HANDLE } from './base-art';

export const STRUCK: Art = {
  key: 'struck',
  width: 24,
  height: 24,
  paint(painter) {
    const burst =
      'M0 -11L2.8 -5.6L8.6 -7.6L6.2 -2L11 1.6L5.2 3.4L5.6 9.6L0 6.2L-5.6 9.6L-5.2 3.4L-11 1.6L-6.2 -2L-8.6 -7.6L-2.8 -5.6z';
    painter.path(burst, COLOURS.danger, COLOURS.ink, 1.2);
    painter.text('!', 0, 0.6, { size: 11, weight: 900, colour: COLOURS.ink });
  },
};

/** A gun's bolt, barred. */
const NO_FIRE: Art = {
  key: 'no-fire',
  width: 22,
  height: 22,
  paint(painter) {
    painter.disc(0, 0, 9.6, '#0a0f18');
    painter.path('M-6 -2.4H6M-6 2.4H6', null, COLOURS.text, 1.8);
    painter.disc(0, 0, 9.4, null, COLOURS.danger, 2);
    painter.line(-6.6, 6.6, 6.6, -6.6, COLOURS.danger, 2.2);
  },
};

export function drawHandle({ layers, textScale }: Frame, spot: Spot): void {
  const [handle, { x, y, size, rotation }] = [handleOf(spot), spot];
  const nose = { x: x + (size / 2) * Math.cos(rotation), y: y + (size / 2) * Math.sin(rotation) };
  dashed(layers.outlines.pen, [nose, handle], 4).stroke({ color: COLOURS.gold, width: 1.5 });
  layers.outlines.put(HANDLE, { ...handle, rotation, scale: textScale, name: 'handle' });
}

/** At the upper corners of its base, and never so large as to hide it. */
export function drawMarks(frame: Frame, layer: Layer, ship: ShipView, spot: Spot & { alpha?: number }): void {
  const { update, event, textScale } = frame;
  const { x, y, size, alpha } = spot;
  const put = (art: Art, across: number, name: string) =>
    layer.put(art, {
      x: x + across * size * 0.48,
      y: y - size * 0.44,
      scale: textScale * (size < 40 ? 0.7 : 1),
      alpha,
      name,
    });
  const objective = objectiveOn(update.view, ship);
  if (objective) put(objectiveArt(objective.type), -1, `objective:${ship.id}`);
  // The aids are those from before the events that are being played, in which it may have flown off.
  const hasMoved = event !== null && update.view.phase === 'activation' && ship.id === update.view.active;
  if (!update.aids.ships[ship.id]?.isOnAsteroid || hasMoved) return;
  put(NO_FIRE, 1, `grounded:${ship.id}`);
  const isTopical = update.view.phase === 'combat' || ship.id === frame.ui.hovered;
  if (isTopical && !event)
    frame.callouts.push({ lines: ['On an asteroid: cannot fire'], about: spot, colour: COLOURS.danger });
}
