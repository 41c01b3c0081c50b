// Where a ship would come down if it were thrown out of the trench.
import type { Landing } from '@shared/x-wing/view';
import { closed, dashed } from '../../../table/pen';
import { COLOURS } from '../../../table/palette';
import { findShip, previewedOption } from '../state';
import { namesOf } from '../wording';
import { cornersOfSpot, spotOf, surfaceSpot, type Frame } from './frame';
import { drawGhost, drawGhostBase } from './ghosts';

function shiftNote(frame: Frame, { pose, origin, shifted, touching }: Landing): string[] {
  if (!shifted) return [];
  const way =
    pose.y !== origin.y
      ? 'aside'
      : `${Math.round(Math.abs(pose.x - origin.x))} mm ${pose.x < origin.x ? 'back' : 'forward'}`;

  return [`shifted ${way}${touching.length > 0 ? ` by ${namesOf(frame.update.view, touching)}` : ''}`];
}

/** For the trench ship that is pointed at, inspected or under fire. */
export function drawLanding(frame: Frame): void {
  const { update, ui, layers, event } = frame;
  const underFire = event && 'attack' in event ? event.attack.target : update.view.attack?.target;
  const aimedAt = previewedOption(ui)?.shot ? previewedOption(ui)?.target : null;
  const ship = [ui.hovered, ui.inspected, aimedAt, underFire]
    .map((id) => findShip(update.view, id))
    .find((candidate) => candidate?.slot && update.aids.ships[candidate.id]?.landing);
  const landing = ship && update.aids.ships[ship.id]?.landing;
  const from = ship && spotOf(frame, ship);
  // While other ships move, the landing that was worked out before may no longer hold.
  if (!landing || !from || (event && !('attack' in event))) return;

  const warnings = update.aids.ships[ship.id]?.landingWarnings.map(({ reason }) => reason) ?? [];
  const colour = warnings.length > 0 ? COLOURS.danger : COLOURS[ship.side];
  const to = surfaceSpot(frame, ship, landing.pose);
  // Unless it is shifted, the ship itself is in sight under its ghost's base.
  if (landing.shifted) {
    drawGhost(frame, `landing:${ship.id}`, ship, landing.pose, colour, 0.6);
    dashed(layers.outlines.pen, [from, to]).stroke({ color: colour, width: 1.5, alpha: 0.8 });
    const origin = cornersOfSpot(surfaceSpot(frame, ship, landing.origin));
    dashed(layers.outlines.pen, closed(origin), 2).stroke({ color: COLOURS.text, width: 1, alpha: 0.7 });
  } else drawGhostBase(frame, `landing:${ship.id}`, ship, landing.pose, colour);
  const lines = [`${ship.name} lands here if ejected`, ...shiftNote(frame, landing), ...warnings];
  frame.callouts.push({ lines, about: { x: to.x, y: to.y - to.size / 2 }, colour });
}
