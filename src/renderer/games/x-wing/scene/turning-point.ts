// A review's turning point on the table: what was played, and the better move beside it.
import type { Ghost, TurningPoint } from '@shared/review';
import { zoneRect } from '@shared/x-wing/trench';
import { dashed } from '../../../table/pen';
import { markedMoves } from '../../../ui/review-ui';
import { findShip, type TrenchUpdate } from '../state';
import { reticle } from './bursts';
import type { Interest } from './camera/interest';
import { placesOn } from './camera/room';
import { sitePairs } from './combat/sites';
import { pointOf, type Frame } from './frame';
import { keepClear } from './measurements';
import { drawProposal } from './previews';

function drawAim(frame: Frame, { ship, target }: Ghost, color: number): void {
  for (const [from, to] of target ? sitePairs(frame, ship, target) : []) {
    dashed(from.layer.pen, [from, to], 7).stroke({ color, width: 2 });
    keepClear(frame, [from, to]);
    reticle(to, color, 1);
  }
}

export function drawTurningPoint(frame: Frame): void {
  const { turningPoint, update } = frame;
  for (const { move, word, colour } of turningPoint ? markedMoves(turningPoint) : []) {
    const { ghosts = [] } = move;
    for (const ghost of ghosts) {
      const ship = findShip(update.view, ghost.ship);
      if (!ship) continue;
      const end = drawProposal(frame, `${word.toLowerCase()}:${ship.id}`, ship, ghost, colour);
      const about = ghost.target && !ghost.pose ? pointOf(frame, ghost.target) : end;
      drawAim(frame, ghost, colour);
      // A deployment has a ghost for every ship, and one note serves them all.
      const isOneMove = ghost.label === move.label;
      if (!about || (isOneMove && ghost !== ghosts[0])) continue;
      frame.callouts.push({ lines: [isOneMove ? word : `${word}: ${ship.name}`, ghost.label], about, colour });
    }
  }
}

/** Both moves from end to end, for the camera. Ships that are far apart would be tiny, so only the first is needed. */
export function interestOfPoint(update: TrenchUpdate, point: TurningPoint): Interest | null {
  const { at, ship, slot } = placesOn(update);
  const ghosts = markedMoves(point).flatMap(({ move }) => move.ghosts ?? []);
  const roomOf = (ghost: Ghost) => [
    ...ship(ghost.ship),
    ...ship(ghost.target),
    ...at(ghost.ship, ghost.pose),
    ...slot(ghost.ship, ghost.slot),
  ];
  const needed = ghosts.filter((ghost) => ghost.ship === ghosts[0]?.ship).flatMap(roomOf);
  const zones = ghosts.flatMap(({ enters }) => (enters === undefined ? [] : zoneRect(update.view.map, enters)));
  const wanted = [...ghosts.flatMap(roomOf), ...zones];
  return needed.length > 0 ? { needed, wanted, ships: [...new Set(ghosts.map((ghost) => ghost.ship))] } : null;
}
