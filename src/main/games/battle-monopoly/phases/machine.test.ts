import { describe, expect, it } from 'vitest';
import { exchange, onEndor } from '../testing/battles';
import { scenario } from '../testing/scenario';
import { machine } from './machine';

const withDescendants = (node) => [node, ...Object.values(node.states).flatMap(withDescendants)];
const nodes = withDescendants(machine.root);
const transitionsOf = (node) => [...[...node.transitions.values()].flat(), ...(node.always ?? [])];
const targetsOf = (node) => transitionsOf(node).flatMap(({ target }) => target ?? []);

describe('BM-11, BR-10: the phases', () => {
  it.each([
    ['idle', ['order']],
    ['order', ['preMove']],
    ['preMove', ['end', 'movement']],
    ['movement', ['end', 'landing', 'propertyCombat']],
    ['landing', ['action', 'end']],
    ['action', ['end', 'movement', 'propertyCombat']],
    ['propertyCombat', ['end']],
    ['end', ['order', 'preMove']],
  ])('%s leads only to %j', (phase, next) => {
    expect(
      targetsOf(machine.root.states[phase])
        .map(({ key }) => key)
        .sort(),
    ).toEqual(next);
  });

  it('are played in that order', () => {
    const game = scenario({ boba: onEndor(4, 4, 4), luke: { owns: [1] } });
    expect(game.view.phase).toBe('preMove');
    expect(game.landOn(11).view.phase).toBe('landing');
    expect(game.choose('buy').view.phase).toBe('action');
    exchange(game, 'battle:endor:1', [1, 1], [1]);
    expect(game.view.phase).toBe('propertyCombat');
    expect(game.choose('decline').view).toMatchObject({ phase: 'preMove', turn: { player: 'luke' } });
  });

  it('run on through rounds in which nobody has a choice', () => {
    const game = scenario({ luke: {}, vader: { lostTurns: 15 } }).landOn(20);
    game.edit(({ table }) => (table.players[0].lostTurns = 15)).end();
    expect([game.table.round, game.decision.seat]).toEqual([16, 'vader']);
  });
});

describe('the chart', () => {
  it('resolves every target, and reaches every state', () => {
    const reached = new Set([machine.root]);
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

  it('guards every eventless transition, and names only guards that exist', () => {
    expect(nodes.flatMap((node) => node.always ?? []).filter(({ guard }) => !guard)).toEqual([]);
    const guards = nodes.flatMap(transitionsOf).flatMap(({ guard }) => guard ?? []);
    expect(Object.keys(machine.implementations.guards).sort()).toEqual([...new Set(guards)].sort());
  });
});
