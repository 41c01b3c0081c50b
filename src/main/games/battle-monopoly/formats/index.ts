import { bySide, chance, exactly, keyed, list, object, resultFor, stateFor, upTo } from '@engine/format-parts';
import type { Formats } from '@engine/game';
import { MAX_PLAYERS } from '@shared/battle-monopoly/setup';
import { z } from 'zod';
import { machine } from '../phases/machine';
import type { Play } from '../rules/state';
import { STATE_VERSION } from '../stepping';
import { eventOf } from './events';
import { frameOf, stageOf } from './frames';
import { tableOf, termsOf, type Terms } from './table';

const MAX_STACK = 500;
const MAX_CHOICES = 100_000_000;

function playOf(terms: Terms) {
  const seat: z.ZodType<string, string> = terms.player;
  const decks = bySide(terms.cards);
  const frames = list(frameOf(terms), MAX_STACK);
  return exactly<Omit<Play, 'outbox'> & { outbox: [] }>()(
    object({
      // Nearly all of a state, so it is worth compiling.
      table: z.compile(tableOf(terms)),
      secrets: object({ chance: chance(), cards: decks, adventures: decks }),
      stack: frames,
      intent: object({ stage: stageOf(), effects: frames }).nullable(),
      choicesMade: keyed(z.record(z.string().pipe(seat), upTo(MAX_CHOICES)), MAX_PLAYERS),
      result: resultFor(seat, MAX_PLAYERS).nullable(),
      outbox: z.tuple([]),
    }),
  );
}

/** Built on first use, since only an import needs them. */
export const formats: Formats = {
  state: z.lazy(() => stateFor(machine, STATE_VERSION, playOf(termsOf()))),
  event: z.lazy(() => eventOf(termsOf())),
};
