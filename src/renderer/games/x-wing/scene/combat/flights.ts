// What goes with a ship as it moves: its engines' trails, its dive into the trench, and its way out.
import type { XWingEvent } from '@shared/x-wing/events';
import { BASE_SIZE } from '@shared/x-wing/table';
import type { ShipView } from '@shared/x-wing/view';
import { isMotionReduced } from '../../../../client/motion';
import { within } from '../../../../client/tween';
import type { Layer } from '../../../../table/layer';
import { enginesOf } from '../../../../table/models';
import { COLOURS } from '../../../../table/palette';
import { BEATS } from '../../timing';
import { FIRE, fireball, flash, putRound, reticle, shockRing, sparks, streak } from '../bursts';
import { slotSpot, sunkenSpot, surfaceSpot, type Frame } from '../frame';
import { drawGhost } from '../ghosts';
import { movingSlotSpot, movingSpot } from '../motion';
import { smokeArt } from './light-art';
import { drawHeadline } from './notes';
import { momentOf, onModel, sitesOf, toward, type Site } from './sites';

type Of<Type> = Extract<XWingEvent, { type: Type }>;

const WAKE = Array.from({ length: 10 }, (_, step) => step * 0.045);
const PUFFS = [0.04, 0.1, 0.17, 0.25, 0.34, 0.44, 0.55];

function trail(frame: Frame, ship: ShipView, layer: Layer, spotAt: typeof movingSpot): void {
  const spots = WAKE.flatMap((lag) => spotAt(frame, ship, Math.max(0, frame.progress - lag)) ?? []);
  const [width, alpha] = [Math.min(60, spots[0]?.size ?? 0) * 0.16, within(frame.progress, 1, 0.75)];
  for (const engine of enginesOf(ship.chassis)) {
    const points = spots.map((spot) => onModel(spot, BASE_SIZE[ship.base], engine));
    streak({ layer }, points, COLOURS[ship.side], width, alpha * 0.55);
    streak({ layer }, points.slice(0, 7), 0xffffff, width * 0.35, alpha * 0.9);
  }
}

export function drawWake(frame: Frame, ship: ShipView): void {
  if (isMotionReduced()) return;
  trail(frame, ship, ship.slot ? frame.layers.sunken : frame.layers.ships, movingSpot);
  if (frame.event?.type === 'advanced') trail(frame, ship, frame.layers.board, movingSlotSpot);
}

export function drawDive(frame: Frame, ship: ShipView, { slot }: Of<'enteredTrench'>): void {
  const { effects, boardEffects } = frame.layers;
  const age = momentOf(frame, 0.8);
  drawWake(frame, ship);
  for (const site of [
    { ...sunkenSpot(frame, ship, slot), layer: effects },
    { ...slotSpot(frame, ship, slot), layer: boardEffects },
  ]) {
    if (age < 0.9) reticle(site, COLOURS[ship.side], within(age, 0, 0.6));
    shockRing(site, COLOURS[ship.side], site.size * 1.2, within(age, 0.7, 1));
  }
}

/** Smoke marks the way that a ship was thrown. */
function drawSmoke(frame: Frame, ship: ShipView, site: Site): void {
  PUFFS.forEach((born, puff) => {
    const [at, age] = [movingSpot(frame, ship, born), within(frame.progress, born, born + 0.42)];
    if (at && age > 0) putRound(site, smokeArt(puff % 2), at, site.size * (0.25 + age * 0.4), (1 - age) * 0.7);
  });
}

export function drawExit(frame: Frame, ship: ShipView, { to, ejected }: Of<'leftTrench'>): void {
  const landing = { ...surfaceSpot(frame, ship, to), layer: frame.layers.ghosts };
  drawGhost(frame, `landing:${ship.id}`, ship, to, COLOURS[ship.side], 0.35);
  shockRing(landing, COLOURS[ship.side], landing.size * 1.5, within(momentOf(frame, 0.92), BEATS.landing - 0.02, 1));
  if (!ejected) return drawWake(frame, ship);
  const age = within(momentOf(frame, 0.2), 0, 0.45);
  for (const place of sitesOf(frame, ship.id)) {
    // The blast is under the ship that it throws out.
    const site = place.layer === frame.layers.effects ? { ...place, layer: landing.layer } : place;
    shockRing(site, FIRE, site.size * 1.8, age);
    fireball(site, site.size * 1.15, age, 4);
    sparks(site, COLOURS.gold, site.size * 2, age, 14);
    flash(site, site, FIRE, site.size * 1.3, within(age, 0, 0.4));
  }
  drawSmoke(frame, ship, landing);
  const peak = { x: landing.x, y: landing.y - landing.size * 0.7 };
  drawHeadline(
    frame,
    peak,
    landing.size * 1.7,
    ['Ejected', `${ship.name} is thrown out of the trench`],
    COLOURS.gold,
    0.05,
  );
}

/** It leaps away along its heading, and leaves a streak of light. */
export function drawEscape(frame: Frame, ship: ShipView): void {
  const [[site], age] = [sitesOf(frame, ship.id), momentOf(frame, 0.5)];
  if (!site) return;
  const head = toward(site, site.rotation, site.size * (0.5 + 9 * age ** 2));
  streak(site, [head, site], COLOURS.shield, site.size * 0.5, (1 - age) * 0.6);
  streak(site, [head, site], 0xffffff, site.size * 0.14, 1 - age);
  shockRing(site, COLOURS.green, site.size * 1.6, age);
  flash(site, site, COLOURS.shield, site.size * 1.2, within(age, 0.1, 0.7));
  drawHeadline(frame, site, site.size * 1.2, ['Got away', ship.name], COLOURS.green, 0.1);
}
