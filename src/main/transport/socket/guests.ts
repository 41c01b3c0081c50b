// Who is let in over a socket, and how many.
import { handshakeSchema, type TurnedAway } from '@shared/protocol/party';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Server } from 'socket.io';
import type { Host } from '../../host/host';
import { NoEntry } from '../../host/party/door';
import type { Guest } from '../../storage/guest-book';
import { serveGuest, type Admitted, type Visit } from './guest';
import { CONNECTING_COST, type Limits } from './limits';
import { Meter } from './meter';
import { hangUp, watchWire, type Wire } from './wire';

const OTHER_VERSION: TurnedAway = { cause: 'version', message: 'That is not a page or a program of this version.' };
const NOT_NOW: TurnedAway = { cause: 'full', message: "The host's computer cannot take guests just now." };
const REMOVED: TurnedAway = { cause: 'token', message: 'The host has removed you from the table.' };

/** Gives the function that stops letting guests in. */
export function acceptGuests(io: Server, host: Host, limits: Limits): () => void {
  const { party } = host;
  const { connections, connectionsAGuest, newcomersAMinute } = limits;
  const meter = new Meter(limits);
  const newcomers = new RateLimiterMemory({ points: newcomersAMinute, duration: 60 });
  /** The oldest comes first. */
  const visits = new Map<Wire, Visit>();
  const visitsOf = (guest: Guest) => [...visits.values()].filter((visit) => visit.guest === guest);
  let isOpen = true;

  async function whyFull(isNew: boolean): Promise<string | undefined> {
    if (visits.size >= connections) return `The table is full: it takes ${connections} devices.`;
    const isSpent = isNew && (await newcomers.get(''))?.remainingPoints === 0;
    return isSpent ? `The table takes ${newcomersAMinute} new devices a minute. Try again shortly.` : undefined;
  }

  async function admit(auth: unknown): Promise<Admitted | TurnedAway> {
    const { data: handshake } = handshakeSchema.safeParse(auth);
    if (!handshake) return OTHER_VERSION;
    const full = await whyFull(handshake.isNew);
    if (!isOpen) return NOT_NOW;
    const reply = await host.guard(() => {
      try {
        return party.admit(handshake, full);
      } catch (error) {
        if (error instanceof NoEntry) return error.why;
        throw error;
      }
    });
    if (!reply.ok) return NOT_NOW;
    if ('cause' in reply.value) return reply.value;
    if (handshake.isNew) await newcomers.penalty('');
    const [guest, { key, isProgram }] = [reply.value, handshake];
    return (await meter.charge(guest.id, CONNECTING_COST)) > 0 ? NOT_NOW : { guest, key, isProgram };
  }

  io.engine.on('connection', (wire: Wire) =>
    watchWire(wire, limits, (message) => {
      visits.get(wire)?.turnAway({ cause: 'limit', message });
      hangUp(wire);
    }),
  );

  io.use((socket, next) => {
    void admit(socket.handshake.auth).then((answer) => {
      if ('guest' in answer) return ((socket.data = answer), next());
      next(Object.assign(new Error(answer.message), { data: answer }));
      setImmediate(hangUp, socket.conn);
    });
  });

  io.on('connection', (socket) => {
    const admitted = socket.data as Admitted;
    const { guest } = admitted;
    visits.set(socket.conn, serveGuest(socket, host, meter, admitted));
    socket.on('disconnect', () => {
      visits.delete(socket.conn);
      party.depart(guest);
    });
    party.arrive(guest);
    const message = `This seat is open in more than ${connectionsAGuest} places, so the oldest is closed.`;
    visitsOf(guest)
      .at(-1 - connectionsAGuest)
      ?.turnAway({ cause: 'limit', message });
  });

  function tellAll(): void {
    const { gathering } = party;
    for (const visit of visits.values()) visit.tell(gathering);
  }
  const onRemoved = (guest: Guest) => visitsOf(guest).forEach((visit) => visit.turnAway(REMOVED));
  const onStopped = () => visits.forEach((visit) => visit.sayStopped());
  party.on('changed', tellAll).on('removed', onRemoved).on('stopped', onStopped);

  return () => {
    isOpen = false;
    party.off('changed', tellAll).off('removed', onRemoved).off('stopped', onStopped);
  };
}
