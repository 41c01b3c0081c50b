// What `join` does: takes seats at a host's table and plays them, or watches.
import { Refusal } from '@engine/refusal';
import type { SeatId } from '@shared/play';
import { newToken } from '@shared/protocol/party';
import { listed } from '@shared/words';
import { Follower } from './follower';
import { messageFor, type Print } from './lines';
import { SeatPlayer } from './player';
import { Visit } from './visit';

export interface Arrival {
  origin: string;
  key: string;
  /** How many seconds a host that has gone away is waited for. */
  patience: number;
  name?: string;
  token?: string;
}

async function visiting(arrival: Arrival, work: (visit: Visit, token: string) => Promise<void>): Promise<void> {
  const { origin, key, patience, token = newToken() } = arrival;
  const visit = new Visit(origin, { key, token, isNew: arrival.token === undefined }, patience);
  await work(visit, token).finally(() => visit.close());
}

async function takeSeats(visit: Visit, name: string | undefined, seats: SeatId[]): Promise<void> {
  const reply = await visit.call('takeSeats', { name, seats });
  if (!reply.ok) throw new Refusal(reply.message);
}

/** Gives all the seats that the guest then has. */
async function sitDown(visit: Visit, name: string | undefined, wanted: SeatId[]): Promise<SeatId[]> {
  const { gathering, you } = await visit.until(() => visit.party);
  if (!gathering) throw new Refusal('The host has no game open for guests.');
  if (wanted.every((seat) => you.seats.includes(seat))) {
    if (you.seats.length > 0) return you.seats;
    throw new Refusal('That token holds no seat. Name one with --seat.');
  }
  await takeSeats(visit, name, wanted);
  // A seat that is not free is asked of the host, who may give another in its place.
  const { seats } = await visit.until(() => visit.party?.you.asksFor.length === 0 && visit.party.you);
  if (seats.some((seat) => !you.seats.includes(seat))) return seats;
  throw new Refusal(`The host did not give you ${listed(wanted)}.`);
}

export const playSeats = (arrival: Arrival, wanted: SeatId[], lines: AsyncIterator<string>, print: Print) =>
  visiting(arrival, async (visit, token) => {
    const seats = await sitDown(visit, arrival.name, wanted);
    if (await print({ token, seats })) await new SeatPlayer(visit, lines, print).play();
  });

export const watch = (arrival: Arrival, print: Print) =>
  visiting(arrival, async (visit) => {
    const messages: object[] = [];
    let shown = '';
    await takeSeats(visit, arrival.name, []);
    new Follower(visit, (update, events) => {
      // A reconnection or a change of seats brings the same position again.
      if (shown !== (shown = JSON.stringify(messageFor(update, [])))) messages.push(messageFor(update, events));
    });
    for (;;) {
      const message = await visit.until(() => messages.shift());
      if (!(await print(message)) || 'result' in message) return;
    }
  });
