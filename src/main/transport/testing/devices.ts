// Guests at a desk's party: in this process, or over a real socket on the loopback address.
import { openLink, type Link } from '@shared/protocol/link';
import type { Message, Reply } from '@shared/protocol/messages';
import { newToken, VERSION, type Handshake, type PartyView, type TurnedAway } from '@shared/protocol/party';
import type { Side } from '@shared/play';
import { onTestFinished } from 'vitest';
import type { Guest } from '../../storage/guest-book';
import { Client, type Desk } from './desk';

export const seatsOn = (desk: Desk, side: Side) =>
  desk.host.table!.session.branch.seats.flatMap((seat) => (seat.side === side ? seat.id : []));

export const handshakeAt = (desk: Desk, given: Partial<Handshake> = {}): Handshake => ({
  version: VERSION,
  key: desk.host.party.book.key,
  token: newToken(),
  isNew: true,
  isProgram: false,
  ...given,
});

/** Hosts the open game on a free port, with these sides' seats free, and gives the port. */
export async function invite(desk: Desk, ...sides: Side[]): Promise<number> {
  desk.host.party.prefer({ port: 0 });
  // An invitation alone would give a seeded game new dice.
  if (desk.host.table) desk.host.party.share(true);
  await desk.request('invite', {});
  if (sides.length > 0) desk.host.party.unseat(sides.flatMap((side) => seatsOn(desk, side)));
  const port = desk.host.hosting?.port;
  if (!port) throw new Error('Nothing is listening.');
  // It is the same after a restart.
  desk.host.party.prefer({ port });
  return port;
}

/** Resolves once the test has passed, which is tried whenever the events of this process have had a turn. */
export async function until(test: () => unknown, limit = 30_000): Promise<void> {
  for (const end = performance.now() + limit; !test(); await new Promise((resolve) => setTimeout(resolve, 1)))
    if (performance.now() > end) throw new Error(`It never came true: ${test}`);
}

/** A guest with no socket. It keeps its token from one visit to the next. */
export class Device extends Client {
  guest!: Guest;
  readonly pass: Handshake;

  constructor(private readonly desk: Desk) {
    super();
    this.pass = handshakeAt(desk);
  }

  get seats() {
    return this.desk.host.party.seatsOf(this.guest);
  }

  async enter(): Promise<this> {
    const { host } = this.desk;
    const guest = (this.guest = host.party.admit(this.pass));
    const holds = (seat: string) => host.party.stage?.holds(guest, seat) ?? false;
    this.pass.isNew = false;
    this.connect(host, { seats: { guest: guest.id, isProgram: false, holds }, guest });
    host.party.arrive(guest);
    await this.request('join', {});
    return this;
  }

  leave(): void {
    this.endpoint.close();
    this.desk.host.party.depart(this.guest);
  }

  take(name: string, seats: string[]) {
    return this.serve('takeSeats', { name, seats });
  }
}

export async function seat(desk: Desk, name: string, seats: string[]): Promise<Device> {
  const device = await new Device(desk).enter();
  await device.request('takeSeats', { name, seats });
  return device;
}

let calls = 0;

/** A guest with the link that the page and `join` use. */
export class Visitor extends Client {
  readonly link: Link;
  party: PartyView | null = null;
  turnedAway: TurnedAway | null = null;
  isOnline = false;
  arrivals = 0;
  /** How often the host has said that they stopped hosting. */
  stops = 0;
  private readonly waiting = new Map<string, (reply: Reply<unknown>) => void>();

  constructor(
    port: number,
    readonly pass: Handshake,
  ) {
    super();
    this.link = openLink(`http://127.0.0.1:${port}`, pass, {
      onMessage: (message) => this.receive(message),
      onOnline: () => {
        [this.isOnline, this.turnedAway] = [true, null];
        this.arrivals++;
        void this.serve('join', {});
      },
      onOffline: () => (this.isOnline = false),
      onTurnedAway: (why) => ([this.isOnline, this.turnedAway] = [false, why]),
    });
    onTestFinished(() => this.link.close());
  }

  /** Once it has been let in and sent the table, or turned away. */
  async settled(): Promise<this> {
    await until(() => this.turnedAway ?? (this.isOnline && this.waiting.size === 0));
    return this;
  }

  override serve(method: unknown, params: unknown, id = `visitor-${calls++}`, epoch = this.shown?.epoch ?? 0) {
    this.link.send({ id, method, params, epoch });
    return new Promise<Reply<unknown>>((resolve) => this.waiting.set(id, resolve));
  }

  protected override receive(message: Message): void {
    super.receive(message);
    if (message.type === 'party') this.party = message.party;
    if (message.type === 'hostingStopped') this.stops++;
    if (message.type !== 'reply') return;
    this.waiting.get(message.id)?.(message.reply);
    this.waiting.delete(message.id);
  }
}

export const visit = (desk: Desk, port: number, given?: Partial<Handshake>) =>
  new Visitor(port, handshakeAt(desk, given)).settled();
