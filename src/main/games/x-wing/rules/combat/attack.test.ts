import { rollDie, seededChance } from '@engine/chance';
import { describe, expect, it } from 'vitest';
import { FALCON, TIE, VADER, X_WING, Y_WING } from '../../testing/shorthand';
import { diceIn, duel, sequence, shoot, showing, takeAim } from '../../testing/tables';
import { FACES } from './dice';

const armed = { pilot: Y_WING, upgrades: ['protontorpedoes', 'ioncannonturret'], locks: ['d'] };

describe('XW-26: dice', () => {
  it('have the printed faces', () => {
    expect(FACES.red.toSorted().join(' ')).toBe('blank blank crit focus focus hit hit hit');
    expect(FACES.green.toSorted().join(' ')).toBe('blank blank blank evade evade evade focus focus');
  });

  it('show a crit one time in eight', () => {
    const chance = seededChance(26);
    const rolls = Array.from({ length: 8000 }, () => rollDie(chance, 'red', FACES.red));
    expect(rolls.filter((face) => face === 'crit').length / 8000).toBeCloseTo(1 / 8, 1.5);
  });

  it('do not count a crit where a card says "a hit"', () => {
    const table = takeAim(duel({ pilot: X_WING, faceUp: ['consolefire'] }, TIE).dice({ red: ['crit'] }));
    expect(table.eventsOf('dieRolled')).toMatchObject([{ face: 'crit' }]);
    expect(table.ship('a').shields).toBe(2);
  });
});

describe('XW-27: the steps of an attack', () => {
  it('offers each weapon only within its range', () => {
    const weaponsAt = (range: number) => takeAim(duel(armed, TIE, range)).options.filter((id) => id.endsWith(':d'));
    expect(weaponsAt(1)).toEqual(['primary:d', 'ioncannonturret:d']);
    expect(weaponsAt(2)).toEqual(['primary:d', 'protontorpedoes:d', 'ioncannonturret:d']);
    expect(weaponsAt(3)).toEqual(['primary:d', 'protontorpedoes:d']);
    expect(weaponsAt(4)).toEqual([]);
  });

  it('pays the cost before rolling', () => {
    const table = shoot(duel(armed, TIE), 'blank blank blank blank', 'blank blank blank', 'protontorpedoes');
    expect(sequence(table, 'upgradeDiscarded', 'lockRemoved', 'diceRolled').indexOf('diceRolled')).toBe(2);
  });

  it('settles the attack dice before the defence dice are rolled', () => {
    const table = duel({ pilot: X_WING, focus: 1 }, { pilot: TIE, focus: 1 });
    shoot(table, 'focus hit blank', 'focus blank blank');
    expect(table.decision).toMatchObject({ seat: 'luke', pool: 'red' });
    expect(showing(table, 'green')).toBe('');
    expect(table.choose('focus').decision).toMatchObject({ seat: 'tie1', pool: 'green' });
  });

  it.each([
    ['hit hit crit', 'evade blank blank', 1, 1],
    ['crit hit hit', 'evade evade blank', 0, 1],
    ['crit crit hit', 'evade evade focus', 0, 1],
    ['crit hit blank', 'evade evade evade', 0, 0],
    ['focus focus blank', 'blank blank blank', 0, 0],
  ])('compares %s with %s, cancelling hits before crits', (red, green, hits, crits) => {
    const [resolved] = shoot(duel(X_WING, VADER), red, green).eventsOf('attackResolved');
    expect(resolved!.attack.outcome).toEqual({ hits, crits, landed: hits + crits > 0 });
  });

  it('deals hits before crits, one point at a time', () => {
    const table = duel(X_WING, { pilot: VADER, shields: 1 }).deck('imperials', 'damagedengine');
    expect(shoot(table, 'crit hit blank', 'blank blank blank').ship('d')).toMatchObject({
      shields: 0,
      faceDown: 0,
      faceUp: [{ card: 'damagedengine' }],
    });
  });
});

describe('XW-28: modifying dice', () => {
  const han = () => duel({ pilot: FALCON, locks: ['d'], focus: 1 }, VADER);

  it('rerolls a die at most once', () => {
    const table = shoot(han(), 'blank blank blank focus hit hit', 'blank blank blank').choose('lock', { dice: [1] });
    expect(showing(table.choose('hansolo'), 'red')).toBe('hit focus hit');

    const hanFirst = shoot(han(), 'blank blank blank blank blank blank', '').choose('hansolo');
    expect(() => hanFirst.choose('lock', { dice: [0] })).toThrow(/rerolled already/);
  });

  it('changes a die that has been rerolled', () => {
    const table = shoot(han(), 'blank hit hit focus', '').choose('lock:blank').choose('focus');
    expect(showing(table, 'red')).toBe('hit hit hit');
  });

  it('uses each kind of token once', () => {
    const table = shoot(duel(X_WING, { pilot: TIE, evade: 2, focus: 2 }), 'hit hit hit', 'focus blank blank');
    expect(table.choose('evade').options).toEqual(['focus', 'decline']);
    expect(table.choose('focus').ship('d')).toMatchObject({ damage: 1, tokens: { focus: 1, evade: 1 } });
  });

  it('uses each ability once', () => {
    const table = shoot(duel(TIE, 'lukeskywalker'), 'hit hit', 'focus focus').choose('lukeskywalker');
    expect([table.decision.ship, table.ship('d').shields]).toEqual(['picket', 1]);
  });

  it('lets a token be spent to no effect', () => {
    const table = shoot(duel({ pilot: X_WING, focus: 1, locks: ['d'] }, VADER), 'hit hit hit', 'evade evade evade');
    table.choose('focus').choose('lock', { dice: [] });
    expect(table.ship('a')).toMatchObject({ tokens: { focus: 0 }, locks: [] });
  });
});

describe('XW-29: range bonus', () => {
  it.each([
    [1, 4, 3],
    [2, 3, 3],
    [3, 3, 4],
  ])('gives an X-wing at range %i from a TIE %i dice against %i', (range, red, green) => {
    expect(diceIn(duel(X_WING, TIE, range))).toEqual({ red, green });
  });
});

describe('XW-30: secondary weapons', () => {
  it("roll the card's dice, with no range bonus for either side", () => {
    expect(diceIn(duel(armed, TIE, 1), 'ioncannonturret')).toEqual({ red: 3, green: 3 });
    expect(diceIn(duel(armed, TIE, 3), 'protontorpedoes')).toEqual({ red: 4, green: 3 });
  });

  it('replace the primary attack, and give no reroll for a lock spent as the cost', () => {
    const table = shoot(duel(armed, TIE), 'blank blank blank blank', 'blank blank blank', 'protontorpedoes');
    expect(table.decision).toMatchObject({ kind: 'attack', ship: 'picket' });
  });

  it('may be rerolled with a lock that was not their cost', () => {
    expect(shoot(duel(armed, TIE), 'blank blank blank', '', 'ioncannonturret').options).toContain('lock:blank');
  });
});
