// What the host has open for guests: a game that is being set up, one that is under way, or nothing.
import { EventEmitter } from 'node:events';
import type { Holders } from '@shared/play';
import type { Branch } from '../../storage/branch';
import { otherBranchesInPlay, type Guest, type GuestBook } from '../../storage/guest-book';
import type { SavedGames } from '../../storage/saved-games';
import type { Table } from '../table';
import { Ledger } from './ledger';
import { Lobby, type Plan } from './lobby';
import type { Naming } from './names';
import { Roll } from './roll';
import { Seating } from './seating';
import { coverOf, nameAt, without, type Stage } from './stage';

interface Events {
  changed: [];
  /** The open table has started or stopped being shared. */
  shared: [];
  /** The guest's token no longer works, so their connections must end. */
  removed: [Guest];
  /** The host has chosen to stop hosting, and every connection is about to end. */
  stopped: [];
}

export class Venue extends EventEmitter<Events> {
  /** There is a host at a screen, who can be asked for a seat that is not free. */
  hasHost = true;
  protected seating: Seating | null = null;
  protected readonly roll = new Roll();
  private readonly ledger: Ledger;
  private table: Table | null = null;
  private lobby: Lobby | null = null;
  /** The open game's holders when listeners were last told. */
  private announced: Holders | undefined;

  constructor(
    saves: { readonly store: SavedGames },
    private readonly onFault: (error: unknown) => void,
  ) {
    super();
    this.ledger = new Ledger(saves);
    // Each connection listens.
    this.setMaxListeners(0);
  }

  get book(): GuestBook {
    return this.ledger.book;
  }

  get stage(): Stage | null {
    return this.table ? this.seating : this.lobby;
  }

  /** Guests may watch the open table, and play their seats at it. */
  get isTableShared(): boolean {
    return this.seating !== null;
  }

  /** The host calls it before anyone joins a table, and when it is closed. After a fault, the table is not shared. */
  setTable(table: Table | null): void {
    [this.table, this.seating] = [table, null];
    this.roll.asks.clear();
    if (table) {
      this.lobby = null;
      this.attempt(() => (this.seating = this.seatingAt(table)));
      this.attempt(() => Object.keys(this.book.claims).length > 0 && this.commit(() => (this.book.claims = {})));
      this.resumeCovers();
    }
    this.announce('changed');
  }

  /** Shows guests a game that is being set up, or with null stops. */
  offer(plan: Plan | null): void {
    const lobby = plan && new Lobby(this.book, plan);
    const stale = lobby?.staleClaims(this.hasHost && !this.lobby) ?? [];
    if (stale.length > 0) this.commit(() => (this.book.claims = without(this.book.claims, stale)));
    this.lobby = lobby;
    if (!this.table) this.roll.keepAsksFor(lobby?.seats ?? []);
    this.announce('changed');
  }

  /** Makes a game. If it is the one on offer, the guests are in their seats, and its campaign is hosted. */
  begin<Made extends Branch>(holders: Holders, make: (holders: Holders) => Made): Made {
    const { lobby } = this;
    if (!lobby?.isFor(holders)) return make(holders);
    return this.commit(() => {
      const made = make(lobby.holders);
      lobby.handOver(this.namingAt(made));
      this.hostCampaignOf(made);
      return made;
    });
  }

  /** Hosts the open game's campaign, now and whenever it is opened again. False stops hosting every campaign. */
  share(isShared: boolean): void {
    const { book, table, isTableShared: wasShared } = this;
    this.commit(() => {
      if (!isShared) [book.campaigns, book.claims, book.open] = [[], {}, null];
      else if (table?.session.isSaved) this.hostCampaignOf(table.session.branch);
    });
    if (!isShared) {
      this.lobby = null;
      this.roll.asks.clear();
    }
    this.seating = table && this.seatingAt(table);
    if (!wasShared) this.resumeCovers();
    if (wasShared !== this.isTableShared) table?.lowerCurtains();
    this.announce('changed');
    if (wasShared !== this.isTableShared) this.announce('shared');
    this.publish();
  }

  sayGoodbye(): void {
    this.announce('stopped');
  }

  /** Tells listeners if seats have changed hands at the table itself, as those that were promised do. */
  noticeSeats(): void {
    const { seating, announced: before } = this;
    if (!seating || !before || seating.holders === before) return;
    this.announced = seating.holders;
    if (seating.seats.some(({ id }) => nameAt(seating.holders, id) !== nameAt(before, id))) this.announce('changed');
  }

  /** The guests are back, so whoever covered for them hands their seats over. */
  protected endCovers(guests: Guest[]): boolean {
    const { seating } = this;
    const covered = guests.filter((guest) => coverOf(guest, seating));
    if (!seating?.isLive || covered.length === 0) return false;
    this.attempt(() => this.commit(() => covered.forEach((guest) => seating.cover(guest, null))));
    return true;
  }

  /** All of the work is saved, or none of it is done. */
  protected commit<T>(work: () => T): T {
    const branch = this.table?.session.branch;
    const before = branch && { holders: branch.holders, tip: branch.tip };
    try {
      return this.ledger.commit(work);
    } catch (error) {
      if (branch) Object.assign(branch, before);
      throw error;
    }
  }

  protected publish(): void {
    this.attempt(() => this.table?.publish());
  }

  /** A listener that throws keeps no other from hearing, and does not fail what has been saved. */
  protected announce<Name extends keyof Events>(name: Name, ...parts: Events[Name]): void {
    this.announced = this.seating?.holders;
    const listeners = (this as EventEmitter).rawListeners(name);
    for (const listener of listeners) this.attempt(() => Reflect.apply(listener, this, parts));
  }

  /** As a game opens, the computer plays for a guest only until they are here. */
  private resumeCovers(): void {
    const { seating } = this;
    for (const guest of seating?.uncovered ?? [])
      this.attempt(() => this.commit(() => seating?.cover(guest, 'computer')));
    this.endCovers(this.roll.present);
  }

  private attempt(work: () => unknown): void {
    try {
      work();
    } catch (error) {
      this.onFault(error);
    }
  }

  private seatingAt(table: Table): Seating | null {
    const { isSaved, branch } = table.session;
    if (!isSaved || this.book.campaigns.length === 0) return null;
    const { created_at: campaign, name } = this.campaignOf(branch);
    return this.book.campaigns.includes(campaign) ? new Seating(this.book, table, this.namingAt(branch), name) : null;
  }

  private hostCampaignOf(branch: Branch): void {
    this.book.campaigns = [...new Set([...this.book.campaigns, this.campaignOf(branch).created_at])];
  }

  private namingAt(branch: Branch): Naming {
    const others = () => otherBranchesInPlay(this.ledger.store.sql, branch);
    return { campaign: this.campaignOf(branch).created_at, branch: branch.id, others };
  }

  private campaignOf({ campaignId }: Branch) {
    return this.ledger.store.campaigns.row(campaignId);
  }
}
