import { LOTS } from '@shared/battle-monopoly/board';
import { describe, expect, it } from 'vitest';
import { deal, propose, refusal } from '../../testing/dealings';
import { fleet, scenario } from '../../testing/scenario';

const traders = () =>
  scenario(
    {
      luke: {
        owns: [1, 5],
        items: ['IA-41'],
        held: [
          { card: 'RC-3', as: 'jailCard' },
          { card: 'RA-14', as: 'jailCard' },
          { card: 'IA-13', as: 'escort', stage: 'waiting' },
        ],
      },
      vader: { owns: { 3: {}, ...fleet(LOTS.hoth, [1, 0, 0]) }, held: [{ card: 'IA-12', as: 'dockingPass' }] },
      han: {},
      boba: { isBankrupt: true, cash: 0 },
    },
    { queue: ['luke', 'vader', 'han'] },
  );
const bid = (game = traders(), cash = 100) => propose(game, 'vader', { cash }, { properties: [3] });

describe('trading', () => {
  it('MB-12: cash, properties and jail cards change hands once the other player agrees', () => {
    const game = propose(traders(), 'vader', { cash: 50, properties: [5], cards: ['RC-3'] }, { properties: [3] });
    expect(game.decision).toMatchObject({ seat: 'vader', kind: 'trade' });
    expect(game.deed(3).owner).toBe('vader');
    game.choose('accept');
    expect([game.deed(3).owner, game.deed(5).owner]).toEqual(['luke', 'vader']);
    expect([game.cash('luke'), game.cash('vader')]).toEqual([1450, 1550]);
    expect(game.player('vader').held).toContainEqual({ card: 'RC-3', as: 'jailCard' });
    expect(game.options).toEqual(expect.arrayContaining(['roll:2', 'buildFighter:3']));
  });

  it('MB-12: nothing changes hands when the other player refuses', () => {
    const game = traders();
    const { players, deeds } = game.table;
    expect(bid(game).choose('decline').table).toMatchObject({ players, deeds });
    expect(game.decision).toMatchObject({ seat: 'luke', kind: 'turn' });
  });

  it('MB-12, BR-88: there are no loans, and units are never traded', () => {
    const game = traders();
    for (const terms of [deal('vader', { cash: 100 }), deal('vader', { cash: 1 }, { cash: 500 }), deal('vader', {})])
      expect(refusal(game, 'propose-trade', terms)).toContain('cash alone would be a loan or a gift');
    for (const lot of LOTS.hoth)
      expect(refusal(game, 'propose-trade', deal('vader', {}, { properties: [lot] }))).toContain(
        'has units in its region',
      );
  });

  it('BR-8: Items, jail cards and Docking Passes can be traded, but not an Escort', () => {
    const game = propose(traders(), 'vader', { cards: ['IA-41', 'RA-14'] }, { cards: ['IA-12'] }).choose('accept');
    expect(game.player('vader')).toMatchObject({ items: ['IA-41'], held: [{ card: 'RA-14', as: 'jailCard' }] });
    expect(game.player('luke').held.map(({ as }) => as)).toEqual(['jailCard', 'escort', 'dockingPass']);
    expect(refusal(game, 'propose-trade', deal('vader', { cards: ['IA-13'] }))).toBe(
      'An escort or a guide cannot be traded.',
    );
  });

  it('says what is on offer', () => {
    const game = propose(traders(), 'vader', { cash: 5, cards: ['RC-3', 'IA-41', 'RA-14'] }, { cards: ['IA-12'] });
    expect(game.log.at(-1)).toBe('Luke offered Vader an Armor Vest, 2 jail cards and $5 for a Docking Pass.');
    expect(game.decision.hint).toBe('You would get an Armor Vest, 2 jail cards and $5, and give a Docking Pass.');
    propose(game.choose('decline'), 'vader', {}, { properties: [3] });
    expect(game.log.at(-1)).toBe("Luke asked Vader for Yoda's Hut as a gift.");
  });

  it('lists a ready-made bid for a lot that would add to a region', () => {
    const game = traders().choose('bid:3').choose('accept');
    expect([game.deed(3).owner, game.cash('luke')]).toEqual(['luke', 1410]);
  });
});

describe('an impossible trade', () => {
  const swamp = { properties: [1] };

  it.each([
    [deal('vader', { ...swamp, cash: -5 }), 'cash cannot be negative'],
    [deal('vader', swamp, { cash: 0.5 }), 'cash must be whole dollars'],
    [deal('vader', swamp, { cash: Number.NaN }), 'That choice is not valid (payload)'],
    [deal('vader', { ...swamp, cash: 1501 }), 'Luke has only $1,500.'],
    [deal('vader', swamp, { cash: 1501 }), 'Vader has only $1,500.'],
    [deal('vader', { properties: [3] }), "Luke does not own Yoda's Hut."],
    [deal('vader', {}, { properties: [39] }), 'Vader does not own Imperial Palace.'],
    [deal('vader', { properties: [10] }), 'Jail is not a property.'],
    [deal('vader', { properties: [1, 1] }), 'Something is listed twice.'],
    [deal('vader', { cards: ['RC-3', 'RC-3'] }), 'Something is listed twice.'],
    [deal('vader', { properties: [40] }), 'a property is named by its space, 0 to 39'],
    [deal('vader', { properties: [1.5] }), 'a property is named by its space, 0 to 39'],
    [deal('vader', { cards: ['IA-38'] }), 'Luke does not hold that Blaster Pistol.'],
    [deal('vader', { cards: ['XX-1'] }), 'There is no card "XX-1".'],
    [deal('luke', swamp), 'You cannot trade with yourself.'],
    [deal('leia', swamp), 'Leia is not in the game.'],
    [deal('boba', swamp), 'Boba is not in the game.'],
    [{ ...deal('vader', swamp), with: 'yoda' }, 'That trade is not valid (with)'],
    [{ ...deal('vader', swamp), from: 'han' }, 'Unrecognized key: "from"'],
    [{ with: 'vader', give: swamp }, 'That trade is not valid (give.cash)'],
    ['Swamp for $60', 'That trade is not valid'],
    [null, 'That trade is not valid'],
    [undefined, '"propose-trade" needs a payload.'],
  ])('is refused, and changes nothing (%#)', (payload, reason) => {
    expect(refusal(traders(), 'propose-trade', payload)).toContain(reason);
  });

  it('cannot be accepted by the player who proposed it', () => {
    const { match, decision } = bid();
    expect(() => match.choose({ seat: 'luke', decision: decision.id, option: 'accept' })).toThrow('nothing to decide');
  });
});

describe('haggling', () => {
  const again = (game = traders(), cash = 100) =>
    refusal(game, 'propose-trade', deal('vader', { cash }, { properties: [3] }));

  it('BR-89: bars a refused offer for the rest of the round, and no longer', () => {
    const game = bid().choose('decline');
    expect(again(game)).toBe('Vader has already refused that offer this round.');
    expect(bid(game.pass().pass().pass()).decision.kind).toBe('trade');
  });

  it('bars it even after other offers in between', () => {
    const game = bid(bid().choose('decline'), 1100).choose('decline');
    expect(again(game, 100)).toContain('already refused');
    expect(again(game, 1100)).toContain('already refused');
    expect(bid(game, 10).decision.kind).toBe('trade');
  });

  it('bars it however its things are listed, but lets it go to another player', () => {
    const game = propose(traders(), 'vader', { properties: [1, 5] }, { cash: 300 }).choose('decline');
    expect(refusal(game, 'propose-trade', deal('vader', { properties: [5, 1] }, { cash: 300 }))).toContain('already');
    expect(propose(game, 'han', { properties: [1, 5] }, { cash: 300 }).decision.seat).toBe('han');
  });

  it('takes a refused ready-made bid off the list', () => {
    expect(traders().choose('bid:3').choose('decline').options).not.toContain('bid:3');
  });

  it('BR-89: allows six proposals a turn', () => {
    const game = traders();
    for (let cash = 1; cash <= 6; cash++) bid(game, cash).choose('decline');
    expect(again(game, 7)).toBe('Propose a trade: You have made 6 proposals this turn, which is the limit.');
    expect(game.options).not.toContain('bid:3');
    expect(game.pass().pass().pass().options).toContain('bid:3');
  });
});
