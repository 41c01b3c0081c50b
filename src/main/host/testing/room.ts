// A table in memory, and screens that read their messages only when a test says so. The test runs the clock.
import type { Position } from '@engine/match';
import type { GameEvent, Holders, SeatId } from '@shared/play';
import { cursorOf, type CommandName, type CommandParams, type TableMessage, type Update } from '@shared/protocol/table';
import { DEFAULT_SETTINGS } from '@shared/settings';
import { randomUUID } from 'node:crypto';
import { onTestFinished, vi } from 'vitest';
import { gameById } from '../../games/registry';
import { SavedGames } from '../../storage/saved-games';
import { thinkAbout, type Think } from '../bots';
import { GameSession } from '../game-session';
import { Table, type Connection } from '../table';
import type { Seats } from '../viewer';

interface Options {
  seed?: number;
  setup?: unknown;
  /** The seats that the host's screen does not hold. */
  elsewhere?: SeatId[];
  friendly?: boolean;
  opening?: Position;
  think?: Think;
  now?: () => number;
}

/** Four seats, unless given a `setup`. `people` says which are people's, by their place on each side, and the computer has the rest. */
export function openRoom(
  id: string,
  people: number[],
  { seed = 1, elsewhere = [], think, now, ...options }: Options = {},
) {
  vi.useFakeTimers();
  const game = gameById(id);
  const setup = options.setup ?? game.defaultSetup(4);
  const seats = game.seatsFor(setup);
  const holders: Holders = Object.fromEntries(
    seats.map((seat) => [
      seat.id,
      people.includes(seats.filter(({ side }) => side === seat.side).indexOf(seat))
        ? { type: 'person', name: seat.id }
        : { type: 'computer', level: 'random' },
    ]),
  );
  const store = SavedGames.inMemory();
  const saved = store.create({ game, setup, seed }, holders, options);
  const settings = () => DEFAULT_SETTINGS;
  const onFault = (error: unknown) => {
    throw error;
  };
  const session = new GameSession(saved, {
    think: think ?? (async (asked) => thinkAbout(asked)),
    routineAt: () => settings().routine,
    onFault,
    now,
  });
  const table = new Table(session, { settings, epoch: 1, isElsewhere: (seat) => elsewhere.includes(seat) });
  onTestFinished(() => {
    table.close();
    store.close();
    vi.useRealTimers();
  });
  return { table, saved, people: seats.filter((seat) => holders[seat.id]!.type === 'person') };
}

export class Screen {
  /** All that it has been sent, and the part of that which it has yet to read. */
  readonly sent: TableMessage[] = [];
  unread: TableMessage[] = [];
  connection: Connection | null = null;
  update!: Update;
  private log = { from: 0, events: [] as GameEvent[] };

  constructor(
    readonly table: Table,
    readonly seats: Seats,
  ) {
    this.join();
    this.read(Infinity, false);
  }

  join(): void {
    this.connection = this.table.join(this.seats, this.update ? cursorOf(this.update) : null, (message) => {
      const copy = JSON.parse(JSON.stringify(message));
      this.sent.push(copy);
      this.unread.push(copy);
    });
  }

  /** Whatever was on its way is lost. */
  leave(): void {
    this.connection?.leave();
    [this.connection, this.unread] = [null, []];
  }

  read(count = Infinity, saysShown = true, isHidden = false): void {
    for (const message of this.unread.splice(0, count)) {
      if (!('update' in message)) continue;
      const { events, logFrom } = (this.update = message.update);
      this.log =
        logFrom === null ? { ...this.log, events: [...this.log.events, ...events] } : { from: logFrom, events };
    }
    if (saysShown) this.connection?.shown(cursorOf(this.update), isHidden);
  }

  /** Its update, once it has read everything. One that had fallen behind is sent more when it says so. */
  get now(): Update {
    while (this.unread.length > 0) this.read();
    return this.update;
  }

  give(name: CommandName, params: CommandParams<CommandName> = {}): void {
    this.connection!.act({ id: randomUUID(), epoch: this.now.epoch, name, params });
  }

  /** Takes the first option of its first decision. */
  chooseFirst(): void {
    const { seat, id, options } = this.now.decisions[0]!;
    this.give('choose', { seat, decision: id, option: options[0]!.id });
  }

  /** After scrolling back to its start. */
  wholeLog(): GameEvent[] {
    let { from, events } = this.log;
    while (from > 0) {
      const earlier = this.connection!.earlierLog(from);
      [from, events] = [earlier.from, [...earlier.events, ...events]];
    }
    return events;
  }
}
