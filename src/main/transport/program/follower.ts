// The host's table as a program knows it. Each event is passed on once, whatever has been cut, repeated or restarted.
import { isTableEvent, type GameEvent } from '@shared/play';
import { cursorOf, type TableMessage, type Update } from '@shared/protocol/table';
import type { Visit } from './visit';

/** After this many asks on one connection for the events that it has missed, it goes on with what the host offers. */
const MOST_ASKS = 10;

export class Follower {
  /** Null while it may be out of date. One with a result is never replaced. */
  current: Update | null = null;
  private last: Update | null = null;
  private asks = 0;

  constructor(
    private readonly visit: Visit,
    private readonly onUpdate: (update: Update, events: GameEvent[]) => void,
  ) {
    const join = () => void visit.send('join', this.last ? { cursor: cursorOf(this.last) } : {});
    visit.on('online', join);
    visit.on('offline', () => {
      this.asks = 0;
      this.receive({ type: 'closed' });
    });
    visit.on('table', (message) => this.receive(message));
    join();
  }

  private receive(message: TableMessage): void {
    if (this.current?.result) return;
    this.current = null;
    if (!('update' in message)) return;
    const { update } = message;
    const last = this.last?.save?.branch === update.save?.branch ? this.last : null;
    const { epoch, step, logFrom } = update;

    // In a new epoch the host sends the end of the log, which does not show where the events already had leave off.
    if (last && epoch !== last.epoch && step > last.step) {
      if (logFrom === null && message.type === 'update') return;
      if (logFrom !== null && this.asks++ < MOST_ASKS)
        return void this.visit.send('join', { cursor: { ...cursorOf(last), epoch } });
    }
    const areNew = !last || (step > last.step && (logFrom === null || logFrom > last.step));
    [this.current, this.last, this.asks] = [update, update, 0];
    this.onUpdate(update, areNew ? update.events.filter((event) => !isTableEvent(event)) : []);
  }
}
