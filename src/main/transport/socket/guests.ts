// One guest's connection, from the handshake until it ends.
import type { Message } from '@shared/protocol/messages';
import { CALL, MESSAGE, handshakeSchema, type TurnedAway } from '@shared/protocol/party';
import type { Server, Socket } from 'socket.io';
import type { Host } from '../../host/host';
import { NoEntry } from '../../host/party/door';
import type { Guest } from '../../storage/guest-book';
import { openEndpoint } from '../endpoint';

interface Admitted {
  guest: Guest;
  isProgram: boolean;
}

const OTHER_VERSION: TurnedAway = { cause: 'version', message: 'That is not a page or a program of this version.' };
const NOT_NOW: TurnedAway = { cause: 'full', message: "The host's computer cannot take guests just now." };
const REMOVED: TurnedAway = { cause: 'token', message: 'The host has removed you from the table.' };

function serveGuest(socket: Socket, host: Host, { guest, isProgram }: Admitted): void {
  const { party } = host;
  const send = (message: Message) => void socket.emit(MESSAGE, message);
  const seats = { guest: guest.id, isProgram, holds: (seat: string) => party.stage?.guestAt(seat) === guest };
  const endpoint = openEndpoint(host, { seats, guest }, send);
  let told = '';

  function tell(): void {
    const view = party.viewFor(guest);
    if (told !== (told = JSON.stringify(view))) send({ type: 'party', party: view });
  }
  function onRemoved(removed: Guest): void {
    if (removed !== guest) return;
    send({ type: 'turnedAway', why: REMOVED });
    socket.disconnect(true);
  }

  party.on('changed', tell).on('removed', onRemoved);
  socket.on(CALL, (call: unknown) => void endpoint.receive(call));
  socket.on('disconnect', () => {
    endpoint.close();
    party.off('changed', tell).off('removed', onRemoved).depart(guest);
  });
  void host.guard(() => party.arrive(guest));
}

/** Gives the function that stops letting guests in. */
export function acceptGuests(io: Server, host: Host): () => void {
  let isOpen = true;
  io.use((socket, next) => {
    const refuse = (why: TurnedAway) => next(Object.assign(new Error(why.message), { data: why }));
    const { data: handshake } = handshakeSchema.safeParse(socket.handshake.auth);
    if (!handshake) return refuse(OTHER_VERSION);
    if (!isOpen) return refuse(NOT_NOW);
    try {
      socket.data = { guest: host.party.admit(handshake), isProgram: handshake.isProgram } satisfies Admitted;
      next();
    } catch (error) {
      if (!(error instanceof NoEntry)) host.failureFor(error);
      refuse(error instanceof NoEntry ? error.why : NOT_NOW);
    }
  });
  io.on('connection', (socket) => serveGuest(socket, host, socket.data as Admitted));
  return () => void (isOpen = false);
}
