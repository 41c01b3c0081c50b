// Previews the dial or the option that is pointed at. Every pose comes from the main process.
import type { Pose } from '@shared/geometry/plane';
import type { Reason } from '@shared/play';
import type { DialPreview, MovePreview } from '@shared/x-wing/aids';
import { zoneRect } from '@shared/x-wing/trench';
import type { ShipView, View } from '@shared/x-wing/view';
import { COLOURS } from '../../../table/palette';
import { DIFFICULTY_COLOURS } from '../art';
import { decisionOf, findShip, previewOf, previewedOption } from '../state';
import { plannerElsewhere } from '../teammates';
import { markStruck } from './asteroids';
import { drawArc } from './arcs';
import { outlineBox } from './board';
import { drawBomb } from './bombs';
import { sunkenSpot, spotOf, surfaceSpot, type Frame, type Spot } from './frame';
import { FAINT, drawGhost, drawSlotGhost, drawTemplate } from './ghosts';
import { drawLanding } from './landings';
import { TEAMMATE, nameArt } from './name-tag';
import { suggestedPlan } from './pieces/reach';
import { drawReach } from './pieces/reach-ghosts';

function warnAbove(frame: Frame, { x, y, size }: Spot, warning: Reason | undefined): void {
  if (warning) frame.callouts.push({ lines: [warning.reason], about: { x, y: y - size / 2 }, colour: COLOURS.danger });
}

/** The zone that a ship would enter, in the world and on the board. */
function outlineZone(frame: Frame, zone: number, color: number): void {
  const { minX, maxX, minY, maxY } = zoneRect(frame.update.view.map, zone);
  const [from, to] = [frame.camera.toScreen({ x: minX, y: maxY }), frame.camera.toScreen({ x: maxX, y: minY })];
  frame.layers.ghosts.pen.roundRect(from.x, from.y, to.x - from.x, to.y - from.y, 6).stroke({ color, width: 2 });
  outlineBox(frame, frame.board.zoneBox(zone), color);
}

/** At the foot of the ghost, or of the ship itself if its dial leaves none. */
function nameGhost(frame: Frame, ship: ShipView, at: Spot, teammate: string): void {
  frame.layers.outlines.put(nameArt(teammate, 11 * frame.textScale), {
    x: at.x,
    y: at.y + at.size * 0.55,
    name: `planner:${ship.id}`,
  });
}

function drawDial(frame: Frame, ship: ShipView, preview: DialPreview, emphasis: 'planned' | 'picked' | 'lead'): void {
  const isBold = emphasis !== 'planned';
  const teammate = plannerElsewhere(frame.update, ship.seat);
  const usual = teammate ? TEAMMATE : isBold ? COLOURS.gold : COLOURS[ship.side];
  const colour = preview.warnings.length > 0 ? COLOURS.danger : usual;
  const here = spotOf(frame, ship);
  drawTemplate(frame, preview.template, DIFFICULTY_COLOURS[preview.difficulty], isBold ? 0.55 : 0.14);
  if (preview.pose) {
    if (emphasis === 'lead' && !preview.fatal && !preview.escapes && !preview.endsOnAsteroid)
      drawArc(frame, ship, preview.pose, 0.8);
    drawGhost(frame, `ghost:${ship.id}`, ship, preview.pose, colour, isBold ? 0.6 : FAINT);
  } else if (preview.slot) drawSlotGhost(frame, `ghost:${ship.id}`, ship, preview.slot, colour, isBold);
  else if (preview.enters !== null && (isBold || teammate)) outlineZone(frame, preview.enters, colour);
  else if (preview.fatal && ship.slot) outlineBox(frame, frame.board.slotBox(ship.side, ship.slot), COLOURS.danger);

  if (isBold) markStruck(frame, preview.asteroids);
  if (!here) return;
  const at = preview.pose
    ? surfaceSpot(frame, ship, preview.pose)
    : preview.slot
      ? sunkenSpot(frame, ship, preview.slot)
      : here;
  if (teammate) nameGhost(frame, ship, at, teammate);
  if (emphasis !== 'lead') return;
  if (preview.escapes) frame.callouts.push({ lines: [`${ship.name} gets away`], about: at, colour: COLOURS.green });
  warnAbove(frame, at, preview.warnings[0]);
}

/** Says whether the lead ship's arc has been drawn from a ghost. */
function drawDials(frame: Frame): boolean {
  const { update, ui, planned: picked } = frame;
  let hasGhostArc = false;
  for (const ship of update.view.ships) {
    const isPicked = picked.includes(ship.id);
    const dial = (isPicked ? ui.hoveredDial : null) ?? update.view.dials[ship.id];
    const preview = previewOf(update, ship.id, dial);
    if (!preview || update.view.phase !== 'planning' || frame.event) continue;
    const isLead = ship.id === picked[0];
    drawDial(frame, ship, preview, isLead ? 'lead' : isPicked ? 'picked' : 'planned');
    hasGhostArc ||= isLead && preview.pose !== null;
  }
  return hasGhostArc;
}

type Proposal = Partial<Pick<DialPreview, 'template' | 'pose' | 'slot' | 'enters'>>;

/** A move that nobody at this screen has picked. Gives the place where it ends. */
export function drawProposal(frame: Frame, name: string, ship: ShipView, move: Proposal, colour: number): Spot | null {
  const { template = [], pose, slot, enters = null } = move;
  drawTemplate(frame, template, colour, 0.4);
  if (pose) drawGhost(frame, name, ship, pose, colour, 0.6);
  if (slot) drawSlotGhost(frame, name, ship, slot, colour, true);
  if (enters !== null) outlineZone(frame, enters, colour);
  return pose ? surfaceSpot(frame, ship, pose) : slot ? sunkenSpot(frame, ship, slot) : spotOf(frame, ship);
}

/** In a colour of their own, so that they are not taken for dials that are set. */
function drawSuggestedDials(frame: Frame): void {
  const colour = COLOURS.shield;
  for (const [id, move] of Object.entries(suggestedPlan())) {
    const ship = findShip(frame.update.view, id);
    if (!ship || frame.event) continue;
    const about = drawProposal(frame, `suggested:${id}`, ship, move, colour);
    if (move.pose) frame.wanted.push(move.pose);
    if (about && id === frame.planned[0]) frame.callouts.push({ lines: [`Suggested: ${move.label}`], about, colour });
  }
}

/** A move that is not on the dial, with a note of the first bomb that it would meet. */
function drawMove(frame: Frame, ship: ShipView, pose: Pose, move: MovePreview | undefined, isRefused: boolean): void {
  const [warning] = move?.warnings ?? [];
  drawTemplate(frame, move?.template ?? [], DIFFICULTY_COLOURS.white, 0.4);
  markStruck(frame, move?.asteroids);
  if (!move?.escapes && !move?.endsOnAsteroid) drawArc(frame, ship, pose, 0.8);
  drawGhost(frame, `ghost:${ship.id}`, ship, pose, isRefused || warning ? COLOURS.danger : COLOURS.gold);
  warnAbove(frame, surfaceSpot(frame, ship, pose), warning);
}

function drawOption(frame: Frame): boolean {
  const { update, ui } = frame;
  const decision = decisionOf(update);
  const option = previewedOption(ui);
  const ship = findShip(update.view, option?.ship ?? decision?.ship);
  if (!decision || !option || !ship) return false;
  for (const { slot } of decision.options)
    if (slot) outlineBox(frame, frame.board.slotBox(ship.side, slot), COLOURS.gold, 1);
  // A seismic charge is the only offer in its decision, so show it faintly even while Decline is selected.
  const bomb = option.bomb ?? (decision.kind === 'ability' && decision.options.find((other) => other.bomb)?.bomb);
  if (bomb) drawBomb(frame, 'ghost-bomb', bomb, option.bomb ? 0.75 : 0.35);

  const isRefused = 'reason' in option || (option === ui.option && ship.id in ui.problems);
  if (option.slot)
    drawSlotGhost(
      frame,
      `ghost:${ship.id}`,
      ship,
      option.slot,
      isRefused || option.warning ? COLOURS.danger : COLOURS.gold,
      true,
    );
  const revealed = ui.moves?.revealed;
  if (option.pose) {
    if (revealed) drawGhost(frame, `revealed:${ship.id}`, ship, revealed.pose, COLOURS[ship.side], FAINT);
    drawMove(frame, ship, option.pose, ui.moves?.options[option.id], isRefused);
  } else if (revealed) drawMove(frame, ship, revealed.pose, revealed, false);
  return Boolean(option.pose ?? revealed);
}

const weaponInUse = ({ attack }: View, ship?: ShipView) => (attack?.attacker === ship?.id ? attack?.weapon : undefined);

export function drawPreviews(frame: Frame): void {
  const { update, ui } = frame;
  drawReach(frame);
  drawSuggestedDials(frame);
  const hasGhostArc = [drawDials(frame), drawOption(frame)].includes(true);
  const subject = findShip(update.view, ui.held ?? frame.subject ?? ui.hovered);
  const pose = subject?.pose ?? ui.placements.find(({ ship }) => ship === subject?.id)?.pose;
  const weapon = ui.inspected ? undefined : (previewedOption(ui)?.weapon ?? weaponInUse(update.view, subject));
  if (subject && pose && (!hasGhostArc || ui.inspected) && !frame.event) drawArc(frame, subject, pose, 1, weapon);
  drawLanding(frame);
}
