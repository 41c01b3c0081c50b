// Makes a table's automatic moves, each when its screens are ready for it.
import type { Playback } from '@shared/protocol/table';
import { DEFAULT_SETTINGS, TIME_FACTOR, type Settings } from '@shared/settings';
import type { Feed } from './feed';
import { unwatchedDelay, whenShown } from './pacing';
import type { Session, TableControls } from './session';
import type { Viewer } from './viewer';

/** How often a request for consent is looked at, in milliseconds. */
const REVIEW_EVERY = 1_000;

/** After the clock's step could not be saved. */
const RETRY_TIME = 30_000;

export interface ConductorOptions {
  settings?(): Settings;
  /** Runs a move that nobody asked for, and reports what goes wrong. After a false, the table pauses. */
  attempt?(move: () => Promise<void>): Promise<boolean>;
}

export class Conductor {
  isPaused: boolean;
  isSkipping = false;
  /** Those that the table has moved on without, and that have not kept up since. */
  private readonly slow = new WeakSet<Feed>();
  private readonly session: Session;
  private isMoving = false;
  private isStopped = false;
  private lastMove = { at: 0, events: 0 };
  private reviewedAt = 0;
  private timer: NodeJS.Timeout | undefined;
  /** Set only while a finishing time is ahead. A pause does not stop it. */
  private alarm: NodeJS.Timeout | undefined;
  private alarmFailedAt = -Infinity;

  constructor(
    private readonly table: TableControls & { session: Session; publish(): void },
    private readonly feeds: ReadonlyMap<Viewer, Feed>,
    private readonly options: ConductorOptions,
  ) {
    this.session = table.session;
    this.isPaused = table.session.startsPaused;
  }

  get playback(): Playback {
    const { pace, motion } = this.options.settings?.() ?? DEFAULT_SETTINGS;
    const clock = this.session.timekeeper?.shown;
    return { pace, motion, isSkipping: this.isSkipping, isPaused: this.isPaused, ...(clock && { clock }) };
  }

  schedule(): void {
    this.setAlarm();
    clearTimeout(this.timer);
    this.session.thinker?.keepUp(!this.isPaused);
    if (this.session.isAsking && !this.isStopped) this.at(this.reviewedAt + REVIEW_EVERY, () => this.review());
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
    this.at(due, () => this.moveByItself());
  }

  stop(): void {
    this.isStopped = true;
    this.session.thinker?.stop();
    clearTimeout(this.alarm);
    clearTimeout(this.timer);
  }

  private get mayMove(): boolean {
    return !this.isStopped && !this.isPaused && !this.session.isAsking && this.session.canTakeStep;
  }

  private at(time: number, work: () => Promise<void>): void {
    this.timer = setTimeout(() => void work(), Math.max(0, time - performance.now()));
  }

  private setAlarm(): void {
    clearTimeout(this.alarm);
    const { session, table } = this;
    const wait = session.timekeeper?.wait ?? null;
    if (wait === null || this.isStopped) return;
    const ring = async () => {
      const succeeded = await this.attempt(async () => {
        if (this.isStopped) return;
        session.timekeeper?.keepTime(table.check);
        table.publish();
      });
      if (succeeded) return;
      this.alarmFailedAt = performance.now();
      this.setAlarm();
    };
    this.alarm = setTimeout(() => void ring(), Math.max(wait, this.alarmFailedAt + RETRY_TIME - performance.now()));
  }

  private attempt(move: () => Promise<void>): Promise<boolean> {
    return this.options.attempt?.(move) ?? move().then(() => true);
  }

  private async review(): Promise<void> {
    this.reviewedAt = performance.now();
    await this.attempt(async () => (this.session.reviewRequest(this.table) ? this.table.publish() : this.schedule()));
  }

  /** Makes automatic moves until one gives the viewers something to see. */
  private async moveByItself(): Promise<void> {
    const { session, table, feeds } = this;
    for (const [{ isProgram }, feed] of feeds) {
      if (!isProgram) feed.stopWaiting();
      if (feed.shownAt === null) this.slow.add(feed);
      else if (!feed.hasJumped) this.slow.delete(feed);
    }
    this.isMoving = true;
    const succeeded = await this.attempt(async () => {
      try {
        for (let events = 0, step = -1; events === 0 && step !== session.position.step && this.mayMove;) {
          step = session.position.step;
          events = (await session.takeStep(table, () => this.mayMove)).length;
          for (const viewer of feeds.keys()) viewer.lowerCurtainIfDone();
          this.lastMove = { at: performance.now(), events };
        }
      } finally {
        table.publish();
      }
    });
    this.isMoving = false;
    this.isPaused ||= !succeeded;
    if (!succeeded) for (const feed of feeds.values()) feed.sendPlayback(this.playback);
    this.schedule();
  }
}
