import { LOTS } from '@shared/battle-monopoly/board';
import { PROPOSE_TRADE } from '@shared/battle-monopoly/decision';
import { describe, expect, it } from 'vitest';
import { propose } from '../../testing/dealings';
import { fleet, scenario, type PlayerSpec } from '../../testing/scenario';
import { lots } from '../testing/haggling';
import { STRONG_LEVELS, playingAs, reasonIn } from '../testing/play';

/** These two lots of Yavin 4 lack only the third. */
const [PAIR, THIRD] = [{ owns: [16, 18] }, { owns: [19] }];
const BROKE_ON_YAVIN = { cash: 0, owns: LOTS.yavin };
const RAIDER = { owns: { ...fleet(LOTS.hoth, [4, 4, 4]), 39: {} } };

describe.each(STRONG_LEVELS)('%s and an opponent', (level) => {
  const { pickIn, play } = playingAs(level);

  it.each([
    ['twice the price for the lot that completes a region', PAIR, THIRD, { cash: 400 }, lots(19)],
    [
      'a region where Luke pays no rent, for one where Vader does',
      { owns: [11, 16, 18] },
      { owns: [13, 14, 19], cash: 100 },
      lots(11),
      lots(19),
    ],
    ['part of a region at over twice the price', { owns: [16, 18] }, { cash: 3000 }, lots(16, 18), { cash: 740 }],
    [
      'under twice the price for the lot that completes a region, though both are broke',
      { cash: 390, owns: [26, 27] },
      { cash: 0, owns: [29] },
      { cash: 390 },
      lots(29),
    ],
    ['a stray at a mark-up', { owns: [39] }, {}, lots(39), { cash: 500 }],
    ['a stray from a seller who could raid it', RAIDER, {}, lots(39), { cash: 300 }],
    ['a region for its last cash', { owns: [39] }, { cash: 1500, owns: [37] }, lots(39), { cash: 1500 }],
    ['mortgaged junk', { owns: { 31: { isMortgaged: true } } }, {}, lots(31), { cash: 200 }],
  ])('refuses %s', (_, luke, vader, give, take) => {
    expect(pickIn(propose(scenario({ luke, vader }), 'vader', give, take))).toBe('decline');
  });

  it.each([
    ['a stray at a bargain', { owns: [39] }, {}, lots(39), { cash: 300 }],
    ['a good price for a stray', {}, { owns: [19] }, { cash: 800 }, lots(19)],
    ['the lot that it lacks at twice the price', { owns: [19] }, { owns: [16, 18] }, lots(19), { cash: 400 }],
  ])('accepts %s', (_, luke, vader, give, take) => {
    expect(pickIn(propose(scenario({ luke, vader }), 'vader', give, take))).toBe('accept');
  });

  it('does not sell a region cheaply in the last round, since the limit can be lifted', () => {
    const game = scenario({ luke: {}, vader: { owns: LOTS.yavin } }, { settings: { roundLimit: 1 } });
    expect(pickIn(propose(game, 'vader', { cash: 900 }, lots(...LOTS.yavin)))).toBe('decline');
  });

  it('swaps region for region with its like, when nobody has built by round 40', () => {
    const rich = (...owns: number[]) => ({ cash: 9000, owns });
    const asked = ['luke vader 19', 'luke vader 31,32', 'vader luke 34', 'vader luke 16,18'];
    const refused = { times: 3, round: 20, offers: [] };
    const game = scenario(
      { luke: rich(16, 18, 34), vader: rich(19, 31, 32) },
      { round: 40, rebuffs: Object.fromEntries(asked.map((key) => [key, refused])) },
    );
    if (pickIn(game) !== PROPOSE_TRADE) game.pass();
    play(play(game));
    expect([19, 34].map((lot) => game.deed(lot).owner)).toEqual(['luke', 'vader']);
  });
});

describe('ace and an ally', () => {
  const { pickIn, play } = playingAs('ace');
  const table = (luke: PlayerSpec, han: PlayerSpec) => scenario({ luke, han, vader: {}, boba: {} });

  it('unites a region at the printed price', () => {
    const game = play(table({ owns: [16, 18] }, { owns: [19] }));
    expect(reasonIn(game)).toBe('This trade completes Yavin 4 for your ally Luke, at a fair price.');
    play(game);
    expect([game.deed(19).owner, game.cash('han')]).toEqual(['luke', 1700]);
  });

  it('completes one region although the side could complete several', () => {
    const game = table({ cash: 9000, owns: [6, 8, 11, 13, 16, 18, 31, 32] }, { owns: [9, 14, 19, 34] });
    expect(pickIn(game)).toBe(PROPOSE_TRADE);
  });

  it.each([
    ['a lot as a gift', PAIR, THIRD, {}, lots(19)],
    ['a lot cheaply, to raise cash', { owns: [9] }, { cash: 0, owns: [6, ...LOTS.yavin] }, { cash: 90 }, lots(6)],
    ['a lot below its price', PAIR, THIRD, { cash: 150 }, lots(19)],
    ['its whole region at the printed price', { cash: 5000 }, BROKE_ON_YAVIN, { cash: 560 }, lots(...LOTS.yavin)],
    ['its cash for a trinket', { items: ['RA-41'], ...BROKE_ON_YAVIN }, {}, { cards: ['RA-41'] }, { cash: 900 }],
  ])('does not hand over %s', (_, luke, han, give, take) => {
    expect(pickIn(propose(table(luke, han), 'han', give, take))).toBe('decline');
  });

  it('saves an ally from bankruptcy by buying at the printed price', () => {
    const game = scenario({
      luke: { cash: 0, owns: [39] },
      han: {},
      vader: { owns: { 21: { fighters: 2, areMercs: true } } },
    }).landOn(21);
    while (game.decision.kind !== 'turn') play(game);
    expect([game.deed(39).owner, game.cash('luke')]).toEqual(['han', 150]);
  });
});
