// An attack on the table: the aim and the dice for as long as it lasts, and the shot when it is resolved.
import { PORT, type Attack } from '@shared/trench-run/table';
import type { ShipView } from '@shared/trench-run/view';
import { millimetres } from '@shared/words';
import { isMotionReduced } from '../../../client/motion';
import { easeOut } from '../../../client/tween';
import { boxAround } from '../../../table/boxes';
import { COLOURS } from '../../../table/palette';
import { between } from '../../../table/pen';
import { lyingDice } from '../latest-dice';
import { findShip, shownLog } from '../state';
import { drawArc, hasArc } from './arcs';
import { putRound, reticle } from './bursts';
import { drawAttackDice } from './combat/dice';
import { ringArt } from './combat/light-art';
import { drawHeadline } from './combat/notes';
import { sitePairs, sitesOf } from './combat/sites';
import { drawVolley } from './combat/volleys';
import type { Frame } from './frame';
import { drawMeasuredLine, keepClear, linesOnScreen } from './measurements';

/** In pixels. */
const WORDS = 34;

/** Rings close on the port, as on a targeting screen. */
function drawRunIn(frame: Frame, attacker: ShipView): void {
  const sites = sitesOf(frame, PORT);
  for (const site of sites)
    for (const ring of [0, 1, 2]) {
      const closed = (frame.progress * 2 + ring / 3) % 1;
      putRound(site, ringArt(COLOURS.port), site, site.size * (2.6 - closed * 2.1), closed);
    }
  const lines: [string, string] = ['The shot at the port', `${attacker.name} needs one crit`];
  if (sites[0]) drawHeadline(frame, sites[0], sites[0].size * 1.5, lines, COLOURS.port);
}

function drawAim(frame: Frame, attack: Attack, attacker: ShipView): void {
  const opened = frame.event?.type === 'attackDeclared' ? frame.progress : 1;
  if (attacker.pose && attack.span && !hasArc(frame))
    drawArc(frame, attacker, attacker.pose, easeOut(opened), attack.weapon);
  const length = attack.span ? ` · ${millimetres(attack.span.length)}` : '';
  const lines = linesOnScreen(frame, attack.span, attack.attacker, attack.target);
  drawMeasuredLine(frame, lines, `Range ${attack.range}${length}`, false);
  if (frame.event?.type !== 'attackDeclared') return;
  if (attack.target === PORT) drawRunIn(frame, attacker);
  else for (const site of sitesOf(frame, attack.target)) reticle(site, COLOURS.gold, opened);
}

export function drawAttack(frame: Frame, attack: Attack): void {
  const { event, update, progress } = frame;
  const [attacker, pairs] = [findShip(update.view, attack.attacker), sitePairs(frame, attack.attacker, attack.target)];
  const [inWorld] = pairs;
  if (!attacker || !inWorld) return;
  if (lyingDice(shownLog()).isResolved) keepClear(frame, inWorld);
  else drawAim(frame, attack, attacker);
  if (event?.type === 'attackResolved') {
    const isShielded = (findShip(update.view, attack.target)?.shields ?? 0) > 0;
    for (const pair of pairs) drawVolley(attack, attacker, pair, progress, isMotionReduced(), isShielded);
  }
  // The target needs room for its shields and for the words that rise from it.
  const [, { x, y, size }] = inWorld;
  const words = WORDS * frame.textScale;
  frame.taken.push(boxAround({ x, y: y - words / 2 }, Math.max(size * 1.8, words * 2.4), size * 1.3 + words));
  // The camera is still on its way while the attack is declared.
  if (event?.type !== 'attackDeclared') drawAttackDice(frame, attack, between(...inWorld, 0.5));
}
