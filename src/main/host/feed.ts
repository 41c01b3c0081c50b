// What the table has sent one viewer, and how far that viewer has got with showing it.
import { isDeepStrictEqual } from 'node:util';
import { cursorOf, type Cursor, type Playback, type TableMessage, type Update } from '@shared/protocol/table';
import type { Progress } from './pacing';

export type Send = (message: TableMessage) => void;

const addsNothing = (update: Update, before: Update) =>
  update.events.length === 0 &&
  update.step === before.step &&
  isDeepStrictEqual(update, { ...before, events: [], logFrom: null, isLate: update.isLate });

export class Feed implements Progress {
  sentAt = performance.now();
  shownAt: number | null = null;
  unshownEvents = 0;
  hasJumped = true;
  private isHidden = false;
  /** The table has moved on without this viewer, who is sent nothing more until they have shown what they have. */
  private isBehind = false;
  private latest: Update;
  private playback: Playback | null = null;

  /** `cursor` is for a viewer who has been here before. */
  constructor(
    private readonly updateAfter: (cursor: Cursor | null) => Update,
    readonly send: Send,
    cursor: Cursor | null,
  ) {
    this.latest = { ...updateAfter(cursor), isLate: true };
    send({ type: 'joined', update: this.latest });
  }

  get isWatching(): boolean {
    return !this.isHidden && !this.isBehind;
  }

  sendPlayback(playback: Playback): void {
    if (!isDeepStrictEqual(playback, this.playback)) this.send({ type: 'playback', playback });
    this.playback = playback;
  }

  refresh(): void {
    if (!this.isBehind) this.sendUpdate();
  }

  markShown(cursor: Cursor, isHidden: boolean): void {
    this.isHidden = isHidden;
    if (this.shownAt !== null || !isDeepStrictEqual(cursor, cursorOf(this.latest))) return;
    [this.shownAt, this.unshownEvents, this.hasJumped] = [performance.now(), 0, isHidden || this.latest.isLate];
    if (this.isBehind) this.sendUpdate();
    this.isBehind = false;
  }

  stopWaiting(): void {
    this.isBehind ||= this.shownAt === null;
  }

  private sendUpdate(): void {
    const update = { ...this.updateAfter(this.latest), isLate: this.isBehind };
    // An update that repeats the last would tell one side that the other had done something in secret.
    if (addsNothing(update, this.latest)) return;
    [this.latest, this.sentAt, this.shownAt] = [update, performance.now(), null];
    if (update.logFrom === null) this.unshownEvents += update.events.length;
    this.send({ type: 'update', update });
  }
}
