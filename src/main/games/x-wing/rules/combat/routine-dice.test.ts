// A routine choice is taken for the player, so it must never be able to hurt.
import type { Face } from '@shared/x-wing/table';
import { describe, expect, it } from 'vitest';
import type { Scenario } from '../../testing/scenario';
import { FALCON, TIE, VADER, X_WING, faces } from '../../testing/shorthand';
import { duel, fly, shoot, solo, type Entrant } from '../../testing/tables';

const routineOf = (table: Scenario) => table.decision.routine?.option;
const marksman = { pilot: 'maulermithel', upgrades: ['marksmanship'], primed: ['marksmanship'] };
const bomber = { pilot: X_WING, upgrades: ['protontorpedoes'], locks: ['d'] };

describe('routine dice choices', () => {
  it('take a free improvement', () => {
    expect(routineOf(shoot(duel(TIE, 'lukeskywalker'), 'hit hit', 'focus blank'))).toBe('lukeskywalker');
    expect(routineOf(shoot(duel(marksman, X_WING), 'focus focus', ''))).toBe('marksmanship');
    expect(routineOf(shoot(duel(bomber, TIE), 'focus hit hit hit', '', 'protontorpedoes'))).toBe('protontorpedoes');
  });

  it("take the torpedo's crit before Marksmanship, which makes two", () => {
    const table = duel({ ...marksman, ...bomber, upgrades: ['marksmanship', 'protontorpedoes'] }, TIE);
    expect(routineOf(shoot(table, 'focus focus blank blank', '', 'protontorpedoes'))).toBe('protontorpedoes');
  });

  it('keep tokens that would change nothing', () => {
    expect(routineOf(shoot(duel({ pilot: X_WING, focus: 1, locks: ['d'] }, TIE), 'hit hit crit', ''))).toBe('decline');
    const defender = { pilot: TIE, focus: 1, evade: 1 };
    expect(routineOf(shoot(duel(X_WING, defender), 'hit blank blank', 'evade focus blank'))).toBe('decline');
  });

  it.each<[string, Entrant, Entrant, string, string]>([
    ['a focus that would help', { pilot: X_WING, focus: 1 }, TIE, 'focus hit hit', ''],
    ['a lock that might help', { pilot: X_WING, locks: ['d'] }, TIE, 'blank hit hit', ''],
    ['an evade that would help', X_WING, { pilot: TIE, evade: 1 }, 'hit blank blank', 'blank blank blank'],
    ["Han's reroll", FALCON, TIE, 'blank blank blank', ''],
    ['the order of a reroll and a free change', { ...marksman, locks: ['d'] }, X_WING, 'focus blank', ''],
  ])('leave to the player %s', (_, attacker, defender, red, green) => {
    const table = shoot(duel(attacker, defender), red, green);
    expect([table.decision.kind, routineOf(table)]).toEqual(['dice', undefined]);
  });

  it('leave to the player a crit that could be shrugged off, where a focus token would make a sure hit', () => {
    const luke = { pilot: 'lukeskywalker', shields: 0, upgrades: ['determination'] };
    expect(routineOf(shoot(duel({ ...marksman, focus: 1 }, luke), 'focus blank', ''))).toBeUndefined();
    expect(routineOf(shoot(duel(marksman, luke), 'focus blank', ''))).toBe('marksmanship');

    const escorted = duel({ ...marksman, focus: 1 }, X_WING);
    escorted.add('han', FALCON, { at: [890, 400, 0], upgrades: ['drawtheirfire'] });
    expect(routineOf(shoot(escorted, 'focus blank', ''))).toBeUndefined();
    expect(routineOf(shoot(duel({ ...marksman, focus: 1 }, X_WING), 'focus blank', ''))).toBe('marksmanship');
  });

  it('include R2-D2 and the R2 Astromech, unless their order matters', () => {
    const damaged = { pilot: X_WING, shields: 0, upgrades: ['r2d2'] };
    expect(routineOf(fly(solo(damaged), 'straight-1'))).toBe('r2d2');
    expect(routineOf(fly(solo({ pilot: X_WING, upgrades: ['r2astromech'] }), 'turn-left-2'))).toBe('r2astromech');
    const stunned = solo({ ...damaged, faceUp: ['stunnedpilot'] }).add('tie', TIE, { at: [800, 300, 0] });
    expect(fly(stunned, 'straight-1').decision).toMatchObject({ kind: 'ability', routine: undefined });
  });
});

describe('routine dice choices, over every roll of two dice', () => {
  const pairs = (list: string) => faces(list).flatMap((first) => faces(list).map((second) => `${first} ${second}`));

  /** The most that the waiting ship can make of its dice by any listed choices that start with `path`. */
  function best(start: () => Scenario, path: string[], score: (table: Scenario) => number): number {
    const table = path.reduce((played, option) => played.choose(option), start());
    if (table.decision.kind !== 'dice') return score(table);
    return Math.max(...table.options.map((option) => best(start, [...path, option], score)));
  }

  function expectNoRegret(start: () => Scenario, score: (table: Scenario) => number) {
    const table = start();
    const option = routineOf(table);
    const { tokens, locks } = table.ship(table.decision.ship!);
    expect(best(start, option ? [option] : [], score)).toBe(best(start, [], score));
    if (option) expect(table.choose(option).ship(start().decision.ship!)).toMatchObject({ tokens, locks });
  }

  it.each(pairs('evade focus blank'))('cost Luke neither a shield nor a token on %s', (green) => {
    for (const red of ['blank blank', 'hit blank', 'hit crit']) {
      const start = () => shoot(duel(TIE, { pilot: 'lukeskywalker', focus: 1, evade: 1 }), red, green);
      expectNoRegret(start, (table) => table.ship('d').shields);
    }
  });

  it.each(pairs('hit crit focus blank'))('cost a marksman neither damage nor a token on %s', (red) => {
    for (const luck of ['hit', 'blank'] satisfies Face[]) {
      const attacker = { ...marksman, pilot: VADER, focus: 1, locks: ['d'] };
      const start = () => shoot(duel(attacker, FALCON), `${red} ${luck} ${luck}`, 'blank');
      expectNoRegret(start, (table) => -table.ship('d').shields);
    }
  });
});
