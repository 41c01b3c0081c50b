// The asteroids on the table, the one that is being placed, and the marks of those that a move or a shot meets.
import { gapBetween } from '@shared/geometry/outline';
import { toRadians, type Point } from '@shared/geometry/plane';
import { ASTEROID_REACH } from '@shared/x-wing/asteroids';
import { RANGE_BAND, type Asteroid } from '@shared/x-wing/table';
import { easeOut } from '../../../client/tween';
import { boxAround } from '../../../table/boxes';
import { TURN } from '../../../table/painter';
import { COLOURS } from '../../../table/palette';
import { through } from '../../../table/pen';
import { ASTEROID, askedIn, previewedOption } from '../state';
import { lieIn, type Frame, type Geometry, type Spot } from './frame';
import { asteroidArt } from './pieces/asteroid-art';
import { STRUCK, drawHandle } from './pieces/marks';

const RING_POINTS = 72;

/** A spot whose handle lies a little beyond the rock. */
export const asteroidGrip = ({ camera }: Geometry, { shape, pose }: Asteroid): Spot => ({
  ...camera.toScreen(pose),
  rotation: -toRadians(pose.heading),
  size: ((asteroidArt(shape).width / 2) * camera.scale + 34) / 2.3,
});

function putAsteroid(frame: Frame, { shape, pose }: Asteroid, name: string, { alpha = 1, size = 1 } = {}): void {
  const lie = lieIn(frame);
  const rotation = lie.rotation - toRadians(pose.heading);
  frame.layers.rocks.put(asteroidArt(shape), { ...lie.toScreen(pose), rotation, scale: lie.scale * size, alpha, name });
}

function outline({ camera, layers }: Frame, asteroid: Asteroid, color: number, tint: number): void {
  layers.guides.pen
    .poly(asteroid.outline.map((corner) => camera.toScreen(corner)))
    .fill({ color, alpha: tint })
    .stroke({ color, width: 2, join: 'round' });
}

const rings = new WeakMap<Asteroid, Point[]>();

/** The line that is one range band from the asteroid all the way round. */
function ringOf(asteroid: Asteroid): Point[] {
  const { pose, outline: corners } = asteroid;
  const ring =
    rings.get(asteroid) ??
    Array.from({ length: RING_POINTS }, (_, step) => {
      const angle = (step / RING_POINTS) * TURN;
      const at = (reach: number) => ({ x: pose.x + Math.cos(angle) * reach, y: pose.y + Math.sin(angle) * reach });
      // Each step closes most of the gap that is left.
      let reach = RANGE_BAND + ASTEROID_REACH;
      for (let tries = 0; tries < 3; tries++) reach -= gapBetween([at(reach)], corners) - RANGE_BAND;
      return at(reach);
    });
  rings.set(asteroid, ring);
  return ring;
}

function drawPlacing(frame: Frame): void {
  const { update, ui, camera, layers } = frame;
  for (const asteroid of update.view.asteroids) {
    const ring = ringOf(asteroid).map((point) => camera.toScreen(point));
    const { pen } = layers.rocks;
    pen.poly(ring).fill({ color: COLOURS.danger, alpha: 0.09 });
    for (let dash = 0; dash < ring.length; dash += 2) through(pen, ring.slice(dash, dash + 2));
    pen.stroke({ color: COLOURS.danger, width: 1.5, alpha: 0.75 });
  }
  const option = previewedOption(ui);
  if (!option?.asteroid) return;
  const [problem, grip] = [option === ui.option && ui.problems[ASTEROID], asteroidGrip(frame, option.asteroid)];
  const colour = problem ? COLOURS.danger : COLOURS.gold;
  putAsteroid(frame, option.asteroid, 'asteroid:held');
  outline(frame, option.asteroid, colour, problem ? 0.3 : 0);
  if (option === ui.option) drawHandle(frame, grip);
  frame.taken.push(boxAround(grip, grip.size * 3.6));
  if (problem) frame.callouts.push({ lines: [problem.reason], about: grip, colour });
}

export function drawAsteroids(frame: Frame): void {
  const { update, event, progress } = frame;
  const alpha = event?.type === 'asteroidsCleared' ? 1 - progress : 1;
  update.view.asteroids.forEach((asteroid, place) => putAsteroid(frame, asteroid, `asteroid:${place}`, { alpha }));
  if (event?.type === 'asteroidPlaced') {
    const fallen = easeOut(progress);
    putAsteroid(frame, event.asteroid, 'asteroid:placed', { alpha: fallen * 2, size: 1.7 - fallen * 0.7 });
  }
  if (askedIn(update)?.kind === 'asteroid') drawPlacing(frame);
}

/** Dice and notes keep off them. It comes after the ships' tags, which would fade for anything in their way. */
export function keepOffAsteroids({ update, camera, taken }: Frame): void {
  for (const { shape, pose } of update.view.asteroids)
    taken.push(boxAround(camera.toScreen(pose), asteroidArt(shape).width * 0.85 * camera.scale));
}

const placesIn = ({ update }: Frame, places: number[]) =>
  update.view.asteroids.flatMap((asteroid, place) => (places.includes(place) ? { asteroid, place } : []));

/** Each has a sign as well as a colour. */
export function markStruck(frame: Frame, places: number[] = []): void {
  const { camera, layers, textScale } = frame;
  for (const { asteroid, place } of placesIn(frame, places)) {
    outline(frame, asteroid, COLOURS.danger, 0.3);
    // While the strike is played, the sign would hide the ship.
    (frame.event ? layers.guides : layers.effects).put(STRUCK, {
      ...camera.toScreen(asteroid.pose),
      scale: textScale,
      name: `struck:${place}`,
    });
  }
}

/** In the colour of the die that they add. */
export function markObstructing(frame: Frame, places: number[] = []): void {
  for (const { asteroid, place } of placesIn(frame, places)) {
    outline(frame, asteroid, COLOURS.green, 0.14);
    frame.layers.guides.positions.set(`obstructing:${place}`, frame.camera.toScreen(asteroid.pose));
  }
}
