// An attack on the table: the aim and the dice for as long as it lasts, and the shot when it is resolved.
import { isCutBy } from '@shared/geometry/outline';
import { isObstructed } from '@shared/x-wing/phrases';
import { PORT, type Attack } from '@shared/x-wing/table';
import type { ShipView } from '@shared/x-wing/view';
import { millimetres } from '@shared/words';
import { isMotionReduced } from '../../../client/motion';
import { easeOut } from '../../../client/tween';
import { boxAround, type Box } from '../../../table/boxes';
import { COLOURS } from '../../../table/palette';
import { between } from '../../../table/pen';
import { lyingDice } from '../latest-dice';
import { findShip, shownLog } from '../state';
import { drawArc, numeralsIn } from './arcs';
import { markObstructing } from './asteroids';
import { putLight, reticle } from './bursts';
import { drawAttackDice } from './combat/dice';
import { ringArt } from './combat/light-art';
import { drawHeadline } from './combat/notes';
import { sitePairs, sitesOf, type Site } from './combat/sites';
import { drawVolley } from './combat/volleys';
import type { Frame } from './frame';
import { drawMeasuredLine, keepClear, linesOnScreen } from './measurements';

/** The height of a line of words, in pixels. */
const WORDS = 34;

/** Rings close on the port, as on a targeting screen. */
function drawRunIn(frame: Frame, attacker: ShipView): void {
  const sites = sitesOf(frame, PORT);
  for (const site of sites)
    for (const ring of [0, 1, 2]) {
      const closed = (frame.progress * 2 + ring / 3) % 1;
      putLight(site, ringArt(COLOURS.port), site, site.size * (2 - closed * 1.5), closed);
    }
  const lines: [string, string] = ['The shot at the port', `${attacker.name} needs one crit`];
  if (sites[0]) drawHeadline(frame, sites[0], sites[0].size * 1.5, lines, COLOURS.port);
}

function drawAim(frame: Frame, attack: Attack, attacker: ShipView): void {
  const opened = frame.event?.type === 'attackDeclared' ? frame.progress : 1;
  if (attacker.pose && attack.span && !numeralsIn(frame))
    drawArc(frame, attacker, attacker.pose, easeOut(opened), attack.weapon);
  const length = attack.span ? ` · ${millimetres(attack.span.length)}` : '';
  const lines = linesOnScreen(frame, attack.span, attack.attacker, attack.target);
  const [{ span }, isHidden] = [attack, isObstructed(attack)];
  if (span && isHidden) {
    const { asteroids } = frame.update.view;
    markObstructing(
      frame,
      asteroids.flatMap(({ outline }, place) => (isCutBy(outline, span.from, span.to) ? place : [])),
    );
  }
  drawMeasuredLine(frame, lines, `Range ${attack.range}${length}${isHidden ? ' · obstructed' : ''}`, false);
  if (frame.event?.type !== 'attackDeclared') return;
  if (attack.target === PORT) drawRunIn(frame, attacker);
  else for (const site of sitesOf(frame, attack.target)) reticle(site, COLOURS.gold, opened);
}

/** Room that the dice leave: for the range's label and numerals, and for the target's shields and the words over it. */
function sparedBy(frame: Frame, [from, to]: [Site, Site]): Box[] {
  const words = WORDS * frame.textScale;
  const target = boxAround(
    { x: to.x, y: to.y - words / 2 },
    Math.max(to.size * 1.8, words * 2.4),
    to.size * 1.3 + words,
  );
  return [target, boxAround(between(from, to, 0.5), words * 4, words * 2.4), ...(numeralsIn(frame) ?? [])];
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
  // The camera is still on its way while the attack is declared.
  if (event?.type !== 'attackDeclared')
    drawAttackDice(frame, attack, between(...inWorld, 0.5), sparedBy(frame, inWorld));
}
