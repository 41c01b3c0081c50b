// Sparks, explosions and other marks that swell and fade about a point. `age` runs from 0 to 1.
import type { Point } from '@shared/geometry/plane';
import { easeOut, mix, within } from '../../../client/tween';
import type { Art } from '../../../table/art';
import { TURN, seeded } from '../../../table/painter';
import { COLOURS } from '../../../table/palette';
import { through } from '../../../table/pen';
import {
  RADIUS,
  crackleArt,
  fireArt,
  flashArt,
  glowArt,
  ringArt,
  shardArt,
  shieldArt,
  smokeArt,
  sparkArt,
} from './combat/light-art';
import { toward, unitOf, type Site } from './combat/sites';

export const FIRE = 0xffa23c;
const SHARDS = 6;

const isLive = (age: number) => age > 0 && age < 1;

/** Shows round art at a radius in pixels. */
export function putRound({ layer }: Site, art: Art, { x, y }: Point, radius: number, alpha = 1, rotation = 0): void {
  if (radius > 0.5) layer.put(art, { x, y, scale: radius / RADIUS, alpha, rotation });
}

/** The same for light, which adds to what is under it. */
export function putLight({ layer }: Site, art: Art, { x, y }: Point, radius: number, alpha = 1): void {
  layer.put(art, { x, y, scale: radius / RADIUS, alpha, isLight: true });
}

export function flash(site: Site, at: Point, colour: number, radius: number, age: number): void {
  if (isLive(age)) putLight(site, flashArt(colour), at, radius * mix(0.7, 1, easeOut(age)), 1 - age ** 2);
}

export function shockRing(site: Site, colour: number, radius: number, age: number): void {
  if (isLive(age)) putLight(site, ringArt(colour), site, radius * mix(0.15, 1, easeOut(age)), 1 - age ** 1.5);
}

export function sparks(site: Site, colour: number, radius: number, age: number, amount = 10): void {
  const luck = seeded(amount);
  for (let spark = 0; spark < amount && isLive(age); spark++) {
    const [rotation, speed] = [((spark + luck()) / amount) * TURN, 0.5 + luck() * 0.6];
    const at = toward(site, rotation, radius * speed * mix(0.2, 1, easeOut(age)));
    const scale = Math.min(2, radius / 36) * speed * (1.2 - age * 0.6);
    site.layer.put(sparkArt(colour), { ...at, rotation, scale, alpha: 1 - age ** 3 });
  }
}

/** Balls of fire that swell outward and turn to smoke. */
export function fireball(site: Site, radius: number, age: number, amount = 7): void {
  if (!isLive(age)) return;
  const luck = seeded(amount);
  const balls = Array.from({ length: amount }, (_, ball) => {
    const [out, late] = [Math.sqrt(ball / amount), luck()];
    const swell = easeOut(within(age, late * 0.1 * out, 0.45));
    const at = toward(site, ball * 2.4, radius * out * (0.62 * swell + 0.14 * age));
    return { at, ball, late, size: radius * swell * (0.66 - out * 0.24) };
  }).reverse();
  const smoke = Math.min(within(age, 0.1, 0.4), within(age, 1, 0.55)) * 0.85;
  for (const { at, ball, size } of balls) putRound(site, smokeArt(ball % 2), at, size * 1.2, smoke);
  for (const { at, ball, size, late } of balls) {
    const burnt = within(age, 0.28 + late * 0.16, 0.6 + late * 0.22);
    putRound(site, fireArt(ball % 3), at, size * (1 - burnt * 0.4), 1 - burnt);
  }
  putLight(site, glowArt(FIRE), site, radius * 1.5, within(age, 0.7, 0.15) * 0.6);
}

/** `model` is the ship that it tears apart. */
export function explode(site: Site, radius: number, age: number, model?: { art: Art; scale: number }): void {
  if (!isLive(age)) return;
  shockRing(site, 0xff9440, radius * 1.9, within(age, 0, 0.6));
  fireball(site, radius, age);
  for (let piece = 0; model && piece < SHARDS; piece++) {
    const flung = radius * easeOut(age) * (1.2 + (piece % 3) * 0.3);
    const at = toward(site, site.rotation + ((piece + 0.5) / SHARDS) * TURN, flung);
    const [rotation, alpha] = [site.rotation + age * (piece % 2 ? 3 : -2), within(age, 1, 0.75)];
    site.layer.put(shardArt(model.art, piece, SHARDS), {
      ...at,
      rotation,
      scale: model.scale * (1 - age * 0.3),
      alpha,
    });
  }
  sparks(site, COLOURS.gold, radius * 2.1, within(age, 0, 0.85), 18);
  flash(site, site, 0xffc46a, radius * 1.7, within(age, 0, 0.22));
}

/** It flares and breaks outward when a shield is lost, and closes in when one is gained. */
export function shield(site: Site, struckFrom: number, age: number, isGained: boolean): void {
  const radius = site.size * (isGained ? mix(1.3, 0.85, easeOut(age)) : mix(0.82, 0.98, easeOut(age)));
  putRound(site, shieldArt, site, radius, 1 - age ** 3, struckFrom);
  if (!isGained) flash(site, toward(site, struckFrom, radius * 0.92), COLOURS.shield, site.size * 0.6, age);
}

export function crackle(site: Site, age: number): void {
  if (!isLive(age)) return;
  putLight(site, glowArt(COLOURS.ion), site, site.size * 1.1, (1 - age) * 0.7);
  putRound(site, crackleArt(Math.floor(age * 3)), site, site.size * 0.9, 1 - age ** 4);
}

/** Four brackets that close on a target. */
export function reticle(site: Site, color: number, age: number): void {
  const closed = easeOut(age);
  const [reach, { pen }] = [site.size * mix(1.9, 0.95, closed), site.layer];
  for (let corner = 0; corner < 4; corner++) {
    const angle = (corner + closed * 0.5) * (TURN / 4);
    const arm = (side: number) => toward(site, angle + side * 0.27, reach * 0.81);
    through(pen, [arm(-1), toward(site, angle, reach), arm(1)]);
  }
  pen.stroke({ color, width: Math.max(1.5, Math.min(3, unitOf(site) * 2)), alpha: mix(0.3, 1, closed) });
}

/** A ribbon that is `width` wide at its first point and narrows to nothing at its last. */
export function streak({ layer }: Pick<Site, 'layer'>, points: Point[], color: number, width: number, alpha: number) {
  const edge = (side: number) =>
    points.map((point, index) => {
      const [ahead, behind] = [points[index - 1] ?? point, points[index + 1] ?? point];
      const across = Math.atan2(ahead.y - behind.y, ahead.x - behind.x) + (side * TURN) / 4;
      return toward(point, across, (width / 2) * (1 - index / (points.length - 1)));
    });
  if (points.length > 1 && alpha > 0) layer.pen.poly([...edge(1), ...edge(-1).reverse()]).fill({ color, alpha });
}
