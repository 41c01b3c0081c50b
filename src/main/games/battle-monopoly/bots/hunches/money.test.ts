import { sum } from '@engine/statistics';
import { AT, LOTS } from '@shared/battle-monopoly/board';
import { describe, expect, it } from 'vitest';
import { IN_JAIL, fleet, lukeWith, scenario } from '../../testing/scenario';
import { STRONG_LEVELS, playingAs, reasonIn } from '../testing/play';
import { steadyOdds } from '../../odds/landings';

const MARKET = { isBlackMarketOpen: true };

/** Luke may roll one die or two, with these lots just ahead. */
const facing = (lots: number[]) =>
  scenario({ luke: { space: AT.xWing, owns: [AT.xWing] }, vader: { owns: fleet(lots, [4, 4, 4]) } });

describe.each(STRONG_LEVELS)('%s with money', (level) => {
  const { pickIn, play, prepare } = playingAs(level);

  it('buys the lot that completes its region, and passes on a starship at double the price', () => {
    expect(pickIn(lukeWith({ owns: [11, 13] }).landOn(14))).toBe('buy');
    expect(pickIn(lukeWith({ space: AT.tieFighter }))).toMatch(/^roll/);
  });

  it('builds first where its opponent pays rent', () => {
    const game = lukeWith({ cash: 1000, owns: [...LOTS.deathStar, ...LOTS.endor] });
    prepare(game);
    expect(sum(game.fighters(LOTS.endor))).toBeGreaterThan(0);
    expect(sum(game.fighters(LOTS.deathStar))).toBe(0);
  });

  it('keeps cash back when dear rents lie just ahead', () => {
    const built = (space: number) => {
      const game = scenario({
        luke: { cash: 950, space, owns: LOTS.yavin },
        vader: { owns: fleet(LOTS.endor, [4, 4, 4]) },
      });
      prepare(game);
      return sum(game.fighters(LOTS.yavin));
    };
    expect(built(AT.xWing)).toBe(0);
    expect(built(AT.go)).toBeGreaterThan(5);
  });

  it('hires mercs with rounds to come, and not when their premium cannot be earned back', () => {
    const hires = (roundLimit: number) => {
      const players = { luke: { cash: 2000, owns: [19] }, vader: {}, boba: {}, stormtrooper: {} };
      return prepare(scenario(players, { ...MARKET, settings: { roundLimit } }));
    };
    expect(hires(50)).toContain('hireMerc:19');
    expect(hires(3)).toEqual([]);
  });

  it('meets a debt by selling the units that earn least', () => {
    const game = scenario({
      vader: { cash: 0, owns: { ...fleet(LOTS.dagobah, [4, 4]), ...fleet(LOTS.yavin, [3, 3, 3]) } },
      luke: { owns: { 11: { fighters: 1, areMercs: true } } },
    }).landOn(11);
    while (game.decision.kind === 'debt') play(game);
    expect([sum(game.fighters(LOTS.dagobah)), sum(game.fighters(LOTS.yavin))]).toEqual([6, 9]);
  });

  it('leaves Jail while the board is safe, and stays once it is not', () => {
    const jailed = (owns: object) => pickIn(scenario({ luke: { jail: IN_JAIL }, vader: { owns } }));
    expect(jailed({})).toBe('bail');
    expect(jailed({ ...fleet(LOTS.yavin, [4, 4, 4]), ...fleet(LOTS.endor, [4, 4, 4]) })).toBe('escape');
  });

  it('rolls two dice to clear a built-up region', () => {
    expect(pickIn(facing(LOTS.deathStar))).toBe('roll:2');
  });
});

describe('ace', () => {
  const { pickIn, prepare } = playingAs('ace');

  it('mortgages strays to build', () => {
    const poor = lukeWith({ cash: 40, owns: [...LOTS.hoth, 31, 39] });
    expect(prepare(poor)).toEqual(expect.arrayContaining(['mortgage:31', 'mortgage:39', 'buildFighter:9']));
  });

  it('puts a fighter where an opponent is about to land', () => {
    const site = (space: number) => pickIn(scenario({ luke: { owns: fleet(LOTS.endor, [2, 2, 2]) }, boba: { space } }));
    expect(site(AT.reactorControlRoom)).toBe('buildFighter:31');
    expect(site(27)).toBe('buildFighter:34');
  });

  it('knows that an Imperial dawdles through Rebel territory, and that nobody rests on Go To Jail', () => {
    const [rebel, imperial] = [steadyOdds('rebels'), steadyOdds('imperials')];
    expect(sum(rebel)).toBeCloseTo(1);
    expect(rebel[AT.goToJail]).toBe(0);
    expect(Math.max(...rebel)).toBe(rebel[AT.jail]);
    expect(imperial[AT.landingPlatform]).toBeGreaterThan(rebel[AT.landingPlatform]);
  });

  it('says why', () => {
    expect(reasonIn(lukeWith({ owns: [11, 13] }).landOn(14))).toBe(
      "Jabba's Palace completes Tatooine, so you can build there.",
    );
    // $100 buys $380 more rent, on a lot that Vader ends about one move in 23 on, with a second move after doubles.
    expect(1 / steadyOdds('imperials')[19]).toBeCloseTo(23, -0.6);
    expect(reasonIn(lukeWith({ owns: fleet(LOTS.yavin, [3, 3, 2]) }))).toMatch(
      /^1 more fighter would raise the rent at Temple Throne Room to \$600, and pay back in about 5 rounds\.$/,
    );
  });
});
