import { describe, expect, it } from 'vitest';
import { createMachine, type AnyStateNodeConfig } from 'xstate';
import { chartRunner } from './chart';

const runnerOf = (states: Record<string, AnyStateNodeConfig>) =>
  chartRunner(createMachine({ id: 'toy', initial: 'a', states }));

describe("the table of a machine's transitions", () => {
  it('refuses whatever it would not run as XState does', () => {
    const act = () => undefined;
    expect(() => runnerOf({ a: { exit: act } })).toThrow('toy.a is neither a step');
    expect(() => runnerOf({ a: { type: 'parallel', states: { b: {} } } })).toThrow('toy.a is neither a step');
    expect(() => runnerOf({ a: { entry: act, initial: 'b', states: { b: {} } } })).toThrow('toy.a is neither a step');
    expect(() => runnerOf({ a: { always: 'b' }, b: { entry: act } })).toThrow('may only apply rules');
    expect(() => runnerOf({ a: { always: { guard: () => true, target: 'b' } }, b: {} })).toThrow('does not name');
  });

  it('stops at a state that the machine lacks, and at a loop without a decision', () => {
    const run = runnerOf({ a: { on: { start: 'b' } }, b: { always: 'c' }, c: { always: 'b' } });
    expect(() => run({ value: 'z', context: {} }, { type: 'start' })).toThrow('no state "z"');
    expect(() => run({ value: 'a', context: {} }, { type: 'start' })).toThrow('kept moving');
  });
});
