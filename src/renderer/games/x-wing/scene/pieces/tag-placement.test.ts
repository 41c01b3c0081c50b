import { toDegrees } from '@shared/geometry/plane';
import { shortestSpan } from '@shared/geometry/polygon';
import { cornersOf, overlaps } from '@shared/geometry/square';
import { describe, expect, it } from 'vitest';
import { centreOf, encloses, intersects, type Box } from '../../../../table/boxes';
import { seeded } from '../../../../table/painter';
import { placeTags, type Piece } from './tag-placement';

const MAT = { x: 0, y: 0, width: 2000, height: 1200 };
const STAGES = [
  { width: 14, height: 14 },
  { width: 40, height: 14 },
  { width: 58, height: 18 },
  { width: 84, height: 23 },
];

const ship = (id: string, x: number, y: number, rotation = 0, size = 50): Piece => ({
  id,
  x,
  y,
  rotation,
  size,
  isSunken: false,
  stages: STAGES,
});
const squareOf = ({ x, y, rotation, size }: Piece) => ({ pose: { x, y, heading: toDegrees(rotation) }, size });
const cornersOfBox = ({ x, y, width, height }: Box) => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
];
const holdsCentre = (piece: Piece, box: Box) =>
  overlaps(squareOf(piece), { pose: { ...centreOf(box), heading: 0 }, size: 1 });
const gapTo = (piece: Piece, box: Box) =>
  holdsCentre(piece, box) ? 0 : shortestSpan(cornersOf(squareOf(piece)), cornersOfBox(box)).length;

/** 31 ships, two of them large, packed at all angles into a corner of the mat. */
function melee(seed: number, size: number): Piece[] {
  const [next, pieces] = [seeded(seed), [] as Piece[]];
  for (let tries = 0; pieces.length < 31 && tries < 5000; tries++) {
    const [x, y] = [size * (1.5 + next() * 11), size * (1.5 + next() * 8)];
    const piece = ship(`ship-${pieces.length}`, x, y, next() * 7, pieces.length < 2 ? size * 2 : size);
    if (!pieces.some((other) => overlaps(squareOf(piece), squareOf(other)))) pieces.push(piece);
  }
  return pieces;
}

/** Base to base, so that those inside have no room at all. */
const ranks = (size: number) =>
  Array.from({ length: 31 }, (_, n) =>
    ship(`ship-${n}`, 300 + (n % 6) * size, 300 + Math.floor(n / 6) * size, 0, size),
  );

function faultsIn(pieces: Piece[], places: ReturnType<typeof placeTags>): string[] {
  return pieces.flatMap((piece) => {
    const place = places.get(piece.id);
    if (!place) return [`${piece.id} has no tag`];
    const others = pieces.filter((other) => other !== piece);
    const isOnAnother = (other: Piece) => gapTo(other, place.box) < (place.way === null ? 0.001 : 3.9);
    return [
      ...others.filter(isOnAnother).map(({ id }) => `is on ${id}`),
      ...others.filter(({ id }) => intersects(place.box, places.get(id)!.box)).map(({ id }) => `is on ${id}'s tag`),
      ...(place.way !== null && gapTo(piece, place.box) < 2.9 ? ['is on its own base'] : []),
      ...(gapTo(piece, place.box) > 5 + (place.stage > 0 && piece.size >= 30 ? piece.size * 1.7 : 0)
        ? ['has strayed']
        : []),
      ...(encloses(MAT, place.box) ? [] : ['is off the mat']),
    ].map((fault) => `${piece.id} ${fault}`);
  });
}

describe('placing tags', () => {
  it.each([24, 36, 60])('covers no base and no other tag in a crowd of bases %d pixels wide', (size) => {
    for (const pieces of [ranks(size), ...[1, 2, 3, 4, 5, 6].map((seed) => melee(seed, size))]) {
      expect(pieces).toHaveLength(31);
      expect(faultsIn(pieces, placeTags(pieces, MAT, new Map()))).toEqual([]);
    }
  });

  it('gives a lone ship its fullest tag, under its base unless it faces that way', () => {
    const places = placeTags([ship('east', 300, 300), ship('south', 900, 300, Math.PI / 2)], MAT, new Map());
    expect(places.get('east')).toMatchObject({ stage: 3, box: { y: 328 } });
    expect(places.get('south')!.box.y).toBeLessThan(275);
  });

  it('keeps the health of a ship that is hemmed in, on a longer stem', () => {
    const pieces = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((n) =>
      ship(`${n}`, 300 + (n % 3) * 50, 300 + Math.floor(n / 3) * 50),
    );
    const places = placeTags(pieces, MAT, new Map());
    expect(faultsIn(pieces, places)).toEqual([]);
    expect([...places.values()].filter(({ stage }) => stage === 0)).toEqual([]);
    const alone = placeTags([pieces[4]], MAT, places);
    expect(gapTo(pieces[4], alone.get('4')!.box)).toBeLessThan(5);
  });

  it('shrinks tags by stages in a crowd', () => {
    const stages = [...placeTags(melee(1, 36), MAT, new Map()).values()].map(({ stage }) => stage);
    expect(new Set(stages)).toEqual(new Set([0, 1, 2, 3]));
  });

  it('leaves each tag on its side of its base when another ship flies off', () => {
    for (const seed of [1, 2, 3, 4, 5, 6]) {
      const [gone, ...rest] = melee(seed, 48);
      const before = placeTags([gone, ...rest], MAT, new Map());
      before.delete(gone.id);
      const pieces = [{ ...gone, x: 1700 }, ...rest];
      const after = placeTags(pieces, MAT, before);
      expect(faultsIn(pieces, after)).toEqual([]);
      for (const [id, { way, stage, box }] of before) {
        if (
          gapTo(
            pieces.find((piece) => piece.id === id)!,
            box,
          ) > 5
        )
          continue;
        if (way !== null && stage > 0) expect(after.get(id)!.way).toBe(way);
        expect(after.get(id)!.stage).toBeGreaterThanOrEqual(stage);
      }
    }
  });

  it('gives a tower no tag, and none to a ship in the trench that is under another', () => {
    const pieces = [
      { ...ship('tower', 900, 300), stages: [] },
      { ...ship('sunken', 300, 300), isSunken: true },
      ship('over', 300, 300, 0, 100),
    ];
    expect([...placeTags(pieces, MAT, new Map()).keys()]).toEqual(['over']);
  });
});
