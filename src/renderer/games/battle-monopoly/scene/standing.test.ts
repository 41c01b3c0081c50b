import { SPACES } from '@shared/battle-monopoly/board';
import { CHARACTER_IDS } from '@shared/battle-monopoly/characters';
import { describe, expect, it } from 'vitest';
import { centreOf, encloses, grown, intersects } from '../../../table/boxes';
import { seeded } from '../../../table/painter';
import { berthsOf } from '../art/fleets';
import { BoardLayout } from './layout';
import { STANDEE, placeLabels, standingsOf } from './standing';

const overlaps = (boxes) =>
  boxes.filter((box, place) => boxes.slice(0, place).some((other) => intersects(grown(box, -0.1), other)));
const standingOn = (spaceOf) => CHARACTER_IDS.map((id, seat) => ({ id, space: spaceOf(seat), jail: null }));

describe.each([
  [450, 576],
  [700, 600],
  [760, 660],
  [1200, 1010],
])('on a board of %i x %i', (width, height) => {
  const board = new BoardLayout({ x: 0, y: 0, width, height });
  /** Where nothing is written: the middle, and a corner below its words. */
  const isOffTheWords = (box, space) => {
    const [{ x, y }, { picture }] = [centreOf(board.cell(space)), board.faceOf(space)];
    const floor = { ...picture, x: x + picture.x, y: y + picture.y };
    return encloses(board.middle, box, 0.1) || (board.cell(space).isCorner && encloses(floor, box, 0.1));
  };

  it('eight on any one space hide neither each other nor a name', () => {
    for (const space of SPACES) {
      const boxes = [
        ...standingsOf(
          board,
          standingOn(() => space),
        ).values(),
      ];
      expect(boxes.filter((box) => isOffTheWords(box, space) && box.height > 20)).toHaveLength(8);
      expect(overlaps(boxes)).toEqual([]);
    }
  });

  it('three on a space keep to the rim, clear of the stage’s words', () => {
    const stage = grown(board.middle, -board.size(STANDEE.width) - 3);
    const words = { ...stage, y: board.middle.y + board.size(STANDEE.height) + 3 };
    words.height = board.middle.height - (words.y - board.middle.y) * 2;
    for (const space of SPACES) {
      const boxes = standingsOf(board, standingOn(() => space).slice(0, 3));
      expect([...boxes.values()].filter((box) => intersects(box, words))).toEqual([]);
    }
  });

  it('no label covers a standee, a name or another label, however they crowd', () => {
    const random = seeded(1);
    for (let trial = 0; trial < 120; trial++) {
      const near = (spread) => (trial + Math.floor(random() * spread)) % 40;
      const taken = [
        ...standingsOf(
          board,
          standingOn(() => near(4)),
        ).values(),
      ];
      // The widest marker is a Stormtrooper's claim, on two lines.
      const markers = [8.5, 5, 5, 5, 5, 5].map((letters) => ({
        space: near(12),
        art: { width: board.text * letters, height: board.text * 3 },
      }));
      const placed = placeLabels(board, markers, taken);
      expect(placed.filter(({ box, space }) => !isOffTheWords(box, space))).toEqual([]);
      expect(overlaps([...taken, ...placed.map(({ box }) => box)])).toEqual([]);
    }
  });

  it('the two sums of a payment cover no standee, no name and not each other, wherever the two stand', () => {
    for (const from of SPACES)
      for (const to of SPACES) {
        const taken = [...standingsOf(board, standingOn((seat) => (seat % 2 ? to : from)).slice(0, 4)).values()];
        const sums = [from, to].map((space) => ({ space, art: { width: 96, height: 34 } }));
        const placed = placeLabels(board, sums, taken);
        expect(placed.filter(({ box, space }) => !isOffTheWords(box, space))).toEqual([]);
        expect(overlaps([...taken, ...placed.map(({ box }) => box)])).toEqual([]);
      }
  });

  it('no price covers a name, and lettering is at least 10 pixels in all but the smallest window', () => {
    for (const space of SPACES) {
      const { band, foot, text } = board.faceOf(space);
      expect(foot.y).toBeGreaterThan(band.y + band.height + text * 1.3);
      expect(text).toBeGreaterThanOrEqual(width < 700 ? 8 : 10);
    }
  });

  it.each([
    [3, 0, ['fighters 1', 'fighters 2', 'fighters 3']],
    [0, 1, ['capitals 1']],
    [7, 0, ['fighters 7']],
    [2, 3, ['capitals 3', 'fighters 2']],
  ])('%i fighters and %i capital ships stand apart, and clear of the rent', (fighters, capitals, counts) => {
    for (const space of [1, 11]) {
      const { picture, foot } = board.faceOf(space);
      const berths = berthsOf({ owner: 'luke', areMercs: false, fighters, capitals }, picture);
      expect(berths.map(({ unit, count }) => `${unit} ${count}`)).toEqual(counts);
      const pads = berths.map(({ x, y, scale, art }) => grown({ x, y, width: 0, height: 0 }, (art.width * scale) / 2));
      expect(overlaps([foot, ...pads])).toEqual([]);
    }
  });
});
