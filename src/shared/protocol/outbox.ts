// The calls that a guest has made and the host has not answered.
import type { Call, Message, Reply } from './messages';
import { MAX_CALL_BYTES, TOO_LARGE } from './party';

/** Well under what the host lets wait, so that a page is slowed and never cut off. */
const MOST_ON_THEIR_WAY = 50;

/** Only the latest of each of these counts, and an earlier one that came after it would do harm. */
const SUPERSEDED: unknown[] = ['shown', 'join'];

const DONE = { ok: true, value: null } as const;

export class Outbox {
  private readonly unanswered = new Map<string, Call>();
  private unsent: string[] = [];
  private readonly onTheirWay = new Set<string>();
  private readonly saved = new Set<string>();
  /** Null while there is no connection. */
  private transmit: ((call: Call) => void) | null = null;

  /** `deliver` takes the replies that are made here, without the host. */
  constructor(private readonly deliver: (message: Message) => void) {}

  add(call: Call): void {
    if (new TextEncoder().encode(JSON.stringify(call)).length > MAX_CALL_BYTES)
      return this.answer(call.id, { ok: false, kind: 'refusal', message: TOO_LARGE });
    if (SUPERSEDED.includes(call.method))
      for (const { id, method } of this.unanswered.values())
        if (method === call.method && id !== call.id && !this.onTheirWay.has(id)) this.answer(id, DONE);
    this.unanswered.set(call.id, call);
    this.unsent.push(call.id);
    this.sendSome();
  }

  /** It is not sent again, even if its reply is lost. */
  noteSaved(id: string): void {
    if (this.unanswered.has(id)) this.saved.add(id);
  }

  noteReply(id: string): void {
    this.saved.delete(id);
    this.unanswered.delete(id);
    this.onTheirWay.delete(id);
    this.sendSome();
  }

  /** Sends again all that is unanswered, after the calls that `first` makes. */
  connect(transmit: (call: Call) => void, first: () => void): void {
    const repeated = [...this.unanswered.keys()];
    [this.transmit, this.unsent] = [transmit, []];
    first();
    this.unsent.push(...repeated);
    this.sendSome();
  }

  disconnect(): void {
    this.transmit = null;
    this.onTheirWay.clear();
    for (const id of this.saved) this.answer(id, DONE);
    this.saved.clear();
    for (const method of SUPERSEDED) {
      const calls = [...this.unanswered.values()].filter((call) => call.method === method);
      for (const { id } of calls.slice(0, -1)) this.answer(id, DONE);
    }
  }

  private sendSome(): void {
    while (this.transmit && this.unsent.length > 0 && this.onTheirWay.size < MOST_ON_THEIR_WAY) {
      const call = this.unanswered.get(this.unsent.shift() ?? '');
      if (!call) continue;
      this.onTheirWay.add(call.id);
      this.transmit(call);
    }
  }

  /** Like the host's, the reply comes after the caller has begun to wait for it. */
  private answer(id: string, reply: Reply<unknown>): void {
    this.unanswered.delete(id);
    queueMicrotask(() => this.deliver({ type: 'reply', id, reply }));
  }
}
