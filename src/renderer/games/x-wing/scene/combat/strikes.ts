// A ship meets an asteroid, and rolls for it.
import type { XWingEvent } from '@shared/x-wing/events';
import type { Face } from '@shared/x-wing/table';
import type { ShipView } from '@shared/x-wing/view';
import { easeOut, within } from '../../../../client/tween';
import { COLOURS } from '../../../../table/palette';
import { markStruck } from '../asteroids';
import { FIRE, flash, putRound, sparks } from '../bursts';
import { pointOf, type Frame } from '../frame';
import { asteroidArt } from '../pieces/asteroid-art';
import { drawLoneDice } from './dice';
import { smokeArt } from './light-art';
import { drawRising } from './notes';
import { momentOf, sitesOf, toward } from './sites';

type Of<Type> = Extract<XWingEvent, { type: Type }>;

const CHIPS = 9;
const HARM: Partial<Record<Face, string>> = { hit: 'Hit: 1 damage', crit: 'Crit: 1 critical damage' };

/** Sparks, dust and chips of rock fly from each. */
export function drawStrike(frame: Frame, ship: ShipView, { asteroids, isOn }: Of<'struckAsteroids'>): void {
  const { camera, layers, update } = frame;
  const age = momentOf(frame, 0.3);
  markStruck(frame, asteroids);
  for (const { pose } of asteroids.flatMap((place) => update.view.asteroids[place] ?? [])) {
    const site = { ...camera.toScreen(pose), rotation: 0, size: 40 * camera.scale, layer: layers.effects };
    putRound(site, smokeArt(0), site, site.size * (0.4 + easeOut(age) * 0.6), (1 - age) * 0.6);
    for (let chip = 0; chip < CHIPS; chip++) {
      const at = toward(site, chip * 2.4, site.size * (0.3 + easeOut(age) * (0.7 + (chip % 4) * 0.2)));
      layers.effects.put(asteroidArt(1), { ...at, scale: camera.scale * 0.14, alpha: within(age, 1, 0.7) });
    }
    sparks(site, FIRE, site.size * 1.2, age, 14);
    flash(site, site, FIRE, site.size * 0.9, within(age, 0, 0.6));
  }
  const [site] = sitesOf(frame, ship.id);
  if (site) drawRising(frame, site, isOn ? 'On an asteroid' : 'Asteroid strike', COLOURS.danger, age * 0.8);
}

export function drawStrikeRoll(frame: Frame, event: Of<'asteroidRolled'>): void {
  const [from, asteroid] = [pointOf(frame, event.ship), frame.update.view.asteroids[event.asteroid]];
  if (!from || !asteroid) return;
  markStruck(frame, [event.asteroid]);
  const [about, outcome] = [frame.camera.toScreen(asteroid.pose), HARM[event.face] ?? 'No damage'];
  drawLoneDice(frame, { rolls: [event], from, about, title: 'Asteroid strike', outcome });
}
