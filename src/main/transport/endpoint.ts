// One caller's end of the protocol, whatever carries it. It checks each call's shape and hands it on.
import { Refusal, parseOrRefuse } from '@engine/refusal';
import { librarySchemas, type LibraryMethod } from '@shared/protocol/library';
import { callSchema, type Call, type Failure, type Message, type Reply, type Request } from '@shared/protocol/messages';
import { partySchemas, type HostingView } from '@shared/protocol/party';
import {
  commandSchemas,
  tableSchemas,
  type CommandName,
  type CommandParams,
  type Cursor,
} from '@shared/protocol/table';
import type { z } from 'zod';
import type { Host } from '../host/host';
import { recapOf, storyOf } from '../host/looking-back';
import type { Party } from '../host/party/party';
import type { Connection } from '../host/table';
import type { Seats } from '../host/viewer';
import { ALWAYS_SERVED } from '../library';
import type { Handlers } from '../library/services';
import type { Guest } from '../storage/guest-book';

/** Who the caller is. Only the host's own window is given the library. */
export interface Rights {
  seats: Seats;
  library?: Handlers;
  /** For someone on another device, who is let at a table only while it is shared. */
  guest?: Guest;
}

export interface Endpoint {
  /** Answers through `send`, and never throws. A call with no id cannot be answered, and is dropped. */
  receive(call: unknown): Promise<void>;
  close(): void;
}

type Query = Exclude<keyof typeof tableSchemas, CommandName>;

const HOST_FAULT: Failure = { ok: false, kind: 'fault', message: "The host's computer could not do that." };

const partyHandlers = (party: Party, guest: Guest) => ({
  takeSeats: ({ name, seats }: Request<'takeSeats'>) => party.takeSeats(guest, name ?? guest.name, seats),
  setRoutine: ({ routine }: Request<'setRoutine'>) => party.setRoutine(guest, routine),
});

const isIn = <Schemas extends object>(schemas: Schemas, method: unknown): method is keyof Schemas =>
  typeof method === 'string' && Object.hasOwn(schemas, method);

const paramsOf = <Params>(schema: z.ZodType<Params>, { params }: Call) => parseOrRefuse(schema, params, 'That request');

/** The caller follows the host from table to table. */
export function openEndpoint(
  host: Host,
  { seats, library, guest }: Rights,
  send: (message: Message) => void,
): Endpoint {
  const { party } = host;
  let connection: Connection | undefined;
  /** A guest is sent no table until they ask for one. */
  let follows = !guest;

  function join(cursor?: Cursor): void {
    const wasSeated = connection !== undefined;
    connection?.leave();
    connection = guest && !party.isTableShared ? undefined : host.table?.join(seats, cursor ?? null, send);
    follows = true;
    if (guest && wasSeated && !connection) send({ type: 'closed' });
  }

  function seated() {
    if (!connection || !host.table) throw new Refusal('No game is open.');
    return { connection, branch: host.table.session.branch };
  }

  const queries: { [Name in Query]: (params: Request<Name>) => unknown } = {
    join({ cursor }) {
      join(cursor);
      if (!guest && host.hosting) onHosting(host.hosting);
    },
    shown: ({ cursor, isHidden }) => void connection?.shown(cursor, isHidden),
    ask: ({ question }) => seated().connection.ask(question),
    suggest: ({ seat, decision }) => seated().connection.suggest(seat, decision),
    earlierLog: ({ before }) => seated().connection.earlierLog(before),
    recap: () => recapOf(seated().branch),
    story: () => storyOf(seated().branch),
  };

  /** TypeScript cannot pair a handler with its schema by their shared name, so this does. */
  const run = (handler: (params: never) => unknown, params: unknown) =>
    (handler as (params: unknown) => unknown)(params);

  function serve(call: Call): Promise<Reply<unknown>> {
    const { id, method, epoch } = call;
    if (isIn(commandSchemas, method)) {
      const params = paramsOf<CommandParams<CommandName>>(commandSchemas[method], call);
      if (epoch === undefined) throw new Refusal('A command must name its epoch.');
      return host.guard(() => seated().connection.act({ id, epoch, name: method, params }));
    }
    if (isIn(queries, method)) {
      const params = paramsOf<unknown>(tableSchemas[method], call);
      return host.guard(() => run(queries[method], params));
    }
    if (guest && isIn(partySchemas, method)) {
      const params = paramsOf<unknown>(partySchemas[method], call);
      return host.guard(() => run(partyHandlers(party, guest)[method], params));
    }
    if (!isIn(librarySchemas, method)) throw new Refusal('That is not a known request.');
    if (!library) throw new Refusal("Only the host's own window may ask that.");
    return serveLibrary(library, method, paramsOf<unknown>(librarySchemas[method], call));
  }

  const serveLibrary = (handlers: Handlers, method: LibraryMethod, params: unknown) =>
    host.guard(
      async () => {
        const value = await run(handlers[method], params);
        // Many of these change the open game's seats, settings or log.
        if (host.table?.session.branch.isOpen) host.table.publish();
        return value;
      },
      { whileDamaged: ALWAYS_SERVED.includes(method) },
    );

  const onOpened = () => follows && join();
  const onClosed = () => {
    if (guest) connection = undefined;
    send({ type: 'closed' });
  };
  const onHosting = (hosting: HostingView | null) => send({ type: 'hosting', hosting });
  host.on('opened', onOpened).on('closed', onClosed);
  if (guest) party.on('shared', onOpened);
  else host.on('hosting', onHosting);
  if (library) host.on('trouble', send);

  return {
    async receive(input) {
      const { data: call } = callSchema.safeParse(input);
      if (!call) return;
      let reply: Reply<unknown>;
      try {
        reply = await serve(call);
      } catch (error) {
        reply = host.failureFor(error);
      }
      // The cause of a fault can name the host's files.
      if (guest && !reply.ok && reply.kind !== 'refusal') reply = HOST_FAULT;
      // A question about a preview is often overtaken by the game.
      if (!guest && !reply.ok && call.method !== 'ask') host.emit('failed', String(call.method), reply);
      send({ type: 'reply', id: call.id, reply: reply.ok ? { ok: true, value: reply.value ?? null } : reply });
    },
    close() {
      connection?.leave();
      host.off('opened', onOpened).off('closed', onClosed).off('trouble', send).off('hosting', onHosting);
      party.off('shared', onOpened);
    },
  };
}
