// Each state is stored whole. Deflating it with a recent state as the dictionary makes that nearly as small as a patch.
import { constants, deflateSync, inflateSync } from 'node:zlib';
import type { GameState } from '@engine/game';

/** A state stored without a dictionary, which the states after it use as theirs. */
export interface Checkpoint {
  step: number;
  json: Buffer;
}

const CHECKPOINT_EVERY = 25;
const level = constants.Z_BEST_COMPRESSION;

export interface Encoded {
  blob: Buffer;
  /** The checkpoint for this state and the next. It is this state's own when its step is the same. */
  checkpoint: Checkpoint;
}

export function encodeState(state: GameState, step: number, latest: Checkpoint | null): Encoded {
  const json = Buffer.from(JSON.stringify(state));
  if (!latest || step - latest.step >= CHECKPOINT_EVERY)
    return { blob: deflateSync(json, { level }), checkpoint: { step, json } };
  return { blob: deflateSync(json, { level, dictionary: latest.json }), checkpoint: latest };
}

export const decodeCheckpoint = (step: number, blob: Buffer): Checkpoint => ({ step, json: inflateSync(blob) });

export function decodeState(blob: Buffer, checkpoint: Checkpoint): GameState {
  const state = JSON.parse(inflateSync(blob, { dictionary: checkpoint.json }).toString()) as GameState | null;
  if (typeof state?.version !== 'number') throw new Error('its state has no version');
  return state;
}
