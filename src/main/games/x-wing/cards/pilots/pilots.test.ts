import { describe, expect, it } from 'vitest';
import { FALCON, TIE, VADER, X_WING, Y_WING } from '../../testing/shorthand';
import { diceIn, duel, fly, shoot, showing, solo, takeAim } from '../../testing/tables';

describe('Wedge Antilles', () => {
  it("takes 1 from the defender's agility", () => {
    expect(diceIn(duel('wedgeantilles', TIE))).toEqual({ red: 3, green: 2 });
  });

  it('stops at 0, and leaves the range die', () => {
    const wreck = { pilot: VADER, faceUp: ['structuraldamage', 'structuraldamage'] };
    expect(diceIn(duel('wedgeantilles', wreck, 2)).green).toBe(0);
    expect(diceIn(duel('wedgeantilles', wreck, 3)).green).toBe(1);
  });

  it('does nothing when he defends', () => {
    expect(diceIn(duel(TIE, 'wedgeantilles')).green).toBe(2);
  });
});

describe('Luke Skywalker', () => {
  const underFire = () => shoot(duel(TIE, 'lukeskywalker'), 'hit hit', 'focus focus');

  it('may turn one focus into an evade, free', () => {
    expect(showing(underFire().choose('lukeskywalker'), 'green')).toBe('evade focus');
  });

  it('may decline', () => {
    expect(underFire().decline().ship('d').shields).toBe(0);
  });

  it('may do so on every defence', () => {
    const table = duel(VADER, 'lukeskywalker')
      .add('tie', TIE, { at: [700, 360, 0] })
      .fight('a', 'tie');
    for (let attacks = 0; attacks < 2; attacks++) {
      table.attack('d', { red: ['hit', 'blank'], green: ['focus', 'blank'] }).choose('lukeskywalker');
    }
    expect(table.ship('d').shields).toBe(2);
  });

  it('does nothing for his attack, or for a friend', () => {
    expect(shoot(duel('lukeskywalker', TIE), 'focus focus focus', 'focus focus focus').decision.ship).toBe('picket');
    const table = duel(TIE, X_WING).add('luke', 'lukeskywalker', { at: [890, 360, 0] });
    expect(shoot(table, 'hit hit', 'focus focus').decision.ship).toBe('picket');
  });
});

describe('Garven Dreis', () => {
  const garven = { pilot: 'garvendreis', focus: 1 };
  const spending = (red = 'focus blank blank') => {
    const table = duel(garven, VADER)
      .add('near', X_WING, { at: [460, 300, 0], focus: 1 })
      .add('far', X_WING, { at: [700, 541, 0] });
    return shoot(table, red, 'blank blank blank').choose('focus');
  };

  it('may hand a spent focus to another friend at range 1-2, even one that has a focus', () => {
    const table = spending();
    expect(table.options).toEqual(['garvendreis:near', 'decline']);
    table.choose('garvendreis:near');
    expect([table.ship('a').tokens.focus, table.ship('near').tokens.focus]).toEqual([0, 2]);
  });

  it('may decline', () => {
    expect(spending().decline().ship('near').tokens.focus).toBe(1);
  });

  it('works when no die changed', () => {
    expect(spending('blank blank blank').options).toContain('garvendreis:near');
  });

  it('works in defence', () => {
    const table = duel(TIE, garven).add('near', X_WING, { at: [1000, 300, 0] });
    shoot(table, 'hit blank', 'focus blank').choose('focus').choose('garvendreis:near');
    expect(table.ship('near').tokens.focus).toBe(1);
  });
});

describe('Biggs Darklighter', () => {
  const biggsAt = (x: number, y: number, attacker: Parameters<typeof duel>[0] = TIE) =>
    takeAim(duel(attacker, X_WING).add('biggs', 'biggsdarklighter', { at: [x, y, 0] }));

  it('must be attacked in place of a friend at range 1', () => {
    expect(biggsAt(1030, 300).options).toEqual(['primary:biggs', 'decline']);
  });

  it('does not cover a friend at range 2', () => {
    expect(biggsAt(1030.01, 300).options).toEqual(['primary:d', 'primary:biggs', 'decline']);
  });

  it("does not cover from outside the attacker's arc", () => {
    expect(biggsAt(780, 420).options).toEqual(['primary:d', 'decline']);
  });

  it('does not cover while touching the attacker', () => {
    const table = duel({ pilot: TIE, touching: ['biggs'] }, X_WING, 1);
    table.add('biggs', 'biggsdarklighter', { at: [740, 300, 0], touching: ['a'] });
    expect(takeAim(table).options).toEqual(['primary:d', 'decline']);
  });

  it('does not stop a weapon that is locked on someone else', () => {
    const table = biggsAt(950, 300, { pilot: VADER, upgrades: ['protontorpedoes'], locks: ['d'] });
    expect(table.options).toEqual(['protontorpedoes:d', 'primary:biggs', 'decline']);
  });
});

describe('"Dutch" Vander', () => {
  const locking = () => {
    const table = duel('dutchvander', TIE)
      .add('near', X_WING, { at: [540, 300, 0], stress: 1 })
      .add('far', X_WING, { at: [780, 541, 0] })
      .add('behind', TIE, { at: [300, 300, 0] });
    return fly(table, 'straight-1').choose('lock:d');
  };

  it('lets another friend at range 1-2 lock, measured from itself, even when stressed', () => {
    const table = locking();
    expect(table.options).toEqual(['dutchvander:near', 'decline']);
    expect(table.choose('dutchvander:near').options).toEqual(['lock:behind', 'decline']);
    expect(table.choose('lock:behind').ship('near')).toMatchObject({ locks: ['behind'], actionsTaken: [] });
  });

  it('may decline, and so may the friend', () => {
    expect(locking().decline().ship('near').locks).toEqual([]);
    expect(locking().choose('dutchvander:near').decline().ship('near').locks).toEqual([]);
  });
});

describe('Han Solo', () => {
  const rolled = () => shoot(duel(FALCON, VADER), 'hit blank blank blank hit hit', 'blank blank blank');

  it('may reroll every die, and not only some', () => {
    const table = rolled();
    expect([table.options, table.decision.forms]).toEqual([['hansolo', 'decline'], []]);
    expect(showing(table.choose('hansolo'), 'red')).toBe('blank hit hit');
  });

  it('may keep the roll', () => {
    expect(showing(rolled().decline(), 'red')).toBe('hit blank blank');
  });
});

describe('"Mauler Mithel"', () => {
  it.each([
    [1, 4],
    [2, 2],
  ])('at range %i rolls %i dice', (range, red) => {
    expect(diceIn(duel('maulermithel', X_WING, range)).red).toBe(red);
  });
});

describe('"Backstabber"', () => {
  const against = (pilot: string, heading: number) =>
    diceIn(solo('backstabber').add('d', pilot, { at: [900, 300, heading], upgrades: ['ioncannonturret'] })).red;

  it("rolls 1 more die from outside the defender's arc", () => {
    expect([against(X_WING, 180), against(X_WING, 90), against(X_WING, 0)]).toEqual([2, 3, 3]);
  });

  it('loses it when any part of his base is in arc', () => {
    expect(against(X_WING, 135)).toBe(2);
  });

  it('counts only printed arcs, not turrets', () => {
    expect([against(FALCON, 0), against(Y_WING, 0), against(FALCON, 180)]).toEqual([3, 3, 2]);
  });
});

describe('Darth Vader', () => {
  it('may take two different actions, and no third', () => {
    const table = fly(solo(VADER), 'straight-2').choose('focus');
    expect(table.whyNot('focus')).toMatch(/Already/);
    expect(table.choose('evade').ship('a').tokens).toMatchObject({ focus: 1, evade: 1 });
    expect(table.phase).toBe('combat');
  });

  it('may stop after one', () => {
    expect(fly(solo(VADER), 'straight-2').choose('focus').decline().phase).toBe('combat');
  });

  it('loses both with the action step', () => {
    const table = fly(solo(VADER).add('x', X_WING, { at: [830, 300, 0] }), 'straight-2');
    expect([table.phase, table.ship('a').actionsTaken]).toEqual(['combat', []]);
  });
});
