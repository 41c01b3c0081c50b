// Carries a table as JSON Lines, for a program that plays every seat. It sits down at whichever seat decides next.
import type { GameState } from '@engine/game';
import { isTableEvent, type Side } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import type { Log } from '../host/log';
import { MatchSession } from '../host/match-session';
import type { Caller } from '../host/session';
import { Table, type Connection } from '../host/table';
import type { SavedGame } from '../storage/saved-game';
import { choiceIn, messageFor, openDecision } from './program/lines';

/** A program is sent each step's own events, and no previews, since it draws nothing. */
class ProgramSession extends MatchSession {
  override logFor(caller: Caller): Log {
    const { step, events } = this.position;
    const piece = { events: events.filter((event) => !isTableEvent(event)), logFrom: null, note: 0 };
    return { step, since: () => piece, before: (before) => super.logFor(caller).before(before) };
  }

  override viewFor(side: Side | null, state: GameState = this.position.state) {
    return { view: this.game.view(state, side), aids: {} };
  }
}

export class LinePlayer {
  private readonly table: Table;
  private connection: Connection | undefined;
  private update: Update | undefined;
  private commands = 0;

  constructor(saved: SavedGame) {
    this.table = new Table(new ProgramSession(saved));
    this.changeSeats();
  }

  /** The last step's events, and then the next decision or the result. */
  get message(): object {
    const { update } = this;
    return update ? messageFor(update, update.events, openDecision(update)) : {};
  }

  take(line: string): object {
    const params = choiceIn(line, this.update && openDecision(this.update));
    this.connection?.act({ id: String(this.commands++), epoch: this.table.epoch, name: 'choose', params });
    this.changeSeats();
    return this.message;
  }

  private changeSeats(): void {
    const seats = this.table.session.waiting.slice(0, 1).map(({ seat }) => seat);
    this.connection?.leave();
    this.connection = this.table.join(seats, null, (sent) => {
      if (sent.type === 'joined') this.update = sent.update;
    });
  }
}
