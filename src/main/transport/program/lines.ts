// The JSON Lines that a program reads and writes, under both `play` and `join`.
import { Refusal, parseOrRefuse } from '@engine/refusal';
import { choiceSchema, type Choice, type Decision, type GameEvent } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import { z } from 'zod';

/** False once nobody is reading. */
export type Print = (message: object) => Promise<boolean>;

const lineSchema = z.strictObject({ choose: z.string(), payload: z.unknown().optional() });

export function choiceIn(line: string, decision: Decision | undefined): Choice {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    throw new Refusal('That line is not JSON. Send {"choose": "OPTION ID"}.');
  }
  const { choose, payload } = parseOrRefuse(lineSchema, json, 'That line');
  const named = { seat: decision?.seat, decision: decision?.id, option: choose };
  return parseOrRefuse(choiceSchema, { ...named, ...(payload !== undefined && { payload }) }, 'That choice');
}

export const openDecision = ({ decisions }: Update): Decision | undefined =>
  decisions.find(({ optional }) => !optional);

export const messageFor = ({ step, view, result }: Update, events: GameEvent[], decision?: Decision): object => ({
  step,
  events,
  view,
  ...(result ? { result } : { decision }),
});
