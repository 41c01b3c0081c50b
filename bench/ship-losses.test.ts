import { expect, it } from 'vitest';
import { choiceFor } from '@engine/bot-seats';
import { Match } from '@engine/match';
import { defaultSetup } from '@shared/x-wing/setup';
import { trenchRun } from '../src/main/games/x-wing';
import { scenario, type Scenario } from '../src/main/games/x-wing/testing/scenario';
import { TIE, X_WING } from '../src/main/games/x-wing/testing/shorthand';
import { lossKeeper } from './ship-losses';

/** Plays one round's dials, taking the first option of any other decision, until a ship is lost. */
function causeAfter(game: Scenario, dials: Record<string, string>) {
  const origin = { game: trenchRun, setup: defaultSetup(), seed: 1 };
  const match = new Match(origin, { step: 0, choice: null, state: game.begin('planning').state, events: [] });
  const { losses, watch } = lossKeeper();
  watch(match);
  while (losses.length === 0) {
    const [decision] = match.waiting;
    const isDial = decision.kind === 'plan' && decision.ship;
    match.choose(
      choiceFor(decision, { option: isDial ? `${decision.ship}:${dials[decision.ship]}` : decision.options[0].id }),
    );
    watch(match);
  }
  expect(losses).toMatchObject([{ ship: 'x', side: 'rebels', round: 1 }]);
  return losses[0].cause;
}

it('blames a ship that could have turned away from the edge', () => {
  expect(causeAfter(scenario().add('x', X_WING, { at: [300, 150, 270] }), { x: 'straight-4' })).toBe('edgeByChoice');
});

it('sees past a question between the reveal and the move', () => {
  const game = scenario().add('x', X_WING, { at: [300, 125, 270], upgrades: ['r2astromech'] });
  expect(causeAfter(game, { x: 'straight-2' })).toBe('edgeByChoice');
});

it('excuses a ship that every dial would have lost', () => {
  expect(causeAfter(scenario().add('x', X_WING, { at: [300, 60, 270] }), { x: 'straight-4' })).toBe('edgeForced');
});

it('counts entering the trench as a choice', () => {
  const game = scenario().add('x', X_WING, { at: [900, 450, 90] });
  // The table is cut short, so that no manoeuvre stays on it.
  game.play.table.map = { ...game.play.table.map, height: 500 };
  expect(causeAfter(game, { x: 'straight-1' })).toBe('edgeByChoice');
});

it('judges by the table at the activation: a ship that moved first can be bumped to stay on', () => {
  const nearEdge = () => scenario().add('x', X_WING, { at: [300, 90, 270] });
  const withTie = (dial: string) =>
    causeAfter(nearEdge().add('tie', TIE, { at: [470, 40, 180], stress: 2 }), { x: 'straight-4', tie: dial });
  expect(withTie('straight-3')).toBe('edgeByChoice');
  expect(withTie('turn-right-1')).toBe('edgeForced');
});

it('excuses an ionised drift', () => {
  const game = scenario()
    .add('x', X_WING, { at: [300, 60, 270], ion: 1 })
    .add('tie', TIE, { at: [1000, 800, 0] });
  expect(causeAfter(game, { tie: 'straight-2' })).toBe('edgeIonised');
});

it('always blames a crash into the wall', () => {
  expect(causeAfter(scenario().add('x', X_WING, { at: '2RL' }), { x: 'left' })).toBe('wall');
});
