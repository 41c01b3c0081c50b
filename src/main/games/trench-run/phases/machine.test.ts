import { describe, expect, it } from 'vitest';
import type { AnyStateNode } from 'xstate';
import { scenario } from '../testing/scenario';
import { TIE, X_WING } from '../testing/trench';
import { machine } from './machine';

const withDescendants = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values(node.states).flatMap(withDescendants),
];
const nodes = withDescendants(machine.root);
const transitionsOf = (node: AnyStateNode) => [...[...node.transitions.values()].flat(), ...(node.always ?? [])];
const targetsOf = (node: AnyStateNode): AnyStateNode[] => transitionsOf(node).flatMap(({ target }) => target ?? []);

describe('XW-4: phases', () => {
  it('follow each other as Planning, Activation, Combat, End, then the arrivals of the next round', () => {
    const after = (phase: string) => targetsOf(machine.root.states[phase]!).map(({ key }) => key);
    expect(['idle', 'deployment', 'planning', 'activation', 'combat', 'end'].map(after)).toEqual([
      ['deployment'],
      ['planning'],
      ['activation'],
      ['combat'],
      ['end'],
      ['deployment'],
    ]);
  });

  it('are played in that order', () => {
    const table = scenario()
      .add('x', X_WING, { at: [500, 200, 0] })
      .add('tie', TIE, { at: [900, 200, 180] })
      .begin('planning');
    const seen = () => `${table.view().round} ${table.phase} ${table.ship('x').tokens.focus}`;
    expect(seen()).toBe('1 planning 0');
    table.plan({ x: 'straight-1', tie: 'straight-2' });
    expect(seen()).toBe('1 activation 0');
    table.decline().choose('focus');
    expect(seen()).toBe('1 combat 1');
    table.decline().decline();
    expect(seen()).toBe('2 planning 0');
  });
});

describe('the chart', () => {
  it('resolves every target, and reaches every state', () => {
    const reached = new Set<AnyStateNode>([machine.root]);
    for (const node of reached) {
      const entered = node.type === 'compound' ? node.initial.target : [];
      for (const next of [...entered, ...targetsOf(node)]) reached.add(next);
    }
    expect([...reached].map(({ id }) => id).sort()).toEqual(nodes.map(({ id }) => id).sort());
  });

  it('has a way out of every state that is not final', () => {
    const deadEnds = nodes.filter((node) => node.type !== 'final' && targetsOf(node).length === 0);
    expect(deadEnds.map(({ id }) => id)).toEqual([]);
  });

  it('guards every eventless transition with a guard that exists', () => {
    const guards = nodes.flatMap((node) => node.always ?? []).map(({ guard }) => guard);
    expect(Object.keys(machine.implementations.guards)).toEqual(expect.arrayContaining([...new Set(guards)]));
  });
});
