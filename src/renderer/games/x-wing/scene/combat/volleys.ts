// What each kind of weapon fires. One projectile flies for each attack die: those that count strike, and the rest go wide.
import { distance, type Point } from '@shared/geometry/plane';
import { BASE_SIZE, PORT, isTurret, type Attack, type CardId } from '@shared/x-wing/table';
import type { ShipView } from '@shared/x-wing/view';
import { within } from '../../../../client/tween';
import { gunsOf } from '../../../../table/models';
import { TURN } from '../../../../table/painter';
import { COLOURS } from '../../../../table/palette';
import { between } from '../../../../table/pen';
import { projectileOf } from '../../art';
import { BEATS } from '../../timing';
import { FIRE, crackle, explode, flash, putLight, putRound, shockRing, sparks, streak } from '../bursts';
import { boltArt, flashArt, missileArt, ringArt } from './light-art';
import { angleOf, onModel, toward, unitOf, type Site } from './sites';

export type Look = 'laser' | 'heavy' | 'ion' | 'torpedo' | 'missile';

const LASERS = { rebels: 0xff3b30, imperials: 0x35f06a };
const OWN_LOOKS: Record<CardId, Look> = { protontorpedoes: 'torpedo', heavylasercannon: 'heavy' };
const MOST: Record<Look, number> = { laser: 5, heavy: 3, ion: 3, torpedo: 2, missile: 4 };
/** How far a guided weapon swings out on its way, in millimetres. */
const BOWS: Record<Look, number> = { laser: 0, heavy: 0, ion: 0, torpedo: 30, missile: 26 };
/** Between one projectile and the next, as a share of the event. */
const STAGGER = 0.05;
const TOWER_MUZZLE = 25;
const TAIL = [0, 0.06, 0.12, 0.18, 0.24, 0.3, 0.36, 0.42];

export function lookOf(attack: Attack, attacker: ShipView): Look {
  const kind = projectileOf(attack);
  return isTurret(attacker) ? 'heavy' : (OWN_LOOKS[attack.weapon] ?? (kind === 'warhead' ? 'missile' : kind));
}

/** Whether each projectile strikes. Torpedoes fly together, and always reach the port. */
export function strikesOf({ dice, outcome, target }: Attack, look: Look): boolean[] {
  const landed = (outcome?.hits ?? 0) + (outcome?.crits ?? 0);
  if (look === 'torpedo') return [0, 1].map(() => landed > 0 || target === PORT);
  return Array.from({ length: Math.min(MOST[look], Math.max(1, dice.red.length)) }, (_, nth) => nth < landed);
}

function muzzleOf(ship: ShipView, from: Site, to: Site, nth: number): Point {
  const [guns, base] = [gunsOf(ship.chassis), BASE_SIZE[ship.base]];
  const [aim, gun] = [angleOf(from, to), guns[nth % guns.length]];
  if (isTurret(ship)) return onModel({ ...from, rotation: aim }, base, [TOWER_MUZZLE, nth % 2 ? 3 : -3]);
  // Fixed guns cannot fire a shot to the side or astern.
  return gun && Math.cos(aim - from.rotation) > 0.6 ? onModel(from, base, gun) : toward(from, aim, from.size * 0.3);
}

interface Flight {
  site: Site;
  /** Its place, that share of the way to the target. A miss goes on past 1. */
  at(share: number): Point;
  share: number;
  unit: number;
  colour: number;
  alpha: number;
}

function drawProjectile(look: Look, { site, at, share, unit, colour, alpha }: Flight): void {
  const [head, rotation] = [at(share), angleOf(at(share - 0.01), at(share))];
  const tail = () => TAIL.map((lag) => at(Math.max(0, share - lag)));
  if (look === 'torpedo') {
    streak(site, tail(), colour, 9 * unit, alpha * 0.55);
    streak(site, tail().slice(0, 5), 0xffffff, 3 * unit, alpha * 0.9);
    putRound(site, flashArt(colour), head, 19 * unit, alpha, share * 3);
  } else if (look === 'missile') {
    streak(site, tail(), 0xd5dae2, 5 * unit, alpha * 0.5);
    site.layer.put(missileArt, { ...head, rotation, scale: unit, alpha });
  } else if (look === 'ion') {
    for (const [ring, place] of tail().slice(0, 3).entries())
      site.layer.put(ringArt(colour), { ...place, rotation, stretch: 0.45, scale: unit * (0.55 - ring * 0.13), alpha });
    putRound(site, flashArt(colour), head, 11 * unit, alpha);
  } else {
    // It grows out of the gun.
    const scale = unit * (look === 'heavy' ? 1.6 : 0.95);
    const length = Math.min(46 * scale, distance(at(0), head));
    site.layer.put(boltArt(colour), {
      ...toward(head, rotation, -length / 2),
      rotation,
      scale,
      stretch: length / (46 * scale),
      alpha,
    });
  }
}

function drawImpact(look: Look, site: Site, colour: number, age: number): void {
  if (look === 'ion') return crackle(site, age);
  if (look === 'torpedo' || look === 'missile')
    return explode(site, site.size * (look === 'torpedo' ? 0.7 : 0.42), age);
  const size = site.size * (look === 'heavy' ? 1.4 : 1);
  sparks(site, colour, size * 0.9, age, 8);
  flash(site, site, colour, size * 0.7, age);
}

/** The torpedoes have gone down the shaft, and light comes back up it. */
function drawSwallowed(port: Site, age: number): void {
  for (const wave of [0, 0.35]) shockRing(port, COLOURS.port, port.size * 3, within(age, wave, wave + 0.6));
  if (age > 0) putLight(port, flashArt(COLOURS.port), port, port.size * (0.6 + age * 2.6));
}

/** `isStill` draws each projectile on its way and its impact too, as one picture of the whole shot. */
export function drawVolley(
  attack: Attack,
  attacker: ShipView,
  [from, to]: [Site, Site],
  progress: number,
  isStill: boolean,
  isShielded: boolean,
): void {
  const look = lookOf(attack, attacker);
  const colour = {
    ion: COLOURS.ion,
    torpedo: COLOURS.port,
    missile: FIRE,
    laser: LASERS[attacker.side],
    heavy: LASERS[attacker.side],
  }[look];
  const unit = Math.min(unitOf(from), unitOf(to)) * (isTurret(attacker) && attacker.slot ? 1.4 : 1);
  const isGuided = BOWS[look] > 0;
  const isHome = attack.target === PORT && (attack.outcome?.crits ?? 0) > 0;
  strikesOf(attack, look).forEach((strikes, nth) => {
    const [start, side] = [muzzleOf(attacker, from, to, nth), nth % 2 ? 1 : -1];
    const across = angleOf(start, to) + (side * TURN) / 4;
    const aside = !strikes ? 0.8 + nth * 0.07 : attack.target !== PORT ? 0.05 * (nth + 1) : isHome ? 0 : 0.6;
    // At close quarters a miss is aimed at a point beyond the target, or it would fly off sideways.
    const beyond = strikes ? 0 : Math.max(0, to.size * 2.2 - distance(start, to));
    const end = toward(toward(to, angleOf(start, to), beyond), across, to.size * aside);
    const bow = (BOWS[look] * unit) / (1 + Math.floor(nth / 2));
    const at = (share: number) =>
      toward(between(start, end, share), across, Math.sin(Math.min(1, share) * Math.PI) * bow);
    const late = look === 'torpedo' ? 0 : nth * STAGGER;
    const time = (progress - late - BEATS.fire) / (BEATS.impact - BEATS.fire);
    const share = isStill ? (strikes ? 0.8 - nth * 0.15 : 1.25) : isGuided ? Math.max(0, time) ** 1.5 : time;

    if (share > 0 && share < (strikes ? 1 : 1.7))
      drawProjectile(look, { site: from, at, share, unit, colour, alpha: within(share, 1.7, 1.3) });
    flash(from, start, colour, 15 * unit, time * 3);
    const age = isStill ? 0.3 : within(progress, BEATS.impact + late, 1);
    if (isHome) return nth === 0 ? drawSwallowed(to, age) : undefined;
    if (strikes) drawImpact(look, { ...to, ...end, size: 40 * unit }, isShielded ? COLOURS.shield : FIRE, age);
  });
}
