// A branch as plain data, still deflated, so that another thread can read it with no database.
import type { Game, GameState } from '@engine/game';
import { boundedMemory } from '@engine/memory';
import type { PlayedStep } from '@engine/reviewing';
import type { Holders } from '@shared/play';
import type { Branch } from './branch';
import { lastShownStep } from './branching';
import { itemAt } from './failures';
import { NO_LOG, decodeEvents, dictionaryFor } from './log-codec';
import type { StepRow } from './rows';
import { inflateState, parseState } from './state-codec';
import { infoOf } from './steps';
import { liftEvents, liftState } from './versions';

export interface Transcript {
  game: string;
  holders: Holders;
  rows: StepRow[];
  /** See `lastShownStep`. */
  lastShown: number;
}

const STATES_KEPT = 200;

export const transcriptOf = (branch: Branch): Transcript => ({
  game: branch.origin.game.id,
  holders: branch.holders,
  rows: branch.steps.rows(branch.head),
  lastShown: lastShownStep(branch),
});

export function readTranscript(game: Game, { rows }: Transcript): PlayedStep<GameState>[] {
  const places = new Map(rows.map(({ id }, place) => [id, place]));
  const [checkpoints, states] = [boundedMemory<Buffer>(STATES_KEPT), boundedMemory<GameState>(STATES_KEPT)];
  const checkpointAt = (id: number) =>
    checkpoints(String(id), () => inflateState(itemAt(rows, places.get(id) ?? -1).state, null));
  const stored = ({ state, checkpoint }: StepRow) =>
    parseState(inflateState(state, checkpoint === null ? null : checkpointAt(checkpoint)));

  let [tail, version] = [NO_LOG, 0];
  return rows.map((row) => {
    const { step, round, choice, isAutomatic } = infoOf(row);
    // Versions never go down along a path.
    if (version < game.version) ({ version } = stored(row));
    const log = decodeEvents(row.events, dictionaryFor(step, tail));
    ({ tail } = log);
    const state = () => states(String(step), () => liftState(game, stored(row)));
    return { step, round, choice, isAutomatic, events: liftEvents(game, version, log.events), state };
  });
}
