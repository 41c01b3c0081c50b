import type { GameState } from '@engine/game';
import type { Match } from '@engine/match';
import { asStored, corruptionsPassed, faultsIn, typesIn, withField } from '@engine/testing/formats';
import { AT } from '@shared/battle-monopoly/board';
import { beforeAll, describe, expect, it } from 'vitest';
import { battleMonopoly as game } from '..';
import { effectsOf } from '../rules/interrupts';
import type { Play } from '../rules/state';
import { STARTS, aimless, choicesOf, newGame, warlike, type Driver } from '../testing/drivers';
import { IN_JAIL, scenario, type Scenario } from '../testing/scenario';
import { eventOf } from './events';
import { flatQuestionOf, frameOf } from './frames';
import { termsOf } from './table';

const { formats } = game;
const [states, events, frames] = [[], [], []] as [GameState<Play>[], { type: string }[], unknown[]];

function keep(step: { state: unknown; events: { type: string }[] }) {
  states.push(asStored(step.state as GameState<Play>));
  events.push(...asStored(step.events));
}

function play(match: Match, driver: Driver) {
  keep(match.position);
  for (const { before, choice } of choicesOf(match, driver)) {
    keep(match.position);
    frames.push(...asStored(effectsOf(before.context, choice)));
  }
}

const keepScene = ({ match, events }: Scenario) =>
  keep({ state: withField(match.position.state, 'context.secrets.chance.script', null), events });

const rareScenes = (): Scenario[] => [
  scenario({ han: { owns: [AT.falcon] }, leia: {} }).landOn(AT.freeParking),
  scenario({ luke: { owns: { 28: { meet: 'IA-14' } } }, leia: {} }).landOn(28),
  scenario({ luke: { owns: { 8: { meet: 'RA-11' } } }, leia: {} })
    .landOn(8)
    .dice(4)
    .choose('meet'),
  scenario({ artoo: { owns: [28] }, han: { jail: IN_JAIL } })
    .landOn(AT.freeParking)
    .choose('ransom:han'),
  scenario({ luke: { owns: [5], held: [{ card: 'RA-12', as: 'dockingPass' }] }, leia: {} }).landOn(4),
  scenario({ luke: { owns: [25] }, vader: { space: 5, owns: [5] } }, { settings: { fighterCombat: true } })
    .landOn(25)
    .dice(6, 1)
    .choose('dogfight:vader'),
  scenario({ luke: { space: AT.freeParking, items: ['IA-45'] }, han: {} }).roll([5, 5]),
];

beforeAll(() => {
  for (let seed = 0; seed < 7; seed++) play(newGame(seed, STARTS[seed % 3], 6), seed === 3 ? aimless : warlike);
  for (const state of states.filter((_, index) => index % 100 === 0)) {
    for (const { id } of game.rights.list(state)) keep(game.rights.apply(state, id));
  }
  rareScenes().forEach(keepScene);
});

describe('what the game stores', () => {
  it('includes every question and every event', () => {
    const terms = termsOf();
    const asked = new Set<string>(states.map(({ context }) => context.stack[0]?.type));
    const told = new Set(events.map(({ type }) => type));
    expect([
      ...['debt', ...typesIn(flatQuestionOf(terms))].filter((type) => !asked.has(type)),
      ...typesIn(eventOf(terms)).filter((type) => !told.has(type)),
    ]).toEqual([]);
  });

  it('passes unchanged', () => {
    expect(faultsIn(formats.state, states)).toEqual([]);
    expect(faultsIn(formats.event, events)).toEqual([]);
  });

  it('would pass with the effects of any choice still on the stack', () => {
    expect(faultsIn(frameOf(termsOf()), frames)).toEqual([]);
  });
});

describe('a corruption of any one field is refused', () => {
  const RECORDS = ['choicesMade', 'proposals', 'pleas', 'supported', 'rebuffs', 'rolls', 'deeds'];
  const OPTIONAL = [
    /^\(\w+\)\.side: nothing$/,
    /\((rolled|paid|deedsChanged|card\w+|fought|exchanged|battleEnded|trade\w+|noted)\)\.player: nothing$/,
    /(held\.\*\.stage|\((pay|debt)\)\.then|\(gain\)\.(experience|lesson)|\(advanceTo\)\.cardRent): nothing$/,
  ];
  const passed = (schema, samples) =>
    corruptionsPassed(schema, samples, RECORDS).filter((name) => !OPTIONAL.some((field) => field.test(name)));

  it('in a state', () => expect(passed(formats.state, states)).toEqual([]));
  it('in an event', () => expect(passed(formats.event, events)).toEqual([]));
  it('in a frame', () => expect(passed(frameOf(termsOf()), frames)).toEqual([]));
});

describe('a state is refused', () => {
  const isValid = (path: string, value: unknown) => formats.state.safeParse(withField(states[0], path, value)).success;

  it.each([
    ['version', game.version + 1],
    ['value', 'idle'],
    ['value', 'over'],
    ['value', { movement: 'done' }],
    ['value', { movement: 'arrive' }],
    ['context.outbox', [{ type: 'noted', text: '' }]],
    ['context.secrets.chance.script', { plain: ['6'] }],
    ['context.secrets.chance.generator', [0, 0, 0, 0]],
    ['context.secrets.cards.rebels.0', 'RC-17'],
    ['context.choicesMade', { yoda: 1 }],
    ['context.table.deeds.length', 39],
    ['context.table.players.0.id', 'yoda'],
    ['context.table.players.0.space', 40],
    ['context.table.players.0.cash', 0.5],
    ['context.table.rebuffs', { constructor: { times: 1, round: 1, offers: [] } }],
  ])('with %s set to %j', (path, value) => expect(isValid(path, value)).toBe(false));

  it('with frames nested too deep, however deep', () => {
    const nest = (depth: number) =>
      Array.from({ length: depth }).reduce((effects) => [{ type: 'intend', stage: 'move', effects }], []);
    expect([5, 6, 100_000].map((depth) => isValid('context.stack', nest(depth)))).toEqual([true, false, false]);
  });
});

it('an event that changes the deed of no space is refused', () => {
  const isValid = (space: string) =>
    formats.event.safeParse({ type: 'deedsChanged', text: '', deeds: { [space]: states[0].context.table.deeds[1] } })
      .success;
  expect(['39', '40', '-1', '01', 'length'].filter(isValid)).toEqual(['39']);
});
