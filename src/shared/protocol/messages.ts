// How the protocols travel. Replies and updates share one ordered channel, so an update sent for a command comes before its reply.
import { z } from 'zod';
import type { RuleId } from '../play';
import type { LibraryReplies, librarySchemas } from './library';
import type { PartyMessage, PartyReplies, partySchemas } from './party';
import type { TableMessage, TableReplies, tableSchemas } from './table';

export const CHANNEL = 'yavin';

type Schemas = typeof tableSchemas & typeof partySchemas & typeof librarySchemas;
export type Method = keyof Schemas;
export type Request<M extends Method> = z.infer<Schemas[M]>;
export type Responses = TableReplies & PartyReplies & LibraryReplies;

export const callSchema = z.object({
  /** Never used twice by any caller, unless to send the same call again. */
  id: z.string().min(1).max(80),
  method: z.unknown(),
  params: z.unknown(),
  /** For a command: that of the update which it answers. */
  epoch: z.int().nonnegative().optional(),
});
export type Call = z.infer<typeof callSchema>;

/** A refusal is the asker's mistake and a fault is the program's. Neither changes anything. After `damaged`, ask for `recovery`. */
export type Failure = { ok: false; kind: 'refusal' | 'fault' | 'damaged'; message: string; rule?: RuleId };
export type Reply<T> = { ok: true; value: T } | Failure;

/** Only for the host's window: the computer's move failed and the table has paused, or something else went wrong. */
export type Trouble = { type: 'stopped'; failure: Failure } | { type: 'warning'; message: string };

/** `saved` comes before a command's update and reply, as soon as the command is on disk. */
type Answer = { type: 'reply'; id: string; reply: Reply<unknown> } | { type: 'saved'; id: string };

export type Message = Answer | TableMessage | PartyMessage | Trouble;
