import { describe, expect, it } from 'vitest';
import { FALCON, TIE, VADER, X_WING, near } from '../../testing/shorthand';
import { actionsOffered, duel, fly, openTable, shoot, showing, solo } from '../../testing/tables';

describe('XW-21: limits on actions', () => {
  it('offers the action bar, upgrades and face-up damage cards', () => {
    const table = fly(duel({ pilot: X_WING, upgrades: ['r2f2'], faceUp: ['consolefire'] }, TIE), 'straight-1');
    expect(actionsOffered(table)).toEqual(['consolefire', 'decline', 'focus', 'lock', 'r2f2']);
  });

  it('makes a free action an extra one, but never the same one again', () => {
    const table = solo(TIE)
      .add('vader', VADER, { at: [700, 400, 0], upgrades: ['squadleader'] })
      .activate({ a: 'straight-2', vader: 'straight-2' })
      .choose('focus')
      .choose('squadleader:a');
    expect(table.whyNot('focus')).toMatch(/Already taken/);
    expect(table.choose('evade').ship('a').tokens).toMatchObject({ focus: 1, evade: 1 });
  });

  it('allows the action again next round', () => {
    const table = fly(solo(X_WING), 'straight-1').choose('focus').decline();
    table.plan({ a: 'straight-1', picket: 'k-turn-4', decoy: 'straight-4' });
    expect(table.decision.ship).toBe('a');
    expect(table.options).toContain('focus');
  });

  it('does not spend an action that cannot be completed', () => {
    const table = fly(solo(TIE).add('x', X_WING, { at: [820, 380, 0] }), 'straight-2');
    expect(() => table.choose('barrel-roll', { side: 'left', offset: 0 })).toThrow(/overlap/);
    expect(table.choose('barrel-roll:right:level').ship('a').pose).toEqual(near(820, 220, 0));
  });

  it('does not count being handed a lock as an action', () => {
    const table = duel('dutchvander', TIE, 3)
      .add('wedge', 'wedgeantilles', { at: [780, 380, 0] })
      .activate({ a: 'straight-1', wedge: 'straight-1' })
      .choose('lock:d')
      .choose('dutchvander:wedge')
      .choose('lock:d');
    expect(table.decision).toMatchObject({ kind: 'action', ship: 'wedge' });
    expect(table.options).toContain('lock:d');
  });
});

describe('XW-22: focus and evade', () => {
  it.each(['focus', 'evade'] as const)('gives one %s token', (token) => {
    expect(fly(solo(TIE), 'straight-2').choose(token).ship('a').tokens[token]).toBe(1);
  });

  it("turns all the attacker's focus results into hits", () => {
    const table = shoot(duel({ pilot: X_WING, focus: 1 }, VADER), 'focus blank focus', 'blank blank blank');
    expect(showing(table.choose('focus'), 'red')).toBe('hit blank hit');
    expect(table.ship('a').tokens.focus).toBe(0);
  });

  it("turns all the defender's focus results into evades", () => {
    const table = shoot(duel(X_WING, { pilot: TIE, focus: 1 }), 'hit hit hit', 'focus blank focus').choose('focus');
    expect(table.ship('d')).toMatchObject({ damage: 1, tokens: { focus: 0 } });
  });

  it('adds one evade result for an evade token', () => {
    const table = shoot(duel(X_WING, { pilot: TIE, evade: 1 }), 'hit hit hit', 'evade blank blank').choose('evade');
    expect(showing(table, 'green')).toBe('evade blank blank evade');
    expect(table.ship('d')).toMatchObject({ damage: 1, tokens: { evade: 0 } });
  });
});

describe('XW-23: target lock', () => {
  const locked = () => duel({ pilot: X_WING, locks: ['d'] }, TIE);

  it('needs an enemy within range 3', () => {
    expect(fly(solo(X_WING), 'straight-1').whyNot('lock')).toMatch(/range 3/);
  });

  it('replaces the lock held, even on the same target', () => {
    const table = () => fly(locked().add('other', TIE, { at: [600, 300, 0] }), 'straight-1');
    expect(table().choose('lock:other').ship('a').locks).toEqual(['other']);
    expect(table().choose('lock:d').ship('a').locks).toEqual(['d']);
  });

  it('lasts at any distance', () => {
    const table = solo({ pilot: X_WING, locks: ['far'] }).add('far', TIE, { at: [1700, 800, 0] });
    expect(fly(table, 'straight-1').decline().decline().ship('a').locks).toEqual(['far']);
  });

  it('is spent to reroll any chosen dice', () => {
    const table = shoot(locked(), 'hit blank blank focus crit', 'evade evade evade').choose('lock', { dice: [0, 2] });
    expect(showing(table, 'red')).toBe('focus blank crit');
    expect(table.ship('a').locks).toEqual([]);
  });

  it('stays if it is not spent', () => {
    expect(shoot(locked(), 'blank blank blank', 'blank blank blank').decline().ship('a').locks).toEqual(['d']);
  });

  it('does nothing against another target, or in defence', () => {
    const table = duel({ pilot: X_WING, locks: ['other'] }, { pilot: VADER, locks: ['a'] });
    shoot(table.add('other', TIE, { at: [600, 300, 0] }), 'hit blank blank', 'blank blank blank');
    expect(table.decision.ship).toBe('picket');
  });
});

describe('XW-24: barrel roll', () => {
  const small = () => fly(solo(TIE), 'straight-2');
  const large = () => fly(solo({ pilot: FALCON, upgrades: ['experthandling'] }), 'straight-1');

  it.each([
    ['left', 20, 840, 380],
    ['right', -20, 800, 220],
    ['right', 7.5, 827.5, 220],
  ])('moves a small ship 80 %s and %f forward', (side, offset, x, y) => {
    expect(small().choose('barrel-roll', { side, offset }).ship('a').pose).toEqual(near(x, y, 0));
  });

  it('moves a large ship 100 sideways and up to 40 along', () => {
    expect(large().choose('experthandling', { side: 'left', offset: -40 }).ship('a').pose).toEqual(near(780, 400, 0));
  });

  it('goes no further', () => {
    expect(() => small().choose('barrel-roll', { side: 'left', offset: 20.1 })).toThrow(/at most 20/);
    expect(() => large().choose('experthandling', { side: 'left', offset: -40.1 })).toThrow(/at most 40/);
  });

  it('keeps the heading', () => {
    const table = fly(solo(TIE), 'turn-left-1').choose('barrel-roll:left:forward');
    expect(table.ship('a').pose).toEqual(near(675, 375, 90));
  });

  it('may not end on a ship or off the table', () => {
    const table = openTable()
      .add('a', TIE, { at: [700, 99, 0] })
      .add('x', X_WING, { at: [820, 179, 0] });
    expect(actionsOffered(fly(table, 'straight-2'))).not.toContain('barrel-roll');
    expect(table.whyNot('barrel-roll:left:level')).toMatch(/overlap x/);
    expect(table.whyNot('barrel-roll:right:level')).toMatch(/leave the table/);
  });

  it.each([10, 10.25])('finds a gap that fits exactly, %f forward', (offset) => {
    const table = openTable()
      .add('a', TIE, { at: [700, 99, 0] })
      .add('x', X_WING, { at: [780 + offset, 179, 0] })
      .add('y', X_WING, { at: [860 + offset, 179, 0] });
    fly(table, 'straight-2').choose('barrel-roll', { side: 'left', offset });
    expect(table.ship('a')).toMatchObject({ pose: near(820 + offset, 179, 0), touching: [] });
  });

  it('is not a manoeuvre', () => {
    const table = solo({ pilot: X_WING, shields: 0, upgrades: ['r2d2', 'experthandling'] });
    fly(table, 'straight-1').choose('r2d2').choose('experthandling:left:level');
    expect([table.phase, table.ship('a').shields]).toEqual(['combat', 1]);
  });
});

describe('XW-25: boost', () => {
  const boosting = (pilot: string) => solo({ pilot, upgrades: ['engineupgrade'] });

  it.each([
    [X_WING, 'straight', 860, 300, 0],
    [X_WING, 'left', 870.71, 337.57, 45],
    [X_WING, 'right', 870.71, 262.43, 315],
    [FALCON, 'straight', 940, 300, 0],
    [FALCON, 'left', 944.85, 351.72, 45],
    [FALCON, 'right', 944.85, 248.28, 315],
  ])('moves %s %s as a speed 1 template', (pilot, way, x, y, heading) => {
    expect(fly(boosting(pilot), 'straight-1').choose(`boost:${way}`).ship('a').pose).toEqual(near(x, y, heading));
  });

  it('may not end on a ship', () => {
    const table = openTable()
      .add('a', X_WING, { at: [700, 40, 0], upgrades: ['engineupgrade'] })
      .add('tie', TIE, { at: [890, 20, 0] });
    expect(fly(table, 'straight-1').options.filter((id) => id.startsWith('boost'))).toEqual(['boost:left']);
    expect(table.whyNot('boost:straight')).toMatch(/overlap/);
  });

  it('may not leave the table', () => {
    const table = openTable().add('a', X_WING, { at: [700, 40, 0], upgrades: ['engineupgrade'] });
    expect(fly(table, 'straight-1').whyNot('boost:right')).toMatch(/leave the table/);
  });

  it('has no colour, and is not a manoeuvre', () => {
    const table = solo({ pilot: X_WING, shields: 0, upgrades: ['engineupgrade', 'r2d2'] });
    fly(table, 'straight-3').choose('boost:straight');
    expect(table.eventsOf('moved').at(-1)).toMatchObject({ cause: 'boost', difficulty: null });
    expect([table.phase, table.ship('a').shields]).toEqual(['combat', 0]);
  });
});
