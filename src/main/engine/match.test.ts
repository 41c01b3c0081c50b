import { describe, expect, it } from 'vitest';
import type { Choice } from '@shared/play';
import { trenchRun } from '../games/x-wing';
import { scenario } from '../games/x-wing/testing/scenario';
import type { Game } from './game';
import { Match, type Position, type Recorder } from './match';
import { Refusal } from './refusal';

const setup = trenchRun.defaultSetup();

function matchWith({
  game = trenchRun as Game,
  record,
  from,
}: { game?: Game; record?: Recorder; from?: Position } = {}) {
  return new Match({ game, setup, seed: 1 }, from, record);
}

const resumed = ({ state }: { state: Position['state'] }): Position => ({ step: 0, choice: null, state, events: [] });

function choiceOf(match: Match, option: string, payload?: unknown) {
  const { seat, id } = match.waiting[0]!;
  return { seat, decision: id, option, ...(payload !== undefined && { payload }) } as Choice;
}

const snapshotOf = ({ position, decisions }: Match) => JSON.stringify({ position, decisions });

function expectRefused(match: Match, input: unknown, reason: RegExp) {
  const before = snapshotOf(match);
  expect(() => match.choose(input)).toThrow(Refusal);
  expect(() => match.choose(input)).toThrow(reason);
  expect(snapshotOf(match)).toBe(before);
}

const table = () =>
  scenario()
    .add('x', 'redsquadronpilot', { at: [300, 100, 0], stress: 1, locks: ['tie'] })
    .add('tie', 'academypilot', { at: [500, 100, 0] });

describe('a good choice', () => {
  it('moves the match on by one step, and is recorded with what it caused', () => {
    const recorded: Position[] = [];
    const match = matchWith({ record: (position) => recorded.push(position) });
    const choice = choiceOf(match, 'centre');
    match.choose(choice);
    expect(recorded).toEqual([match.position]);
    expect(match.position).toMatchObject({ step: 1, choice, events: Array(4).fill({ type: 'deployed' }) });
    expect(match.waiting[0]?.seat).toBe('wedge');
  });

  it("leaves another seat's open decision fresh", () => {
    const match = matchWith({ from: resumed(table().begin('planning')) });
    const { seat, id } = match.waiting[1]!;
    match.choose(choiceOf(match, 'x:straight-1'));
    expect(match.choose({ seat, decision: id, option: 'tie:straight-2' }).step).toBe(2);
  });
});

describe('a bad choice changes nothing and gets a reason', () => {
  it.each([
    ['nothing', () => undefined],
    ['null', () => null],
    ['text', () => 'centre'],
    ['no option', ({ seat, decision }: Choice) => ({ seat, decision })],
    ['a number for an option', (good: Choice) => ({ ...good, option: 0 })],
    ['an empty seat', (good: Choice) => ({ ...good, seat: '' })],
    ['an overlong option', (good: Choice) => ({ ...good, option: 'x'.repeat(201) })],
    ['an unknown field', (good: Choice) => ({ ...good, effects: [] })],
    ['a payload that is not JSON', (good: Choice) => ({ ...good, payload: () => 1 })],
  ])('when it is malformed: %s', (_, spoil) => {
    const match = matchWith();
    expectRefused(match, spoil(choiceOf(match, 'centre')), /That choice is not valid/);
  });

  it.each([
    [{ seat: 'lando' }, /no seat "lando"/],
    [{ seat: 'vader' }, /Vader's squad has nothing to decide/],
    [{ decision: 'deploy-99' }, /no longer open/],
    [{ option: 'sideways' }, /not one of the options/],
    [{ option: 'constructor' }, /not one of the options/],
    [{ payload: {} }, /takes no payload/],
    [{ option: 'place' }, /needs a payload/],
  ])('when it is illegal: %j', (change, reason) => {
    const match = matchWith();
    expectRefused(match, { ...choiceOf(match, 'centre'), ...change }, reason);
  });

  it("when it is barred, in the rule's own words", () => {
    const match = matchWith({ from: resumed(table().begin('planning')) });
    expectRefused(match, choiceOf(match, 'x:k-turn-4'), /stressed ship cannot fly a red/);
    expectRefused(match, choiceOf(match, 'commit'), /x has no dial yet/);
  });

  it('when it is repeated, even if the same option is on offer again', () => {
    const match = matchWith({ from: resumed(table().begin('planning')) });
    const choice = choiceOf(match, 'set-dials', { dials: { x: 'straight-1' } });
    match.choose(choice);
    expectRefused(match, choice, /no longer open/);
  });

  it('when it is left over from an earlier round', () => {
    const game = table().begin('planning');
    const stale = choiceOf(matchWith({ from: resumed(game) }), 'x:straight-3');
    game.plan({ x: 'turn-left-2', tie: 'straight-5' }).decline();
    const match = matchWith({ from: resumed(game) });
    expect(match.waiting[0]?.options.map(({ id }) => id)).toContain(stale.option);
    expectRefused(match, stale, /no longer open/);
  });

  it('when the game is over', () => {
    const match = matchWith({ from: resumed(scenario({ round: 10 }).begin('end')) });
    expectRefused(match, { seat: 'luke', decision: 'plan-0', option: 'commit' }, /game is over/);
  });

  const pose = { x: 100, y: 100, heading: 0 };
  const OPEN = {
    place: () => matchWith(),
    'set-dials': () => matchWith({ from: resumed(table().begin('planning')) }),
    'barrel-roll': () => matchWith({ from: resumed(table().activate({ tie: 'straight-2' })) }),
    lock: () =>
      matchWith({
        from: resumed(
          table()
            .fight('x')
            .attack('tie', { red: ['hit', 'blank', 'blank'] }),
        ),
      }),
  };

  it.each([
    ['place', null, /not valid/],
    ['place', { placements: [] }, /not valid/],
    ['place', { placements: [{ ship: 'luke', pose: { ...pose, x: '100' } }] }, /not valid/],
    ['place', { placements: [{ ship: 'luke', pose: { ...pose, x: NaN } }] }, /not valid/],
    ['place', { placements: [{ ship: 'luke', pose: { ...pose, heading: 1e300 } }] }, /not valid/],
    ['place', { placements: [{ ship: 'vader', pose }] }, /not one of the ships/],
    ['place', { placements: ['luke', 'red-2'].map((ship) => ({ ship, pose })) }, /overlaps/],
    ['set-dials', [], /not valid/],
    ['set-dials', { dials: {} }, /at least one/],
    ['set-dials', { dials: { x: 'straight-9' } }, /not on x's dial/],
    ['set-dials', { dials: { x: 'k-turn-4' } }, /stressed/],
    ['set-dials', { dials: { x: 'straight-1', tie: 'straight-2' } }, /sets no dial for "tie"/],
    ['barrel-roll', { side: 'up', offset: 0 }, /not valid/],
    ['barrel-roll', { side: 'left', offset: 21 }, /at most 20/],
    ['lock', { dice: [-1] }, /not valid/],
    ['lock', { dice: [1, 3] }, /cannot be rerolled/],
  ] as const)('when its payload is bad: %s %j', (form, payload, reason) => {
    const match = OPEN[form]();
    expectRefused(match, choiceOf(match, form, payload), reason);
  });

  it('and is never recorded', () => {
    const recorded: Position[] = [];
    const match = matchWith({ record: (position) => recorded.push(position) });
    expectRefused(match, choiceOf(match, 'place', {}), /not valid/);
    expect(recorded).toEqual([]);
  });
});

describe('after a fault the match stays at its last good decision, and the choice can be tried again', () => {
  function expectToRecover(match: Match, option: string, fault: RegExp, mend: () => void) {
    const [before, choice] = [snapshotOf(match), choiceOf(match, option)];
    expect(() => match.choose(choice)).toThrow(fault);
    expect(snapshotOf(match)).toBe(before);
    mend();
    expect(match.choose(choice).step).toBe(1);
  }

  it('when the recorder throws', () => {
    let isFull = true;
    const record = () => {
      if (isFull) throw new Error('The disk is full.');
    };
    const [match, untroubled] = [matchWith({ record }), matchWith()];
    expectToRecover(match, 'centre', /disk is full/, () => (isFull = false));
    expect(match.position).toEqual(untroubled.choose(choiceOf(untroubled, 'centre')));
  });

  it('when a rule throws part-way through an attack, with a die already rolled', () => {
    const game = table()
      .dice({ red: ['hit'] })
      .fight('x');
    const match = matchWith({ from: resumed(game) });
    expectToRecover(match, 'primary:tie', /Unscripted roll/, () => game.dice({ red: ['crit', 'blank'] }));
    expect(match.position.events.map(({ text }) => text)).toContain('X rolled hit, crit, blank.');
  });

  it.each([
    [
      'working out the next decisions throws',
      () => {
        throw new Error('No prompt.');
      },
      /No prompt/,
    ],
    ['the game would be left with no decision', () => [], /nothing to decide/],
  ])('when %s, and nothing is recorded meanwhile', (_, faulty, fault) => {
    const recorded: Position[] = [];
    const game = { ...trenchRun } as Game;
    const match = matchWith({ game, record: (position) => recorded.push(position) });
    game.decisions = faulty;
    expectToRecover(match, 'centre', fault, () => Object.assign(game, trenchRun));
    expect(recorded).toHaveLength(1);
  });
});
