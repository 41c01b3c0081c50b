import { Match } from '@engine/match';
import { playOut } from '@engine/simulation';
import { ALL_CARDS } from '@shared/battle-monopoly/card-ids';
import { DEFAULT_SETTINGS, LATER_SETTINGS } from '@shared/battle-monopoly/setup';
import { cardRule } from '@shared/battle-monopoly/table';
import fs from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { battleMonopoly as game } from '.';
import { adventure, faceOff } from './testing/adventuring';
import { propose } from './testing/dealings';
import { TABLES } from './testing/rulebook';
import { MORTGAGED, lukeWith, scenario } from './testing/scenario';

const read = (file: string) => fs.readFileSync(file, 'utf8');
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, id]) => id);

const pages = read('docs/rules/battle-monopoly-rules.md') + TABLES;
const printed = new Set([
  ...found(pages, /^(?:- \*\*|\| )([A-Z]+-\d+)/gm),
  ...found(pages, /^\| (\d+) \|[^|]+\| (?:Neutral Encounter|Individual Event|Global|Regional|Item)/gm).map(
    (n) => `card:${n}`,
  ),
  ...found(pages, /^### (.+)/gm).map((heading) => `note:${heading.toLowerCase().replace(/\W/g, '')}`),
]);

it('every rule id in the source is in the rules pages', () => {
  const files = fs
    .globSync('src/{main/games,shared}/battle-monopoly/**/*.ts')
    .filter((file) => !/\.test\.ts$|testing/.test(file));
  const written = files.flatMap((file) => found(read(file), /\b([A-Z]{2}-\d+|(?<=')(?:card|note):\w+)/g));
  expect(written.length).toBeGreaterThan(500);
  // The two decks' ids for a shared card lead to one entry.
  expect([...written, ...ALL_CARDS].map(cardRule).filter((id) => !printed.has(id))).toEqual([]);
});

const PINS = [
  [/for passing Go/, 'BM-9'],
  [/in Docking Tax/, 'BM-7'],
  [/in rent at [^(]*$/, /^MB-[57]$/],
  [/^buy\? /, 'MB-4'],
  [/built a (Falcon|Destroyer)/, 'BM-18'],
  [/^hireMerc! It costs/, 'BM-20'],
  [/^hireMerc! .* is mortgaged/, 'BR-32'],
  [/Build evenly/, 'BR-30'],
  [/is broken until/, 'BR-65'],
  [/You need three fighters/, 'BM-41'],
  [/^jailed: .* by Vader/, 'BM-97'],
  [/on the Loss Table/, 'note:losstable'],
  [/ on Meet a Moff/, 'card:13'],
  [/^cardDrawn.*Tractor Beam\./, 'IC-9'],
  [/^faceCard\? Meteor Shower/, /^card:2[34]$/],
  [/jumped through hyperspace/, 'BM-13'],
  [/free by landing/, 'BR-69'],
  [/most allowed from enemy territory/, 'BM-12'],
  [/moved directly to Go/, 'BR-15'],
];

describe('in whole games', () => {
  const cited: { words: string; rule: string }[] = [];

  beforeAll(() => {
    const switchedOff = Object.entries(DEFAULT_SETTINGS).filter(
      ([name, value]) => value === false && !(name in LATER_SETTINGS),
    );
    const everyOption = Object.fromEntries(switchedOff.map(([name]) => [name, true]));
    [{}, everyOption, {}, { preset: 'evening', finesToPot: true }].forEach((settings, seed) => {
      const match = new Match({ game, setup: game.defaultSetup(8, settings), seed });
      const look = () => {
        for (const { type, text, rule } of match.position.events) cited.push({ words: `${type}: ${text}`, rule });
        for (const { kind, prompt, rule, barred, options } of match.decisions) {
          cited.push({ words: `${kind}? ${prompt}`, rule });
          for (const entry of barred) cited.push({ words: `${entry.verb}! ${entry.reason}`, rule: entry.rule });
          for (const { warning } of options) if (warning) cited.push({ words: warning.reason, rule: warning.rule });
        }
      };
      look();
      playOut(match, { rebels: seed === 2 ? 'random' : 'cadet', imperials: 'cadet' }, look);
    });
  });

  it('every event, decision, barred option and warning has a rule from the pages', () => {
    expect(cited.length).toBeGreaterThan(1000);
    expect(cited.filter(({ rule }) => !printed.has(rule))).toEqual([]);
  });

  it.each(PINS)('%s comes from %s', (pattern, expected) => {
    const rules = new Set(cited.flatMap(({ words, rule }) => (pattern.test(words) ? [rule] : [])));
    expect(rules.size).toBeGreaterThan(0);
    for (const rule of rules)
      expect(rule).toEqual(expected instanceof RegExp ? expect.stringMatching(expected) : expected);
  });
});

describe('a rule that depends on the situation', () => {
  const lastRule = (table, type) => table.eventsOf(type).at(-1).rule;
  const meeting = (card, luke, ...dice) => adventure(lukeWith(luke), card, ...dice);

  it('is the one that slowed a single step', () => {
    const bogged = scenario(
      { vader: { space: 26, isBoggedDown: true }, luke: {} },
      { settings: { vaderOneSpace: true } },
    );
    const steps = [bogged, lukeWith({ space: 9, isCrackedDown: true })].map((table) => table.choose('step'));
    expect(steps.map((table) => lastRule(table, 'moved'))).toEqual(['BR-18', 'BR-81']);
  });

  it.each([
    ['a Pilot met on foot', 'BM-74', () => meeting('IA-6', {})],
    ['a Pilot met in a starship', 'BR-74', () => meeting('IA-6', { owns: [15, 25] })],
    ["an Encounter of one's own side", 'BM-75', () => meeting('RA-1', {})],
    ['a lesson', 'BR-79', () => meeting('IA-10', {}, 1)],
    ["the Jedi's training", 'BR-55', () => meeting('IA-11', {}, 4)],
    ['a menu with an Adventure to come', 'BR-12', () => lukeWith({ owns: [8] }).landOn(8)],
    ['a menu with the Action to come', 'BM-15', () => lukeWith({}).landOn(20)],
    ['a menu with only the end of the turn left', 'BR-10', () => faceOff('luke', 'han').attack('han', 'defend', 1, 6)],
  ])('for %s is %s', (_, rule, reach) => expect(reach().decision.rule).toBe(rule));

  it('is the one that set the price of a lift', () => {
    const owning = () => lukeWith({ owns: { 1: MORTGAGED } });
    const received = propose(owning(), 'vader', { properties: [1] }).choose('accept');
    expect([owning(), received].map((table) => lastRule(table.choose('lift:1'), 'paid'))).toEqual(['MB-10', 'MB-11']);
  });

  it('is the one that let an owner or a drawer off', () => {
    expect(lastRule(meeting('IA-27', {}, 3, 1), 'noted')).toBe('BR-83');
    const artoo = scenario({ artoo: {}, vader: {} }).stack('IC-12', 'IA-41').landOn(22);
    expect(lastRule(artoo, 'noted')).toBe('IC-12');
  });
});
