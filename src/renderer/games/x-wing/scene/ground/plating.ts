// The Death Star's skin: panels cut again and again, each with its own machinery. Lengths are in millimetres.
import type { Art } from '../../../../table/art';
import { boxAround, grown, type Box } from '../../../../table/boxes';
import type { Size } from '../../../../table/camera';
import { TURN, seeded, type Painter } from '../../../../table/painter';

const LARGEST_PLAIN_PLATE = 230;
const GROOVE = '#0b0f16';
const SHADOW = '#02050b66';
const WINDOWS = ['#ffe2a8c0', '#ffe2a870', '#bfe0ffa0'];

/** `tone` is a lightness in percent. `light` is how much of the sun reaches it, from 0 to 1. */
interface Finish {
  painter: Painter;
  next: () => number;
  tone: number;
  light: number;
}
type Detail = (finish: Finish, box: Box) => void;

function shade({ tone, light }: Finish, by: number): string {
  const level = Math.max(0, (tone + by) * light * 2.55);
  return `rgb(${Math.round(level * 0.86)},${Math.round(level * 0.97)},${Math.round(level * 1.17)})`;
}

function fill({ painter: { context } }: Finish, colour: string, x: number, y: number, width: number, height: number) {
  context.fillStyle = colour;
  context.fillRect(x, y, width, height);
}

/** A flat face with its edges toward the light lit, or the others if it is sunk. */
function slab(finish: Finish, { x, y, width, height }: Box, by: number, edge = 0.6, isSunk = false): void {
  const [lit, dark] = [shade(finish, by + 8), shade(finish, by - 10)];
  fill(finish, isSunk ? lit : dark, x, y, width, height);
  fill(finish, isSunk ? dark : lit, x, y, width - edge, height - edge);
  fill(finish, shade(finish, by), x + edge, y + edge, width - edge * 2, height - edge * 2);
}

const inset = (box: Box, by: number): Box => grown(box, -by);

function raise(finish: Finish, box: Box, rise: number, by: number): void {
  const { x, y, width, height } = box;
  const [right, bottom, across, down] = [x + width, y + height, rise * 0.75, rise];
  finish.painter.poly(
    [
      [right, y],
      [right + across, y + down],
      [right + across, bottom + down],
      [x + across, bottom + down],
      [x, bottom],
    ],
    SHADOW,
  );
  slab(finish, box, by, 0.8);
}

const windows: Detail = (finish, { x, y, width, height }) => {
  const row = y + height * (0.3 + finish.next() * 0.4);
  for (let along = x + 3; along < x + Math.min(width - 4, 26); along += 3.2) {
    const colour = WINDOWS[Math.floor(finish.next() * (WINDOWS.length + 1))];
    fill(finish, colour ?? GROOVE, along, row, 1.5, 1);
  }
};

const building: Detail = (finish, box) => {
  const base = { ...inset(box, 2.4), width: box.width - 6.4, height: box.height - 7 };
  raise(finish, base, 3, 3);
  if (Math.min(base.width, base.height) < 13) return;
  const upper = inset(base, 3);
  raise(finish, { ...upper, width: upper.width * (0.4 + finish.next() * 0.5), height: upper.height * 0.6 }, 2, 6);
  windows(finish, { ...base, y: base.y + base.height - 3.4, height: 1 });
};

const vent: Detail = (finish, box) => {
  const { x, y, width, height } = inset(box, 2.4);
  slab(finish, { x, y, width, height }, -9, 0.6, true);
  if (width > height)
    for (let at = x + 1.6; at < x + width - 2; at += 2.6) fill(finish, shade(finish, 0), at, y + 1, 1.2, height - 2);
  else for (let at = y + 1.6; at < y + height - 2; at += 2.6) fill(finish, shade(finish, 0), x + 1, at, width - 2, 1.2);
};

const dome: Detail = (finish, box) => {
  const { painter } = finish;
  const [x, y, radius] = [box.x + box.width / 2, box.y + box.height / 2, Math.min(box.width, box.height, 34) * 0.3];
  painter.disc(x, y, radius * 1.3, shade(finish, -3), shade(finish, -7), 0.5);
  painter.disc(x + radius * 0.28, y + radius * 0.36, radius, SHADOW);
  const skin = painter.radial(x - radius / 2, y - radius / 2, radius * 1.8, shade(finish, 14), shade(finish, -8));
  painter.disc(x, y, radius, skin);
};

const shaft: Detail = (finish, box) => {
  const { painter } = finish;
  const [x, y, radius] = [box.x + box.width / 2, box.y + box.height / 2, Math.min(box.width, box.height) * 0.38];
  const bowl = painter.linear(x - radius, y - radius, x + radius, y + radius, shade(finish, -15), shade(finish, 2));
  painter.disc(x, y, radius, bowl, shade(finish, 4), 0.9);
  for (let angle = 0; angle < TURN; angle += TURN / 10)
    painter.line(x, y, x + Math.cos(angle) * radius, y + Math.sin(angle) * radius, SHADOW, 0.6);
  painter.disc(x, y, radius * 0.3, shade(finish, 2), shade(finish, -10), 0.6);
};

const pipes: Detail = (finish, box) => {
  const bed = inset(box, 2);
  const isAcross = bed.width > bed.height;
  const [length, breadth] = isAcross ? [bed.width, bed.height] : [bed.height, bed.width];
  const bar = (by: number, along: number, aside: number, long: number, thick: number) =>
    isAcross
      ? fill(finish, shade(finish, by), bed.x + along, bed.y + aside, long, thick)
      : fill(finish, shade(finish, by), bed.x + aside, bed.y + along, thick, long);
  slab(finish, bed, -11, 0.6, true);
  for (let aside = 1.8; aside < breadth - 3; aside += 3.8) {
    bar(-2, 0.6, aside, length - 1.2, 2.3);
    bar(7, 0.6, aside + 0.3, length - 1.2, 0.7);
    bar(3, 2 + finish.next() * (length - 7), aside - 0.4, 2.6, 3.1);
  }
};

const greebles: Detail = (finish, box) => {
  const { next } = finish;
  for (let left = 3 + (box.width * box.height) / 260; left > 0; left--) {
    const [width, height] = [1.6 + next() * 4, 1.6 + next() * 3];
    const [x, y] = [box.x + 1.5 + next() * (box.width - width - 4), box.y + 1.5 + next() * (box.height - height - 4)];
    fill(finish, SHADOW, x + 0.8, y + 1, width, height);
    fill(finish, shade(finish, 3 + next() * 6), x, y, width, height);
  }
};

const hatch: Detail = (finish, box) => slab(finish, inset(box, 2.6), -2.5, 0.6, true);

/** Each as often as it is listed. Most panels stay bare, so that the pieces stand out. */
const DETAILS = [
  building,
  building,
  building,
  vent,
  vent,
  dome,
  shaft,
  pipes,
  greebles,
  greebles,
  hatch,
  hatch,
  windows,
  windows,
];
const BARE_SHARE = 0.42;

export function plating(finish: Finish, box: Box, depth = 0): void {
  const { next } = finish;
  const { x, y, width, height } = box;
  const longest = Math.max(width, height);
  if (longest > 52 || (longest > 17 && next() > depth * 0.085)) {
    const cut = 0.3 + Math.round(next() * 4) / 10;
    // The first cuts are channels, and the rest are seams.
    const gap = depth < 2 ? 0.7 : 0;
    const parts =
      width > height
        ? [
            { x, y, width: width * cut - gap, height },
            { x: x + width * cut + gap, y, width: width * (1 - cut) - gap, height },
          ]
        : [
            { x, y, width, height: height * cut - gap },
            { x, y: y + height * cut + gap, width, height: height * (1 - cut) - gap },
          ];
    for (const part of parts) plating({ ...finish, tone: finish.tone + (next() - 0.5) * 2.8 }, part, depth + 1);
    return;
  }
  slab(finish, box, 0, 0.6);
  if (Math.min(width, height) < 10 || next() < BARE_SHARE) return;
  DETAILS[Math.floor(next() * DETAILS.length)]?.(finish, box);
}

/** One plate, in a groove that hides how its edges are rounded to pixels. Beyond the mat it lies in shadow. */
export const plateArt = ({ width, height }: Size, kind: number, isBeyond: boolean): Art => ({
  key: `plate|${width}|${height}|${kind}|${isBeyond}`,
  width,
  height,
  isOpaque: true,
  paint(painter) {
    const next = seeded(kind * 7 + 3);
    const finish = { painter, next, tone: 25 + next() * 3, light: isBeyond ? 0.42 : 1 };
    const face = inset({ x: -width / 2, y: -height / 2, width, height }, 1.3);
    fill(finish, GROOVE, -width, -height, width * 2, height * 2);
    // A very large plate has larger machinery, and not more of it, so that it paints as quickly.
    const scale = Math.max(1, Math.max(width, height) / LARGEST_PLAIN_PLATE);
    painter.at({ scale }, () => plating(finish, boxAround({ x: 0, y: 0 }, face.width / scale, face.height / scale)));
    if (!isBeyond) {
      const sheen = painter.linear(face.x, face.y, -face.x, -face.y, '#dfeaff16', '#dfeaff00', '#02050b26');
      painter.box(face.x, face.y, face.width, face.height, 0, sheen);
    }
    fill(finish, shade(finish, 18), face.x, face.y, face.width, 0.7);
    fill(finish, shade(finish, 12), face.x, face.y, 0.7, face.height);
  },
});
