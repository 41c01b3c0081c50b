import { rollDie, seededChance, shuffled } from '@engine/chance';
import { SIDES } from '@shared/play';
import { describe, expect, it, vi } from 'vitest';
import { trenchRun as game } from '.';
import { eager, midGame, newGame, stateOf, turnsOf } from './testing/drivers';
import { scenario } from './testing/scenario';
import { FALCON, TIE, X_WING } from './testing/shorthand';
import { duel, shoot } from './testing/tables';

vi.mock('@engine/chance', { spy: true });

const { reveals, situation, story } = game.chronicle;
const total = (amounts) => amounts.reduce((sum, amount) => sum + amount, 0);

function withOtherLuck(state) {
  const chance = seededChance(99);
  const { secrets } = state.context;
  const reordered = (side) => [side, { ...secrets.decks[side], draw: shuffled(chance, secrets.decks[side].draw) }];
  const decks = Object.fromEntries(SIDES.map(reordered));
  return { ...state, context: { ...state.context, secrets: { ...secrets, chance, decks } } };
}

const shown = ({ state, events }) => JSON.stringify([events, SIDES.map((side) => game.view(state, side))]);

describe('a reveal', () => {
  it('is a step that rolls, draws or turns up a dial; any other is the same whatever is hidden', () => {
    const quiet = new Set();
    for (const match of [newGame(1), midGame(2), midGame(3)]) {
      vi.mocked(rollDie).mockClear();
      for (const { before, decision, choice, events } of turnsOf(match, eager, game.round(stateOf(match)) + 1)) {
        const after = { state: stateOf(match), events };
        const [was, is] = [before, after.state].map((state) => ({
          ...state.context.secrets,
          ...game.view(state, null),
        }));
        const turnedUp =
          vi.mocked(rollDie).mock.calls.length > 0 ||
          SIDES.some((side) => was.decks[side].draw.length !== is.decks[side].draw.length) ||
          events.some(({ type }) => type === 'dialRevealed') ||
          (was.phase === 'planning' && is.phase !== 'planning');
        expect(reveals(before, after)).toBe(turnedUp);
        if (!turnedUp) {
          quiet.add(decision.kind);
          expect(shown(game.choose(withOtherLuck(before), choice))).toBe(shown(after));
        }
        vi.mocked(rollDie).mockClear();
      }
    }
    expect([...quiet]).toEqual(expect.arrayContaining(['deploy', 'plan', 'action', 'dice']));
  });

  it('is a draw of cards to pick from, before any is dealt', () => {
    const table = shoot(duel('maarekstele', { pilot: X_WING, shields: 0, focus: 1 }), 'crit blank', 'focus blank');
    expect(reveals(table.match.position.state, table.decline().match.position)).toBe(true);
    expect(table.eventsOf('cardDealt')).toEqual([]);
  });

  it('is the last commit, even if a tie is asked about before any dial turns', () => {
    const table = scenario()
      .add('a', TIE, { at: [900, 200, 180] })
      .add('b', TIE, { at: [900, 400, 180] })
      .begin('planning');
    const isReveal = (option) => reveals(table.match.position.state, table.choose(option).match.position);
    expect(['a:straight-2', 'b:straight-2', 'commit'].map(isReveal)).toEqual([false, false, true]);
    expect(table.eventsOf('dialRevealed')).toEqual([]);
  });
});

describe('the situation', () => {
  const textOf = (view, label) => situation(view).effects.find((fact) => fact.label === label)?.text;

  it('names harder turrets only when they are on', () => {
    const rules = (hardTurrets) =>
      situation(
        scenario({ turrets: true, setup: { hardTurrets } })
          .add('a', TIE, { at: [900, 200, 0] })
          .begin('planning')
          .view(),
      ).houseRules;
    expect([rules(false), rules(true)]).toMatchObject([[], [{ label: 'Harder turrets' }]]);
  });

  it('gives each ship one fact, and a ship with nothing running none', () => {
    const kit = { stress: 2, stayOnTarget: 1, locks: ['port'], upgrades: ['protontorpedoes'], primed: ['r2f2'] };
    const view = scenario({ keepAlive: false })
      .add('x', X_WING, { at: '3RM', faceUp: ['damagedengine'], ...kit })
      .add('tie', TIE, { at: [900, 200, 0], ion: 1 })
      .add('plain', TIE, { at: [900, 700, 0] })
      .begin('planning')
      .view();
    expect(situation(view).effects.map(({ label, side }) => [label, side])).toEqual([
      ['x', 'rebels'],
      ['tie', 'imperials'],
    ]);
    expect(textOf(view, 'x')).toMatch(
      /^In the trench at .+ 2 stress tokens and 1 Stay on Target token.+ lock on the exhaust port\. 1 torpedo left\. R2-F2 .+ Damaged Engine: \w+/,
    );
    expect(textOf(view, 'tie')).toMatch(/1 ion token\. Ionised/);
  });

  it('says who is yet to arrive, and who returns', () => {
    const view = { ...game.view(game.start(game.defaultSetup(), 1).state, null), phase: 'planning' };
    view.ships = view.ships.map((ship) => (ship.seat === 'tie1' ? { ...ship, area: 'destroyed' } : ship));
    const texts = situation(view).effects.map(({ text }) => text);
    expect(texts).toContain('Han may arrive from round 5, or after the loss of 3 more Rebel ships.');
    expect(texts).toContainEqual(expect.stringMatching(/Vader.* will arrive in round 3\./));
    expect(texts).toContain('Returns in round 2.');
    expect(situation({ ...view, round: 10 }).effects).toEqual([]);
  });

  it('tells of an attack under way, and not of a face-down card', () => {
    const table = duel(TIE, { pilot: FALCON, shields: 0, upgrades: ['chewbaccacrew'] }).deck('rebels', 'directhit');
    const view = shoot(table, 'hit blank', 'blank').view();
    expect(textOf(view, 'Attack under way')).toBe('a is attacking d at range 2.');
    expect(JSON.stringify(situation(view))).not.toMatch(/direct/i);
  });
});

describe('the story', () => {
  it('counts damage by round, and dice as they first fell', () => {
    const table = shoot(duel({ pilot: TIE, focus: 1 }, { pilot: X_WING, shields: 1 }), 'hit focus', 'blank blank');
    table.choose(table.options.find((id) => id.includes('focus')));
    const view = table.view();
    const { chart, luck } = story([[], table.events, []].map((events) => ({ view, events })));
    expect(chart.series.map(({ side, values }) => [side, values])).toEqual([
      ['rebels', [0, 0, 0]],
      ['imperials', [0, 2, 2]],
    ]);
    expect(luck.filter(({ dice }) => dice > 0)).toMatchObject([
      { side: 'rebels', label: 'evades', dice: 2, actual: 0, expected: 0.75 },
      { side: 'imperials', label: 'hits and crits', dice: 2, actual: 1, expected: 1 },
    ]);
  });

  it.each([2, 3, 4])('accounts for every die really rolled in game %i', (seed) => {
    const match = midGame(seed);
    vi.mocked(rollDie).mockClear();
    const events = [...turnsOf(match, eager)].flatMap((turn) => turn.events);
    const view = match.viewFor(null);
    const { luck, figures } = story([
      { view, events: [] },
      { view, events },
    ]);

    const rerolled = (event, pool) => event.attack.dice[pool].filter((die) => die.rerolled).length;
    const shots = events.filter((event) => 'attack' in event);
    for (const [pool, label] of [
      ['red', 'hits and crits'],
      ['green', 'evades'],
    ]) {
      const rerolls = shots.map((event, index) =>
        event.type === 'diceChanged' ? rerolled(event, pool) - rerolled(shots[index - 1], pool) : 0,
      );
      const rolled = vi.mocked(rollDie).mock.calls.filter(([, die]) => die === pool).length;
      expect(rolled).toBeGreaterThan(10);
      expect(total(luck.filter((entry) => entry.label === label).map(({ dice }) => dice))).toBe(
        rolled - total(rerolls),
      );
    }
    const wrecks = view.ships.filter(({ side, area }) => side === 'rebels' && area === 'destroyed');
    expect(figures).toContainEqual({ label: 'Rebels lost', value: wrecks.length });
    expect(figures).toContainEqual({ label: 'Rounds', value: view.round });
  });
});
