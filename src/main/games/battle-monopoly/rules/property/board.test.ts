import { BOARD, LOTS, REGION_NAMES, STARSHIPS, spaceName, spacesWhere } from '@shared/battle-monopoly/board';
import { CHARACTER_IDS, sideOf } from '@shared/battle-monopoly/characters';
import { mortgageValue } from '@shared/battle-monopoly/figures';
import { describe, expect, it } from 'vitest';
import { scenario } from '../../testing/scenario';
import { tableRent } from './prices';

// Name, kind, alignment, region, price, rents, build cost and mortgage.
const PRINTED = `
  Go | go | N
  Swamp | lot | N | Dagobah | 60 | 2 10 30 90 160 250 | 50 | 30
  Rebel Card | card | R | Dagobah
  Yoda's Hut | lot | N | Dagobah | 60 | 4 20 60 180 320 450 | 50 | 30
  Docking Tax | dockingTax | N
  TIE Fighter | starship | I | | 200 | | | 100
  Echo Base | lot | R | Hoth | 100 | 6 30 90 270 400 550 | 50 | 50
  Imperial Card | card | I | Hoth
  Frozen Plains | lot | R | Hoth | 100 | 6 30 90 270 400 550 | 50 | 50
  North Ridge | lot | R | Hoth | 120 | 8 40 100 300 450 600 | 50 | 60
  Jail | jail | N
  Lars Homestead | lot | N | Tatooine | 140 | 10 50 150 450 625 750 | 100 | 70
  Moisture Farm | utility | N | Tatooine | 150 | | | 75
  Mos Eisley | lot | N | Tatooine | 140 | 10 50 150 450 625 750 | 100 | 70
  Jabba's Palace | lot | N | Tatooine | 160 | 12 60 180 500 700 900 | 100 | 80
  Millennium Falcon | starship | R | | 200 | | | 100
  War Room | lot | R | Yavin 4 | 180 | 14 70 200 550 750 950 | 100 | 90
  Rebel Card | card | R | Yavin 4
  Massassi Temple | lot | R | Yavin 4 | 180 | 14 70 200 550 750 950 | 100 | 90
  Temple Throne Room | lot | R | Yavin 4 | 200 | 16 80 220 600 800 1000 | 100 | 100
  Free Parking | freeParking | N
  Landing Platform | lot | N | Cloud City | 220 | 18 90 250 700 875 1050 | 150 | 110
  Imperial Card | card | I | Cloud City
  Carbon-Freezing Chamber | lot | N | Cloud City | 220 | 18 90 250 700 875 1050 | 150 | 110
  Reactor Control Room | lot | N | Cloud City | 240 | 20 100 300 750 925 1100 | 150 | 120
  X-Wing | starship | R | | 200 | | | 100
  Landing Bay | lot | I | Death Star | 260 | 22 110 330 800 975 1150 | 150 | 130
  Throne Room | lot | I | Death Star | 260 | 22 110 330 800 975 1150 | 150 | 130
  Reactor Core | utility | I | Death Star | 150 | | | 75
  Central Core | lot | I | Death Star | 280 | 24 120 360 850 1025 1200 | 150 | 140
  Go To Jail | goToJail | N
  Forest | lot | N | Endor | 300 | 26 130 390 900 1100 1275 | 200 | 150
  Shield Generator | lot | N | Endor | 300 | 26 130 390 900 1100 1275 | 200 | 150
  Rebel Card | card | R | Endor
  Ewok Village | lot | N | Endor | 320 | 28 150 450 1000 1200 1400 | 200 | 160
  Star Destroyer | starship | I | | 200 | | | 100
  Imperial Card | card | I
  Monument Square | lot | I | Coruscant | 350 | 35 175 500 1100 1300 1500 | 200 | 175
  Bounty | bounty | I | Coruscant
  Imperial Palace | lot | I | Coruscant | 400 | 50 200 600 1400 1700 2000 | 200 | 200`
  .trim()
  .split('\n')
  .map((row, space) => {
    const [name, kind, align, region, price, rents, build, mortgage] = row.split('|').map((cell) => cell.trim());
    return {
      space,
      name,
      kind,
      align,
      region: region || null,
      price: Number(price ?? 0),
      rents: rents ? rents.split(' ').map(Number) : [],
      build: Number(build ?? 0),
      mortgage: Number(mortgage ?? 0),
    };
  });

describe('the board', () => {
  it('has the 40 printed spaces, figure for figure', () => {
    const spaces = BOARD.map(({ name, kind, alignment, region, price, rents, build }, space) => ({
      ...{ space, name, kind, price, rents, build },
      align: alignment[0].toUpperCase(),
      region: region && REGION_NAMES[region],
      mortgage: mortgageValue(space),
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
    game.landOn(14).choose('decline');
    expect(game.options).toEqual(expect.arrayContaining(['attack:luke', 'arrest:luke']));
    expect(game.options.filter((id) => id.endsWith('leia'))).toEqual([]);
  });

  it('BM-6: the Moisture Farm is on Tatooine and the Reactor Core in the Death Star', () => {
    expect([12, 28].map(spaceName)).toEqual(['Moisture Farm', 'Reactor Core']);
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
