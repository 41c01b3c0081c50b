// Runs a game's machine from a table of its own transitions. `transition()` takes the same steps, but works each one
// out again every time, which costs more than the rules do.
import type { SeatId } from '@shared/play';
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition, StateValue } from 'xstate';
import type { GameState } from './game';
import { memoised } from './memory';

export type ChartEvent<Frame> =
  | { type: 'start' }
  | { type: 'choose'; seat: SeatId; effects: Frame[] }
  /** Something done outside any decision. `seats` are all those at the table. */
  | { type: 'intervene'; seats: SeatId[]; effects: Frame[] };

export type ChartState<Context> = Pick<GameState<Context>, 'value' | 'context'>;

/** The action that changes the context in place. The only other is `takeCopy`. */
export interface Applying<Context> {
  type: 'apply';
  params: { rule(context: Context, event: ChartEvent<unknown>): void };
}

/** Whole rounds can pass without a choice, when nobody is able to act. */
export const MAX_STEPS_AN_EVENT = 10_000;

/** One transition, with the rules that it applies on the way and on arrival. */
interface Way {
  holds: ((args: { context: object }) => boolean) | undefined;
  rules: Applying<object>['params']['rule'][];
  to: Place;
}

/** A state with none inside it. Its ways are in the order that XState tries them. */
interface Place {
  value: StateValue;
  on: Record<ChartEvent<unknown>['type'], Way[]>;
  onward: Way[];
}

const lineOf = (node: AnyStateNode): AnyStateNode[] => (node.parent ? [node, ...lineOf(node.parent)] : [node]);

const leavesOf = (node: AnyStateNode): AnyStateNode[] =>
  node.type === 'compound' ? Object.values(node.states).flatMap(leavesOf) : [node];

const firstLeafOf = (node: AnyStateNode): AnyStateNode =>
  node.type === 'compound' && node.initial.target[0] ? firstLeafOf(node.initial.target[0]) : node;

const valueOf = ({ path }: AnyStateNode) =>
  (path as StateValue[]).reduceRight((inner, key) => ({ [key as string]: inner }));

function rulesIn(actions: readonly unknown[]): Way['rules'] {
  return (actions as ('takeCopy' | Applying<object>)[]).flatMap((action) => {
    if (action === 'takeCopy') return [];
    if (action.type !== 'apply') throw new Error('A chart may only apply rules. Make its states with `step`.');
    return [action.params.rule];
  });
}

/** What the table leaves out must not be in a chart, or the two would play differently. */
function checkIsPlain({ id, type, entry, exit, invoke, after }: AnyStateNode): void {
  const extras = [...exit, ...invoke, ...after, ...(type === 'atomic' ? [] : entry)];
  if (type === 'parallel' || type === 'history' || extras.length > 0)
    throw new Error(`The state ${id} is neither a step, an end nor a chart of those.`);
}

function placesOf(machine: AnyStateMachine): Map<StateValue, Place> {
  const placeAt = memoised((leaf: AnyStateNode): Place => ({
    value: valueOf(leaf),
    on: { start: [], choose: [], intervene: [] },
    onward: [],
  }));

  const wayFrom = (leaf: AnyStateNode, { guard, actions, target }: AnyTransitionDefinition): Way => {
    const entered = target?.[0] && firstLeafOf(target[0]);
    const holds = machine.implementations.guards[guard as string] as Way['holds'];
    if (guard && !holds) throw new Error(`The state ${leaf.id} has a guard that the machine does not name.`);
    return { holds, rules: rulesIn([...actions, ...(entered?.entry ?? [])]), to: placeAt(entered ?? leaf) };
  };

  const places = leavesOf(machine.root).map((leaf) => {
    const [place, line] = [placeAt(leaf), lineOf(leaf)];
    line.forEach(checkIsPlain);
    if (leaf.type === 'final' && leaf.parent === machine.root) return place;
    const waysFor = (event: string) =>
      line.flatMap((node) => node.transitions.get(event) ?? []).map((found) => wayFrom(leaf, found));
    place.on = { start: waysFor('start'), choose: waysFor('choose'), intervene: waysFor('intervene') };
    place.onward = [
      ...line.flatMap((node) => node.always ?? []).map((found) => wayFrom(leaf, found)),
      ...(leaf.type === 'final' ? waysFor(`xstate.done.state.${leaf.parent?.id}`) : []),
    ];
    return place;
  });
  return new Map(places.map((place) => [place.value, place]));
}

function firstOpen(ways: Way[], args: { context: object }): Way | undefined {
  for (const way of ways) if (!way.holds || way.holds(args)) return way;
  return undefined;
}

/** Gives a function that takes a chart to its next decision, changing the context in place, and says where it stopped. */
export function chartRunner(machine: AnyStateMachine) {
  const places = placesOf(machine);
  const byText = new Map([...places.values()].map((place) => [JSON.stringify(place.value), place]));

  return ({ value, context }: ChartState<object>, event: ChartEvent<unknown>): StateValue => {
    // A value that was stored is an equal one, and not the table's own.
    let place = places.get(value) ?? byText.get(JSON.stringify(value));
    if (!place) throw new Error(`The charts have no state ${JSON.stringify(value)}.`);
    const args = { context };
    let way = firstOpen(place.on[event.type], args) ?? firstOpen(place.onward, args);
    for (let steps = 0; way; steps++, way = firstOpen(place.onward, args)) {
      if (steps > MAX_STEPS_AN_EVENT) throw new Error('The charts kept moving without coming to a decision.');
      for (const rule of way.rules) rule(context, event);
      place = way.to;
    }
    return place.value;
  };
}

/** The top-level state that a chart is in. */
export const phaseName = ({ value }: Pick<GameState, 'value'>): string =>
  typeof value === 'string' ? value : (Object.keys(value)[0] ?? '');
