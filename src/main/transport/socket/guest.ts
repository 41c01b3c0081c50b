// One guest's connection, from when it is let in until it ends.
import { packer } from '@shared/protocol/changes';
import type { Message } from '@shared/protocol/messages';
import { CALL, MESSAGE, PROBE, type Gathering, type Handshake, type TurnedAway } from '@shared/protocol/party';
import type { Socket } from 'socket.io';
import type { Host } from '../../host/host';
import type { Guest } from '../../storage/guest-book';
import { openEndpoint } from '../endpoint';
import { REFUSAL_COST } from './limits';
import type { Meter } from './meter';
import { hangUp } from './wire';

export interface Admitted extends Pick<Handshake, 'key' | 'isProgram'> {
  guest: Guest;
}

export interface Visit {
  guest: Guest;
  /** Sends the guest their view of the party, if it has changed. */
  tell(gathering: Gathering | null): void;
  turnAway(why: TurnedAway): void;
  /** Ends the connection, once the guest has been told why. */
  sayStopped(): void;
}

export function serveGuest(socket: Socket, host: Host, meter: Meter, { guest, key, isProgram }: Admitted): Visit {
  const { party } = host;
  const pack = packer();
  let told = '';

  function send(message: Message): void {
    if (message.type === 'reply' && !message.reply.ok) void meter.charge(guest.id, REFUSAL_COST);
    socket.emit(MESSAGE, pack(message));
  }
  function turnAway(why: TurnedAway): void {
    send({ type: 'turnedAway', why });
    socket.disconnect(true);
  }

  const seats = { guest: guest.id, isProgram, holds: (seat: string) => party.stage?.holds(guest, seat) ?? false };
  const endpoint = openEndpoint(host, { seats, guest }, send);
  const take = meter.queueFor({
    guest: guest.id,
    isOpen: () => socket.connected,
    serve: (call) => endpoint.receive(call).catch((error: unknown) => void host.failureFor(error)),
    onFlood: (message) => turnAway({ cause: 'limit', message }),
  });
  socket.on(CALL, take);
  socket.on(PROBE, (acknowledge: unknown) => typeof acknowledge === 'function' && acknowledge());
  socket.on('disconnect', () => {
    endpoint.close();
    // Socket.IO would leave the WebSocket open after a goodbye.
    setImmediate(hangUp, socket.conn);
  });

  return {
    guest,
    turnAway,
    sayStopped() {
      send({ type: 'hostingStopped' });
      socket.conn.close();
    },
    tell(gathering) {
      const view = party.viewFor(guest, key, gathering);
      if (told !== (told = JSON.stringify(view))) send({ type: 'party', party: view });
    },
  };
}
