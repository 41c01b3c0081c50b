// Positions in which the rules leave one right answer, however the dice fall. Ace must find it with any generator.
import { botChoice } from '@engine/bot-seats';
import { Match } from '@engine/match';
import type { Side } from '@shared/play';
import type { XWingEvent } from '@shared/x-wing/events';
import { defaultSetup } from '@shared/x-wing/setup';
import type { View } from '@shared/x-wing/view';
import { describe, expect, it } from 'vitest';
import { trenchRun } from '..';
import { dialEntries } from '../rules/dials';
import { piece } from '../rules/pieces';
import { zoneUnder } from '../scenarios/trench-run/zones';
import { bareTable, withObjectives } from '../testing/open-space';
import type { Scenario } from '../testing/scenario';
import { TIE, TORPEDO, VADER, X_WING, Y_WING, withTorpedoAt } from '../testing/shorthand';

const ROOKIE = 'rookiepilot';
const SEEDS = [1, 2, 3];
/** One more damage card destroys an X-wing or a TIE. */
const CRIPPLED = { shields: 0, faceDown: 2 };

/** What ace chooses with each seed, at the side's open decision. */
function choicesIn({ state }: Scenario, side: Side) {
  state.context.secrets.chance.script = null;
  return SEEDS.map((seed) => {
    const origin = { game: trenchRun, setup: defaultSetup(), seed };
    const match = new Match(origin, { step: 0, choice: null, state, events: [] });
    const choice = botChoice(
      match,
      match.waiting.find(({ seat }) => match.seat(seat).side === side)!,
      'ace',
    );
    match.choose(choice);
    return { option: choice.option, dials: (match.viewFor(choice.seat) as View).dials };
  });
}

function expectOption(game: Scenario, wanted: string, tempting: string): void {
  expect(game.options).toEqual(expect.arrayContaining([wanted, tempting]));
  const options = choicesIn(game, game.ship(game.decision.ship!).side).map(({ option }) => option);
  expect(options).toEqual(SEEDS.map(() => wanted));
}

function expectDial(game: Scenario, ship: string, wanted: string): void {
  const dials = choicesIn(game.begin('planning'), game.ship(ship).side).map(({ dials }) => dials[ship]);
  expect(dials).toEqual(SEEDS.map(() => wanted));
}

describe('the last dash', () => {
  // To fire in round 10, the runner must end round 9 over zone 6, and without stress, or it could not lock the port.
  // The trench is 190 mm off. A straight 4 covers 200, a K-turn is red, and no other move covers more than 162.
  const dash = () => bareTable(9).add('runner', ROOKIE, withTorpedoAt([1500, 185, 90]));
  const withTie = () => dash().add('tie', TIE, { at: [1750, 390, 180], stress: 2 });

  it('is flown at full speed', () => expectDial(dash(), 'runner', 'straight-4'));

  // The TIE moves first, and is too stressed to roll. Its three dice cannot destroy a fresh X-wing, and in round 10 it
  // would fire after the torpedo. So it can only stand where the runner must end, which wins the game outright.
  it('is blocked', () => {
    const { table } = withTie().play;
    const blocks = dialEntries(table, piece(table, 'tie')).filter(({ dial, barred }) => {
      if (barred) return false;
      const { pose } = withTie().activate({ tie: dial, runner: 'straight-4' }).ship('runner');
      return !zoneUnder(table.map, pose!);
    });
    expect(blocks.map(({ dial }) => dial)).toEqual(['straight-5']);
    expectDial(withTie(), 'tie', 'straight-5');
  });
});

describe('the last torpedo', () => {
  // With no torpedo left the Rebels have lost (RU-10), whatever it destroys. The lasers cost nothing.
  it('is kept for the port', () => {
    const game = bareTable(3)
      .add('runner', X_WING, withTorpedoAt([500, 450, 0], { locks: ['vader'] }))
      .add('vader', VADER, { at: [780, 450, 180], ...CRIPPLED });
    expectOption(game.fight('runner'), 'primary:vader', `${TORPEDO}:vader`);
  });

  // The carrier is over zone 6, and will enter and fire next round. The TIE is not over the trench, so it cannot follow.
  // This shot is the last that can reach the carrier, and the nearer ship has no way to win the game.
  it('marks out the ship to shoot', () => {
    const game = bareTable(9)
      .add('carrier', X_WING, withTorpedoAt([1500, 450, 0], CRIPPLED))
      .add('spent', X_WING, { at: [1540, 330, 0], ...CRIPPLED })
      .add('tie', TIE, { at: [1500, 250, 90] });
    expectOption(game.fight('tie'), 'primary:carrier', 'primary:spent');
  });
});

describe('the last round at the port', () => {
  const runner = (at: string, locks: string[] = []) => withTorpedoAt(at, { stayOnTarget: 4, shields: 0, locks });

  // Only the middle slot of the last zone can fire at the port (TR-36).
  it('is flown into the middle lane', () => expectDial(bareTable(10).add('x', ROOKIE, runner('5RL')), 'x', 'right'));

  // The shot needs a lock (RU-35), so one more token would add a die to a shot that is never fired.
  it('has its action spent on the lock', () => {
    const game = bareTable(10).add('x', ROOKIE, runner('5RM')).activate({ x: 'straight' });
    expectOption(game, 'lock:port', 'focus');
  });

  // Evades cancel hits before crits (RU-38), so no extra die can spoil a shot, and there is no later one.
  it('has every token spent on the shot', () => {
    const game = bareTable(10).add('x', ROOKIE, runner('6RM', ['port']));
    expectOption(game.fight('x'), `${TORPEDO}:port`, `${TORPEDO}:port:keep-tokens`);
  });

  // The TIE fires first, and one damage card ejects the runner (TR-32). The easier kill is in a lane that cannot fire.
  it('is stopped by ejecting the runner before it fires', () => {
    const game = bareTable(10)
      .add('runner', ROOKIE, runner('6RM', ['port']))
      .add('flanker', ROOKIE, withTorpedoAt('6RL', CRIPPLED))
      .add('tie', 'blacksquadronpilot', { at: '6IL' });
    expectOption(game.fight('tie', 'runner'), 'primary:runner', 'primary:flanker');
  });
});

// Either kill wins, and this is the game's last shot. Three dice take Vader's two shields and deal one card, which does
// two damage at most to his hull of three. So only the long shot can win, although it would do far less damage.
it('takes the finishing shot', () => {
  const game = bareTable(5)
    .add('y', Y_WING, { at: [300, 450, 0] })
    .add('vader', VADER, { at: [400, 490, 180] })
    .add('tie', TIE, { at: [580, 400, 180], ...CRIPPLED });
  withObjectives(game, [{ type: 'destroy', side: 'rebels', ships: ['vader', 'tie'], count: 1 }], { rounds: 5 });
  expectOption(game.fight('y'), 'primary:tie', 'primary:vader');
});

// Each side has placed its own ships and knows its own dials, and a bump costs an action for nothing.
it.each([5, 11])('bumps no friend in round 1 of three a side, with seed %i', (seed) => {
  const match = new Match({ game: trenchRun, setup: trenchRun.defaultSetup(6), seed });
  const events: XWingEvent[] = [];
  for (let step = 0; step < 500 && !events.some(({ type }) => type === 'roundEnded'); step++)
    events.push(...(match.choose(botChoice(match, match.waiting[0], 'ace')).events as XWingEvent[]));
  const { ships } = match.viewFor(null) as View;
  const sideOf = (id: string) => ships.find((ship) => ship.id === id)?.side;
  const moves = events.filter((event) => event.type === 'moved');
  expect(moves.length).toBeGreaterThan(10);
  expect(
    moves.filter(({ ship, touching }) => touching.some((id) => sideOf(id) === sideOf(ship))).map(({ text }) => text),
  ).toEqual([]);
});
