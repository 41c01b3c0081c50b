import { rollDie } from '@engine/chance';
import { sum } from '@engine/statistics';
import { AT } from '@shared/battle-monopoly/board';
import { describe, expect, it, vi } from 'vitest';
import { battleMonopoly as game } from '.';
import { exchange, onEndor, onHoth, readyToAttack } from './testing/battles';
import { STARTS, choicesOf, newGame, stepFrom, warlike, withOtherSecrets } from './testing/drivers';
import { IN_JAIL, lukeWith, scenario } from './testing/scenario';

vi.mock('@engine/chance', { spy: true });

const { reveals, situation, story } = game.chronicle;

const shown = ({ state, events }) => JSON.stringify([events, game.view(state, null)]);

describe('a reveal', () => {
  it('is a step that rolls or draws; any other is the same whatever is hidden', () => {
    const quiet = new Set();
    for (const seed of [1, 2, 3, 4, 5, 6]) {
      const match = newGame(seed, STARTS[seed % 3], 4);
      vi.mocked(rollDie).mockClear();
      for (const { before, decision, choice, events, after } of choicesOf(match, warlike)) {
        const step = { state: after, events };
        const hasRolled = vi.mocked(rollDie).mock.calls.length > 0;
        const cards = [
          ...after.context.table.drawn,
          ...events.flatMap((event) => (event.type === 'cardDrawn' ? event.card : [])),
        ];
        const hasDrawn = cards.some((card) => !before.context.table.drawn.includes(card));
        expect(reveals(before, step)).toBe(hasRolled || hasDrawn);
        if (!hasRolled && !hasDrawn) {
          quiet.add(decision.kind);
          expect(shown(game.choose(withOtherSecrets(before, 99), choice))).toBe(shown(step));
        }
        vi.mocked(rollDie).mockClear();
      }
    }
    expect([...quiet]).toEqual(expect.arrayContaining(['turn', 'buy', 'trade', 'pickCard']));
  });

  /** Scenarios rewrite the script for order before each choice, so this goes round them. */
  const isReveal = ({ state }, option) => reveals(state, stepFrom(state, option));

  it('is the draw of two cards, which no event names, and not the pick', () => {
    const table = lukeWith({ space: 1, isCrackedDown: true }).stack('RC-4', 'RC-10');
    expect(isReveal(table, 'step')).toBe(true);
    expect(table.choose('step').eventsOf('cardDrawn')).toEqual([]);
    expect(isReveal(table, 'card:RC-4')).toBe(false);
  });

  it('is not a jail card going back under its deck', () => {
    const table = lukeWith({ jail: IN_JAIL, held: [{ card: 'RC-3', as: 'jailCard' }] });
    expect(isReveal(table, 'jail-card')).toBe(false);
  });
});

describe('the situation', () => {
  it('is empty for the plain game at its start', () => {
    expect(situation(scenario({ luke: {}, vader: {} }).view)).toEqual({ houseRules: [], effects: [] });
  });

  it('names each setting that differs', () => {
    const settings = { sideVictory: true, mercRent: false, bounty: 100, roundLimit: 30 };
    const { houseRules } = situation(scenario({ luke: {}, vader: {} }, { settings }).view);
    expect(houseRules.map(({ label }) => label)).toEqual([
      'Sides win together',
      'Mercs raise rent: off',
      'Bounty $100',
      'Round limit',
    ]);
    expect(houseRules.at(-1).text).toBe('After round 30, the side worth more per player wins.');
  });

  it('gives each player one fact, beside those of the table and the board', () => {
    const span = { binds: ['luke'], isFresh: false };
    const bills = [{ bill: 1, amount: 30 }];
    const luke = { isHunted: true, owns: { 6: { bills }, 8: { bills }, 25: { sabotage: 'untilRepaired' } } };
    const deeds = { 1: { claim: span }, 5: { sabotage: span }, 11: { meet: 'RA-30' } };
    const { effects } = situation(scenario({ luke, vader: { lostTurns: 2 }, han: {} }, { deeds, goTax: span }).view);
    expect(effects.map(({ label }) => label)).toEqual([
      'Go tax 10%',
      'Luke',
      'Vader',
      'TIE Fighter sabotaged',
      'Meet cards',
    ]);
    expect(effects[1]).toMatchObject({
      side: 'rebels',
      text: expect.stringMatching(/^Wanted: .+ claim .+ Sabotaged: .+ \$60 in bills/),
    });
  });

  it('tells of a battle under way', () => {
    const table = readyToAttack({ boba: onEndor(4, 4, 4), luke: onHoth(2, 2, 2) }).choose('battle:endor:6');
    expect(situation(table.view).effects[0].text).toBe(
      "Boba's fleet from Endor attacked Luke's Echo Base. No shot has been fired.",
    );
  });
});

describe('the story', () => {
  const opening = ({ players }) => scenario(Object.fromEntries(players.map(({ id }) => [id, {}]))).view;
  const storyOf = ({ view, events }) =>
    story([
      { view: opening(view), events: [] },
      { view, events },
    ]);
  const pipsIn = (table) => storyOf(table).luck.map(({ side, dice, actual }) => [side, dice, actual]);

  it('charts net worth from $1,500', () => {
    const { chart } = storyOf(
      scenario({ luke: { cash: 10, owns: [25] }, vader: { cash: 0, isBankrupt: true }, han: {} }),
    );
    expect(chart.isMoney).toBe(true);
    expect(chart.series.slice(0, 2)).toEqual([
      { label: 'Luke', side: 'rebels', seat: 'luke', values: [1500, 210] },
      { label: 'Vader', side: 'imperials', seat: 'vader', values: [1500, 0] },
    ]);
  });

  it("counts the Falcon's die once, and leaves out a side that nobody plays", () => {
    const table = scenario({ han: { space: 10, owns: [AT.falcon] }, luke: {} })
      .roll([1, 3])
      .rollFor('add-die', 6);
    expect(pipsIn(table)).toEqual([['rebels', 3, 10]]);
  });

  it('gives each side of a battle its own dice', () => {
    const table = readyToAttack({ boba: onEndor(4, 4, 4), luke: { owns: [1] } });
    exchange(table, 'battle:endor:1', [5, 6], [4]);
    expect(pipsIn(table)).toEqual([
      ['rebels', 1, 4],
      ['imperials', 4, 14],
    ]);
  });

  it.each([2, 4, 5, 6])('accounts for every die really rolled in game %i', (seed) => {
    vi.mocked(rollDie).mockClear();
    const match = newGame(seed, STARTS[seed % 3], 8);
    const events = [...match.position.events, ...[...choicesOf(match, warlike)].flatMap((made) => made.events)];
    const rolled = vi.mocked(rollDie).mock.results.map(({ value }) => Number(value));
    const nobodys = events.flatMap((event) => {
      if (event.type === 'fought') return event.fighters.flatMap(({ player, faces }) => (player ? [] : faces));
      return event.type === 'rolled' && !event.player ? event.dice : [];
    });
    const { luck, figures } = storyOf({ view: match.viewFor(null), events });
    expect(sum(luck.map(({ dice }) => dice))).toBe(rolled.length - nobodys.length);
    expect(sum(luck.map(({ actual }) => actual))).toBe(sum(rolled) - sum(nobodys));
    expect(figures.map(({ label }) => label)).toEqual(['Rounds', 'Fights', 'Battles', 'Trades']);
  });
});
