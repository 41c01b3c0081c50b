// A game is stepped in three ways, which must agree: by a match, in a sandbox, and by XState's own `transition()`.
import { botChoice } from '@engine/bot-seats';
import { seededChance } from '@engine/chance';
import type { Game } from '@engine/game';
import type { Move } from '@engine/interrupts';
import { Match } from '@engine/match';
import { optionsWith } from '@engine/menu';
import { deepFreeze } from '@engine/testing/playthroughs';
import type { Decision, Level, Option } from '@shared/play';
import { COMMIT } from '@shared/x-wing/decision';
import { DEFAULT_DOGFIGHT } from '@shared/x-wing/dogfight';
import { describe, expect, it } from 'vitest';
import { transition, type AnyStateMachine } from 'xstate';
import { battleMonopoly } from './battle-monopoly';
import { machine as monopolyMachine } from './battle-monopoly/phases/machine';
import { effectsOf as monopolyEffects } from './battle-monopoly/rules/interrupts';
import { dogfight, scenarioGame, trenchRun } from './x-wing';
import { randomScenario } from './x-wing/bots/testing/random-scenario';
import { effectsOf as xWingEffects } from './x-wing/interrupts';
import { machine as xWingMachine } from './x-wing/phases/machine';
import { randomCustomSetup } from './x-wing/squads/random';

interface Charts {
  machine: AnyStateMachine;
  effectsOf(play: object, move: Move): unknown[];
}

const X_WING: Charts = { machine: xWingMachine, effectsOf: xWingEffects };
const MONOPOLY: Charts = { machine: monopolyMachine, effectsOf: monopolyEffects };

const RANDOM_SQUADS = { ...DEFAULT_DOGFIGHT, squads: { rebels: 'random', imperials: 'random' } };

const TABLES: [string, Level, Game, Charts, unknown][] = [
  ['the Trench Run', 'cadet', trenchRun, X_WING, randomCustomSetup(3, 1, 1)],
  ['the Trench Run', 'random', trenchRun, X_WING, trenchRun.defaultSetup(4)],
  ['a dogfight', 'cadet', dogfight, X_WING, RANDOM_SQUADS],
  ['a scenario', 'random', scenarioGame, X_WING, { scenario: randomScenario(7) }],
  ['Battle Monopoly', 'cadet', battleMonopoly, MONOPOLY, battleMonopoly.defaultSetup(4, { roundLimit: 25 })],
  ['Battle Monopoly', 'random', battleMonopoly, MONOPOLY, battleMonopoly.defaultSetup(4, { roundLimit: 15 })],
];

type Listed = Decision<Option & { verb: string }>;

/** The verbs are asked for first, while the other sections are still unlisted. */
function idsIn(decision: Decision | undefined, wanted: Decision) {
  const listed = decision as Listed;
  const byVerb = (wanted as Listed).options.map(({ verb }) => optionsWith(listed, verb));
  const lists = [...byVerb, listed.options, listed.forms, listed.barred];
  return [listed.id, listed.seat, ...lists.map((options) => options.map(({ id }) => id))];
}

/** `toEqual` is too slow for every step, so it is kept for showing a difference. */
function expectSame(found: unknown, wanted: unknown): void {
  if (JSON.stringify(found) !== JSON.stringify(wanted)) expect(found).toEqual(wanted);
}

describe.each(TABLES)('%s between %s bots', (_name, level, game, { machine, effectsOf }, setup) => {
  it('goes the same way in all three', () => {
    const match = new Match({ game, setup, seed: 5 });
    deepFreeze(match.position.state);
    const sandbox = game.sandbox(match.position.state);
    for (let [decision] = match.waiting; decision && match.position.step < 5000; [decision] = match.waiting) {
      // Not always, since a sandbox must also go on when nobody has looked at its options.
      if (match.position.step % 3 > 0) expectSame(idsIn(sandbox.waiting(), decision), idsIn(decision, decision));
      const [choice, before] = [botChoice(match, decision, level), match.position.state];
      const event = { type: 'choose', seat: choice.seat, effects: effectsOf(before.context, choice) };
      const [{ value, context }] = transition(machine, machine.resolveState(before), event);
      const { state, events } = match.choose(choice);
      deepFreeze(state);
      sandbox.choose(choice.seat, choice);

      expectSame(sandbox.state, state);
      expectSame(
        [value, { ...context, outbox: [] }, context.outbox.length],
        [state.value, state.context, events.length],
      );
    }
    expect(match.result).not.toBeNull();
    expect(sandbox.waiting()).toBeUndefined();
  });
});

describe('a sandbox', () => {
  function atPlanning() {
    const match = new Match({ game: trenchRun, setup: trenchRun.defaultSetup(), seed: 1 });
    const sandbox = trenchRun.sandbox(trenchRun.start(trenchRun.defaultSetup(), 1).state);
    for (let [next] = match.waiting; next && next.kind !== 'plan'; [next] = match.waiting)
      sandbox.choose(next.seat, match.choose(botChoice(match, next, 'random')).choice!);
    return { sandbox, seat: sandbox.waiting()!.seat };
  }

  it('plays on from dials and a generator that were put into it', () => {
    const { sandbox, seat } = atPlanning();
    const { table, secrets } = sandbox.state.context;
    for (const ship of table.ships) if (ship.area === 'surface') secrets.dials[ship.id] = 'straight-2';
    secrets.chance = seededChance(9);
    expect(sandbox.waiting()?.options.map(({ id }) => id)).toEqual([COMMIT]);
    sandbox.choose(seat, { option: COMMIT });
    expect(sandbox.state.context.committed).toContain(seat);
  });

  it('refuses a move that is not on offer, and can go on', () => {
    const { sandbox, seat } = atPlanning();
    expect(() => sandbox.choose(seat, { option: COMMIT })).toThrow('"commit" is not on offer.');
    expect(sandbox.waiting()?.seat).toBe(seat);
  });
});
