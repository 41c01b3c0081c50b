// A step's events are too short to deflate well alone, so the end of the log before them is their dictionary.
import { deflateSync, inflateSync } from 'node:zlib';
import type { GameEvent } from '@shared/play';

/** Part of the format: a log written with one length cannot be read with another. */
const TAIL_BYTES = 16_384;

export const NO_LOG: Buffer = Buffer.from('[]');

const extended = (tail: Buffer, json: Buffer) => Buffer.concat([tail, json]).subarray(-TAIL_BYTES);

export function encodeEvents(events: GameEvent[], tail: Buffer): { blob: Buffer; tail: Buffer } {
  const json = Buffer.from(JSON.stringify(events));
  return { blob: deflateSync(json, { dictionary: tail }), tail: extended(tail, json) };
}

/** Takes every step's blob, in order. */
export function decodeLog(blobs: Buffer[]): { steps: GameEvent[][]; tail: Buffer } {
  let tail = NO_LOG;
  const steps = blobs.map((blob) => {
    const json = inflateSync(blob, { dictionary: tail });
    tail = extended(tail, json);
    return JSON.parse(json.toString()) as GameEvent[];
  });
  return { steps, tail };
}
