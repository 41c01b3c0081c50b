// Version 1 of the game wrote these samples. Each event comes with the rule that version 1 linked it to.
import { deepFreeze } from '@engine/testing/playthroughs';
import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { battleMonopoly as game } from '.';
import { fromVersion2 } from './from-version-2';
import { fromVersion1 } from './migrations';

function samples(name: string) {
  const lines = fs.readFileSync(new URL(`testing/version-1-${name}.jsonl`, import.meta.url), 'utf8');
  const read = lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  deepFreeze(read);
  return read;
}

const [states, events] = [samples('states'), samples('events')];
const lift = (state) => fromVersion2.state(fromVersion1.state(state));
const logOf = (step) => step.events.flatMap(({ text }) => text || []);

describe('a version 1 state', () => {
  const waiting = states
    .filter(({ choice }) => choice)
    .map((sample) => ({ ...sample, frames: sample.state.context.stack.map(({ type }) => type).join() }));

  it.each(waiting)('at $state.value with $frames passes, and plays on as it did', ({ state, choice, log }) => {
    const lifted = lift(state);
    expect(game.formats.state.parse(lifted)).toEqual(lifted);
    const next = game.choose(lifted, choice);
    expect(logOf(next)).toEqual(log);
    expect(game.formats.state.safeParse(next.state).error).toBeUndefined();
  });

  it.each(states.filter(({ ending }) => ending))('that ended by $ending says so', ({ state, ending }) => {
    expect(game.result(game.formats.state.parse(lift(state)))).toEqual({
      ...state.context.result,
      ending,
    });
    expect(fromVersion1.result(state.context.result).ending).toBe(ending);
  });

  it.each([
    [{ type: 'debt', to: 'bank', amount: 100, why: 'for the defeat' }, { rule: 'note:losstable' }],
    [{ type: 'debt', to: 'vader', amount: 100, why: 'for the defeat' }, { rule: 'BM-29' }],
    [{ type: 'collect', amount: 50, why: 'from the Moff' }, { rule: 'card:13' }],
    [{ type: 'sendToJail', why: 'for attacking a fellow Rebel' }, { cause: 'treason' }],
    [{ type: 'release', why: "with Artoo's help" }, { cause: 'breakOut' }],
    [{ type: 'loseTurns', turns: 1, why: 'to the Rebel Unrest' }, { cause: 'unrest' }],
    [{ type: 'gain', gain: { attack: 1, defense: 0 }, why: 'from experience', experience: 7 }, { cause: 'experience' }],
  ])('may hold %j, even inside an intent', (fields, added) => {
    const { state } = waiting[0];
    const told = { type: 'announce', happening: { type: 'noted', text: 'Luke attacked Han.' } };
    const intent = { stage: 'action', effects: [{ player: 'luke', ...fields }, told] };
    const { context } = game.formats.state.parse(lift({ ...state, context: { ...state.context, intent } }));
    expect(context.intent.effects).toMatchObject([added, { happening: { rule: 'BM-24' } }]);
  });
});

describe('a version 1 event', () => {
  const lifted = fromVersion1.events(events.map(({ event }) => event));

  it('passes, and keeps its words and its rule', () => {
    expect(lifted.length).toBeGreaterThan(100);
    expect(lifted.map((event) => game.formats.event.parse(event))).toMatchObject(
      events.map(({ event, rule }) => ({ ...event, rule })),
    );
  });

  it('tells a concession from a bankruptcy', () => {
    const conceded = lifted
      .filter(({ type }) => type === 'bankrupt')
      .map(({ rule, hasConceded }) => [rule, hasConceded]);
    expect(Object.fromEntries(conceded)).toEqual({ 'BR-97': true, 'MB-18': false });
  });

  it("gets the rule for undo if it is the table's own", () =>
    expect(fromVersion1.events([{ type: 'tookBack', text: 'Luke attacked Han.' }])[0].rule).toBe('BR-98'));
});
