import { TOLERANCE, movedBy, type Point, type Pose } from '@shared/geometry/plane';
import { overlaps, penetration } from '@shared/geometry/square';
import { BEARINGS, type Maneuver } from '@shared/x-wing/table';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FALCON, TIE, VADER, X_WING, near } from '../../testing/shorthand';
import { fly, openTable, solo } from '../../testing/tables';
import { plotCourse } from './bumping';

const blockedAt = (...xs: number[]) =>
  xs.reduce((table, x, index) => table.add(`tie${index + 1}`, TIE, { at: [x, 300, 180] }), solo(X_WING));

describe('XW-11: bases', () => {
  it('are 40 across, or 80 for a large ship', () => {
    expect(fly(blockedAt(870), 'straight-3').ship('a').pose).toEqual(near(830, 300, 0));
    expect(fly(solo(FALCON).add('tie', TIE, { at: [900, 300, 0] }), 'straight-3').ship('a').pose).toEqual(
      near(840, 300, 0),
    );
  });

  it('do not overlap in flush contact', () => {
    const table = fly(blockedAt(900), 'straight-3');
    expect(table.eventsOf('moved')).toMatchObject([{ bumped: false, to: near(860, 300, 0) }]);
    expect(table.decision.kind).toBe('action');
  });

  it('do not overlap within the tolerance while a ship backs up, either', () => {
    const table = blockedAt(870).add('beside', TIE, { at: [820, 339.9995, 0] });
    expect(fly(table, 'straight-3').ship('a')).toMatchObject({ pose: near(830, 300, 0), touching: ['tie1'] });
  });
});

describe('XW-14: overlap', () => {
  it('costs the action step and no damage', () => {
    const table = fly(blockedAt(870), 'straight-3');
    expect(table.phase).toBe('combat');
    expect(table.ship('a')).toMatchObject({ shields: 2, damage: 0, actionsTaken: [] });
    expect(table.ship('tie1')).toMatchObject({ damage: 0, pose: near(870, 300, 180) });
  });

  it('backs past every ship where the gaps are too narrow', () => {
    expect(fly(blockedAt(900, 830), 'straight-4').ship('a').pose).toEqual(near(790, 300, 0));
  });

  it('takes the furthest gap, even one that fits exactly', () => {
    expect(fly(blockedAt(900, 820), 'straight-4').ship('a').pose).toEqual(near(860, 300, 0));
  });

  it('may leave the ship where it started', () => {
    expect(fly(blockedAt(740, 790), 'straight-1').ship('a')).toMatchObject({
      pose: near(700, 300, 0),
      touching: ['tie1'],
    });
  });

  it('leaves a K-turn facing forward, and still red', () => {
    expect(fly(blockedAt(900), 'k-turn-4').ship('a')).toMatchObject({ pose: near(860, 300, 0), tokens: { stress: 1 } });
  });

  it('still allows a free action', () => {
    const table = solo(TIE)
      .add('x', X_WING, { at: [830, 300, 0] })
      .add('vader', VADER, { at: [600, 400, 0], upgrades: ['squadleader'] })
      .activate({ a: 'straight-2', vader: 'straight-2' })
      .choose('squadleader:a')
      .choose('focus');
    expect(table.ship('a')).toMatchObject({ touching: ['x'], tokens: { focus: 1 } });
  });
});

describe('XW-14: against a brute-force scan', () => {
  const RADII = { bank: [80, 130, 180], turn: [35, 62.5, 90] };

  /** The path and its poses straight from the rule's wording, with the front edge found by bisection. */
  function pathOf(start: Pose, size: number, { bearing, speed }: Maneuver) {
    const [shape, hand] = bearing.split('-');
    const angle = shape === 'bank' ? Math.PI / 4 : shape === 'turn' ? Math.PI / 2 : 0;
    const radius = shape === 'bank' || shape === 'turn' ? RADII[shape][speed - 1]! : 0;
    const length = angle ? radius * angle : 40 * speed;
    const point = (s: number): Point => {
      if (s <= 0 || !angle) return { x: s, y: 0 };
      const [turned, beyond] = [Math.min(s, length) / radius, Math.max(0, s - length)];
      const y = radius * (1 - Math.cos(turned)) + beyond * Math.sin(angle);
      return { x: radius * Math.sin(turned) + beyond * Math.cos(angle), y: hand === 'left' ? y : -y };
    };
    const baseAt = (s: number) => {
      const rear = point(s);
      let [low, high] = [s, s + 2 * size];
      while (high - low > 1e-7) {
        const middle = point((low + high) / 2);
        if (Math.hypot(middle.x - rear.x, middle.y - rear.y) < size) low = (low + high) / 2;
        else high = (low + high) / 2;
      }
      const front = point(low);
      const heading = (Math.atan2(front.y - rear.y, front.x - rear.x) * 180) / Math.PI;
      return { size, pose: movedBy(start, { x: (size + rear.x + front.x) / 2, y: (rear.y + front.y) / 2, heading }) };
    };
    return { length, baseAt };
  }

  const between = (min: number, max: number) => fc.integer({ min: min * 10, max: max * 10 }).map((n) => n / 10);
  const sizes = fc.constantFrom(40, 80);
  const nearPath = fc.record({
    share: between(0, 1),
    x: between(-50, 50),
    y: between(-50, 50),
    heading: between(0, 359),
    size: sizes,
  });

  it('stops at the furthest free pose, overlapping nothing', () => {
    let bumps = 0;
    const maneuvers = fc.record({ bearing: fc.constantFrom(...BEARINGS), speed: fc.integer({ min: 1, max: 3 }) });
    const crowds = fc.array(nearPath, { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(sizes, between(0, 359), maneuvers, crowds, (size, heading, maneuver, crowd) => {
        const start = { pose: { x: 500, y: 500, heading }, size };
        const { length, baseAt } = pathOf(start.pose, size, maneuver);
        const others = crowd
          .map((spot, id) => ({ id: `${id}`, size: spot.size, pose: movedBy(baseAt(length * spot.share).pose, spot) }))
          .filter((other) => !overlaps(start, other));
        const isFree = (s: number) => !others.some((other) => overlaps(baseAt(s), other));
        let scanned = length;
        while (scanned > -size && !isFree(scanned)) scanned = Math.max(-size, scanned - 0.25);

        const { pose, along, bumped, touching } = plotCourse(start, maneuver, others);
        expect(Math.max(0, ...others.map((other) => penetration({ pose, size }, other)))).toBeLessThanOrEqual(
          TOLERANCE,
        );
        expect(along).toBeGreaterThan(scanned - 0.01);
        expect(pose).toMatchObject({
          x: expect.closeTo(baseAt(along).pose.x, 3),
          y: expect.closeTo(baseAt(along).pose.y, 3),
        });
        expect([bumped, touching.length > 0]).toEqual([!isFree(length), !isFree(length)]);
        if (bumped) bumps++;
      }),
      { seed: 14, numRuns: 400 },
    );
    expect(bumps).toBeGreaterThan(100);
  });
});

describe('XW-15: touching', () => {
  it('holds with every ship that stops the move, and no other', () => {
    const table = solo(X_WING)
      .add('left', TIE, { at: [870, 325, 0] })
      .add('right', TIE, { at: [870, 275, 0] })
      .add('behind', TIE, { at: [790, 300, 0] });
    expect(fly(table, 'straight-3').ship('a').touching).toEqual(['left', 'right']);
    expect(table.ship('left').touching).toEqual(['a']);
  });

  it('bars attacks both ways', () => {
    const table = blockedAt(870)
      .add('far', 'blacksquadronpilot', { at: [1000, 300, 0] })
      .add('friend', X_WING, { at: [700, 400, 180] }); // Each has another target, so that it is asked.
    fly(table, 'straight-3');
    expect(table.decision.ship).toBe('a');
    expect(table.whyNot('primary:tie1')).toMatch(/touching/);
    expect(table.decline().decision.ship).toBe('tie1');
    expect(table.whyNot('primary:a')).toMatch(/touching/);
  });

  it('ends when the other ship moves away', () => {
    const table = solo(TIE).add('x', X_WING, { at: [830, 300, 0] });
    table.activate({ a: 'straight-2', x: 'straight-1' });
    expect(table.eventsOf('moved')[0]!.touching).toEqual(['x']);
    expect([table.ship('a').touching, table.ship('x').touching]).toEqual([[], []]);
  });

  it('ends with a barrel roll', () => {
    const table = solo(TIE)
      .add('x', X_WING, { at: [830, 300, 0] })
      .add('vader', VADER, { at: [600, 200, 0], upgrades: ['squadleader'] })
      .activate({ a: 'straight-2', vader: 'straight-2' })
      .choose('squadleader:a');
    expect(table.ship('x').touching).toEqual(['a']);
    expect(table.choose('barrel-roll:left:level').ship('x').touching).toEqual([]);
  });

  it('goes on when the next move overlaps the same ship again', () => {
    const table = openTable()
      .add('falcon', FALCON, { at: [700, 300, 0], touching: ['tie'] })
      .add('tie', TIE, { at: [760, 300, 180], touching: ['falcon'] })
      .activate({ tie: 'turn-left-1' });
    expect(table.eventsOf('moved')).toMatchObject([{ bumped: true }]);
    expect(table.ship('falcon').touching).toEqual(['tie']);
  });

  it('goes on for a ship that another keeps from moving at all', () => {
    const table = solo({ pilot: X_WING, touching: ['behind'] })
      .add('behind', TIE, { at: [660, 300, 0], touching: ['a'] })
      .add('ahead', TIE, { at: [740, 300, 0] })
      .add('beyond', TIE, { at: [790, 300, 0] });
    expect(fly(table, 'straight-1').ship('a').touching).toEqual(['behind', 'ahead']);
  });

  it('does not come from contact without an overlap', () => {
    const table = fly(blockedAt(900), 'straight-3').decline();
    expect(table.ship('a').touching).toEqual([]);
    expect(table.options).toContain('primary:tie1');
  });
});

describe('XW-16: fleeing', () => {
  const facingTheEdge = (y: number) => openTable().add('a', X_WING, { at: [700, y, 270] });

  it('destroys a ship with any part of its base off the table, before its action', () => {
    const table = fly(facingTheEdge(99.9), 'straight-1');
    expect(table.eventsOf('destroyed')).toMatchObject([{ ship: 'a', cause: 'fled' }]);
    expect(table.phase).toBe('combat');
  });

  it('spares a ship flush with the edge', () => {
    expect(fly(facingTheEdge(100), 'straight-1').ship('a').pose).toEqual(near(700, 20, 270));
  });

  it('spares a ship that an overlap backs onto the table', () => {
    const table = facingTheEdge(120).add('tie', TIE, { at: [700, 20, 0] });
    expect(fly(table, 'straight-2').ship('a').pose).toEqual(near(700, 60, 270));
  });
});

describe('XW-15: a bump from grazing contact', () => {
  it('still touches the ship that stopped it', () => {
    const falcon = { size: 80, pose: { x: 1239.716233613, y: 629.999845678, heading: 180.000221047 } };
    const tie = { id: 'tie', size: 40, pose: { x: 1228.977152434, y: 563.786276342, heading: 112.945170805 } };
    expect(plotCourse(falcon, { bearing: 'turn-left', speed: 1 }, [tie])).toMatchObject({
      bumped: true,
      touching: ['tie'],
    });
  });
});
