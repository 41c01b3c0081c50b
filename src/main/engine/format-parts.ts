// The parts of a stored state's schema that only the engine knows: its generator, and where its chart may rest.
import type { Result } from '@shared/play';
import { object } from '@shared/schema-parts';
import type { AnyStateMachine, AnyStateNode, StateValue } from 'xstate';
import { z } from 'zod';
import { KEY_WORDS, SEEDED_WORDS, type Chance } from './chance';

/** A stored generator has no scripted dice. */
export const chance = (): z.ZodType<Chance> =>
  object({
    // From all zeros every die shows the same face for ever, and a tie is never broken.
    generator: z
      .array(z.int32())
      .refine(({ length }) => length === SEEDED_WORDS || length === KEY_WORDS, 'the generator has 4 or 8 words')
      .refine((words) => words.some(Boolean), 'the generator cannot be all zeros'),
    script: z.null(),
  });

/** A chart can stop only at a step, while its interrupts are resolved, or at its very end. */
const isResting = (node: AnyStateNode) =>
  node.type === 'final' ? node.path.length === 1 : Boolean(node.always?.length);

function restingValues(parent: AnyStateNode): z.ZodType<StateValue> {
  const children = Object.values(parent.states);
  const leaves = children.filter((node) => node.type !== 'compound' && isResting(node));
  const charts = children.filter((node) => node.type === 'compound');
  return z.union(
    [z.enum(leaves.map((node) => node.key)), ...charts.map((node) => object({ [node.key]: restingValues(node) }))],
    'the game cannot rest there',
  );
}

/** A stored state of this machine. A finished chart with no result is refused, or the game could never end. */
export const stateFor = (machine: AnyStateMachine, version: number, context: z.ZodType<{ result: Result | null }>) =>
  object({ version: z.literal(version), value: restingValues(machine.root), context }).refine(
    ({ value, context: { result } }) =>
      (typeof value === 'string' && machine.root.states[value]?.type === 'final') === (result !== null),
    'a game has a result exactly when it is over',
  );
