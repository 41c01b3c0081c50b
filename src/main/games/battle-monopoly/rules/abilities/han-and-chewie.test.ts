import { LOTS } from '@shared/battle-monopoly/board';
import { describe, expect, it } from 'vitest';
import { adventure, attackScores, scores, turnsPlayed } from '../../testing/adventuring';
import { IN_JAIL, fleet, scenario } from '../../testing/scenario';

describe('Carbon Freezing', () => {
  const frozen = (others = {}, han = {}) => scenario({ han, ...others, boba: { owns: [14, 23] } }).landOn(23);

  it('BM-87, BR-53: Han goes to 14 with no landing, rent or Jabba roll, keeps his Items, and misses his turns', () => {
    const game = frozen({ luke: {} }, { items: ['IA-38'] });
    expect(game.player('han')).toMatchObject({ space: 14, cash: 1500, items: ['IA-38'], frozen: { turns: 0 } });
    for (let turn = 0; turn < 10; turn++) game.pass();
    expect(turnsPlayed(game).filter((id) => id === 'han')).toHaveLength(1);
  });

  it('BM-87: it takes an Imperial owner, and only Han', () => {
    expect(
      scenario({ han: {}, luke: { owns: [23] } })
        .landOn(23)
        .player('han').frozen,
    ).toBeNull();
    expect(
      scenario({ chewie: {}, boba: { owns: [23] } })
        .landOn(23)
        .player('chewie').frozen,
    ).toBeNull();
  });

  it.each([
    ['luke', 14, true],
    ['luke', 16, true],
    ['luke', 13, false],
    ['vader', 14, false],
  ])('BM-87, BR-53: %s moving to %i frees him: %s', (id, space, isFreed) => {
    expect(
      frozen({ [id]: {}, leia: {} })
        .landOn(space)
        .player('han').frozen === null,
    ).toBe(isFreed);
  });

  it('BR-53: a jump to 14 frees him, and one over it does not', () => {
    const jumped = (to) =>
      frozen({ luke: { space: 10 } })
        .roll([6, 6])
        .choose(`jump:${to}`)
        .player('han');
    expect([jumped(14).frozen, jumped(15).frozen]).toEqual([null, { turns: 0 }]);
  });

  it('BR-53: with no other Rebel he is free after three skipped turns', () => {
    const game = frozen().pass().pass();
    expect(game.player('han').frozen).not.toBeNull();
    expect(game.pass().player('han').frozen).toBeNull();
    expect(game.pass().decision.seat).toBe('han');
  });

  it('BR-53: turns skipped before the last other Rebel left count', () => {
    const game = scenario({ luke: { cash: 0 }, boba: { owns: [31] }, han: { frozen: { turns: 3 } } });
    expect(game.landOn(31).choose('bankrupt').player('han').frozen).toBeNull();
  });

  it('BR-53: he collects rent, and his lots defend without his battle bonus', () => {
    const game = scenario({ vader: { owns: fleet(LOTS.endor, [1, 1, 1]) }, han: { frozen: { turns: 0 }, owns: [14] } });
    expect(game.landOn(14).cash('han')).toBe(1512);
    game.dice(1, 1, 1).choose('battle:endor:14');
    expect(game.eventsOf('exchanged')[0].defence.roll.total).toBe(2);
  });
});

describe('the Falcon die', () => {
  it.each(['han', 'chewie'])('BM-88, BR-5: %s, owning the Falcon, may add a die after rolling', (id) => {
    const rolled = () => scenario({ [id]: { owns: { 15: { isMortgaged: true } } }, boba: {} }).roll([4, 6]);
    expect(rolled().choose('decline').player(id).space).toBe(10);
    expect(rolled().dice(3).choose('add-die').player(id).space).toBe(13);
  });

  it('BM-88: it takes both the crew and the ship', () => {
    expect(scenario({ han: {}, chewie: { owns: [15] } }).roll([4, 6]).decision.kind).toBe('turn');
    expect(scenario({ luke: { owns: [15] }, han: {} }).roll([4, 6]).decision.kind).toBe('turn');
  });
});

describe('Marksmanship', () => {
  const aiming = (space, id = 'han') => scenario({ [id]: {}, vader: { space } }).landOn(0);

  it.each([
    [1, 1],
    [2, 2],
    [3, 3],
    [39, 1],
    [37, 3],
  ])('BM-89, BR-44: from Go, Han shoots at %i for -%i, and the target must Defend', (space, penalty) => {
    const game = aiming(space).dice(6, 1).choose('attack:vader');
    expect(scores(game)).toEqual([6 + 4 - penalty, 1 + 4]);
    expect(game.choose('take-cash').cash('vader')).toBe(1450);
  });

  it('BM-89: it reaches no further than 3, is his alone, and may be declined', () => {
    for (const game of [aiming(4), aiming(36), aiming(1, 'chewie')]) expect(game.options).not.toContain('attack:vader');
    expect(aiming(1).end().eventsOf('fought')).toEqual([]);
  });

  it('BR-44: a target in range is attacked as usual', () => {
    const game = scenario({ han: {}, vader: { space: 34 } })
      .landOn(31)
      .choose('decline')
      .choose('attack:vader');
    expect(scores(game.dice(6, 1).choose('fight-back'))).toEqual([10, 6]);
  });
});

describe.each([
  ['han', 4],
  ['chewie', 3],
])('Wanted by Jabba, for %s', (id, attack) => {
  const guest = (spec = {}) => scenario({ [id]: { space: 10, owns: [14], ...spec }, boba: {} });

  it('BM-90, BR-54: at the end of the turn he rolls ATT against 1D6 + 2, and only a lower total means Jail', () => {
    expect(guest().landOn(14).eventsOf('fought')).toEqual([]);
    const tied = guest()
      .landOn(14)
      .end(1, attack - 1);
    expect(scores(tied)).toEqual([1 + attack, 1 + attack]);
    expect(tied.player(id).jail).toBeNull();
    expect(guest().landOn(14).end(1, attack).player(id).jail).toEqual(IN_JAIL);
  });

  it('BR-40, BR-54: he rolls before a doubles roll takes him away, and a BodyGuard is no help', () => {
    const leaving = () => guest({ items: ['IA-29'] }).roll([2, 2]);
    expect(leaving().dice(1, 6).choose('roll:2').player(id)).toMatchObject({ space: 10, jail: IN_JAIL });
    const game = leaving().dice(6, 1, 2, 4).choose('roll:2').end();
    expect(game.player(id).space).toBe(20);
    expect(game.eventsOf('fought')).toHaveLength(1);
  });
});

describe('Imperial Scum', () => {
  it('BM-91, BR-38: Chewie has +1 against Imperial players, attacking or defending', () => {
    expect([attackScores('chewie', 'vader', 'defend')[0], attackScores('chewie', 'luke', 'defend')[0]]).toEqual([5, 4]);
    expect([attackScores('vader', 'chewie', 'defend')[1], attackScores('vader', 'chewie', 'fight-back')[1]]).toEqual([
      6, 5,
    ]);
  });

  it('BR-38: and against Imperial Encounters, but no other card', () => {
    const against = (card, ...die) =>
      scores(adventure(scenario({ chewie: {}, boba: {} }), card, ...die, 6, 1).choose('fight-back'))[0];
    expect([against('IA-1'), against('IA-8'), against('IA-10', 4)]).toEqual([10, 9, 9]);
  });
});
