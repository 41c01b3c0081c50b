import { Match } from '@engine/match';
import { playOut } from '@engine/simulation';
import { cardRule } from '@shared/x-wing/phrases';
import { describe, expect, it } from 'vitest';
import scenarioPage from '../../../../docs/rules/trench-run-rules.md?raw';
import dogfightPage from '../../../../docs/rules/dogfight-rules.md?raw';
import objectivesPage from '../../../../docs/rules/scenario-rules.md?raw';
import basePage from '../../../../docs/rules/x-wing-rules.md?raw';
import { trenchRun as game } from '.';
import { allCards } from './cards/registry';
import { DEFAULT_MAP } from './scenarios/trench-run/maps';
import { scenario } from './testing/scenario';
import { TIE, X_WING, roll } from './testing/shorthand';

const printed = [...(scenarioPage + basePage + dogfightPage + objectivesPage).matchAll(/^- \*\*([A-Z]+-\d+)/gm)].map(
  ([, id]) => id,
);
const RULES = new Set([...printed, ...[...allCards().keys()].map(cardRule)]);

it('every id in the source is a rule', () => {
  const files = import.meta.glob(['./**/*.ts', '../../../shared/x-wing/*.ts', '!**/*.test.ts'], {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  const found = Object.values(files)
    .join()
    .matchAll(/\b(?:TR|RU|XW|MAP|DF|SC)-\d+|cardRule\('(\w+)'\)/g);
  const ids = [...found].map(([id, card]) => (card ? cardRule(card) : id));
  expect(ids.length).toBeGreaterThan(300);
  expect(ids.filter((id) => !RULES.has(id))).toEqual([]);
});

/** Every line, prompt, barred option and warning of three games, as words, with its rule. */
function citedInGames() {
  const cited = new Map<string, { words: string; rule: string }>();
  const note = (words, { rule }) => cited.set(words + rule, { words, rule });
  const custom = { squads: 'random' };
  [{}, custom, custom].forEach((settings, seed) => {
    const match = new Match({ game, setup: game.defaultSetup(6, settings), seed });
    const look = () => {
      for (const event of match.position.events) note(`${event.type}: ${event.text}`, event);
      for (const decision of match.decisions) {
        note(`${decision.kind}? ${decision.prompt}`, decision);
        for (const entry of decision.barred) note(`${entry.verb}! ${entry.reason}`, entry);
        for (const { warning } of decision.options) if (warning) note(warning.reason, warning);
      }
      if (match.decisions[0]?.kind !== 'plan' || match.position.step % 10 !== 0) return;
      const { dials } = game.aids(match.viewFor(match.decisions[0].seat));
      for (const { barred, warnings } of Object.values(dials).flat())
        for (const why of [barred ?? [], warnings].flat()) note(`dial! ${why.reason}`, why);
    };
    look();
    playOut(match, { rebels: seed === 2 ? 'random' : 'cadet', imperials: 'cadet' }, look);
  });
  return [...cited.values()];
}

const PINS = [
  [/They are touching/, 'XW-15'],
  [/Outside the firing arc/, 'XW-18'],
  [/was ejected from the trench/, 'TR-32'],
  [/dived into the trench/, 'TR-19'],
  [/stayed on target/, 'TR-30'],
  [/and bumped into/, 'XW-14'],
  [/locked the exhaust port/, 'TR-36'],
  [/attacked the exhaust port/, 'TR-38'],
  [/returned from the hangars/, 'TR-9'],
  [/in place of/, 'TR-43'],
  [/^deploy\? Bring .* back/, 'RU-8'],
  [/was dealt Direct Hit/, 'card:directhit'],
  [/is covering it/, 'card:biggsdarklighter'],
  [/^boost! It would/, 'XW-25'],
  [/^barrel-roll! It would/, 'XW-24'],
  [/^dial! The centre of its base/, 'TR-19'],
  [/^dial! A stressed ship/, 'XW-10'],
  [/^attackDeclared: Zone . turret/, 'TR-33'],
  [/Which ship moves next/, 'XW-6'],
  [/^deployed: Vader joined/, 'RU-6'],
  [/^deployed: Luke joined/, 'RU-5'],
  [/Choose a second action/, 'card:darthvader'],
];

describe('whole games', () => {
  let played;
  const cited = () => (played ??= citedInGames());

  it('have a rule of its own behind every line, prompt, refusal and warning', () => {
    expect(cited().length).toBeGreaterThan(1000);
    expect(cited().filter(({ rule }) => !RULES.has(rule) || rule === 'XW-1')).toEqual([]);
  });

  it.each(PINS)('give %s the rule %s', (pattern, expected) => {
    const rules = cited().flatMap(({ words, rule }) => (pattern.test(words) ? [rule] : []));
    expect(new Set(rules)).toEqual(new Set([expected]));
  });
});

describe('a rule that is particular to the occasion', () => {
  const inTrench = () => scenario().add('x', X_WING, { at: '3RM', stayOnTarget: 1 });

  it('RU-20 takes the tokens of a ship that exits', () =>
    expect(inTrench().activate({ x: 'exit' }).eventsOf('tokensChanged')).toMatchObject([{ rule: 'RU-20' }]));

  it('TR-51 turns ion into stress', () => {
    const table = inTrench().add('b', 'bountyhunter', { at: [900, 450, 0], upgrades: ['ioncannon'] });
    table.fight('b').attack('x', { weapon: 'ioncannon', ...roll('hit blank blank', 'blank blank') });
    expect(table.eventsOf('tokensChanged')).toMatchObject([{ token: 'stress', rule: 'TR-51' }]);
  });

  it.each([
    ['XW-7', ['t', 'u']],
    ['RU-33', ['turret-a', 'turret-b']],
  ])('%s orders the shots of %j', (rule, ids) => {
    const table = scenario({ turrets: true }).add('x', X_WING, { at: [500, 450, 0] });
    table.add('t', TIE, { at: [400, 420, 0] }).add('u', TIE, { at: [400, 480, 0] });
    expect(table.fight(...ids).decision).toMatchObject({ kind: 'order', rule });
  });

  it('TR-44 deploys a custom game', () =>
    expect(game.decisions(game.start(game.defaultSetup(2, { squads: 'random' }), 1).state)[0].rule).toBe('TR-44'));
});

describe('a refusal carries its rule', () => {
  const starting = (changes) => () => game.start({ ...game.defaultSetup(), ...changes }, 1);
  const squad = (side, ...pilots) => ({ name: '', side, ships: pilots.map((pilot) => ({ pilot, upgrades: [] })) });
  const custom = (rebels, imperials) => () => game.start({ squads: { rebels, imperials }, hardTurrets: false }, 1);
  const file = (map) => ({ kind: 'map', name: 'mat.json', bytes: new TextEncoder().encode(JSON.stringify(map)) });
  const planning = () =>
    scenario()
      .add('x', X_WING, { at: [100, 100, 0], stress: 1 })
      .begin('planning');

  it.each([
    ['RU-1', starting({ imperialSeats: 9 })],
    ['RU-2', starting({ rebels: ['luke', 'luke'] })],
    ['RU-9', custom([squad('rebels', X_WING)], ['random'])],
    ['TR-42', custom(['random'], [squad('imperials', ...Array(9).fill(TIE))])],
    ['XW-37', custom(['random'], [squad('imperials', 'darthvader', 'darthvader')])],
    ['XW-37', custom(['random'], [squad('imperials')])],
    ['TR-45', custom(['random'], [squad('imperials', 'darthvader'), squad('imperials', 'darthvader')])],
    ['MAP-2', starting({ map: { ...DEFAULT_MAP, rebelLine: 10 } })],
    ['MAP-5', () => game.setupFromFiles([file({ ...DEFAULT_MAP, port: { x: 0, y: 0 } })])],
    ['XW-10', () => planning().choose('set-dials', { dials: { x: 'k-turn-4' } })],
    [undefined, starting({ hardTurrets: 'yes' })],
  ])('%s', (rule, attempt) => expect(attempt).toThrow(expect.objectContaining({ rule, name: 'Error' })));
});
