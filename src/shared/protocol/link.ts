// A guest's end of the connection, for the page and for `join`. It reconnects by itself, and repeats what was not answered.
import { io } from 'socket.io-client';
import { unpacker, type Changes } from './changes';
import type { Call, Message } from './messages';
import { Outbox } from './outbox';
import { CALL, MESSAGE, PROBE, VERSION, type Handshake, type TurnedAway } from './party';

export interface Link {
  send(call: Call): void;
  /** Tries again at once, or checks that the connection is alive, as when a phone wakes. */
  wake(): void;
  close(): void;
}

export interface LinkEvents {
  onMessage(message: Message): void;
  /** Each time that the host lets this guest in. Calls made here go before those that are repeated. */
  onOnline(): void;
  onOffline(): void;
  /** It does not try again after this, except that a page waits for a `full` table to have room. */
  onTurnedAway(why: TurnedAway): void;
}

/** All in milliseconds. */
const [CONNECTING_TIME, PROBING_TIME, RETRY_DELAY] = [8000, 1500, 2000];

const FOREIGN: TurnedAway = {
  cause: 'address',
  message: 'The table is not served at that address. For a tunnel, the host must give its public address first.',
};

/** Only a program is told the status that its WebSocket was refused with. */
type ConnectError = Error & { data?: TurnedAway; description?: { message?: string } };

export function openLink(origin: string, pass: Omit<Handshake, 'version'>, events: LinkEvents): Link {
  const auth: Handshake = { ...pass, version: VERSION };
  const socket = io(origin, {
    transports: ['websocket'],
    auth,
    forceNew: true,
    timeout: CONNECTING_TIME,
    reconnectionDelay: RETRY_DELAY / 8,
    reconnectionDelayMax: RETRY_DELAY,
  });
  const outbox = new Outbox((message) => events.onMessage(message));
  const unpack = unpacker();
  let [isClosed, wasLetIn] = [false, false];
  let retry: ReturnType<typeof setTimeout> | undefined;

  function reconnect(): void {
    clearTimeout(retry);
    if (!isClosed) socket.disconnect().connect();
  }
  /** Socket.IO gives up when the host itself says no. The delays differ, so that a crowd does not come back at once. */
  function retryLater(): void {
    clearTimeout(retry);
    retry = setTimeout(reconnect, RETRY_DELAY * (0.5 + Math.random()));
  }
  function close(): void {
    isClosed = true;
    clearTimeout(retry);
    socket.disconnect();
  }
  function turnAway(why: TurnedAway): void {
    if (why.cause === 'full' && (wasLetIn || !pass.isProgram)) retryLater();
    else close();
    if (why.cause === 'full' && wasLetIn) events.onOffline();
    else events.onTurnedAway(why);
  }

  socket.on('connect', () => {
    [auth.isNew, wasLetIn] = [false, true];
    outbox.connect(
      (call) => socket.emit(CALL, call),
      () => events.onOnline(),
    );
  });
  socket.on('disconnect', (reason) => {
    // Socket.IO would send these by itself, ahead of the call that joins the table.
    socket.sendBuffer = [];
    outbox.disconnect();
    if (isClosed) return;
    if (reason === 'io server disconnect') retryLater();
    events.onOffline();
  });
  socket.on('connect_error', ({ data, description }: ConnectError) => {
    const why = data ?? (description?.message?.endsWith(': 403') ? FOREIGN : null);
    if (why) turnAway(why);
    else events.onOffline();
  });
  socket.on(MESSAGE, (packed: Message | Changes) => {
    const message = unpack(packed);
    if (message.type === 'saved') outbox.noteSaved(message.id);
    if (message.type === 'reply') outbox.noteReply(message.id);
    if (message.type === 'turnedAway') turnAway(message.why);
    else events.onMessage(message);
  });

  return {
    send: (call) => outbox.add(call),
    wake() {
      const { id } = socket;
      // A socket that died in its sleep looks connected until a ping is missed.
      if (!socket.connected) reconnect();
      else socket.timeout(PROBING_TIME).emit(PROBE, (error: unknown) => error && socket.id === id && reconnect());
    },
    close,
  };
}
