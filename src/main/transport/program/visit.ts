// A program's stay at a host, through every reconnection. Whatever ends it early is thrown by `until`.
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { Refusal, messageOf } from '@engine/refusal';
import { openLink, type Link } from '@shared/protocol/link';
import type { Message, Method, Reply, Request } from '@shared/protocol/messages';
import type { Handshake, PartyView } from '@shared/protocol/party';
import type { TableMessage } from '@shared/protocol/table';
import { count } from '@shared/words';

interface Events {
  online: [];
  offline: [];
  table: [TableMessage];
  /** Anything that `until` may be waiting for. */
  changed: [];
}

export class Visit extends EventEmitter<Events> {
  party: PartyView | null = null;
  private readonly link: Link;
  /** Null until the reply has come. */
  private readonly replies = new Map<string, Reply<unknown> | null>();
  private failure: Refusal | null = null;
  private hasArrived = false;
  private isClosed = false;
  private patience: NodeJS.Timeout | undefined;

  /** `seconds` is how long a host that has gone away is waited for. */
  constructor(
    private readonly origin: string,
    pass: Pick<Handshake, 'key' | 'token' | 'isNew'>,
    private readonly seconds: number,
  ) {
    super();
    this.link = openLink(
      origin,
      { ...pass, isProgram: true },
      {
        onMessage: (message) => this.receive(message),
        onOnline: () => this.arrive(),
        onOffline: () => this.lose(),
        onTurnedAway: ({ message }) => this.fail(message),
      },
    );
  }

  /** For a call whose answer is a message of its own. */
  send<M extends Method>(method: M, params: Request<M>, epoch?: number): string {
    const id = randomUUID();
    this.link.send({ id, method, params, epoch });
    return id;
  }

  async call<M extends Method>(method: M, params: Request<M>, epoch?: number): Promise<Reply<unknown>> {
    const id = this.send(method, params, epoch);
    this.replies.set(id, null);
    return this.until(() => this.replies.get(id)).finally(() => this.replies.delete(id));
  }

  /** What has already come counts, even if the host has gone since. */
  async until<T>(find: () => T | null | undefined | false): Promise<T> {
    for (;;) {
      const found = find();
      if (found) return found;
      if (this.failure) throw this.failure;
      await once(this, 'changed');
    }
  }

  fail(why: string): void {
    this.failure ??= new Refusal(why);
    this.emit('changed');
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.patience);
    this.link.close();
  }

  private arrive(): void {
    clearTimeout(this.patience);
    [this.hasArrived, this.patience] = [true, undefined];
    this.emit('online');
  }

  private lose(): void {
    const { origin, seconds } = this;
    if (this.isClosed) return;
    if (!this.hasArrived)
      return this.fail(`No table answers at ${origin}. Check the link, and that its host is running.`);
    const why = `The host at ${origin} has gone, and did not come back within ${count(seconds, 'second')}.`;
    this.patience ??= setTimeout(() => this.fail(why), seconds * 1000);
    this.emit('offline');
  }

  private receive(message: Message): void {
    try {
      if (message.type === 'party') this.party = message.party;
      else if (message.type === 'reply' && this.replies.has(message.id)) this.replies.set(message.id, message.reply);
      else if ('update' in message || message.type === 'closed') this.emit('table', message);
      this.emit('changed');
    } catch (error) {
      this.fail(`The host sent something that cannot be read: ${messageOf(error)}`);
    }
  }
}
