// A session and everyone who is at it. The table takes commands, and keeps each viewer up to date.
import { randomInt } from 'node:crypto';
import { remembered } from '@engine/memory';
import type { SeatId, Side, Suggestion } from '@shared/play';
import type { Command, CommandName, Cursor, TableReplies } from '@shared/protocol/table';
import type { ReviewState } from '@shared/review';
import { Conductor, type ConductorOptions } from './conductor';
import { Feed, type Send } from './feed';
import { Pointing } from './pointing';
import type { Session, TableControls } from './session';
import { updateFor, visibleTo } from './update';
import { Viewer, type Seats } from './viewer';

/** For each set of seats. A screen only ever repeats its last few. */
const REMEMBERED_COMMANDS = 200;

export interface Connection {
  /**
   * Throws a `Refusal` for a command that is stale, illegal or not this viewer's to give.
   * `onSaved` is called as soon as a choice is on disk, before the previews that follow it are worked out.
   */
  act(command: Command, onSaved?: () => void): void;
  ask(question: unknown): unknown;
  suggest(seat: SeatId, decision: string): Promise<Suggestion> | Suggestion;
  earlierLog(before: number): TableReplies['earlierLog'];
  shown(cursor: Cursor, isHidden: boolean): void;
  leave(): void;
}

export interface TableOptions extends ConductorOptions {
  /** The seat is played on another device, so the host's screen does not hold it. */
  isElsewhere?(seat: SeatId): boolean;
  /** Random unless given, so that a cursor or a command from another table, or from before a restart, is stale. */
  epoch?: number;
}

const isPointing = (command: Command): command is Command<'point'> => command.name === 'point';

export class Table implements TableControls {
  epoch: number;
  private readonly feeds = new Map<Viewer, Feed>();
  private readonly conductor: Conductor;
  private readonly pointing: Pointing;
  /** The ids of the commands that have counted, by their caller's seats, since a repeat may come by a new connection. */
  private readonly counted = new Map<string, string[]>();
  private review: ReviewState | undefined;

  constructor(
    readonly session: Session,
    private readonly options: TableOptions = {},
  ) {
    this.epoch = options.epoch ?? randomInt(2 ** 40);
    this.conductor = new Conductor(this, this.feeds, options);
    this.pointing = new Pointing(session);
  }

  /** `cursor` is for a viewer who has been here before. */
  join(seats: Seats, cursor: Cursor | null, send: Send): Connection {
    const { session } = this;
    const viewer = new Viewer(session, seats, this.options.isElsewhere);
    const feed = new Feed((after) => updateFor(viewer, session, this.epoch, after), send, cursor);
    const counted = remembered(this.counted, JSON.stringify(seats), () => []);
    this.feeds.set(viewer, feed);
    feed.sendPlayback(this.conductor.playback);
    if (this.review) send({ type: 'review', state: this.review });
    this.conductor.schedule();

    const present = () => {
      if (!this.feeds.has(viewer)) throw session.refusal('You have left this table.');
      return viewer;
    };
    return {
      act: (command, onSaved) =>
        isPointing(command)
          ? this.pointing.point(present(), command.params, this.feeds)
          : this.act(present(), command, counted, onSaved),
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
        this.conductor.schedule();
      },
      leave: () => {
        this.feeds.delete(viewer);
        this.conductor.schedule();
      },
    };
  }

  /** Whose secrets each viewer is being shown. */
  get sides(): (Side | null)[] {
    return [...this.feeds.keys()].map(({ side }) => side);
  }

  setPlayback({ isPaused, isSkipping }: { isPaused: boolean; isSkipping: boolean }): void {
    [this.conductor.isPaused, this.conductor.isSkipping] = [isPaused, isSkipping];
  }

  /** For a replay of a finished game. Everyone is shown it, and so is whoever joins later. */
  showReview(state: ReviewState): void {
    this.review = state;
    for (const feed of this.feeds.values()) feed.send({ type: 'review', state });
  }

  /** Sends each viewer whatever has changed for them, starting with whoever is `waiting`, and plays on when it is time. */
  publish(waiting?: Viewer): void {
    this.session.reviewRequest(this);
    for (const viewer of this.feeds.keys()) viewer.lowerCurtainIfDone();
    const inOrder = [...this.feeds].sort(([one], [other]) => Number(other === waiting) - Number(one === waiting));
    for (const [, feed] of inOrder) {
      feed.sendPlayback(this.conductor.playback);
      feed.refresh();
    }
    this.conductor.schedule();
  }

  /** A bot may still be thinking. Its answer is ignored, or it would be saved after the game has been reopened. */
  close(): void {
    this.feeds.clear();
    this.conductor.stop();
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

  private act<Name extends CommandName>(
    viewer: Viewer,
    { id, epoch, name, params }: Command<Name>,
    counted: string[],
    onSaved?: () => void,
  ) {
    const { session } = this;
    if (counted.includes(id)) return;
    const run = session.commands[name];
    if (!run && name !== 'liftCurtain') throw session.refusal(session.whyNot);
    if (epoch !== this.epoch) throw session.refusal('Play has been taken back or reopened since you last saw it.');
    try {
      if (!run) viewer.liftCurtain();
      else if (onSaved && name === 'choose') this.savingFirst((controls) => run(params, viewer, controls), onSaved);
      else run(params, viewer, this);
      if (counted.push(id) > REMEMBERED_COMMANDS) counted.shift();
    } finally {
      // Even a refused choice may have made the drafted move that had to come before it.
      this.publish(viewer);
    }
  }

  /** The previews of a large game take many times as long as the choice. One that cannot be shown is taken back. */
  private savingFirst(choose: (controls: TableControls) => void, onSaved: () => void): void {
    const { session, whoIsAt } = this;
    const { head } = session.branch;
    const [startEpoch, lowerCurtains] = [() => this.startEpoch(), () => this.lowerCurtains()];
    try {
      choose({ check: () => undefined, whoIsAt, startEpoch, lowerCurtains });
      onSaved();
    } finally {
      session.backOutUnlessShowable(head, this);
    }
  }
}
