// Notes on the table. They are drawn last, in the nearest place where they hide no ship, tag or line, or not at all.
import { clamp, type Point } from '@shared/geometry/plane';
import { linesOf, widthOf, type Art } from '../../../table/art';
import { boxAround, boxHolds, centreOf, grown, type Box } from '../../../table/boxes';
import { through } from '../../../table/pen';
import { COLOURS } from '../../../table/palette';
import { numeralsIn } from './arcs';
import { isClear } from './combat/clearing';
import type { Frame } from './frame';

const TEXT_SIZE = 12.5;
const WIDEST = 300;
/** How far from its point a note may lie, in pixels: in small steps nearby, and then in strides. */
const REACHES = [10, 20, 30, 40, 50, 60, 70, 80, 100, 120, 140, 160, 200, 250, 320, 400];
const DIRECTIONS = [
  [0, -1],
  [0, 1],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
  [1, 0],
  [-1, 0],
] as const;

function placeFor(frame: Frame, about: Point, { width, height }: Art): Box | null {
  const taken = [...frame.taken, ...(numeralsIn(frame) ?? [])];
  const { x, y, width: wide, height: high } = grown(frame.clear, -3);
  for (const ring of REACHES) {
    for (const [across, down] of DIRECTIONS) {
      const reach = ring * (across && down ? Math.SQRT1_2 : 1);
      const middle = {
        x: clamp(about.x + across * (reach + width / 2), x + width / 2, x + wide - width / 2),
        y: clamp(about.y + down * (reach + height / 2), y + height / 2, y + high - height / 2),
      };
      const box = boxAround(middle, width, height);
      if (isClear(grown(box, 2), frame.clear, taken)) return box;
    }
  }
  return null;
}

/** The first line leads, in the note's colour. */
function noteArt(lines: string[], colour: number, size: number): Art {
  const rows = lines.flatMap((line, index) => {
    const type = index === 0 ? { size, colour, weight: 700 } : { size: size * 0.92, colour: COLOURS.text, weight: 500 };
    return linesOf(line, { ...type, room: (WIDEST * size) / TEXT_SIZE }).map((words) => ({ words, type }));
  });
  const pitch = Math.round(size * 1.3);
  const width = Math.ceil(Math.max(...rows.map(({ words, type }) => widthOf(words, type))) + size * 1.6);
  const height = rows.length * pitch + Math.round(size * 0.75);
  return {
    key: `note|${size}|${colour}|${lines.join('|')}`,
    width: width + 2,
    height: height + 2,
    paint(painter) {
      painter.box(-width / 2, -height / 2, width, height, size, '#0a0f18ee', colour, 1.2);
      rows.forEach(({ words, type }, row) => painter.text(words, 0, (row - (rows.length - 1) / 2) * pitch + 0.5, type));
    },
  };
}

export function drawCallouts(frame: Frame): void {
  const { overlay, labels } = frame.layers;
  for (const { lines, about, colour } of frame.callouts) {
    const note = noteArt(lines, colour, TEXT_SIZE * frame.textScale);
    const box = placeFor(frame, about, note);
    if (!box) continue;
    const { x, y, width, height } = grown(box, -TEXT_SIZE);
    frame.taken.push(box);
    const nearest = { x: clamp(about.x, x, x + width), y: clamp(about.y, y, y + height) };
    // In the world, the line passes under the ships' tags.
    const { pen } = boxHolds(frame.board.box, about) ? overlay : labels;
    through(pen, [about, nearest]).stroke({ color: colour, width: 1, alpha: 0.7 });
    overlay.put(note, centreOf(box));
  }
}
