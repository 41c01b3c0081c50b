// What the attack under way and the event being played add to the table, apart from the moving ship.
import type { XWingEvent } from '@shared/x-wing/events';
import type { ShipView } from '@shared/x-wing/view';
import { easeOut, mix, within } from '../../../client/tween';
import { COLOURS } from '../../../table/palette';
import { DIFFICULTY_COLOURS, TOKEN_LABELS, tokenArt } from '../art';
import { findShip } from '../state';
import { drawBlast, drawDrop } from './bombs';
import { reticle } from './bursts';
import { drawCrash, drawDoom, drawHullDamage, drawLoss, drawShieldChange } from './combat/damage';
import { drawCardDice } from './combat/dice';
import { drawDive, drawEscape, drawExit, drawWake } from './combat/flights';
import { drawRising } from './combat/notes';
import { momentOf, sitesOf } from './combat/sites';
import { drawStrike, drawStrikeRoll } from './combat/strikes';
import type { Frame } from './frame';
import { drawTemplate } from './ghosts';
import { drawLock } from './measurements';
import { drawSetUpEvent } from './set-up-events';
import { drawAttack } from './shots';

/** The token drops onto the ship. */
function drawGain(frame: Frame, { ship, token }: Extract<XWingEvent, { type: 'tokensChanged' }>): void {
  const [sites, age] = [sitesOf(frame, ship), momentOf(frame, 0.6)];
  for (const { x, y, layer } of sites)
    layer.put(tokenArt(token), {
      x,
      y,
      scale: mix(2.6, 1.3, easeOut(age)) * frame.textScale,
      alpha: within(age, 0, 0.3),
    });
  if (sites[0]) drawRising(frame, sites[0], TOKEN_LABELS[token], COLOURS.text, age * 0.8);
}

function drawEvent(frame: Frame, event: XWingEvent, ship: ShipView): void {
  switch (event.type) {
    case 'moved':
      drawTemplate(frame, event.template, DIFFICULTY_COLOURS[event.difficulty ?? 'white'], 0.45);
      return drawWake(frame, ship);
    case 'barrelRolled':
    case 'advanced':
      return drawWake(frame, ship);
    case 'enteredTrench':
      return drawDive(frame, ship, event);
    case 'leftTrench':
      return drawExit(frame, ship, event);
    case 'bombDropped':
      return drawDrop(frame, event);
    case 'crashed':
      return drawCrash(frame, ship, event);
    case 'destroyed':
      return drawLoss(frame, ship, event);
    case 'shieldsChanged':
      return drawShieldChange(frame, ship, event);
    case 'cardDealt':
      return drawHullDamage(frame, ship, event);
    case 'doomed':
      return drawDoom(frame, ship);
    case 'dieRolled':
      return drawCardDice(frame, event);
    case 'struckAsteroids':
      return drawStrike(frame, ship, event);
    case 'asteroidRolled':
      return drawStrikeRoll(frame, event);
    case 'escaped':
      return drawEscape(frame, ship);
    case 'tokensChanged':
      return drawGain(frame, event);
    case 'locked':
      drawLock(frame, ship.id, event.target, easeOut(frame.progress));
      for (const site of sitesOf(frame, event.target)) reticle(site, COLOURS.port, frame.progress);
  }
}

export function drawEffects(frame: Frame): void {
  const { event, update } = frame;
  if (update.view.attack) drawAttack(frame, update.view.attack);
  if (event?.type === 'bombExploded') return drawBlast(frame, event);
  if (event) drawSetUpEvent(frame, event);
  const ship = event && 'ship' in event ? findShip(update.view, event.ship) : undefined;
  if (event && ship) drawEvent(frame, event, ship);
}
