// The saves, and the one table that is open on them. Whatever touches either goes through `guard`.
import { EventEmitter } from 'node:events';
import { Refusal, messageOf } from '@engine/refusal';
import type { SeatId } from '@shared/play';
import type { Failure, Reply, Trouble } from '@shared/protocol/messages';
import type { HostingView } from '@shared/protocol/party';
import { DEFAULT_SETTINGS } from '@shared/settings';
import { causeOf, hasKnownCause, isCorruption } from '../storage/failures';
import type { SavedGame } from '../storage/saved-game';
import type { SavesFolder } from '../storage/saves-folder';
import type { Think } from './bots';
import { GameSession } from './game-session';
import { Party } from './party/party';
import type { Session } from './session';
import { Table } from './table';
import { updateFor } from './update';
import { Viewer } from './viewer';

const DAMAGED: Failure = { ok: false, kind: 'damaged', message: 'The saved games need attention.' };

/** What the host needs of its saves, which may be only in memory. */
export type HostSaves = Pick<SavesFolder, 'store' | 'verify' | 'recovery' | 'backUpIfDue'> & { repair(): unknown };

interface Events {
  opened: [];
  closed: [];
  trouble: [Trouble];
  hosting: [HostingView | null];
  /** For the log. */
  failed: [method: string, failure: Failure];
}

export class Host extends EventEmitter<Events> {
  table: Table | null = null;
  /** The table reads these at every step, and from its timer, where a read of the saves could not fail safely. */
  settings = DEFAULT_SETTINGS;
  readonly party: Party;
  /** What the host's own windows show of hosting. Null while nothing listens for guests. */
  hosting: HostingView | null = null;

  constructor(
    private readonly saves: HostSaves,
    private readonly onFault: (error: unknown) => void,
  ) {
    super();
    // Each connection listens.
    this.setMaxListeners(0);
    this.party = new Party(saves, () => this.settings, onFault);
  }

  open(session: Session): void {
    this.settings = this.saves.store.settings;
    // What cannot be shown must not become the open table, or each reload would return to it.
    updateFor(new Viewer(session, 'all'), session, 0, null);
    const attempt = async (move: () => Promise<void>) => {
      const reply = await this.guard(move);
      if (!reply.ok && this.table?.session === session) this.emit('trouble', { type: 'stopped', failure: reply });
      return reply.ok;
    };
    this.table?.close();
    const isElsewhere = (seat: SeatId) => this.party.isElsewhere(seat);
    this.table = new Table(session, { settings: () => this.settings, attempt, isElsewhere });
    this.party.setTable(this.table);
    this.emit('opened');
  }

  /** Puts a saved game on the table, between its people and the computer. */
  play(saved: SavedGame, think: Think, Kind = GameSession): void {
    this.open(new Kind(saved, { think, onFault: this.onFault, routineAt: (seat) => this.party.routineAt(seat) }));
  }

  close(): void {
    if (!this.table) return;
    this.table.close();
    this.table = null;
    this.party.setTable(null);
    this.emit('closed');
  }

  /** Does the work unless the saves need attention, backs them up when that is due, and never throws. */
  async guard<T>(work: () => T | Promise<T>, { whileDamaged = false } = {}): Promise<Reply<T>> {
    const mustWait = () => this.needsAttention() && !whileDamaged;
    try {
      if (mustWait()) return DAMAGED;
      try {
        const value = await work();
        this.backUp();
        return mustWait() ? DAMAGED : { ok: true, value };
      } catch (error) {
        if (isCorruption(error) && !this.saves.recovery()) this.saves.repair();
        return mustWait() ? DAMAGED : this.failureFor(error);
      }
    } catch (error) {
      return this.failureFor(error);
    }
  }

  failureFor(error: unknown): Failure {
    if (error instanceof Refusal) return { ok: false, kind: 'refusal', message: error.message, rule: error.rule };
    this.onFault(error);
    const message = hasKnownCause(error) ? `That could not be saved: ${causeOf(error)}.` : messageOf(error);
    return { ok: false, kind: 'fault', message };
  }

  /** Checks the saves, which may repair them. After a repair or a restore, the open game is in a file that is no longer used. */
  private needsAttention(): boolean {
    this.saves.verify();
    if (this.table && !this.table.session.branch.isOpen) this.close();
    return this.saves.recovery() !== null;
  }

  /** A backup that fails must not fail the work that it followed. */
  private backUp(): void {
    try {
      this.saves.backUpIfDue();
    } catch (error) {
      this.onFault(error);
      const message = `Your game is saved, but the automatic backup could not be made: ${causeOf(error)}.`;
      this.emit('trouble', { type: 'warning', message });
    }
  }
}
