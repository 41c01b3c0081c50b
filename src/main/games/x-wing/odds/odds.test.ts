import { afterAll, describe, expect, it } from 'vitest';
import { diceShowing } from '../rules/combat/dice';
import { FALCON, ION_TURRET, TIE, TORPEDO, VADER, X_WING, Y_WING, aidsOf } from '../testing/shorthand';
import { duel, openTable, takeAim, type Entrant } from '../testing/tables';
import { bareDamage, barePortChance } from './bare-dice';
import { exactly, forgetInventions, invent, oddsAgainst, shownOdds, turnsAllTo } from './testing/shown';

afterAll(forgetInventions);

const odds = (attacker: Entrant, defender: Entrant, option?: string) =>
  oddsAgainst(takeAim(duel(attacker, defender)), option);

const choose = (n: number, k: number): number => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
const binomial = (n: number, p: number) =>
  Array.from({ length: n + 1 }, (_, k) => choose(n, k) * p ** k * (1 - p) ** (n - k));

describe('MAP-7: the port table', () => {
  const plain = [9.16, 30.67, 52.68, 69.64, 81.13, 88.47, 93.01];
  const focused = [9.16, 33.42, 58.31, 76.02, 86.61, 92.48, 95.69];
  const rounded = (chance: number) => Number((100 * chance).toFixed(2));

  it.each(plain.map((_, tokens) => tokens))('with %i tokens', (stayOnTarget) => {
    for (const [focus, row] of [plain, focused].entries()) {
      const kit = { at: '6RM', upgrades: [TORPEDO], locks: ['port'], stayOnTarget, focus };
      const table = takeAim(openTable().add('a', X_WING, kit));
      const win = barePortChance(stayOnTarget, focus > 0);
      expect(rounded(win)).toBe(row[stayOnTarget]);
      expect(shownOdds(table)[`${TORPEDO}:port`]).toEqual({ at: 'port', win });
      const winWithMore = barePortChance(stayOnTarget + 1, focus > 0);
      expect(aidsOf(table).ships.a!.portOdds).toEqual({ dice: stayOnTarget + 1, win, winWithMore });
    }
  });

  it('is shown only for a torpedo in the trench, and without a focus that will be gone by the port', () => {
    const table = openTable()
      .add('runner', X_WING, { at: '3RM', upgrades: [TORPEDO], stayOnTarget: 2, focus: 1 })
      .add('spent', X_WING, { at: '3RL' })
      .add('above', X_WING, { at: [700, 100, 0], upgrades: [TORPEDO] });
    const { runner, spent, above } = aidsOf(takeAim(table)).ships;
    expect([rounded(runner!.portOdds!.win), spent!.portOdds, above!.portOdds]).toEqual([52.68, undefined, undefined]);
  });
});

it('gives the difference of two binomials for any dice and tokens', () => {
  for (let flags = 0; flags < 16; flags++) {
    const [focus, lock, defenderFocus, evade] = [1, 2, 4, 8].map((bit) => (flags & bit) > 0);
    const [attack, defense] = [1 + (flags % 5), flags % 3];
    const miss = (focus ? 1 / 4 : 1 / 2) ** (lock ? 2 : 1);
    const expected = Array<number>(attack + 1).fill(0);
    for (const [hits, p] of binomial(attack, 1 - miss).entries())
      for (const [evades, q] of binomial(defense, defenderFocus ? 5 / 8 : 3 / 8).entries())
        expected[Math.max(0, hits - evades - Number(evade))]! += p * q;
    expect(bareDamage({ attack, defense, focus, lock, defenderFocus, evade })).toEqual(expected.map(exactly));
  }
});

describe('crits', () => {
  /** The attacker may turn every die into a crit, and the defender rolls none. */
  const sure = (dice: number) => ({
    pilot: TIE,
    upgrades: [
      invent(`test-crits-${dice}`, {
        extraAttackDice: () => dice - 2,
        defenderAgility: () => -9,
        modifies: turnsAllTo('crit'),
      }),
    ],
  });
  const bare = { pilot: Y_WING, shields: 0 };
  const EXPLODES = 3 / 8;

  it('are 2 damage on any of 7 Direct Hits, and on 2 Minor Explosions that roll a hit', () => {
    const two = (7 + 2 * EXPLODES) / 33;
    expect(odds(sure(1), bare).damage).toEqual([0, 1 - two, two].map(exactly));
  });

  it('are drawn without replacement', () => {
    const both = (7 * 6 + 2 * 7 * 2 * EXPLODES + 2 * EXPLODES ** 2) / (33 * 32);
    expect(odds(sure(2), bare).damage[4]).toEqual(exactly(both));
  });

  it("cannot be a card that is face up on one of that side's ships", () => {
    const table = duel(sure(1), bare)
      .add('friend', Y_WING, { at: [100, 100, 0], faceUp: ['directhit'], faceDown: 2 })
      .add('foe', TIE, { at: [100, 300, 0], faceUp: ['directhit'] });
    expect(oddsAgainst(takeAim(table)).damage[2]).toEqual(exactly((6 + 2 * EXPLODES) / 32));
  });

  it('are 1 damage on a shield', () => {
    expect(odds(sure(2), Y_WING)).toMatchObject({ damage: [0, 0, 1], destroy: 0, eject: null, assumed: [] });
  });

  it('count no further than the damage that destroys', () => {
    expect(odds(sure(3), { ...bare, faceDown: 3 })).toMatchObject({ damage: [0, 0, 1], lethal: 2, destroy: 1 });
  });

  it('are declined for a hit when Determination makes them worth less', () => {
    // A crit is worth (25 + 7 + 2 × 3/8) / 33 here, so only a natural one, or a miss, ends as a crit.
    const { damage } = odds(sure(1), { ...bare, upgrades: ['determination'] });
    expect(damage[0]).toEqual(exactly((5 / 8) * (8 / 33)));
  });

  it('go to Chewbacca at once, whose shield takes the next', () => {
    expect(odds(sure(2), { pilot: FALCON, shields: 0, upgrades: ['chewbaccacrew'] })).toMatchObject({
      damage: [1],
      assumed: ['Assumes that d uses Chewbacca at once.'],
    });
  });

  it('go to a friend with Draw Their Fire only when it is in reach', () => {
    const withHanAt = (y: number) =>
      oddsAgainst(takeAim(duel(TIE, Y_WING).add('Han', FALCON, { at: [890, y, 0], upgrades: ['drawtheirfire'] })));
    expect(withHanAt(400).assumed).toEqual(['Assumes that Han uses Draw Their Fire at once.']);
    expect(withHanAt(600).assumed).toEqual([]);
    expect(withHanAt(400).mean).toBeLessThan(withHanAt(600).mean);
  });
});

describe('the best use of the dice', () => {
  const exposes = invent('test-no-agility', { defenderAgility: () => -9 });
  const sponge = { pilot: VADER, shields: 9 };

  it('has Han reroll a roll that is below the average', () => {
    expect(odds({ pilot: FALCON, upgrades: [exposes] }, sponge).mean).toEqual(exactly(1.5 / 2 + (2 * 3 + 3) / 8));
  });

  it('has Han use a lock on single dice, and his own reroll for nothing more', () => {
    expect(odds({ pilot: FALCON, upgrades: [exposes], locks: ['d'] }, sponge).mean).toEqual(exactly(3 * 0.75));
  });

  it('keeps a focus for the second roll when the first shows none', () => {
    const twice = invent('test-twice', { weapon: { dice: 1, minRange: 1, maxRange: 3, rolls: 2 } });
    const { mean } = odds({ pilot: X_WING, upgrades: [exposes, twice], focus: 1 }, sponge, `${twice}:d`);
    expect(mean).toEqual(exactly(1 + (1 - (3 / 4) ** 2)));
  });

  it('lets the attacker pay to change defence dice with the focus that it did not need', () => {
    const jam = invent('test-jam', {
      extraAttackDice: () => -1,
      modifies: {
        pool: 'green',
        by: 'attacker',
        offer({ ship, attack }) {
          const changes = diceShowing(attack, 'green', 'evade').map((die) => ({ die, face: 'blank' as const }));
          return ship.tokens.focus > 0 ? { label: '', changes, cost: [{ type: 'spendFocus', ship: ship.id }] } : null;
        },
      },
    });
    expect(odds({ pilot: TIE, upgrades: [jam], focus: 1 }, Y_WING).mean).toEqual(exactly(1 / 2 + (1 / 4) * (5 / 8)));
  });
});

it('counts an ion hit as exactly 1 damage, which ejects only a ship without shields', () => {
  const ion = (shields: number) => {
    const table = openTable().add('a', Y_WING, { at: '2RM', upgrades: [ION_TURRET] });
    return oddsAgainst(takeAim(table.add('d', VADER, { at: '2IM', shields })), `${ION_TURRET}:d`);
  };
  const hit = 1 - bareDamage({ attack: 3, defense: 3 })[0]!;
  expect(ion(0)).toMatchObject({ damage: [1 - hit, hit].map(exactly), eject: exactly(hit) });
  expect(ion(1)).toMatchObject({ damage: [1 - hit, hit].map(exactly), eject: 0 });
});

it('gives a blinded pilot no chance, and a target that is already destroyed no damage', () => {
  expect(odds({ pilot: X_WING, faceUp: ['blindedpilot'], focus: 1 }, TIE).damage).toEqual([1]);
  const table = duel(X_WING, { pilot: TIE, faceDown: 3, lastShot: true }).fight('a', 'd', 'picket');
  expect(oddsAgainst(table)).toMatchObject({ lethal: 0, mean: 0 });
});

it('answers for each shot on offer, and leaves the game as it was', () => {
  const table = duel({ pilot: 'garvendreis', upgrades: [TORPEDO, 'r5k6'], locks: ['d'], focus: 1 }, TIE);
  takeAim(table.add('friend', X_WING, { at: [700, 400, 0] }).add('other', TIE, { at: [890, 360, 0] }));
  const before = structuredClone(table.state);
  expect([...Object.keys(shownOdds(table)), 'decline']).toEqual(table.options);
  expect(table.state).toEqual(before);
  table.attack('other', { red: ['hit', 'focus', 'blank'] });
  expect(Object.keys(shownOdds(table)).sort()).toEqual(table.options.toSorted());
});
