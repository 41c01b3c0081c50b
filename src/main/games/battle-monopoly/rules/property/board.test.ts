import { BOARD, LOTS, REGION_NAMES, STARSHIPS, spacesWhere } from '@shared/battle-monopoly/board';
import { CHARACTER_IDS, sideOf } from '@shared/battle-monopoly/characters';
import { spaceNames } from '@shared/battle-monopoly/edition';
import { mortgageValue } from '@shared/battle-monopoly/figures';
import { describe, expect, it } from 'vitest';
import { printedRows } from '../../testing/rulebook';
import { scenario } from '../../testing/scenario';
import { tableRent } from './prices';

/** The rulebook prints only "corner" or "tax" for these. */
const KINDS = { 0: 'go', 4: 'dockingTax', 10: 'jail', 20: 'freeParking', 30: 'goToJail', 38: 'bounty' };

const PRINTED = printedRows('# | Name').map(([space, name, kind, align, region, price, rents, build, mortgage]) => ({
  space: Number(space),
  name: name.replace(' / Just Visiting', ''),
  kind: KINDS[space] ?? kind,
  align,
  region: region.replace(/[()]/g, '') || null,
  price: Number(price),
  rents: (rents.match(/\d+/g) ?? []).map(Number),
  build: Number(build),
  mortgage: Number(mortgage),
}));

describe('the board', () => {
  it('has the 40 printed spaces, figure for figure', () => {
    const spaces = BOARD.map(({ name, kind, alignment, region, price, rents, build }, space) => ({
      ...{ space, name, kind, price, rents, build },
      align: alignment[0].toUpperCase(),
      region: region && REGION_NAMES[region],
      mortgage: mortgageValue({}, space),
    }));
    expect(spaces).toEqual(PRINTED);
  });

  it.each(PRINTED.filter(({ kind }) => kind === 'lot'))('$name charges its six printed rents', ({ space, rents }) => {
    const rentWith = (units = {}) =>
      tableRent(scenario({ luke: {}, vader: { owns: { [space]: units } } }).table, space).amount;
    const fighters = [0, 1, 2, 3, 4].map((amount) => rentWith({ fighters: amount }));
    expect([...fighters, rentWith({ fighters: 4, capitals: 1 })]).toEqual(rents);
  });

  it('gives the TIE Fighter, Falcon, X-Wing and Star Destroyer their ship bonuses', () => {
    expect(STARSHIPS.map((space) => BOARD[space].shipBonus)).toEqual([1, 3, 2, 4]);
  });

  it('BM-1: five characters are Rebels and three are Imperials', () => {
    expect(CHARACTER_IDS.filter((id) => sideOf(id) === 'rebels')).toEqual(['luke', 'leia', 'han', 'chewie', 'artoo']);
    expect(CHARACTER_IDS.filter((id) => sideOf(id) === 'imperials')).toEqual(['vader', 'boba', 'stormtrooper']);
  });

  it('BM-3, BM-4: 12 spaces are Imperial, 11 are Rebel and the other 17 are Neutral', () => {
    const aligned = (side = '') => spacesWhere(({ alignment }) => alignment === side);
    expect(aligned('imperials')).toEqual([5, 7, 22, 26, 27, 28, 29, 35, 36, 37, 38, 39]);
    expect(aligned('rebels')).toEqual([2, 6, 8, 9, 15, 16, 17, 18, 19, 25, 33]);
    expect(aligned('neutral')).toHaveLength(17);
  });

  it('BM-5: a region is one colour of lots', () => {
    expect(LOTS).toEqual({
      dagobah: [1, 3],
      hoth: [6, 8, 9],
      tatooine: [11, 13, 14],
      yavin: [16, 18, 19],
      cloudCity: [21, 23, 24],
      deathStar: [26, 27, 29],
      endor: [31, 32, 34],
      coruscant: [37, 39],
    });
  });

  it('BM-5: attacks and abilities reach the spaces between its lots, and none beyond them', () => {
    const game = scenario({ vader: {}, luke: { space: 12 }, leia: { space: 15 } });
    game.passUp(14);
    expect(game.options).toEqual(expect.arrayContaining(['attack:luke', 'arrest:luke']));
    expect(game.options.filter((id) => id.endsWith('leia'))).toEqual([]);
  });

  it('BM-6: the Moisture Farm is on Tatooine and the Reactor Core in the Death Star', () => {
    expect(spaceNames({}, [12, 28])).toEqual(['Moisture Farm', 'Reactor Core']);
    expect([BOARD[12].region, BOARD[28].region]).toEqual(['tatooine', 'deathStar']);
  });

  it('BR-1: territory goes by the single space, so 7 is Imperial though inside Hoth', () => {
    const game = scenario({ luke: { space: 7 }, vader: { space: 7 } });
    expect(game.options).toEqual(['roll:1']);
    expect(game.pass().options).toEqual(['roll:2', 'roll:1']);
  });

  it('BR-1: owning a region, or part of one, counts its lots alone', () => {
    const game = scenario({ luke: { owns: LOTS.tatooine }, vader: { owns: [12] } });
    game.choose('buildFighter:11').pass();
    expect(game.options).toEqual(['roll:2', 'mortgage:12']);
    expect(game.landOn(13).cash('vader')).toBe(1480);
  });
});
