// A session and everyone who is at it. The table takes commands, plays the computer's seats, and keeps each viewer up to date.
import { randomInt } from 'node:crypto';
import { remembered } from '@engine/memory';
import type { SeatId, Side, Suggestion } from '@shared/play';
import type { Command, CommandName, Cursor, Playback, TableReplies } from '@shared/protocol/table';
import { DEFAULT_SETTINGS, TIME_FACTOR, type Settings } from '@shared/settings';
import { Feed, type Send } from './feed';
import { unwatchedDelay, whenShown } from './pacing';
import { Pointing } from './pointing';
import type { Session, TableControls } from './session';
import { updateFor, visibleTo } from './update';
import { Viewer, type Seats } from './viewer';

/** For each set of seats. A screen only ever repeats its last few. */
const REMEMBERED_COMMANDS = 200;
/** How often a request for consent is looked at, in milliseconds. */
const REVIEW_EVERY = 1_000;

export interface Connection {
  /** Throws a `Refusal` for a command that is stale, illegal or not this viewer's to give. */
  act(command: Command): void;
  ask(question: unknown): unknown;
  suggest(seat: SeatId, decision: string): Promise<Suggestion> | Suggestion;
  earlierLog(before: number): TableReplies['earlierLog'];
  shown(cursor: Cursor, isHidden: boolean): void;
  leave(): void;
}

export interface TableOptions {
  settings?(): Settings;
  /** The seat is played on another device, so the host's screen does not hold it. */
  isElsewhere?(seat: SeatId): boolean;
  /** Runs a move that nobody asked for, and reports what goes wrong. After a false, the table pauses. */
  attempt?(move: () => Promise<void>): Promise<boolean>;
  /** Random unless given, so that a cursor or a command from another table, or from before a restart, is stale. */
  epoch?: number;
}

const isPointing = (command: Command): command is Command<'point'> => command.name === 'point';

export class Table implements TableControls {
  epoch: number;
  private readonly feeds = new Map<Viewer, Feed>();
  private readonly screens = new Map<Viewer, Send>();
  /** Those that the table has moved on without, and that have not kept up since. */
  private readonly slow = new WeakSet<Feed>();
  private readonly pointing: Pointing;
  /** The ids of the commands that have counted, by their caller's seats, since a repeat may come by a new connection. */
  private readonly counted = new Map<string, string[]>();
  private isPaused: boolean;
  private isSkipping = false;
  private isMoving = false;
  private isClosed = false;
  private lastMove = { at: 0, events: 0 };
  private reviewedAt = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    readonly session: Session,
    private readonly options: TableOptions = {},
  ) {
    this.epoch = options.epoch ?? randomInt(2 ** 40);
    this.isPaused = session.startsPaused;
    this.pointing = new Pointing(session);
  }

  /** `cursor` is for a viewer who has been here before. */
  join(seats: Seats, cursor: Cursor | null, send: Send): Connection {
    const { session } = this;
    const viewer = new Viewer(session, seats, this.options.isElsewhere);
    const feed = new Feed((after) => updateFor(viewer, session, this.epoch, after), send, cursor);
    const counted = remembered(this.counted, JSON.stringify(seats), () => []);
    this.feeds.set(viewer, feed);
    this.screens.set(viewer, send);
    feed.sendPlayback(this.playback);
    this.schedule();

    const present = () => {
      if (!this.feeds.has(viewer)) throw session.refusal('You have left this table.');
      return viewer;
    };
    return {
      act: (command) =>
        isPointing(command)
          ? this.pointing.point(present(), command.params, this.screens)
          : this.act(present(), command, counted),
      ask(question) {
        const { view, decisions, question: open } = visibleTo(present(), session);
        return session.answer(view, open ? [open] : decisions, question);
      },
      suggest(seat, id) {
        const { decisions } = visibleTo(present(), session);
        const decision = decisions.find((open) => open.seat === seat && open.id === id && !open.optional);
        if (!decision) throw session.refusal('That decision is no longer open.');
        return session.suggest(decision);
      },
      earlierLog: (before) => session.logFor(present()).before(before),
      shown: (shown, isHidden) => {
        this.feeds.get(viewer)?.markShown(shown, isHidden);
        this.schedule();
      },
      leave: () => {
        this.feeds.delete(viewer);
        this.screens.delete(viewer);
        this.schedule();
      },
    };
  }

  /** Whose secrets each viewer is being shown. */
  get sides(): (Side | null)[] {
    return [...this.feeds.keys()].map(({ side }) => side);
  }

  setPlayback({ isPaused, isSkipping }: { isPaused: boolean; isSkipping: boolean }): void {
    [this.isPaused, this.isSkipping] = [isPaused, isSkipping];
  }

  /** Sends each viewer whatever has changed for them, and plays on when it is time. */
  publish(): void {
    this.session.reviewRequest(this);
    for (const viewer of this.feeds.keys()) viewer.lowerCurtainIfDone();
    for (const feed of this.feeds.values()) {
      feed.sendPlayback(this.playback);
      feed.refresh();
    }
    this.schedule();
  }

  /** A bot may still be thinking. Its answer is ignored, or it would be saved after the game has been reopened. */
  close(): void {
    this.isClosed = true;
    this.feeds.clear();
    clearTimeout(this.timer);
  }

  check: TableControls['check'] = (state) => {
    for (const viewer of this.feeds.keys()) this.session.viewFor(viewer.side, state);
    if (this.feeds.size === 0) this.session.viewFor(null, state);
  };

  startEpoch(): void {
    this.epoch++;
  }

  lowerCurtains(): void {
    for (const viewer of this.feeds.keys()) viewer.lowerCurtain();
  }

  whoIsAt: TableControls['whoIsAt'] = (seat) => {
    const here = [...this.feeds.keys()].filter((viewer) => viewer.holds(seat));
    return here.length === 0 ? 'nobody' : here.every(({ isProgram }) => isProgram) ? 'program' : 'screen';
  };

  private act<Name extends CommandName>(viewer: Viewer, { id, epoch, name, params }: Command<Name>, counted: string[]) {
    const { session } = this;
    if (counted.includes(id)) return;
    const run = session.commands[name];
    if (!run && name !== 'liftCurtain') throw session.refusal(session.whyNot);
    if (epoch !== this.epoch) throw session.refusal('Play has been taken back or reopened since you last saw it.');
    try {
      if (run) run(params, viewer, this);
      else viewer.liftCurtain();
      if (counted.push(id) > REMEMBERED_COMMANDS) counted.shift();
    } finally {
      // Even a refused choice may have made the drafted move that had to come before it.
      this.publish();
    }
  }

  private get playback(): Playback {
    const { pace, motion } = this.options.settings?.() ?? DEFAULT_SETTINGS;
    return { pace, motion, isSkipping: this.isSkipping, isPaused: this.isPaused };
  }

  private get mayMove(): boolean {
    return !this.isClosed && !this.isPaused && !this.session.isAsking && this.session.canTakeStep;
  }

  private schedule(): void {
    clearTimeout(this.timer);
    if (this.session.isAsking && !this.isClosed)
      this.timer = setTimeout(
        () => void this.review(),
        Math.max(0, this.reviewedAt + REVIEW_EVERY - performance.now()),
      );
    if (this.isMoving || !this.mayMove) return;
    const { lastMove } = this;
    const viewers = [...this.feeds];
    const watching = viewers.flatMap(([{ isProgram }, feed]) => (feed.isWatching && !isProgram ? feed : []));
    const isHurried = this.isSkipping || viewers.some(([{ isProgram }]) => isProgram);
    const timeFactor = isHurried ? 0 : TIME_FACTOR[this.playback.pace];
    const due =
      watching.length > 0
        ? whenShown(watching, (feed) => this.slow.has(feed))
        : lastMove.at + unwatchedDelay(lastMove.events, timeFactor);
    this.timer = setTimeout(() => void this.moveByItself(), Math.max(0, due - performance.now()));
  }

  private attempt(move: () => Promise<void>): Promise<boolean> {
    return this.options.attempt?.(move) ?? move().then(() => true);
  }

  private async review(): Promise<void> {
    this.reviewedAt = performance.now();
    await this.attempt(async () => (this.session.reviewRequest(this) ? this.publish() : this.schedule()));
  }

  /** Makes automatic moves until one gives the viewers something to see. */
  private async moveByItself(): Promise<void> {
    for (const [{ isProgram }, feed] of this.feeds) {
      if (!isProgram) feed.stopWaiting();
      if (feed.shownAt === null) this.slow.add(feed);
      else if (!feed.hasJumped) this.slow.delete(feed);
    }
    this.isMoving = true;
    const succeeded = await this.attempt(async () => {
      try {
        for (let events = 0, step = -1; events === 0 && step !== this.session.position.step && this.mayMove;) {
          step = this.session.position.step;
          events = (await this.session.takeStep(this, () => this.mayMove)).length;
          for (const viewer of this.feeds.keys()) viewer.lowerCurtainIfDone();
          this.lastMove = { at: performance.now(), events };
        }
      } finally {
        this.publish();
      }
    });
    this.isMoving = false;
    this.isPaused ||= !succeeded;
    if (!succeeded) for (const feed of this.feeds.values()) feed.sendPlayback(this.playback);
    this.schedule();
  }
}
