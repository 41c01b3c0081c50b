import { movedBy, type Point, type Pose } from '@shared/geometry/plane';
import { pointAtReach } from '@shared/geometry/square';
import { ARC_DEGREES, BASE_SIZE, MAX_RANGE, PRIMARY, RANGE_BAND, isTurret, type Ship } from '@shared/x-wing/table';
import { lettering } from '../../../table/art';
import { boxAround, type Box } from '../../../table/boxes';
import { COLOURS } from '../../../table/palette';
import { dashed, through } from '../../../table/pen';
import type { Frame } from './frame';

const DEGREES_PER_SEGMENT = 3;
const RANGES = Array.from({ length: MAX_RANGE }, (_, band) => band + 1);
/** The light fades with range. A whole circle gets half as much. */
const FILLS = [0.2, 0.13, 0.07];

/** Where the arcs' numerals are, in each frame that has an arc. */
const numerals = new WeakMap<Frame, Box[]>();
export const numeralsIn = (frame: Frame): Box[] | undefined => numerals.get(frame);

/** Range is measured from the base's edge, so a band's outline is a rounded square and not a circle. */
export function bandOutline({ camera }: Frame, size: number, pose: Pose, range: number, spread: number): Point[] {
  const segments = Math.ceil(spread / DEGREES_PER_SEGMENT);
  return Array.from({ length: segments + 1 }, (_, index) => {
    const degrees = spread * (index / segments - 0.5);
    return camera.toScreen(movedBy(pose, pointAtReach(size, range * RANGE_BAND, degrees)));
  });
}

interface Fan {
  size: number;
  pose: Pose;
  spread: number;
  strength: number;
  fill: number;
  /** Dashed along its sides, since only the primary weapon fires through it. */
  isRear?: boolean;
}

function drawFan(frame: Frame, { size, pose, spread, strength, fill, isRear }: Fan): void {
  const { camera, textScale, layers } = frame;
  const { pen } = layers.guides;
  const gold = (alpha: number, width = 1) => ({ color: COLOURS.gold, alpha: alpha * strength, width });
  const write = (words: string, range: number, degrees: number) => {
    const art = lettering(words, { size: 16 * textScale, weight: 800, colour: COLOURS.gold, isOutlined: true });
    const at = camera.toScreen(movedBy(pose, pointAtReach(size, range * RANGE_BAND, degrees)));
    layers.guides.put(art, { ...at, alpha: strength });
    numeralsIn(frame)?.push(boxAround(at, words.length * 12 * textScale, 16 * textScale));
  };
  const apex = camera.toScreen(pose);
  let inner = [apex];
  for (const range of RANGES) {
    const outline = bandOutline(frame, size, pose, range, spread);
    // Bands are filled side by side, so no pixel is filled twice.
    if (fill > 0) pen.poly([...outline, ...inner.toReversed()]).fill(gold((FILLS[range - 1] ?? 0) * fill));
    through(pen, outline).stroke(gold(0.6, 1.25));
    if (!isRear) write(String(range), range - 0.18, Math.min(spread / 2, 45) - 16 / range - 2);
    inner = outline;
  }
  if (isRear) write('rear', MAX_RANGE - 0.5, 24);
  if (spread < 360)
    (isRear ? dashed : through)(pen, [...inner.slice(0, 1), apex, ...inner.slice(-1)]).stroke(gold(0.9, 1.5));
}

/** The firing arcs with their range bands, and dashed bands all round for a ship with a turret. */
export function drawArc(frame: Frame, ship: Ship, pose: Pose, strength = 1, weapon = PRIMARY): void {
  const { allRoundRange = 0, rearArc = false } = frame.update.aids.ships[ship.id] ?? {};
  // A turbolaser has no front worth marking, so its bands are drawn solid.
  const isRound = isTurret(ship) && allRoundRange === MAX_RANGE;
  // A large translucent fill is slow without a GPU, so only a frame's first arc is filled.
  const fill = numerals.has(frame) ? 0 : isRound ? 0.5 : 1;
  const fan = { size: BASE_SIZE[ship.base], pose, spread: isRound ? 360 : ARC_DEGREES[ship.base], strength, fill };
  numerals.set(frame, numeralsIn(frame) ?? []);
  drawFan(frame, fan);
  if (weapon === PRIMARY && rearArc)
    drawFan(frame, { ...fan, pose: movedBy(pose, { x: 0, y: 0, heading: 180 }), fill: fill / 2, isRear: true });

  const { pen } = frame.layers.guides;
  for (const range of isRound ? [] : RANGES.slice(0, allRoundRange)) {
    const outline = bandOutline(frame, fan.size, pose, range, 360);
    for (let dash = 0; dash < outline.length - 1; dash += 2) through(pen, outline.slice(dash, dash + 2));
    pen.stroke({ color: COLOURS.gold, width: 1.25, alpha: 0.55 * strength });
  }
}
