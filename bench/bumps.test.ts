import { expect, it } from 'vitest';
import { choiceFor } from '@engine/bot-seats';
import { Match } from '@engine/match';
import { defaultSetup } from '@shared/x-wing/setup';
import { trenchRun } from '../src/main/games/x-wing';
import { scenario, type Scenario } from '../src/main/games/x-wing/testing/scenario';
import { TIE, X_WING, Y_WING } from '../src/main/games/x-wing/testing/shorthand';
import { bumpKeeper } from './bumps';

/** Flies one round's dials, taking the first option of any other decision. */
function bumpsAfter(game: Scenario, dials: Record<string, string>) {
  game.play.secrets.chance.script = null;
  const origin = { game: trenchRun, setup: defaultSetup(), seed: 1 };
  const match = new Match(origin, { step: 0, choice: null, state: game.begin('planning').state, events: [] });
  const { bumps, watch } = bumpKeeper();
  for (watch(match); trenchRun.round(match.position.state) === 1; watch(match)) {
    const [decision] = match.waiting;
    const isDial = decision.kind === 'plan' && decision.ship;
    const option = isDial ? `${decision.ship}:${dials[decision.ship]}` : decision.options[0].id;
    match.choose(choiceFor(decision, { option }));
  }
  return bumps.map(({ ship, friend, isAvoidable }) => [ship, friend, isAvoidable]);
}

/** The TIE moves first, then the Y-wing, and then the X-wing. A straight n moves a ship 40 (n + 1). */
const inLine = (yWing: number) =>
  scenario()
    .add('x', X_WING, { at: [100, 100, 0] })
    .add('y', Y_WING, { at: [yWing, 100, 0] });

it('blames a ship that flies into a friend', () => {
  expect(bumpsAfter(inLine(180), { y: 'straight-1', x: 'straight-3' })).toEqual([['x', 'y', true]]);
});

it('counts nothing when the friend has moved on', () => {
  expect(bumpsAfter(inLine(180), { y: 'straight-3', x: 'straight-1' })).toEqual([]);
});

it('excuses a ship whose friend an enemy stopped short', () => {
  const game = inLine(180).add('tie', TIE, { at: [440, 100, 180] });
  expect(bumpsAfter(game, { tie: 'straight-2', y: 'straight-2', x: 'straight-3' })).toEqual([['x', 'y', false]]);
});

it('does not count a ship that an enemy backed into a friend', () => {
  const game = inLine(170).add('tie', TIE, { at: [420, 100, 180] });
  expect(bumpsAfter(game, { tie: 'straight-2', y: 'straight-1', x: 'straight-4' })).toEqual([]);
});

it('blames a crash in the trench', () => {
  const game = scenario().add('x', X_WING, { at: '2RL' }).add('y', Y_WING, { at: '2RM' });
  expect(bumpsAfter(game, { y: 'straight', x: 'right' })).toEqual([['x', 'y', true]]);
});

it('excuses an exit that the rules force', () => {
  const game = scenario()
    .add('x', X_WING, { at: '6RM' })
    .add('y', Y_WING, { at: [1460, 450, 0] });
  expect(bumpsAfter(game, { y: 'straight-1' })).toEqual([['x', 'y', false]]);
});
