import { distance, type Point, type Span } from '@shared/geometry/plane';
import type { RulerEnd } from '@shared/x-wing/aids';
import { RANGE_BAND } from '@shared/x-wing/table';
import { boxAround, boxHolds } from '../../../table/boxes';
import type { Layer } from '../../../table/layer';
import { TURN } from '../../../table/painter';
import { COLOURS } from '../../../table/palette';
import { between, dashed, through } from '../../../table/pen';
import { findShip } from '../state';
import { markObstructing } from './asteroids';
import { angleOf, sitePairs, toward } from './combat/sites';
import { pointOf, type Frame } from './frame';

interface Line {
  layer: Layer;
  ends: [Point, Point];
  /** In millimetres, if it was measured. */
  length?: number;
}

/**
 * The measured span itself where there is one. In the trench there is none, so a line joins the two pieces, in the
 * world and then on the board.
 */
export function linesOnScreen(frame: Frame, span: Span | null, from: RulerEnd, to: RulerEnd): Line[] {
  const { camera, layers } = frame;
  if (span)
    return [
      { layer: layers.effects, ends: [camera.toScreen(span.from), camera.toScreen(span.to)], length: span.length },
    ];
  if (typeof from === 'string' && typeof to === 'string')
    return sitePairs(frame, from, to).map((ends) => ({
      // On the board it runs under the names.
      layer: ends[0].layer === layers.boardEffects ? layers.board : ends[0].layer,
      ends,
    }));
  const [start, end] = [from, to].map((thing) =>
    typeof thing === 'string' ? pointOf(frame, thing) : camera.toScreen(thing),
  );
  return start && end ? [{ layer: layers.effects, ends: [start, end] }] : [];
}

/** Dice and notes keep off the line. */
export function keepClear({ taken }: Frame, [from, to]: [Point, Point]): void {
  const steps = Math.min(24, Math.ceil(distance(from, to) / 20) + 1);
  for (let step = 0; step <= steps; step++) taken.push(boxAround(between(from, to, step / steps), 8));
}

/** A bar crosses each end, and the line wherever a range band ends. */
function drawRule({ layer: { pen }, ends, length = 0 }: Line, color: number, isRefused: boolean): void {
  const across = angleOf(...ends) + TURN / 4;
  const bands = Array.from(
    { length: Math.floor(length / RANGE_BAND) },
    (_, band) => ((band + 1) * RANGE_BAND) / length,
  );
  through(pen, ends).stroke({ color: COLOURS.ink, width: 4, alpha: 0.45 });
  (isRefused ? dashed : through)(pen, ends);
  for (const share of length > 0 ? [0, ...bands, 1] : []) {
    const at = between(...ends, share);
    through(pen, [toward(at, across, 5), toward(at, across, -5)]);
  }
  pen.stroke({ color, width: 1.75 });
}

/** The label goes with the first line that is in sight. */
export function drawMeasuredLine(frame: Frame, lines: Line[], label: string, isRefused: boolean): void {
  const colour = isRefused ? COLOURS.danger : COLOURS.gold;
  for (const line of lines) {
    drawRule(line, colour, isRefused);
    keepClear(frame, line.ends);
  }
  const middles = lines.map(({ ends }) => between(...ends, 0.5));
  const about = middles.find((middle) => boxHolds(frame.camera.viewport, middle)) ?? middles.at(-1);
  if (about) frame.callouts.push({ lines: [label], about, colour });
}

/** `share` is how much of it has been drawn out from the ship. */
export function drawLock(frame: Frame, ship: string, target: string, share = 1): void {
  for (const [from, to] of sitePairs(frame, ship, target))
    dashed(from.layer.pen, [from, between(from, to, share)], 4).stroke({
      color: COLOURS.port,
      width: 1.5,
      alpha: 0.85,
    });
}

export function drawMeasurements(frame: Frame): void {
  const { ui, update } = frame;
  const about = findShip(update.view, ui.hovered ?? ui.inspected);
  for (const ship of about ? update.view.ships : [])
    for (const target of ship.locks) if (ship === about || target === about?.id) drawLock(frame, ship.id, target);

  const [{ measured, ruler }, { attack }] = [ui, update.view];
  // An attack draws its own line.
  const isOfAttack = measured?.from === attack?.attacker && measured?.to === attack?.target;
  if (!measured || (!ruler && (frame.event || isOfAttack))) return;
  const lines = linesOnScreen(frame, measured.span, measured.from, measured.to);
  markObstructing(frame, measured.obstructedBy);
  drawMeasuredLine(frame, lines, measured.label, measured.refusal !== null);
}
