// Does what a person at the host's screen would: starts play once the seats are full, and restarts it after a fault.
import type { Game } from '@engine/game';
import { messageOf } from '@engine/refusal';
import { levelOf, type Holder, type Holders } from '@shared/play';
import { count } from '@shared/words';
import { ownTitleIn } from '../../games/registry';
import type { Think } from '../../host/bots';
import { Host } from '../../host/host';
import { redrawIfForeseeable, unseenOrigin } from '../../host/origins';
import { hasKnownCause } from '../../storage/failures';
import type { Saves } from '../saves';
import { noteServed, type Chosen, type Computers, type Wish } from './choosing';
import { HeldSession } from './held-session';

export type ServedSaves = Pick<Saves, 'store' | 'tend' | 'repair'>;

/** In seconds. Each wait after a fault is twice the last, up to this. */
const LONGEST_WAIT = 30;
/** A bot that fails this often at one decision will go on failing. */
const MOST_TRIES = 2;

const holdersOf = (computers: Computers): Holders =>
  Object.fromEntries(
    Object.entries(computers).map(([seat, level]): [string, Holder] => [seat, { type: 'computer', level }]),
  );

const isDiskFault = (error: unknown): boolean =>
  hasKnownCause(error) || (error instanceof Error && error.cause !== undefined && isDiskFault(error.cause));

export class UnattendedTable {
  readonly host: Host;
  private readonly ending = Promise.withResolvers<null>();
  /** Rejects if the table cannot go on. */
  readonly stopped = this.ending.promise;
  private isStopped = false;
  /** What to do once no seat is free. */
  private whenFull: (() => void) | null = null;
  private branch: number | null = null;
  private lastFault: unknown;
  /** How often the computer's move has failed at one step, and how often that was the bot's doing. */
  private failed = { step: -1, times: 0, byBot: 0 };
  private retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly saves: ServedSaves,
    private readonly bots: Think,
    private readonly warn: (message: string) => void,
  ) {
    const hostSaves = {
      get store() {
        return saves.store();
      },
      verify: saves.tend,
      repair: saves.repair,
      // A repair is reported as it is made, and `tend` makes the backups.
      recovery: () => null,
      backUpIfDue() {},
    };
    this.host = new Host(hostSaves, (error) => {
      this.lastFault = error;
      warn(`fault: ${messageOf(error)}`);
    });
    this.host.party.hasHost = false;
    this.host.party.on('changed', () => this.soon(() => this.startIfFull()));
    // Only a repair of the saves closes the table.
    this.host.on('closed', () => this.soon(() => this.branch !== null && this.resume(this.branch, {}, true)));
    this.host.on('trouble', ({ type }) => type === 'stopped' && this.retryLater());
  }

  start(game: Game, chosen: Chosen): void {
    if ('branch' in chosen) {
      const store = this.saves.store();
      noteServed(store, store.read(chosen.branch).origin, { branch: chosen.branch });
      this.resume(chosen.branch, chosen.computers, chosen.keepsDice);
    } else this.gather(game, chosen.wish, chosen.isResumed);
    this.startIfFull();
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.retry);
    this.host.table?.close();
    this.ending.resolve(null);
  }

  /** After the change that called for it is complete, and before any guest is answered. */
  private soon(work: () => unknown): void {
    queueMicrotask(() => {
      try {
        if (!this.isStopped) work();
      } catch (error) {
        this.ending.reject(error);
      }
    });
  }

  private startIfFull(): void {
    const { whenFull } = this;
    if (!whenFull || !this.host.party.gathering?.places.every(({ heldBy }) => heldBy !== 'nobody')) return;
    this.whenFull = null;
    whenFull();
  }

  private gather(game: Game, wish: Wish, isResumed: boolean): void {
    const { party } = this.host;
    const { setup, seed } = wish;
    const holders = holdersOf(wish.computers);
    const [seats, kept] = [game.seatsFor(setup), Object.keys(holders)];
    noteServed(this.saves.store(), { game, setup }, { wish });
    party.offer({ game, title: ownTitleIn(setup) ?? game.title, seats, holders, kept, campaign: null });
    // The saves remember who took each seat, even of a game that the app was setting up.
    for (const { id } of seats) if (!isResumed || kept.includes(id)) party.unseat(id);

    this.whenFull = () => {
      const store = this.saves.store();
      const origin = seed === undefined ? unseenOrigin(game, setup) : { game, setup, seed };
      // A kill must not leave a game whose guests are not in it.
      const saved = store.sql.transaction(() => {
        const made = party.begin(holders, (seated) => store.create(origin, seated));
        noteServed(store, origin, { branch: made.id });
        return made;
      });
      this.branch = saved.id;
      this.host.play(saved, this.think);
    };
  }

  private resume(branch: number, computers: Computers, keepsDice: boolean): void {
    const { host } = this;
    const saved = this.saves.store().open(branch);
    this.branch = branch;
    host.play(saved, this.think, HeldSession);
    // A game that has had guests already has the dice that its host chose for them.
    if (!keepsDice && !host.party.isTableShared) redrawIfForeseeable(saved);
    host.party.share(true);
    const session = host.table?.session;
    if (saved.match.result || !(session instanceof HeldSession)) return;

    session.hold();
    this.pause(true);
    for (const [seat, holder] of Object.entries(holdersOf(computers))) {
      const was = saved.holders[seat];
      if (was?.type !== 'computer' || was.level !== levelOf(holder)) host.party.unseat(seat, holder);
    }
    // Whoever played at the host's screen must now take a seat like anyone else.
    for (const { id, heldBy } of host.party.gathering?.places ?? []) if (heldBy === 'host') host.party.unseat(id);
    this.whenFull = () => {
      session.release();
      this.pause(false);
    };
    this.startIfFull();
  }

  private pause(isPaused: boolean): void {
    this.host.table?.setPlayback({ isPaused, isSkipping: false });
    this.host.table?.publish();
  }

  /** The first option is always legal, so a bot that cannot choose does not end the game. */
  private readonly think: Think = async (request) => {
    const [first] = request.decision.options;
    const isStuck = !request.advises && this.failed.step === this.step && this.failed.byBot >= MOST_TRIES;
    if (!isStuck || !first) return this.bots(request);
    this.warn(`The computer takes the first option for ${request.decision.seat}.`);
    return { option: first.id };
  };

  private get step(): number {
    return this.host.table?.session.position.step ?? -1;
  }

  private retryLater(): void {
    const { step } = this;
    const { times, byBot } = this.failed.step === step ? this.failed : { times: 0, byBot: 0 };
    const seconds = Math.min(2 ** times, LONGEST_WAIT);
    this.failed = { step, times: times + 1, byBot: byBot + Number(!isDiskFault(this.lastFault)) };
    this.warn(`The computer's move failed. It is tried again in ${count(seconds, 'second')}.`);
    if (!this.isStopped) this.retry = setTimeout(() => void this.host.guard(() => this.pause(false)), seconds * 1000);
  }
}
