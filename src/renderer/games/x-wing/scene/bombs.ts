import { toRadians } from '@shared/geometry/plane';
import type { XWingEvent } from '@shared/x-wing/events';
import { BLAST_RANGE, BOMB_SIZE, RANGE_BAND, type Bomb } from '@shared/x-wing/table';
import { easeOut, within } from '../../../client/tween';
import { boxAround } from '../../../table/boxes';
import { COLOURS } from '../../../table/palette';
import { between } from '../../../table/pen';
import { bombArt } from '../art';
import { findShip } from '../state';
import { bandOutline } from './arcs';
import { FIRE, explode, flash, shockRing, sparks } from './bursts';
import { momentOf, sitesOf } from './combat/sites';
import type { Frame } from './frame';

const SEISMIC = 0x6fb8ff;

/** The token at its true size. A charge also shows its blast. */
export function drawBomb(frame: Frame, key: string, { card, owner, pose }: Bomb, alpha = 1): void {
  const { camera, layers } = frame;
  const at = camera.toScreen(pose);
  if (card === 'seismiccharges') {
    layers.bombs.pen
      .poly(bandOutline(frame, BOMB_SIZE[card], pose, BLAST_RANGE, 360))
      .fill({ color: COLOURS.danger, alpha: 0.12 * alpha })
      .stroke({ color: COLOURS.danger, width: 1.5, alpha: 0.8 * alpha });
  }
  const rotation = -toRadians(pose.heading);
  layers.bombs.put(bombArt(card), { ...at, rotation, scale: camera.scale, alpha, name: `${key}:${owner}` });
  frame.taken.push(boxAround(at, BOMB_SIZE[card] * camera.scale));
}

export function drawBombs(frame: Frame): void {
  const { update, ui, event, camera } = frame;
  for (const bomb of update.view.bombs ?? []) {
    const isGoingOff = event?.type === 'bombExploded' && event.bomb.owner === bomb.owner;
    drawBomb(frame, 'bomb', bomb, isGoingOff ? 1 - momentOf(frame, 0.3) : 1);
    const lines = update.aids.bombs[bomb.owner];
    if (lines && !event && ui.hoveredBomb === bomb.owner)
      frame.callouts.push({ lines, about: camera.toScreen(bomb.pose), colour: COLOURS.danger });
  }
}

/** It slides out from under its ship, spinning. */
export function drawDrop(frame: Frame, { ship, bomb }: Extract<XWingEvent, { type: 'bombDropped' }>): void {
  const left = 1 - easeOut(frame.progress);
  const place = between(bomb.pose, findShip(frame.update.view, ship)?.pose ?? bomb.pose, left);
  drawBomb(frame, 'bomb', { ...bomb, pose: { ...place, heading: bomb.pose.heading + left * 180 } });
}

/** A mine is a ball of fire. A charge is a blue wave that runs out to the edge of its blast. */
export function drawBlast(frame: Frame, { bomb, caught }: Extract<XWingEvent, { type: 'bombExploded' }>): void {
  const { camera, layers } = frame;
  const [size, age] = [BOMB_SIZE[bomb.card] * camera.scale, momentOf(frame, 0.36)];
  const site = { ...camera.toScreen(bomb.pose), rotation: 0, size, layer: layers.effects };
  if (bomb.card === 'proximitymines') explode(site, size * 0.9, age);
  else {
    const reach = size / 2 + BLAST_RANGE * RANGE_BAND * camera.scale;
    for (const wave of [0, 0.14]) shockRing(site, SEISMIC, reach * 1.05, within(age, wave, wave + 0.86));
    sparks(site, SEISMIC, reach, age, 20);
    flash(site, site, SEISMIC, reach * 0.8, within(age, 0, 0.5));
  }
  for (const victim of caught.flatMap((id) => sitesOf(frame, id)))
    sparks(victim, FIRE, victim.size, within(age, 0.2, 0.8));
}
