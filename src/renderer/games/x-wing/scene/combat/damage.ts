// What a hit does to a ship: its shields, its hull, and its end.
import type { XWingEvent } from '@shared/x-wing/events';
import { BASE_SIZE } from '@shared/x-wing/table';
import type { ShipView } from '@shared/x-wing/view';
import { within } from '../../../../client/tween';
import { modelOf } from '../../../../table/models';
import { COLOURS } from '../../../../table/palette';
import { trimOf } from '../../art';
import { BEATS } from '../../timing';
import { FIRE, explode, fireball, flash, shield, shockRing, sparks } from '../bursts';
import { pointOf, slotSpot, sunkenSpot, type Frame } from '../frame';
import { drawCrit, drawHeadline, drawRising } from './notes';
import { angleOf, momentOf, momentOfHit, sitesOf, toward, type Site } from './sites';

type Of<Type> = Extract<XWingEvent, { type: Type }>;

const LOSSES = { damage: 'Destroyed', fled: 'Flew off the table', wall: 'Hit the wall' };

/** Toward whoever is firing, or else straight ahead. */
function struckFrom(frame: Frame, site: Site, ship: ShipView): number {
  const { attack } = frame.update.view;
  const [from, to] = [attack && pointOf(frame, attack.attacker), pointOf(frame, ship.id)];
  return from && to && attack?.attacker !== ship.id ? angleOf(to, from) : site.rotation;
}

export function drawShieldChange(frame: Frame, ship: ShipView, { change }: Of<'shieldsChanged'>): void {
  const [sites, age] = [sitesOf(frame, ship.id), momentOfHit(frame)];
  for (const site of sites) shield(site, struckFrom(frame, site, ship), age, change > 0);
  if (sites[0]) drawRising(frame, sites[0], `${change > 0 ? '+' : '−'}${Math.abs(change)} shield`, COLOURS.shield, age);
}

export function drawHullDamage(frame: Frame, ship: ShipView, { card, damage }: Of<'cardDealt'>): void {
  const sites = sitesOf(frame, ship.id);
  const age = card ? within(momentOf(frame, 0.15), 0, 0.5) : momentOfHit(frame);
  for (const site of sites) {
    // Each hit tears at another part of the hull.
    const wound = {
      ...site,
      ...toward(site, struckFrom(frame, site, ship) + Math.sin(ship.damage * 2.4), site.size * 0.2),
    };
    const reach = Math.min(site.size, 70) * (card ? 1.5 : 1);
    if (card) shockRing(site, COLOURS.danger, site.size * 1.7, age);
    fireball(wound, reach * 0.5, age, 3);
    sparks(wound, FIRE, reach * 1.15, age, card ? 16 : 10);
  }
  const face = card && frame.update.aids.cards[card];
  if (sites[0] && face) drawCrit(frame, sites[0], face);
  else if (sites[0] && damage > 0) drawRising(frame, sites[0], `−${damage} hull`, FIRE, age);
}

export function drawDoom(frame: Frame, ship: ShipView): void {
  const [sites, age] = [sitesOf(frame, ship.id), momentOf(frame, 0.3)];
  for (const site of sites) fireball(site, site.size * 0.6, age, 4);
  if (sites[0]) drawHeadline(frame, sites[0], sites[0].size, ['Last shot', `${ship.name} still gets its turn`], FIRE);
}

export function drawCrash(frame: Frame, ship: ShipView, { slot }: Of<'crashed'>): void {
  const age = within(momentOf(frame, 0.62), BEATS.crash, 1);
  const inWorld = { ...sunkenSpot(frame, ship, slot), layer: frame.layers.effects };
  for (const site of [inWorld, { ...slotSpot(frame, ship, slot), layer: frame.layers.boardEffects }])
    explode(site, site.size * 0.8, age);
  if (age > 0) drawRising(frame, inWorld, 'Collision', FIRE, age);
}

export function drawLoss(frame: Frame, ship: ShipView, { cause }: Of<'destroyed'>): void {
  const [sites, progress] = [sitesOf(frame, ship.id), momentOf(frame, 0.38)];
  const art = modelOf(ship.chassis, trimOf(frame.update.view.seats, ship));
  for (const site of cause === 'fled' ? [] : sites) {
    for (const pop of [0, 1, 2]) {
      const age = within(progress, pop * 0.04, pop * 0.04 + 0.09);
      flash(site, toward(site, pop * 2.4, site.size * 0.25), FIRE, site.size * 0.5, age);
    }
    const radius = site.size * (site === sites[0] && ship.base === 'small' ? 1.5 : 1.15);
    explode(site, radius, within(progress, BEATS.burst, 1), { art, scale: site.size / BASE_SIZE[ship.base] });
  }
  if (sites[0])
    drawHeadline(frame, sites[0], sites[0].size * 1.4, [LOSSES[cause], ship.name], COLOURS[ship.side], BEATS.burst);
}
