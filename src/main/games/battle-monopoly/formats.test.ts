import type { Match } from '@engine/match';
import { Samples, describeFormats } from '@engine/testing/format-suite';
import { typesIn } from '@engine/testing/formats';
import { AT } from '@shared/battle-monopoly/board';
import { happeningSchema } from '@shared/battle-monopoly/events';
import { commonSchemas } from '@shared/battle-monopoly/table';
import { beforeAll, describe, expect, it } from 'vitest';
import { battleMonopoly as game } from '.';
import { frameSchema, questionSchema } from './rules/frames';
import { effectsOf } from './rules/interrupts';
import { propose } from './testing/dealings';
import { STARTS, aimless, choicesOf, newGame, warlike, type Driver } from './testing/drivers';
import { IN_JAIL, scenario, type Scenario } from './testing/scenario';

const samples = new Samples(game, effectsOf);

const play = (match: Match, driver: Driver) => samples.keepGame(match, choicesOf(match, driver));

const auction = () => scenario({ luke: {}, han: {} }, { settings: { auctions: true } }).passUp(3);

const rareScenes = (): Scenario[] => [
  auction().choose('bid:10'),
  auction().choose('bid:10').choose('decline'),
  auction().callTime(true),
  propose(scenario({ luke: {}, han: { owns: [3] } }), 'han', { cash: 1 }, { properties: [3] }).choose(
    'explain-refusal',
    { cause: 'price', terms: null },
  ),
  scenario({ han: { owns: [AT.falcon] }, leia: {} }).landOn(AT.freeParking),
  scenario({ luke: { owns: { 28: { meet: 'IA-14' } } }, leia: {} }).landOn(28),
  ...[3, 4].map((die) =>
    scenario({ luke: { owns: { 8: { meet: 'RA-11' } } }, leia: {} })
      .landOn(8, die)
      .choose('meet'),
  ),
  scenario({ han: { space: 10, owns: [14] }, leia: {} })
    .roll([2, 2])
    .roll([6, 6])
    .choose('jump:14'),
  scenario({ artoo: { owns: [28] }, han: { jail: IN_JAIL } })
    .landOn(AT.freeParking)
    .choose('ransom:han'),
  scenario({ luke: { owns: [5], held: [{ card: 'RA-12', as: 'dockingPass' }] }, leia: {} }).landOn(4),
  scenario({ luke: { owns: [25] }, vader: { space: 5, owns: [5] } }, { settings: { fighterCombat: true } })
    .landOn(25)
    .rollFor('dogfight:vader', 6, 1),
  scenario({ luke: { space: AT.freeParking, items: ['IA-45'] }, han: {} }).roll([5, 5]),
];

beforeAll(() => {
  for (let seed = 0; seed < 7; seed++) play(newGame(seed, STARTS[seed % 3], 6), seed === 3 ? aimless : warlike);
  samples.keepInterventions();
  for (const { match, events } of rareScenes()) samples.keepScene({ state: match.position.state, events });
});

const common = commonSchemas();

describeFormats(samples, {
  frame: frameSchema(common),
  questionTypes: ['debt', ...typesIn(questionSchema(common))],
  eventTypes: typesIn(happeningSchema(common, {})),
  records: ['choicesMade', 'proposals', 'pleas', 'supported', 'rebuffs', 'rolls', 'deeds'],
  optional: [
    /^\(\w+\)\.side: nothing$/,
    /\((rolled|paid|deedsChanged|card\w+|fought|exchanged|battleEnded|trade\w+|auction\w+|bidMade|noted)\)\.player: nothing$/,
    /(held\.\*\.stage|\((pay|debt)\)\.then|\(gain\)\.lesson|\(advanceTo\)\.cardRent): nothing$/,
    /\((answerTrade|refuseTrade|tradeRefused)\)\.(counters|cause): nothing$/,
  ],
});

describe('a state is refused', () => {
  it.each([
    ['value', { movement: 'done' }],
    ['value', { movement: 'arrive' }],
    ['value', { movement: 'faceJabba' }],
    ['context.outbox', [{ type: 'noted', text: '' }]],
    ['context.secrets.chance.script', { plain: ['6'] }],
    ['context.secrets.cards.rebels.0', 'RC-17'],
    ['context.choicesMade', { yoda: 1 }],
    ['context.table.deeds.length', 39],
    ['context.table.players.0.id', 'yoda'],
    ['context.table.players.0.space', 40],
    ['context.table.players.0.cash', 0.5],
    ['context.table.rebuffs', { constructor: { times: 1, round: 1, offers: [] } }],
  ])('with %s set to %j', (path, value) => expect(samples.isValidWith(path, value)).toBe(false));

  it('with frames nested too deep, however deep', () => {
    const nest = (depth: number) =>
      Array.from({ length: depth }).reduce((effects) => [{ type: 'intend', stage: 'move', effects }], []);
    expect([5, 6, 100_000].map((depth) => samples.isValidWith('context.stack', nest(depth)))).toEqual([
      true,
      false,
      false,
    ]);
  });
});

it('an event that changes the deed of no space is refused', () => {
  const isValid = (space: string) =>
    game.formats.event.safeParse({
      type: 'deedsChanged',
      text: '',
      rule: 'MB-4',
      deeds: { [space]: samples.states[0].context.table.deeds[1] },
    }).success;
  expect(['39', '40', '-1', '01', 'length'].filter(isValid)).toEqual(['39']);
});
