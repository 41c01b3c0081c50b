// Finds each tag a place beside its base, over no base and no other tag. Lengths are pixels, and y is down.
import { distance, toRadians, type Point } from '@shared/geometry/plane';
import { boxAround, encloses, grown, intersects, type Box } from '../../../../table/boxes';
import type { Size } from '../../../../table/camera';

export interface Piece extends Point {
  id: string;
  rotation: number;
  size: number;
  /** In the trench, so a ship on the surface may be over it. */
  isSunken: boolean;
  /** The sizes of its tag, from the one that says least. A tower has none. */
  stages: Size[];
}

export interface Place {
  stage: number;
  /** One of the ways out from the base, or null for a tag that sits on the base itself. */
  way: number | null;
  box: Box;
}

interface Tag {
  piece: Piece;
  ways: number[];
  was: Place | undefined;
  near: Piece[];
}

const GAP = 3;
/** A tag keeps further from other bases than from its own, or it could be read as theirs. */
const BERTH = 4;
/** In degrees clockwise from the right: under the base for choice, then over it, beside it, and at its corners. */
const BEARINGS = [90, 270, 0, 180, 70, 110, 250, 290, 45, 135, 225, 315, 22, 158, 202, 338];
/** How far a tag may stand off on its stem, in widths of its base. */
const STEMS = [0, 0.5, 1.1, 1.7];
const WAYS = STEMS.flatMap((stem) =>
  BEARINGS.map((degrees) => ({ x: Math.cos(toRadians(degrees)), y: Math.sin(toRadians(degrees)), stem })),
);
const FAR_WAYS = [...WAYS.keys()].slice(BEARINGS.length);
/** Among smaller bases, stems would be a tangle. */
const LEAST_FOR_STEM = 30;

const dot = (a: Point, b: Point) => a.x * b.x + a.y * b.y;

/** The four axes that can part a box from a base, each with how far apart their centres must be along it. */
function partings({ rotation, size }: Piece, { width, height }: Size, gap: number): [Point, number][] {
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  const [a, b] = [Math.abs(cos), Math.abs(sin)];
  return [
    [{ x: 1, y: 0 }, (size * (a + b) + width) / 2 + gap],
    [{ x: 0, y: 1 }, (size * (a + b) + height) / 2 + gap],
    [{ x: cos, y: sin }, (size + width * a + height * b) / 2 + gap],
    [{ x: -sin, y: cos }, (size + width * b + height * a) / 2 + gap],
  ];
}

function covers(box: Box, piece: Piece, gap: number): boolean {
  const apart = { x: box.x + box.width / 2 - piece.x, y: box.y + box.height / 2 - piece.y };
  if (Math.abs(apart.x) > box.width / 2 + piece.size || Math.abs(apart.y) > box.height / 2 + piece.size) return false;
  return partings(piece, box, gap).every(([axis, least]) => Math.abs(dot(apart, axis)) < least);
}

function boxBeside(piece: Piece, size: Size, way: Point & { stem: number }): Box {
  const clear = Math.min(...partings(piece, size, GAP).map(([axis, least]) => least / Math.abs(dot(way, axis))));
  const reach = clear + way.stem * piece.size;
  return boxAround({ x: piece.x + way.x * reach, y: piece.y + way.y * reach }, size.width, size.height);
}

/** The ways ahead come last, since a tag there hides the base's arrowhead. */
function waysFrom({ rotation }: Piece): number[] {
  const ahead = { x: Math.cos(rotation), y: Math.sin(rotation) };
  const isAhead = (way: number) => Number(dot(WAYS[way] ?? ahead, ahead) > 0.7);
  return [...BEARINGS.keys()].sort((a, b) => isAhead(a) - isAhead(b));
}

/** With no room beside it, a ship's least tag sits on the back of its base, as far back as it fits. */
function boxOnBase({ x, y, rotation, size }: Piece, { width, height }: Size): Box {
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  const back = Math.max(0, size - GAP - width * Math.abs(cos) - height * Math.abs(sin)) / 2;
  return boxAround({ x: x - cos * back, y: y - sin * back }, width, height);
}

/**
 * Every piece gets its least tag before any gets a fuller one, and earlier pieces choose first. `settled` has the places
 * of the pieces that have not moved: their tags keep to the same side for as long as there is room.
 */
export function placeTags(pieces: Piece[], bounds: Box, settled: ReadonlyMap<string, Place>): Map<string, Place> {
  const places = new Map<string, Place>();
  const furthest = Math.max(...pieces.flatMap(({ size, stages }) => stages.map(({ width }) => size * 5.5 + width * 2)));
  const tagged = pieces
    .filter(({ stages }) => stages.length > 0)
    .map((piece) => ({
      piece,
      ways: waysFrom(piece),
      was: settled.get(piece.id),
      near: pieces.filter((other) => other !== piece && distance(piece, other) < furthest),
    }));

  const tryPlacing = ({ piece, near }: Tag, stage: number, ways: number[]) =>
    ways.some((way) => {
      const [size, direction] = [piece.stages[stage], WAYS[way]];
      if (!size || !direction) return false;
      const box = boxBeside(piece, size, direction);
      const spaced = grown(box, 1);
      const isInTheWay = (other: Piece) => {
        const theirs = places.get(other.id)?.box;
        return covers(box, other, BERTH) || (theirs !== undefined && intersects(spaced, theirs));
      };
      return encloses(bounds, box) && !near.some(isInTheWay) && places.set(piece.id, { stage, way, box });
    });
  // A tag on a long stem comes back as soon as there is room.
  const wayOf = (place?: Place) => (typeof place?.way === 'number' && place.way < BEARINGS.length ? [place.way] : []);

  // A settled tag changes sides only if it would otherwise lose the ship's health, which the second stage shows.
  const isSettled = ({ was }: Tag, place: Place, stage: number) =>
    was?.way === place.way && (stage > 1 || was.stage === 0);
  const grow = (tags: Tag[], stage: number) => {
    for (const tag of tags) {
      const place = places.get(tag.piece.id);
      if (place && place.way !== null && place.stage < stage)
        tryPlacing(tag, stage, [place.way, ...(isSettled(tag, place, stage) ? [] : tag.ways)]);
    }
  };

  // Ships on the surface go first, since those in the trench have a tag on its board too.
  for (const isSunken of [false, true]) {
    const tags = tagged.filter(({ piece }) => piece.isSunken === isSunken);
    for (const tag of tags) tryPlacing(tag, 0, wayOf(tag.was));
    for (const tag of tags) if (!places.has(tag.piece.id)) tryPlacing(tag, 0, tag.ways);
    for (const tag of tags) if (tag.was) tryPlacing(tag, tag.was.stage, wayOf(tag.was));
    grow(tags, 1);
    // Sooner than lose the ship's health and tokens, a tag stands off.
    for (const tag of isSunken ? [] : tags)
      if (!places.get(tag.piece.id)?.stage && tag.piece.size >= LEAST_FOR_STEM) tryPlacing(tag, 1, FAR_WAYS);
  }
  for (let stage = 2; tagged.some(({ piece }) => stage < piece.stages.length); stage++) grow(tagged, stage);
  for (const { piece } of tagged) {
    const [least] = piece.stages;
    if (least && !piece.isSunken && !places.has(piece.id))
      places.set(piece.id, { stage: 0, way: null, box: boxOnBase(piece, least) });
  }
  return places;
}
