// XW-12 to XW-14. Worked out for a left-hand template that starts at the origin and points along +x, then mirrored.
import { boundedMemory } from '@engine/memory';
import { distance, movedBy, toDegrees, type Point, type Pose } from '@shared/geometry/plane';
import type { Polygon } from '@shared/geometry/polygon';
import type { Square } from '@shared/geometry/square';
import { TEMPLATE_WIDTH, type Maneuver } from '@shared/x-wing/table';

const STRAIGHT_PER_SPEED = 40;
const BANK = { angle: Math.PI / 4, radii: [80, 130, 180] };
const TURN = { angle: Math.PI / 2, radii: [35, 62.5, 90] };

export interface Template {
  length: number;
  /** Zero for a straight. */
  angle: number;
  radius: number;
  /** 1 for left, -1 for right. */
  hand: number;
}

export function templateFor({ bearing, speed }: Maneuver): Template {
  if (bearing === 'straight' || bearing === 'k-turn') {
    return { length: STRAIGHT_PER_SPEED * speed, angle: 0, radius: 0, hand: 1 };
  }
  const { angle, radii } = bearing.startsWith('bank') ? BANK : TURN;
  const radius = radii[speed - 1];
  if (!radius) throw new Error(`There is no ${bearing} template of speed ${speed}.`);
  return { length: radius * angle, angle, radius, hand: bearing.endsWith('left') ? 1 : -1 };
}

/** The centre line, continued straight at both ends. */
function pointAt({ length, angle, radius }: Template, along: number): Point {
  if (along <= 0 || angle === 0) return { x: along, y: 0 };
  const turned = Math.min(along, length) / radius;
  const beyond = Math.max(0, along - length);
  return {
    x: radius * Math.sin(turned) + beyond * Math.cos(angle),
    y: radius * (1 - Math.cos(turned)) + beyond * Math.sin(angle),
  };
}

/** How far along the path the front edge is, when the rear edge is at `along`. */
function frontAlong(template: Template, along: number, size: number): number {
  const { length, angle, radius } = template;
  if (angle === 0) return along + size;
  const [rear, end] = [pointAt(template, along), pointAt(template, length)];
  const toEnd = distance(rear, end);
  if (toEnd <= size) {
    const ahead = (end.x - rear.x) * Math.cos(angle) + (end.y - rear.y) * Math.sin(angle);
    return length - ahead + Math.sqrt(ahead ** 2 - toEnd ** 2 + size ** 2);
  }
  if (along >= 0) return along + 2 * radius * Math.asin(size / (2 * radius));
  const cosine = (2 * radius ** 2 + along ** 2 - size ** 2) / (2 * radius * Math.hypot(along, radius));
  return radius * (Math.atan2(along, radius) + Math.acos(cosine));
}

/** The move, in the base's own frame, that takes its rear edge to `along`. */
function offsetAlong(size: number, template: Template, along: number): Pose {
  const rear = pointAt(template, along);
  const front = pointAt(template, frontAlong(template, along, size));
  return {
    x: (size + rear.x + front.x) / 2,
    y: (template.hand * (rear.y + front.y)) / 2,
    heading: template.hand * toDegrees(Math.atan2(front.y - rear.y, front.x - rear.x)),
  };
}

/** The pose whose rear edge is `along` the path: from minus the base's size (the start) to the template's length. */
export const poseAlong = ({ pose, size }: Square, template: Template, along: number): Pose =>
  along <= -size ? pose : movedBy(pose, offsetAlong(size, template, along));

/** XW-13: where the move ends if nothing is in the way. */
export function endPose(base: Square, maneuver: Maneuver): Pose {
  const template = templateFor(maneuver);
  const end = poseAlong(base, template, template.length);
  return maneuver.bearing === 'k-turn' ? movedBy(end, { x: 0, y: 0, heading: 180 }) : end;
}

const DRAWN_SEGMENTS = 8;

/** Evenly spaced figures from `from` to `to`, enough to draw a smooth curve through. */
function samples(template: Template, from: number, to: number, onCurve = DRAWN_SEGMENTS): number[] {
  const segments = template.angle === 0 ? 1 : onCurve;
  const figures: number[] = [];
  for (let index = 0; index <= segments; index++) figures.push(from + ((to - from) * index) / segments);
  return figures;
}

/** Most moves are flown to their end, and those have few shapes. */
const wholePaths = boundedMemory<Pose[]>(200);

/** The poses to draw a move through, from its start until its rear edge is at `along`. */
export function pathOf(base: Square, maneuver: Maneuver, along: number): Pose[] {
  const [{ pose, size }, template] = [base, templateFor(maneuver)];
  const figures = () => samples(template, -size, along);
  if (along !== template.length) return figures().map((at) => poseAlong(base, template, at));
  const offsets = wholePaths(`${size} ${maneuver.bearing} ${maneuver.speed}`, () =>
    figures().map((at) => offsetAlong(size, template, at)),
  );
  return offsets.map((offset, place) => (place === 0 ? pose : movedBy(pose, offset)));
}

export function centreLine(
  { pose, size }: Square,
  maneuver: Maneuver,
  part?: { upTo: number; segments: number },
): Point[] {
  const template = templateFor(maneuver);
  return samples(template, 0, part?.upTo ?? template.length, part?.segments).map((along) => {
    const local = pointAt(template, along);
    const { x, y } = movedBy(pose, { x: size / 2 + local.x, y: template.hand * local.y });
    return { x, y };
  });
}

/** Enough for a curved template to stray from its chords by under 0.03 mm. */
const OUTLINE_SEGMENTS = 32;

/** The template's own shape as far as `upTo` along it, drawn `inset` inside its edges. */
export function templateOutline({ pose, size }: Square, maneuver: Maneuver, upTo: number, inset: number): Polygon {
  const template = templateFor(maneuver);
  const edge = (offset: number) =>
    samples(template, inset, upTo - inset, OUTLINE_SEGMENTS).map((along) => {
      const [{ x, y }, turned] = [pointAt(template, along), template.angle && along / template.radius];
      return movedBy(pose, {
        x: size / 2 + x - offset * Math.sin(turned),
        y: template.hand * (y + offset * Math.cos(turned)),
      });
    });
  const half = TEMPLATE_WIDTH / 2 - inset;
  return [...edge(half), ...edge(-half).reverse()];
}
