// A guest's end of the connection, for the page and for `join`. It reconnects by itself, and repeats what was not answered.
import { io } from 'socket.io-client';
import type { Call, Message } from './messages';
import { CALL, MESSAGE, VERSION, type Handshake, type TurnedAway } from './party';

export interface Link {
  send(call: Call): void;
  /** Tries again at once, as when a phone wakes. */
  wake(): void;
  close(): void;
}

export interface LinkEvents {
  onMessage(message: Message): void;
  /** Each time that the host lets this guest in. Calls made here go before those that are repeated. */
  onOnline(): void;
  onOffline(): void;
  /** It does not try again after this. */
  onTurnedAway(why: TurnedAway): void;
}

export function openLink(origin: string, pass: Omit<Handshake, 'version'>, events: LinkEvents): Link {
  const auth: Handshake = { ...pass, version: VERSION };
  const socket = io(origin, { transports: ['websocket'], auth, forceNew: true, reconnectionDelayMax: 2000 });
  const unanswered = new Map<string, Call>();

  socket.on('connect', () => {
    auth.isNew = false;
    const repeated = [...unanswered.values()];
    events.onOnline();
    for (const call of repeated) socket.emit(CALL, call);
  });
  socket.on('disconnect', () => events.onOffline());
  socket.on('connect_error', (error: Error & { data?: TurnedAway }) =>
    error.data ? events.onTurnedAway(error.data) : events.onOffline(),
  );
  socket.on(MESSAGE, (message: Message) => {
    if (message.type === 'reply') unanswered.delete(message.id);
    if (message.type === 'turnedAway') events.onTurnedAway(message.why);
    else events.onMessage(message);
  });

  return {
    send(call) {
      unanswered.set(call.id, call);
      if (socket.connected) socket.emit(CALL, call);
    },
    wake: () => void (socket.active && !socket.connected && socket.disconnect().connect()),
    close: () => void socket.disconnect(),
  };
}
