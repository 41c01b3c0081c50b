// Plays a guest's seats from JSON Lines, one decision at a time. Each line gets one message in answer.
import { Refusal, messageOf } from '@engine/refusal';
import type { Choice, Decision, GameEvent } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import { Follower } from './follower';
import { choiceIn, messageFor, openDecision, type Print } from './lines';
import type { Visit } from './visit';

/** A decision that the program has been sent. */
interface Asked {
  decision: Decision;
  branch: number | undefined;
  /** It has been made or taken back. One with the same id may come round again, but is another. */
  isOver: boolean;
}

function isStillOpen({ decision: { seat, id }, branch }: Asked, update: Update): boolean {
  if (update.save?.branch !== branch) return false;
  // There may be none listed while the table makes another seat's choice.
  if (update.automatic && update.decisions.length === 0)
    return update.automatic !== seat && update.waitingFor.includes(seat);
  return update.decisions.some((open) => open.seat === seat && open.id === id);
}

export class SeatPlayer {
  private readonly table: Follower;
  private readonly events: GameEvent[] = [];
  private asked: Asked | null = null;
  /** The next line, once it has been read. */
  private ahead: IteratorResult<string> | null = null;

  constructor(
    private readonly visit: Visit,
    private readonly lines: AsyncIterator<string>,
    private readonly print: Print,
  ) {
    this.table = new Follower(visit, (update, events) => {
      this.events.push(...events);
      if (this.asked && !isStillOpen(this.asked, update)) this.asked.isOver = true;
    });
    this.readAhead();
  }

  /** Until the result, the end of the lines, or the reader's going. */
  async play(): Promise<void> {
    for (;;) {
      await this.until(() => this.decision ?? (this.ahead?.done && this.waitsForOthers));
      const [update, decision] = [this.table.current, this.decision];
      if (!update || !(decision ?? update.result)) {
        if (this.ahead?.done && this.waitsForOthers) return;
        continue;
      }
      this.asked = decision && !update.result ? { decision, branch: update.save?.branch, isOver: false } : null;
      const isRead = await this.print(messageFor(update, this.events.splice(0), decision));
      if (!isRead || !this.asked || !(await this.answer(this.asked))) return;
    }
  }

  private get decision(): Decision | undefined {
    return this.table.current ? openDecision(this.table.current) : undefined;
  }

  /** For a person, that is. The computer's moves come at once. */
  private get waitsForOthers(): boolean {
    const { current } = this.table;
    return current ? current.automatic === null : !this.visit.party?.gathering?.hasBegun;
  }

  /** Also ends at the result. */
  private until(isReady: () => unknown): Promise<unknown> {
    return this.visit.until(() => {
      const { party } = this.visit;
      if (this.table.current?.result) return true;
      if (party?.gathering && party.you.seats.length === 0) throw new Refusal('The host has taken your seats back.');
      return isReady();
    });
  }

  private readAhead(): void {
    this.ahead = null;
    this.lines.next().then(
      (next) => {
        this.ahead = next;
        this.visit.emit('changed');
      },
      (error) => this.visit.fail(messageOf(error)),
    );
  }

  /** Takes lines until one settles the decision. False if the program has gone. */
  private async answer(asked: Asked): Promise<boolean> {
    for (;;) {
      await this.until(() => this.ahead);
      const { ahead } = this;
      if (this.table.current?.result) return true;
      if (!ahead || ahead.done) return false;
      this.readAhead();
      const error = await this.take(ahead.value, asked);
      if (error === null) return true;
      if (!(await this.print({ error }))) return false;
    }
  }

  /** Gives the reason why the decision is still open, if it is. A line that comes too late is never used for the next. */
  private async take(line: string, asked: Asked): Promise<string | null> {
    let choice: Choice;
    try {
      choice = choiceIn(line, asked.decision);
    } catch (error) {
      return asked.isOver ? null : messageOf(error);
    }
    // A host that has restarted refuses the old epoch, whether it saved the choice or not. Its table says which.
    for (let refused: { epoch: number; message: string } | undefined; ;) {
      await this.until(() => this.table.current);
      const epoch = this.table.current?.epoch;
      if (asked.isOver) return null;
      if (epoch === undefined) continue;
      if (epoch === refused?.epoch) return refused.message;
      const reply = await this.visit.call('choose', choice, epoch);
      if (reply.ok) return null;
      // A fault may start a new epoch too, and would only come again.
      if (reply.kind !== 'refusal') return reply.message;
      refused = { epoch, message: reply.message };
    }
  }
}
