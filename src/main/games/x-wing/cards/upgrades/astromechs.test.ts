import { describe, expect, it } from 'vitest';
import { TIE, VADER, X_WING, Y_WING } from '../../testing/shorthand';
import { diceIn, duel, fly, shoot, solo, type Kit } from '../../testing/tables';

const withDroid = (droid: string, kit: Kit = {}) => ({ pilot: X_WING, upgrades: [droid], ...kit });

describe('R2 Astromech', () => {
  const stressed = () => solo(withDroid('r2astromech', { stress: 1 }));

  it('may count a speed 1 or 2 manoeuvre as green', () => {
    expect(fly(stressed(), 'turn-left-2').choose('r2astromech').ship('a').tokens.stress).toBe(0);
    const ywing = solo({ ...withDroid('r2astromech', { stress: 1 }), pilot: Y_WING });
    expect(fly(ywing, 'bank-left-1').choose('r2astromech').ship('a').tokens.stress).toBe(0);
  });

  it('may leave it white', () => {
    expect(fly(stressed(), 'turn-left-2').decline().ship('a').tokens.stress).toBe(1);
  });

  it('does nothing at speed 3', () => {
    expect(fly(stressed(), 'bank-left-3').eventsOf('moved')).toMatchObject([{ difficulty: 'white' }]);
  });

  it('works on the ion drift', () => {
    const table = solo(withDroid('r2astromech', { stress: 1, ion: 1 })).activate({});
    expect(table.choose('r2astromech').ship('a').tokens).toMatchObject({ stress: 0, ion: 0 });
  });
});

describe('R2-D2', () => {
  const withShields = (shields: number) => solo(withDroid('r2d2', { shields }));

  it('may regain 1 shield after a green manoeuvre', () => {
    expect(fly(withShields(0), 'bank-left-1').choose('r2d2').ship('a').shields).toBe(1);
    expect(fly(withShields(0), 'bank-left-1').decline().ship('a').shields).toBe(0);
  });

  it('works after an overlap', () => {
    const table = withShields(1).add('tie', TIE, { at: [800, 300, 0] });
    expect(fly(table, 'straight-1').choose('r2d2').ship('a').shields).toBe(2);
  });

  it('does nothing after a white one, or at full shields', () => {
    expect(fly(withShields(0), 'straight-3').decision.kind).toBe('action');
    expect(fly(withShields(2), 'straight-1').decision.kind).toBe('action');
  });
});

describe('R2-F2', () => {
  it('adds 1 agility for the rest of the round, as an action', () => {
    const table = fly(solo(withDroid('r2f2')), 'straight-1').choose('r2f2');
    expect(table.ship('a').agility).toBe(3);
    expect(table.decline().ship('a').agility).toBe(2);
  });

  it('adds a defence die only once used', () => {
    expect(diceIn(duel(TIE, withDroid('r2f2'))).green).toBe(2);
    expect(diceIn(duel(TIE, withDroid('r2f2', { primed: ['r2f2'] }))).green).toBe(3);
  });
});

describe('R5-D8', () => {
  it.each([
    ['evade', 1],
    ['focus', 1],
    ['blank', 2],
  ] as const)('rolls a defence die: %s leaves %i of 2 face-down cards', (face, faceDown) => {
    const table = solo(withDroid('r5d8', { faceDown: 2 })).dice({ green: [face] });
    expect(fly(table, 'straight-1').choose('r5d8').ship('a').faceDown).toBe(faceDown);
  });

  it('cannot discard a face-up card', () => {
    const table = fly(solo(withDroid('r5d8', { faceUp: ['damagedengine'] })), 'straight-1');
    expect(table.whyNot('r5d8')).toMatch(/no face-down/);
  });
});

describe('R5-K6', () => {
  const locked = () => duel({ pilot: X_WING, upgrades: ['r5k6', 'protontorpedoes'], locks: ['d'] }, VADER);

  it.each([
    ['evade', ['d']],
    ['focus', []],
    ['blank', []],
  ])('rolls after a lock is spent to reroll: %s leaves locks %j', (face, locks) => {
    const table = shoot(locked(), 'blank blank blank blank', `${face} blank blank blank`).choose('lock', { dice: [0] });
    expect(table.ship('a').locks).toEqual(locks);
    expect(table.decision.ship).toBe('picket');
  });

  it('rolls after a lock is paid as a cost, and the new lock is no use in that attack', () => {
    const table = shoot(locked(), 'blank blank blank blank', 'evade blank blank blank', 'protontorpedoes');
    expect([table.ship('a').locks, table.decision.ship]).toEqual([['d'], 'picket']);
  });

  it('does not roll when an enemy shakes the lock off', () => {
    const table = duel({ pilot: VADER, upgrades: ['experthandling'] }, withDroid('r5k6', { locks: ['a'] }), 3);
    fly(table, 'straight-2').choose('experthandling:left:level').choose('shed:d');
    expect([table.ship('d').locks, table.eventsOf('dieRolled')]).toEqual([[], []]);
  });
});
