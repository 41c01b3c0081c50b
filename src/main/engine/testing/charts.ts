// A machine as a graph.
import type { AnyStateNode } from 'xstate';

export const withDescendants = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values(node.states).flatMap(withDescendants),
];

export const transitionsOf = (node: AnyStateNode) => [...[...node.transitions.values()].flat(), ...(node.always ?? [])];

export const targetsOf = (node: AnyStateNode): AnyStateNode[] =>
  transitionsOf(node).flatMap(({ target }) => target ?? []);
