// Checks every step of a game from elsewhere, before any of it is stored.
import { setImmediate as breathe } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Game, GameState } from '@engine/game';
import { checkHolders } from '@engine/seating';
import { TOOK_BACK } from '@shared/play';
import { z } from 'zod';
import { gameById } from '../../games/registry';
import { NEWER_VERSION } from '../failures';
import { NO_LOG, decodeEvents, dictionaryFor } from '../log-codec';
import { inflateState, isCheckpoint, parseState } from '../state-codec';
import { at, type BundledGame } from './bundle';

/** The window is served between batches of this many steps. */
const BATCH = 20;
const MAX_EVENTS = 5000;

const confessionSchema = z.strictObject({ type: z.literal(TOOK_BACK), text: z.string().max(200) });

/** What a step leaves for its children. */
interface Legacy {
  step: number;
  base: Buffer;
  tail: Buffer;
}

export function mustFit(schema: z.ZodType, value: unknown, what: string): void {
  const [issue] = schema.safeParse(value).error?.issues ?? [];
  if (issue) throw new Error(`${what} is not valid at "${issue.path.join('.').slice(0, 80)}"`);
}

function must(holds: unknown, problem: string): asserts holds {
  if (!holds) throw new Error(problem);
}

function vetStep(
  game: Game,
  stored: BundledGame['steps'][number],
  parent: Legacy | null,
): { state: GameState; legacy: Legacy } {
  const step = parent ? parent.step + 1 : 0;
  const base = parent && !isCheckpoint(step) ? parent.base : null;
  const json = inflateState(Buffer.from(stored.state, 'base64'), base);
  const state = parseState(json);
  must(state.version <= game.version, NEWER_VERSION);
  mustFit(game.formats.state, state, 'a position');
  must(game.violations(state).length === 0 && game.round(state) === stored.round, 'a position is impossible');

  const { events, tail } = decodeEvents(
    Buffer.from(stored.events, 'base64'),
    dictionaryFor(step, parent?.tail ?? NO_LOG),
  );
  must(Array.isArray(events) && events.length <= MAX_EVENTS, 'its log is not valid');
  for (const event of events)
    mustFit(event?.type === TOOK_BACK ? confessionSchema : game.formats.event, event, 'its log');
  return { state, legacy: { step, base: base ?? json, tail } };
}

/** Play can start from this state: it can be shown, and it asks something of a seat that exists. */
function vetPlayable(game: Game, state: GameState, seats: string[]): void {
  game.aids(game.view(state, null));
  const decisions = game.decisions(state);
  must(
    decisions.every(({ seat, options }) => seats.includes(seat) && options.length > 0),
    'a position is impossible',
  );
  must(game.result(state) ?? decisions.some(({ optional }) => !optional), 'a position has nothing to decide');
}

function isOnWayTo({ steps }: BundledGame, step: number, tip: number): boolean {
  let place: number | null = tip;
  while (place !== null && place > step) place = at(steps, place).parent;
  return place === step;
}

/** Throws with the cause. */
export async function vetGame(bundled: BundledGame): Promise<void> {
  const { steps, branches, savePoints, counted } = bundled;
  const game = gameById(bundled.game);
  const seats = game.seatsFor(bundled.setup);
  const seatIds = seats.map(({ id }) => id);
  must(
    steps.every(({ parent, choice }, place) =>
      place === 0 ? parent === null : parent !== null && parent < place && seatIds.includes(choice?.seat ?? ''),
    ),
    'its steps are out of order',
  );
  for (const { holders, head, tip } of branches) {
    checkHolders(game, seats, holders);
    must(isOnWayTo(bundled, head, tip), 'a branch leads nowhere');
  }
  for (const { branch, step } of savePoints)
    must(at(branches, branch) && at(steps, step), 'a save point leads nowhere');
  if (counted !== null) at(branches, counted);

  const starts = new Set([...branches.map(({ head }) => head), ...savePoints.map(({ step }) => step)]);
  const lastChild = new Map(steps.map(({ parent }, place) => [parent, place]));
  const legacies = new Map<number | null, Legacy>();
  for (const [place, stored] of steps.entries()) {
    const { state, legacy } = vetStep(game, stored, legacies.get(stored.parent) ?? null);
    if (lastChild.get(stored.parent) === place) legacies.delete(stored.parent);
    if (lastChild.has(place)) legacies.set(place, legacy);
    if (starts.has(place)) {
      vetPlayable(game, state, seatIds);
      must(
        branches.every(({ head, result }) => head !== place || isDeepStrictEqual(result, game.result(state))),
        'a result is not that of its game',
      );
    }
    if (place % BATCH === 0) await breathe();
  }
}
