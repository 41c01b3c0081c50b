import { AT, LOTS, REGIONS } from '@shared/battle-monopoly/board';
import { SYSTEMS } from '@shared/battle-monopoly/house-rules';
import { describe, expect, it } from 'vitest';
import { battleMonopoly as game } from '..';
import { IN_JAIL, fleet, lukeWith, scenario } from '../testing/scenario';
import { netWorth } from './ending/net-worth';
import { owned, ownsAll } from './property/holdings';

const opening = (players: number, settings: Record<string, unknown>, seed = 1) =>
  game.start(game.defaultSetup(players, settings), seed).state.context.table;

it('BR-100: everyone starts with the starting cash', () =>
  expect(opening(3, { startingCash: 850 }).players.map(({ cash }) => cash)).toEqual([850, 850, 850]));

it('BR-101: Go pays the salary, and $200 more for a landing', () => {
  const paid = () => lukeWith({ owns: [1] }, { settings: { salary: 120 } });
  expect([paid().landOn(1).cash('luke'), paid().landOn(AT.go).cash('luke')]).toEqual([1620, 1820]);
  expect(paid().ask({ type: 'cards' })).toMatchObject({ 'IC-1': { text: expect.stringContaining('$320') } });
});

describe('BR-102: dealt deeds', () => {
  it.each([2, 3, 4, 5, 6, 7, 8])(
    'give each of %i players a region, as many deeds as go round, and the same worth',
    (players) => {
      const table = opening(players, { dealtRegion: true, dealtDeeds: 14 }, players);
      const ids = table.players.map(({ id }) => id);
      expect(ids.filter((id) => REGIONS.some((region) => ownsAll(table, id, LOTS[region])))).toEqual(ids);
      expect(28 - ids.flatMap((id) => owned(table, id)).length).toBeLessThan(players);
      expect(new Set(ids.map((id) => netWorth(table, id))).size).toBe(1);
      expect(Math.min(...table.players.map(({ cash }) => cash))).toBe(1500);
    },
  );

  it('follow from the seed', () => {
    const hands = (seed: number) => {
      const table = opening(4, { dealtDeeds: 3 }, seed);
      return table.players.map(({ id }) => owned(table, id));
    };
    expect(hands(1).map(({ length }) => length)).toEqual([3, 3, 3, 3]);
    expect(hands(1)).toEqual(hands(1));
    expect(hands(1)).not.toEqual(hands(2));
  });
});

describe('BR-104: with fines to the pot', () => {
  const settings = { finesToPot: true, adventures: false };

  it.each([
    ['the Docking Tax', 200, () => lukeWith({ owns: [5] }, { settings }).landOn(4)],
    ['the Bounty space', 75, () => lukeWith({}, { settings }).landOn(38)],
    ['bail', 50, () => lukeWith({ jail: IN_JAIL }, { settings }).choose('bail')],
    [
      "a card's repairs",
      75,
      () =>
        lukeWith({ owns: fleet(LOTS.hoth, [1, 1, 1]) }, { settings })
          .stack('IC-12')
          .landOn(22),
    ],
    ["Boba's bounty", 0, () => scenario({ luke: {}, boba: {} }, { settings }).landOn(38)],
    ['a price', 0, () => lukeWith({}, { settings }).landOn(3).choose('buy')],
    ['lifting a mortgage', 0, () => lukeWith({ owns: { 1: { isMortgaged: true } } }, { settings }).choose('lift:1')],
  ])('%s adds $%i', (_, pot, play) => expect(play().table.pot).toBe(pot));

  it("the Docking Tax's shares come out of it, and whoever lands there takes the rest", () => {
    const table = scenario(
      { luke: { owns: [5] }, vader: { owns: [21] } },
      { settings: { ...settings, dockingShare: true } },
    );
    expect(table.landOn(4).table.pot).toBe(150);
    expect([table.end().landOn(AT.freeParking).balances, table.table.pot]).toEqual([[1300, 1700], 0]);
  });

  it("a bankrupt's cash still goes to the bank", () => {
    const table = scenario({ luke: { cash: 10 }, han: {}, vader: {} }, { settings }).landOn(38);
    expect(table.decision.prompt).toBe('You owe the Free Parking pot $75');
    expect(table.choose('bankrupt').table.pot).toBe(0);
  });
});

describe('BR-105: each part that is off', () => {
  it('adventures: nobody draws, in either territory', () => {
    const landing = (space: number) => lukeWith({ owns: [6, 26] }, { settings: { adventures: false } }).landOn(space);
    expect([6, 26].map((space) => [landing(space).decision.kind, landing(space).offered('draw')])).toEqual([
      ['turn', []],
      ['turn', []],
    ]);
  });

  it('actions: nobody attacks or uses an ability', () => {
    const actions = (on: boolean) =>
      scenario({ vader: {}, luke: { space: 20 } }, { settings: { actions: on } })
        .landOn(20)
        .offered('attack', 'duel', 'arrest');
    expect([actions(true).length, actions(false)]).toEqual([3, []]);
  });

  it('traps: Han is not frozen, and owes Jabba no roll', () => {
    const landing = (space: number) =>
      scenario({ han: {}, vader: { owns: [14, AT.carbonChamber] } }, { settings: { traps: false } }).landOn(space);
    expect(landing(AT.carbonChamber).player('han').frozen).toBeNull();
    expect(landing(14).table.turn.owesJabbaRoll).toBe(false);
  });

  it('mercs: building opens no Black Market', () => {
    const table = lukeWith({ owns: [1, 3, 6] }, { settings: { mercs: false } }).choose('buildFighter:1');
    expect(table.table.isBlackMarketOpen).toBe(false);
    expect(JSON.stringify(table.decision)).not.toMatch(/merc/i);
  });
});

it('the recap has a line for each house rule', () => {
  const off = Object.fromEntries(SYSTEMS.map((part) => [part, false]));
  const settings = { startingCash: 900, salary: 0, dealtDeeds: 2, dealtRegion: true, auctions: true, finesToPot: true };
  const { houseRules } = game.chronicle.situation(lukeWith({}, { settings: { ...settings, ...off } }).view);
  expect(houseRules.map(({ label }) => label)).toEqual([
    ...['A region each', 'Auctions', 'Fines to the pot', 'Adventures: off', 'Actions: off', 'Traps: off', 'Mercs: off'],
    ...['Starting cash $900', 'Salary $0', 'Deeds dealt out: 2'],
  ]);
});

describe('BR-106: when time is up', () => {
  const timed = (settings = {}) => scenario({ luke: {}, vader: { cash: 1600 } }, { round: 4, settings });

  it('the open decision stands, the round is played out, and the richest wins', () => {
    const table = timed();
    const { id } = table.decision;
    expect(table.callTime(true).decision.id).toBe(id);
    expect(table.reason('propose-limit')).toMatch(/^Time is up/);
    expect(table.pass().result).toBeNull();
    expect(table.pass().result).toMatchObject({ seats: ['vader'], ending: 'roundLimit' });
    expect(table.table.round).toBe(4);
  });

  it('more time brings back the limit that there was', () => {
    const table = timed({ roundLimit: 30 });
    expect(table.callTime(true).view.settings.roundLimit).toBe(4);
    expect(table.callTime(false).view.settings.roundLimit).toBe(30);
    expect([table.pass().pass().result, table.table.round]).toEqual([null, 5]);
  });

  it('a game that was called stays called', () =>
    expect(timed().intervene('call').callTime(true).callTime(false).pass().pass().result).not.toBeNull());
});
