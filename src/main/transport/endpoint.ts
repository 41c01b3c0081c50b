// One caller's end of the protocol, whatever carries it. It checks each call's shape and hands it on.
import { Refusal, messageOf, parseOrRefuse } from '@engine/refusal';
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
import { catalogue } from '../games/x-wing/squads/catalogue';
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
  let isClosed = false;
  const openTable = () => (guest && !party.isTableShared ? null : host.table);

  function sendFromTable(message: Message): void {
    party.noticeSeats();
    send(message);
  }

  function join(cursor?: Cursor): void {
    const [table, wasSeated] = [openTable(), connection !== undefined];
    connection?.leave();
    [connection, follows] = [undefined, true];
    // With a cursor, the guest is still showing a table from before they were cut off.
    if (guest && !table && (wasSeated || cursor)) send({ type: 'closed' });
    connection = table?.join(seats, cursor ?? null, sendFromTable);
  }

  function seated() {
    const table = openTable();
    if (!connection || !table) throw new Refusal('No game is open.');
    return { connection, branch: table.session.branch };
  }

  /** A guest is told why their own request is refused. Any other failure can name the host's files. */
  async function guard(work: () => unknown): Promise<Reply<unknown>> {
    if (!guest) return host.guard(work);
    let thrown: unknown;
    const reply = await host.guard(async () => {
      try {
        return await work();
      } catch (error) {
        throw (thrown = error);
      }
    });
    return reply.ok || (reply.kind === 'refusal' && reply.message === messageOf(thrown)) ? reply : HOST_FAULT;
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
      const onSaved = guest && (() => send({ type: 'saved', id }));
      return guard(() => seated().connection.act({ id, epoch, name: method, params }, onSaved));
    }
    if (isIn(queries, method)) {
      const params = paramsOf<unknown>(tableSchemas[method], call);
      return guard(() => run(queries[method], params));
    }
    if (guest && isIn(partySchemas, method)) {
      const params = paramsOf<unknown>(partySchemas[method], call);
      return guard(() => run(partyHandlers(party, guest)[method], params));
    }
    // The rules pages list the cards, which are the same on every computer.
    if (guest && method === 'catalogue') return guard(catalogue);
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

  function onOpened(): void {
    try {
      if (follows) join();
    } catch (error) {
      // What one guest cannot be shown must not keep the game from the others.
      if (!guest) throw error;
      host.failureFor(error);
    }
  }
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
      if (!call || isClosed) return;
      let reply: Reply<unknown>;
      try {
        reply = await serve(call);
      } catch (error) {
        reply = host.failureFor(error);
      }
      if (guest && !reply.ok && reply.kind !== 'refusal') reply = HOST_FAULT;
      // A question about a preview is often overtaken by the game.
      if (!guest && !reply.ok && call.method !== 'ask') host.emit('failed', String(call.method), reply);
      send({ type: 'reply', id: call.id, reply: reply.ok ? { ok: true, value: reply.value ?? null } : reply });
    },
    close() {
      isClosed = true;
      connection?.leave();
      host.off('opened', onOpened).off('closed', onClosed).off('trouble', send).off('hosting', onHosting);
      party.off('shared', onOpened);
    },
  };
}
