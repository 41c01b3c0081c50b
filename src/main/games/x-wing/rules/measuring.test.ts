import { describe, expect, it } from 'vitest';
import type { Scenario } from '../testing/scenario';
import { FALCON, TIE, X_WING, Y_WING } from '../testing/shorthand';
import { countDice, diceIn, duel, fly, openTable, solo, takeAim } from '../testing/tables';

const rangeTo = (table: Scenario, option = 'primary:d') =>
  takeAim(table).decision.options.find(({ id }) => id === option)?.shot?.range;

describe('XW-17: range', () => {
  it.each([
    [0, 1],
    [100, 1],
    [100.01, 2],
    [200, 2],
    [200.01, 3],
    [300, 3],
    [300.01, undefined],
  ])('%f between the bases is range %s', (gap, range) => {
    expect(rangeTo(solo(X_WING).add('d', TIE, { at: [740 + gap, 300, 0] }))).toBe(range);
  });

  it('runs to the nearest corner of a turned base', () => {
    const cornerAt = (gap: number) => solo(X_WING).add('d', TIE, { at: [720 + gap + 20 * Math.SQRT2, 300, 45] });
    expect([rangeTo(cornerAt(100)), rangeTo(cornerAt(100.01))]).toEqual([1, 2]);
  });

  it('serves locks whatever the arc', () => {
    const table = solo(X_WING)
      .add('behind', TIE, { at: [440, 300, 0] })
      .add('beyond', TIE, { at: [780, 640.01, 0] });
    expect(fly(table, 'straight-1').options.filter((id) => id.startsWith('lock'))).toEqual(['lock:behind']);
  });

  it('is never blocked by a ship', () => {
    const table = duel(X_WING, TIE).add('between', Y_WING, { at: [800, 300, 0] });
    expect(diceIn(table)).toEqual({ red: 3, green: 3 });
  });
});

describe('XW-18: the firing arc', () => {
  /** A TIE whose corner nearest to the arc lies 150 from the attacker's centre, `degrees` off its heading. */
  function cornerAt(pilot: string, degrees: number) {
    const angle = (degrees * Math.PI) / 180;
    const [x, y] = [700 + 150 * Math.cos(angle), 300 + 150 * Math.sin(angle)];
    return solo({ pilot, upgrades: ['protontorpedoes'], locks: ['d'] }).add('d', TIE, {
      at: [x - 20, y + 20 * Math.sign(degrees), 0],
    });
  }

  it.each([1, -1])('spans 80.9 degrees from the centre of a small base, its lines included (side %i)', (side) => {
    expect(rangeTo(cornerAt(X_WING, side * 40.45))).toBe(2);
    expect(rangeTo(cornerAt(X_WING, side * 40.5))).toBeUndefined();
  });

  it.each([1, -1])('spans 84.05 degrees for a large base (side %i)', (side) => {
    const whyNoTorpedo = (degrees: number) => takeAim(cornerAt(FALCON, degrees)).whyNot('protontorpedoes:d');
    expect(whyNoTorpedo(side * 42.025)).toMatch(/At range 1/);
    expect(whyNoTorpedo(side * 42.075)).toMatch(/Outside the firing arc/);
  });

  it('turns with the ship', () => {
    const facing = (heading: number) =>
      openTable()
        .add('a', X_WING, { at: [700, 300, heading] })
        .add('d', TIE, { at: [700, 150, 0] });
    expect([270, 0, 90].map((heading) => rangeTo(facing(heading)))).toEqual([2, undefined, undefined]);
  });
});

describe('XW-19: attack range', () => {
  it('is measured to the part of the target in arc, which can be a longer band', () => {
    expect(rangeTo(solo(X_WING).add('d', TIE, { at: [800, 410, 0] }))).toBe(2);
  });
});

describe('XW-20: turrets', () => {
  it("fires the Falcon's primary in any direction", () => {
    const table = takeAim(solo(FALCON).add('d', TIE, { at: [540, 300, 0] }));
    expect(countDice(table)).toEqual({ red: 4, green: 3 });
  });

  it('measures a turret upgrade between the bases, where the primary measures in arc', () => {
    const table = () => solo({ pilot: Y_WING, upgrades: ['ioncannonturret'] }).add('d', TIE, { at: [800, 410, 0] });
    expect([rangeTo(table(), 'ioncannonturret:d'), rangeTo(table())]).toEqual([1, 2]);
  });

  it('keeps other secondary weapons to the front arc', () => {
    const table = solo({ pilot: Y_WING, upgrades: ['ioncannonturret', 'protontorpedoes'], locks: ['d'] });
    takeAim(table.add('d', TIE, { at: [510, 300, 0] }));
    expect(table.options).toEqual(['ioncannonturret:d', 'decline']);
    expect(table.whyNot('protontorpedoes:d')).toMatch(/arc/);
  });
});
