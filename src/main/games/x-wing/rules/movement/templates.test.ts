import type { Bearing } from '@shared/x-wing/table';
import { describe, expect, it } from 'vitest';
import { FALCON, TIE, X_WING, near } from '../../testing/shorthand';
import { fly, openTable, solo } from '../../testing/tables';
import { centreLine, endPose } from './templates';

const atOrigin = (size: number) => ({ pose: { x: 0, y: 0, heading: 0 }, size });

describe('XW-2: units', () => {
  it('has y up, heading 0 along +x, and left turns positive', () => {
    expect(fly(solo(X_WING), 'straight-1').ship('a').pose).toEqual(near(780, 300, 0));
    expect(fly(solo(TIE), 'turn-left-1').ship('a').pose).toEqual(near(755, 355, 90));
  });

  it.each([
    [0.0009, false],
    [0.002, true],
  ])('treats lengths within 0.001 as equal: %f into a base is an overlap: %s', (depth, bumped) => {
    const table = solo(X_WING).add('tie', TIE, { at: [820 - depth, 300, 0] });
    expect(fly(table, 'straight-1').eventsOf('moved')).toMatchObject([{ bumped }]);
  });
});

describe('XW-12: templates', () => {
  it('lays the centre line from the front edge to the new rear edge', () => {
    const line = centreLine(atOrigin(40), { bearing: 'turn-left', speed: 3 });
    expect(line[0]).toEqual({ x: 20, y: 0 });
    expect(line.at(-1)).toEqual({ x: 110, y: 90 });
    for (const { x, y } of line) expect(Math.hypot(x - 20, y - 90)).toBeCloseTo(90);
  });

  it('flies a K-turn as the straight of that speed and a half turn', () => {
    expect(fly(solo(TIE), 'k-turn-3').ship('a').pose).toEqual(near(860, 300, 180));
    expect(fly(solo(FALCON), 'k-turn-4').ship('a').pose).toEqual(near(940, 300, 180));
  });

  it('lets a ship pass through another', () => {
    const table = fly(solo(X_WING).add('tie', TIE, { at: [800, 300, 0] }), 'straight-4');
    expect(table.ship('a')).toMatchObject({ pose: near(900, 300, 0), touching: [] });
    expect(table.decision).toMatchObject({ kind: 'action', ship: 'a' });
  });

  it('lets the template leave the table', () => {
    const table = fly(openTable().add('a', TIE, { at: [700, 32, 315] }), 'turn-left-3');
    expect(Math.min(...table.eventsOf('moved')[0]!.template.map(({ y }) => y))).toBeLessThan(0);
    expect(table.ship('a')).toMatchObject({ area: 'surface', pose: near(855.56, 32, 45) });
  });
});

describe('XW-13: end poses', () => {
  describe.each([
    ['straight', 1, [80, 0], [120, 0], 0],
    ['straight', 2, [120, 0], [160, 0], 0],
    ['straight', 3, [160, 0], [200, 0], 0],
    ['straight', 4, [200, 0], [240, 0], 0],
    ['straight', 5, [240, 0], [280, 0], 0],
    ['bank', 1, [90.71, 37.57], [124.85, 51.72], 45],
    ['bank', 2, [126.07, 52.22], [160.21, 66.36], 45],
    ['bank', 3, [161.42, 66.86], [195.56, 81.01], 45],
    ['turn', 1, [55, 55], [75, 75], 90],
    ['turn', 2, [82.5, 82.5], [102.5, 102.5], 90],
    ['turn', 3, [110, 110], [130, 130], 90],
  ] as const)('%s %i', (shape, speed, small, large, heading) => {
    const toward = (hand: string) => ({ bearing: (heading ? `${shape}-${hand}` : shape) as Bearing, speed });

    it.each([
      [40, small],
      [80, large],
    ])('with a base of %i, to the left and mirrored to the right', (size, [forward, left]) => {
      expect(endPose(atOrigin(size), toward('left'))).toEqual(near(forward, left, heading));
      expect(endPose(atOrigin(size), toward('right'))).toEqual(near(forward, -left, (360 - heading) % 360));
    });
  });
});
