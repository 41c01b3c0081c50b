// All that one guest, or a crowd, can ask of the host's computer. Times are in milliseconds.
import { MAX_CALL_BYTES } from '@shared/protocol/party';

export const LIMITS = {
  /** A message past this is refused with its cause. One past `frameBytes`, inflated or not, is not even read. */
  messageBytes: MAX_CALL_BYTES + 100,
  frameBytes: 256_000,
  /** How deep a message's JSON may be nested. */
  depth: 32,
  /** On one connection, whatever they hold. */
  messagesASecond: 3000,
  bytesASecond: 1_000_000,

  /** For each guest. Once they are spent, calls wait, so whoever waits for each answer is slowed and never cut off. */
  pointsASecond: 1000,
  /** A connection with more calls than this waiting for their answers is cut off. */
  unanswered: 200,

  /** Past this many connections, only those who have a seat are let in. */
  connections: 256,
  /** A guest's newest connection takes the place of their oldest, which is usually dead. */
  connectionsAGuest: 4,
  /** Each is written to disk. */
  newcomersAMinute: 300,
  /** Connections that load the page or have not been let in. The oldest makes way for a new one. */
  strangers: 400,

  /** For a request's headers, and again for the handshake. */
  handshakeTime: 10_000,
  /** For a page request on which nothing moves. */
  idleTime: 30_000,
  requestsAConnection: 500,
  /** Pages and the game's messages are compressed on the same few threads, so files past this many at once are not. */
  compressions: 12,
  pingInterval: 5000,
  pingTimeout: 10_000,
  /** What may wait to be sent to a device that has stopped reading. It catches up when it comes back. */
  unsentBytes: 4_000_000,
};

export type Limits = typeof LIMITS;

/** In points. Any other call costs one. */
export const COSTS = new Map<unknown, number>([
  ['ask', 4],
  ['point', 10],
  ['join', 20],
  ['earlierLog', 25],
  ['takeSeats', 50],
  ['setRoutine', 50],
  ['suggest', 50],
  ['catalogue', 100],
  ['recap', 100],
  ['story', 250],
]);
export const CONNECTING_COST = 20;
/** On top of the call's own. */
export const REFUSAL_COST = 20;
