import { seededChance } from '@engine/chance';
import type { EngineTypes, Game } from '@engine/game';
import { expect, it } from 'vitest';
import { battleMonopoly } from '../../main/games/battle-monopoly';
import { trenchRun } from '../../main/games/x-wing';
import type { GameUi } from '../ui/game-ui';
import * as monopolyViews from './battle-monopoly/interim-view';
import * as trenchViews from './x-wing/interim-view';

const MOST_STEPS = 1500;

/** Plays a game, and checks that each step's events bring the `shown` part of the view to where the rules have it. */
function expectEventsToReachEachView<T extends EngineTypes>(
  game: Game<T>,
  { viewDuring, viewAfter }: Pick<GameUi<T>, 'viewDuring' | 'viewAfter'>,
  [setup, seed]: [unknown, number],
  shown: (view: T['view']) => unknown,
) {
  const chance = seededChance(seed);
  let { state } = game.start(setup, seed);
  for (let step = 0; step < MOST_STEPS && !game.result(state); step++) {
    const decision = game.decisions(state).find(({ optional }) => !optional)!;
    const before = game.view(state, null);
    const { side } = before.seats.find(({ id }) => id === decision.seat)!;
    const move = game.bots.cadet.choose({ decision, view: () => game.view(state, side), chance });
    const next = game.choose(state, { seat: decision.seat, decision: decision.id, ...move });
    const played = next.events.reduce((view, event) => viewAfter(viewDuring(view, event), event), before);
    state = next.state;
    expect(shown(played), next.events.map(({ type }) => type).join()).toEqual(shown(game.view(state, null)));
  }
}

it.each([1, 2, 3])("the Trench Run's events move and damage ships as the rules do, with seed %i", (seed) => {
  // Without Han: a card that his Chewbacca may still discard has been dealt, but is not yet in the view.
  const setup = { rebels: ['luke', 'wedge', 'garven'], imperialSeats: 3, hardTurrets: false };
  expectEventsToReachEachView(trenchRun, trenchViews, [setup, seed], ({ ships }) =>
    ships
      .filter(({ area }) => area === 'surface' || area === 'trench')
      .map(({ id, pose, slot, shields, damage, tokens }) => ({ id, pose, slot, shields, damage, tokens })),
  );
});

it.each([1, 2, 3])("Battle Monopoly's events move tokens and cash as the rules do, with seed %i", (seed) => {
  expectEventsToReachEachView(battleMonopoly, monopolyViews, [battleMonopoly.defaultSetup(), seed], ({ players }) =>
    players.map(({ cash, space, jail, isBankrupt }) => ({ cash, space, isInJail: jail !== null, isBankrupt })),
  );
});
