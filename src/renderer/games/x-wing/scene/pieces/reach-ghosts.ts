// Everywhere that the enemy which is pointed at could end up.
import type { DialPreview } from '@shared/x-wing/aids';
import type { Difficulty } from '@shared/x-wing/table';
import type { Art } from '../../../../table/art';
import { COLOURS } from '../../../../table/palette';
import { through } from '../../../../table/pen';
import { DIFFICULTY_COLOURS } from '../../art';
import { outlineBox } from '../board';
import { surfaceSpot, type Frame } from '../frame';
import { drawGhost, drawSlotGhost } from '../ghosts';
import { enemyReach, pointedEnemy } from './reach';

const OPACITY = 0.22;

/** Each difficulty has a shape, so that none depends on colour. */
const SHAPES: Record<Difficulty, string> = {
  green: 'M-7.5 0a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0 -15 0',
  white: 'M-6.5 -6.5h13v13h-13z',
  red: 'M0 -10L9.5 6.5H-9.5z',
};

/** A manoeuvre's speed. A Koiogran turn has a K, since it ends where a straight does. */
function markOf({ maneuver, difficulty }: DialPreview): Art {
  const words = maneuver ? `${maneuver.bearing === 'k-turn' ? 'K' : maneuver.speed}` : '↑';
  return {
    key: `reach|${difficulty}|${words}`,
    width: 22,
    height: 22,
    paint(painter) {
      painter.path(SHAPES[difficulty], DIFFICULTY_COLOURS[difficulty], COLOURS.ink, 1.2);
      painter.text(words, 0, 1, { size: 10, weight: 800, colour: COLOURS.ink });
    },
  };
}

export function drawReach(frame: Frame): void {
  const { update, ui, layers, camera, board, event, textScale } = frame;
  const ship = pointedEnemy(update, ui);
  if (!ship || event) return;
  for (const entry of enemyReach()) {
    const { pose, slot, enters, template, fatal } = entry;
    const [name, color] = [`reach:${ship.id}:${entry.dial}`, DIFFICULTY_COLOURS[entry.difficulty]];
    if (slot) drawSlotGhost(frame, name, ship, slot, color, false);
    if (slot) outlineBox(frame, board.slotBox(ship.side, slot), color, 1);
    if (enters !== null) outlineBox(frame, board.zoneBox(enters), color, 1);
    if (!pose || fatal) continue;
    const line = template.map((point) => camera.toScreen(point));
    if (line.length > 1) through(layers.ghosts.pen, line).stroke({ color, width: 1, alpha: 0.35 });
    drawGhost(frame, name, ship, pose, color, OPACITY);
    // At the nose, where the marks of two ghosts in one place lie apart.
    const { x, y, size, rotation } = surfaceSpot(frame, ship, pose);
    const nose = { x: x + Math.cos(rotation) * size * 0.26, y: y + Math.sin(rotation) * size * 0.26 };
    layers.effects.put(markOf(entry), { ...nose, scale: textScale * (size < 36 ? 0.75 : 1) });
    if (ship.id === ui.inspected) frame.wanted.push(pose);
  }
}
