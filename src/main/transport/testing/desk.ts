// The host's window as a test plays it, with a real save file and bots that think in this process.
import fs from 'node:fs';
import path from 'node:path';
import { choiceFor } from '@engine/bot-seats';
import type { Choice, Decision } from '@shared/play';
import type { Message, Method, Reply, Request, Responses } from '@shared/protocol/messages';
import { cursorOf, type Update } from '@shared/protocol/table';
import type { XWingTypes } from '@shared/x-wing/types';
import { expect, onTestFinished } from 'vitest';
import { thinkAbout, type Think } from '../../host/bots';
import { Host } from '../../host/host';
import { playTrial } from '../../host/trials';
import { libraryOf } from '../../library';
import type { Installation, ListenAt, Listening } from '../../library/services';
import { reviewer } from '../../review/reviewer';
import { BUDGETS } from '../../review/work';
import { SavesFolder } from '../../storage/saves-folder';
import { holdersOf, originOf, tempFile } from '../../storage/testing/files';
import { openEndpoint, type Endpoint, type Rights } from '../endpoint';
import { LIMITS } from '../socket/limits';
import { listen } from '../socket/server';

export type Shown = Update<XWingTypes>;

export const thinkHere: Think = async (request) => thinkAbout(structuredClone(request));

const failure = (kind: string) => (why: string) =>
  expect.objectContaining({ ok: false, kind, message: expect.stringContaining(why) });
export const refusal = failure('refusal');
export const fault = failure('fault');

export const firstChoice = (decision: Decision): Choice => choiceFor(decision, { option: decision.options[0]!.id });
export const isPlanning = ({ decisions }: Shown) => decisions.some(({ kind }) => kind === 'plan');

export const gameRequest = (rebels: string | null, imperials: string | null) =>
  ({ ...originOf(1), game: 'trench-run', holders: holdersOf(rebels, imperials) }) as Request<'newGame'>;

let calls = 0;

/** One caller of the protocol. It keeps all that it is sent. */
export class Client {
  readonly messages: Message[] = [];
  readonly updates: Shown[] = [];
  /** The latest update. */
  shown!: Shown;
  protected endpoint!: Endpoint;

  connect(host: Host, rights: Rights): this {
    this.endpoint = openEndpoint(host, rights, (message) => this.receive(message));
    return this;
  }

  get choice(): Choice {
    return firstChoice(this.shown.decisions.find(({ optional }) => !optional)!);
  }

  async serve(method: unknown, params: unknown, id = `call-${calls++}`, epoch = this.shown?.epoch ?? 0) {
    await this.endpoint.receive({ id, method, params, epoch });
    const answer = this.messages.findLast((message) => message.type === 'reply' && message.id === id);
    return (answer as { reply: Reply<unknown> }).reply;
  }

  async request<M extends Method>(method: M, params: Request<M>): Promise<Responses[M]> {
    const reply = await this.serve(method, params);
    if (!reply.ok) throw new Error(reply.message);
    return reply.value as Responses[M];
  }

  /** The update that follows the request, or the last one without its events if nothing has changed. */
  async show<M extends Method>(method: M, params: Request<M>): Promise<Shown> {
    const before = this.shown;
    await this.request(method, params);
    return this.since(before);
  }

  protected since(before: Shown): Shown {
    return this.shown === before ? { ...before, events: [], logFrom: null, isLate: false } : this.shown;
  }

  protected receive(message: Message): void {
    this.messages.push(message);
    if ('update' in message) this.updates.push((this.shown = message.update as Shown));
  }
}

/** It keeps the table paused between calls to `advance`, so a test sees every step. */
export class Desk extends Client {
  readonly file = tempFile();
  saves = this.openFolder();
  /** What the file dialogs will give, and the name that the last one suggested. */
  picked: string | null = null;
  suggested = '';
  clipboard = '';
  log = '';
  readonly openedFiles: string[] = [];
  readonly faults: unknown[] = [];
  think = thinkHere;
  review = reviewer(undefined, BUDGETS.quick);
  host!: Host;
  /** Where the guests' page is served from, and the limits of the next server to listen. */
  readonly pageFolder = path.join(path.dirname(this.file), 'page');
  limits = LIMITS;
  private readonly servers: Listening[] = [];
  private keepsPaused = true;
  private onMove: ((message: Message) => void) | undefined;

  constructor() {
    super();
    this.startHost();
  }

  get store() {
    return this.saves.store;
  }

  start(rebels: string | null, imperials: string | null): Promise<Shown> {
    return this.show('newGame', gameRequest(rebels, imperials));
  }

  /** Quits, starts again and resumes. */
  restart(id = 1): Promise<Shown> {
    this.relaunch();
    return this.show('openGame', { id });
  }

  relaunch(): void {
    void this.closeServers();
    this.host.close();
    this.saves.close();
    this.saves = this.openFolder();
    this.startHost();
  }

  /** Someone else at the same table, who has joined it. With no seats they are a spectator, as the TV is. */
  async guest(seats: string[] = []): Promise<Client> {
    const guest = new Client().connect(this.host, { seats });
    await guest.request('join', {});
    return guest;
  }

  /** The first game as it is on disk, secrets and all. */
  get saved() {
    return this.store.open(1).match;
  }

  /** Lets the table make its next automatic move, if it has one. It gives the failure that stopped the table, if any. */
  async tryAdvance() {
    const { table } = this.host;
    if (!table?.session.canTakeStep) return null;
    const moved = new Promise<Message>((resolve) => (this.onMove = resolve));
    await this.request('shown', { cursor: cursorOf(this.shown), isHidden: false });
    table.setPlayback({ isPaused: false, isSkipping: false });
    table.publish();
    const message = await moved;
    // The table then finishes that move, and reports a failure that came after its update.
    await new Promise(setImmediate);
    return message.type === 'stopped' ? message.failure : null;
  }

  async advance(): Promise<Shown> {
    const before = this.shown;
    const failure = await this.tryAdvance();
    if (failure) throw new Error(failure.message);
    return this.since(before);
  }

  /** Leaves a bot thinking at a table that is not paused. The function returned lets it answer, and no other after it. */
  async holdBot() {
    const [asked, held] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
    this.think = (request) => (asked.resolve(), held.promise.then(() => thinkHere(request)));
    this.keepsPaused = false;
    void this.tryAdvance();
    await asked.promise;
    return async () => {
      this.think = () => new Promise(() => undefined);
      held.resolve();
      await new Promise(setImmediate);
    };
  }

  /** The first campaign, as a file that is dropped on a window. */
  async exported() {
    this.picked = `${this.file}.yavin`;
    await this.request('exportCampaign', { id: 1 });
    return { dropped: { name: 'dropped.yavin', bytes: fs.readFileSync(this.picked) } };
  }

  /** Does what the window offers next. */
  next(): Promise<Shown> {
    if (this.shown.automatic) return this.advance();
    return this.shown.curtain ? this.show('liftCurtain', {}) : this.show('choose', this.choice);
  }

  async playUntil(isThere: (shown: Shown) => unknown): Promise<Shown> {
    while (!isThere(this.shown)) {
      if (this.shown.result || this.updates.length > 3000) throw new Error('The game never got there.');
      await this.next();
    }
    return this.shown;
  }

  private async listen(host: Host, at: ListenAt): Promise<Listening> {
    const server = await listen(host, this.pageFolder, at, this.limits);
    this.servers.push(server);
    return server;
  }

  private async closeServers(): Promise<void> {
    await Promise.all(this.servers.splice(0).map((server) => server.close()));
  }

  private openFolder() {
    const saves = new SavesFolder(path.dirname(this.file));
    onTestFinished(() => saves.close());
    return saves;
  }

  protected override receive(message: Message): void {
    super.receive(message);
    if (!('update' in message || message.type === 'stopped')) return;
    if (this.keepsPaused) this.host.table?.setPlayback({ isPaused: true, isSkipping: false });
    this.onMove?.(message);
  }

  private startHost() {
    const pick = async (name = '') => ((this.suggested = name), this.picked);
    const onFault = (error: unknown) => this.faults.push(error);
    const host = (this.host = new Host(this.saves, onFault));
    onTestFinished(() => (host.close(), this.closeServers()));
    const library = libraryOf({
      tryOut: async (trial) => playTrial(trial),
      saves: this.saves,
      host,
      think: (request) => this.think(request),
      review: (...job) => this.review(...job),
      dialogs: { pickSource: () => pick(), pickTarget: pick },
      installation: { version: '1.2.3', runsOn: () => 'a desk', readLog: () => this.log } as Installation,
      network: {
        addresses: async () => [{ address: '127.0.0.1', label: 'This computer only' }],
        listen: (at) => this.listen(host, at),
      },
      openedFiles: this.openedFiles,
      copyText: (text) => void (this.clipboard = text),
      onFault,
    });
    this.connect(host, { seats: 'all', library });
  }
}
