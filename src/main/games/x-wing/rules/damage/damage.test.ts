import { describe, expect, it } from 'vitest';
import { TIE, VADER, X_WING, Y_WING } from '../../testing/shorthand';
import { duel, fly, openTable, sequence, shoot, solo } from '../../testing/tables';

const NO_EVADES = 'blank blank blank';

describe('XW-32: suffering damage', () => {
  it('takes shields first, for hits and crits alike', () => {
    expect(shoot(duel(X_WING, VADER), 'hit crit blank', NO_EVADES).ship('d')).toMatchObject({ shields: 0, damage: 0 });
  });

  it('then deals a hit face down and a crit face up', () => {
    const table = duel(X_WING, TIE).deck('imperials', 'directhit', 'damagedengine');
    expect(shoot(table, 'hit crit blank', NO_EVADES).ship('d')).toMatchObject({
      faceDown: 1,
      faceUp: [{ card: 'damagedengine' }],
      damage: 2,
    });
  });

  it('resolves a face-up card before the next point', () => {
    const table = duel(X_WING, TIE).deck('imperials', 'thrustcontrolfire', 'damagedengine');
    expect(sequence(shoot(table, 'crit crit blank', NO_EVADES), 'cardDealt', 'tokensChanged')).toEqual([
      'cardDealt',
      'tokensChanged',
      'cardDealt',
    ]);
  });

  it('bypasses shields with a card dealt directly', () => {
    const table = openTable().add('a', Y_WING, { at: '2RM' }).add('x', X_WING, { at: '3RM' });
    expect(fly(table, 'straight').ship('x')).toMatchObject({ shields: 2, faceDown: 1 });
  });

  it('counts a card turned face down as 1, without its effect', () => {
    const table = fly(solo({ pilot: X_WING, faceUp: ['structuraldamage'] }), 'straight-1').dice({ red: ['hit'] });
    expect(table.choose('structuraldamage').ship('a')).toMatchObject({ agility: 2, damage: 1, faceUp: [] });
  });
});

describe('XW-33: destruction', () => {
  it('comes when the cards reach the hull value', () => {
    expect(shoot(duel(X_WING, TIE), 'hit hit blank', NO_EVADES).ship('d').area).toBe('surface');
    expect(shoot(duel(X_WING, TIE), 'hit hit hit', NO_EVADES).ship('d').area).toBe('destroyed');
  });

  it('still deals the excess cards, and discards them all', () => {
    const table = shoot(duel(X_WING, { pilot: TIE, faceDown: 1, faceUp: ['damagedengine'] }), 'hit hit hit', NO_EVADES);
    expect(table.eventsOf('cardDealt')).toHaveLength(3);
    expect(table.now.secrets.decks.imperials.discards).toHaveLength(5);
  });

  it('removes its tokens and all locks by or on it', () => {
    const table = duel(X_WING, { pilot: VADER, shields: 0, stress: 1, ion: 1, locks: ['a'] });
    shoot(table.add('y', Y_WING, { at: [1200, 300, 0], locks: ['d'] }), 'hit hit hit', NO_EVADES);
    expect(table.ship('d')).toMatchObject({ pose: null, locks: [], tokens: { stress: 0, ion: 0 } });
    expect(table.ship('y').locks).toEqual([]);
  });
});

describe('XW-35: the decks', () => {
  /** The Imperial deck has run out: its cards are all in the discards, or all on a ship that is out of the way. */
  function emptyDeck(where: 'discards' | 'held') {
    const table = duel(X_WING, TIE).add('hoard', TIE, { at: [1500, 800, 0] });
    const { decks, faceDown } = table.play.secrets;
    const cards = decks.imperials.draw.splice(0);
    if (where === 'discards') decks.imperials.discards = cards;
    else {
      faceDown.hoard = cards;
      Object.assign(table.play.table.ships.at(-1)!, { area: 'reserve', pose: null, faceDown: cards.length });
    }
    return table;
  }

  it('are one a side, each shuffled', () => {
    const { rebels, imperials } = openTable().play.secrets.decks;
    expect(rebels.draw).not.toEqual(imperials.draw);
    expect(rebels.draw.toSorted()).toEqual(imperials.draw.toSorted());
  });

  it("deal to a ship from its own side's deck", () => {
    const { rebels, imperials } = shoot(duel(X_WING, TIE), 'hit hit blank', NO_EVADES).now.secrets.decks;
    expect([rebels.draw.length, imperials.draw.length]).toEqual([33, 31]);
  });

  it('shuffle the discards when empty', () => {
    const table = emptyDeck('discards');
    const before = [...table.play.secrets.decks.imperials.discards];
    const { draw, discards } = shoot(table, 'hit blank blank', NO_EVADES).now.secrets.decks.imperials;
    expect([draw.length, discards.length]).toEqual([32, 0]);
    expect(draw).not.toEqual(before.slice(0, 32));
  });

  it('deal a blank face-down card, even for a crit, when there are no discards', () => {
    const table = shoot(emptyDeck('held'), 'crit blank blank', NO_EVADES);
    expect(table.ship('d')).toMatchObject({ faceDown: 1, faceUp: [], damage: 1 });
  });

  it('do not take a blank card into the discards', () => {
    const table = shoot(emptyDeck('held'), 'hit hit hit', NO_EVADES);
    expect(table.ship('d').area).toBe('destroyed');
    expect(table.now.secrets.decks.imperials.discards).toEqual([]);
  });
});
