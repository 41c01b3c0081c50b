// A game's machine as Mermaid state diagrams: one of its phases, then one for each chart.
import type { AnyStateMachine, AnyStateNode } from 'xstate';

/** Every step waits for the interrupts to settle, so that guard goes without saying. */
const labelOf = ({ guard, eventType }) =>
  guard && guard !== 'settled' ? `: ${guard}` : eventType && !eventType.startsWith('xstate.') ? `: ${eventType}` : '';

const idOf = (node: AnyStateNode) => (node.type === 'final' ? '[*]' : node.key);

function diagramOf(chart: AnyStateNode): string {
  const states = Object.values(chart.states).filter(({ type }) => type !== 'final');
  const arrows = (from: string, transitions) =>
    transitions.flatMap((each) => (each.target ?? []).map((to) => `${from} --> ${idOf(to)}${labelOf(each)}`));
  const lines = [
    ...arrows('[*]', [{ target: chart.initial.target }]),
    ...states.flatMap((state) =>
      arrows(idOf(state), [...[...state.transitions.values()].flat(), ...(state.always ?? [])]),
    ),
  ];
  const direction = states.length > 7 && chart.parent ? [] : ['direction LR'];
  return ['```mermaid', 'stateDiagram-v2', ...[...direction, ...lines].map((line) => `  ${line}`), '```', ''].join(
    '\n',
  );
}

const chartsIn = (node: AnyStateNode): AnyStateNode[] =>
  Object.values(node.states).flatMap((state) => (state.type === 'compound' ? [state, ...chartsIn(state)] : []));

export const diagramsOf = ({ root }: AnyStateMachine): string =>
  [
    '',
    diagramOf(root),
    ...chartsIn(root).map(
      (chart) => `<details><summary>${chart.path.join(' › ')}</summary>\n\n${diagramOf(chart)}\n</details>\n`,
    ),
    '',
  ].join('\n');
