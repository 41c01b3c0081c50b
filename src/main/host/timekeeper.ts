// A game's finishing time. It belongs to the evening and not to a position, so it is kept in a note, which undo leaves
// alone. Whenever the position disagrees with the clock, one step of the table's own puts that right.
import type { GameClock } from '@engine/game';
import type { CheckBeforeSave } from '@engine/match';
import { MINUTE, minutesUntil, nextTime, timeOfDay, type Clock } from '@shared/clock';
import { peopleAt, type SeatId } from '@shared/play';
import type { CommandParams } from '@shared/protocol/table';
import { listed } from '@shared/words';
import type { Branch } from '../storage/branch';
import type { SavedGame } from '../storage/saved-game';
import type { Caller, TableControls } from './session';

/** A time that is first noticed later than this belongs to another sitting, or the computer has been asleep. */
const LAPSES_AFTER = 30 * MINUTE;

const lastNote = ({ notes }: Branch) => notes.all().findLast(({ kind }) => kind === 'clock');

/** The finishing time that a branch was left with. */
export function notedTime(branch: Branch): number | null {
  const noted = lastNote(branch)?.finishAt;
  return noted ? Date.parse(noted) : null;
}

interface Proposal {
  id: number;
  time: number | null;
  by: string;
  awaited: SeatId[];
}

export class Timekeeper {
  private time: number | null;
  /** The set-up's time of day, until it has been noted. */
  private wanted: string | null = null;
  /** The time came during this sitting, so it holds however long the last round takes. */
  private hasCome = false;
  /** It is not saved, so a restart ends it. */
  private proposal: Proposal | null = null;
  private proposals = 0;

  constructor(
    private readonly saved: SavedGame,
    private readonly rules: GameClock,
    private readonly now: () => number,
  ) {
    this.time = notedTime(saved);
    if (saved.match.position.step === 0 && !lastNote(saved)) this.wanted = rules.finishIn(saved.origin.setup);
  }

  /** Null when there is nothing to show. */
  get shown(): Clock | null {
    const { time, proposal } = this;
    if (this.saved.match.result || (time === null && !proposal)) return null;
    const finish = time === null ? null : { at: timeOfDay(time), minutesLeft: minutesUntil(time, this.now()) };
    if (!proposal) return { finish, proposal };
    const { time: proposed, ...rest } = proposal;
    return { finish, proposal: { ...rest, at: proposed === null ? null : timeOfDay(proposed) } };
  }

  /** Milliseconds until `keepTime` has work or the minutes left change. Null if neither will happen by itself. */
  get wait(): number | null {
    const { match } = this.saved;
    if (match.result) return null;
    const left = this.time === null ? Infinity : this.time - this.now();
    const isUnnoticed = left <= 0 && !this.hasCome;
    if (this.wanted || isUnnoticed || left <= 0 !== this.rules.isTimeUp(match.position.state)) return 0;
    return left > 0 && left < Infinity ? left % MINUTE || MINUTE : null;
  }

  keepTime(check: CheckBeforeSave): void {
    const { match } = this.saved;
    if (match.result) return;
    if (this.wanted) this.set(nextTime(this.wanted, this.now()));
    if (this.time !== null && !this.hasCome && this.now() - this.time > LAPSES_AFTER)
      this.set(null, `The finishing time of ${timeOfDay(this.time)} passed during a break, so it has been dropped.`);
    this.hasCome = this.time !== null && this.now() >= this.time;
    if (this.hasCome !== this.rules.isTimeUp(match.position.state)) match.callTime(this.hasCome, check);
  }

  /** For a rematch, which keeps a time that has yet to come. */
  inherit(earlier: Branch): void {
    const time = notedTime(earlier);
    if (time !== null && time > this.now()) this.set(time);
  }

  /** The host's word is enough. A guest's needs that of everyone else who is playing and here. */
  ask(when: CommandParams<'setFinish'>['when'], caller: Caller, table: TableControls): void {
    const now = this.now();
    const later = (minutes: number) => (Math.floor(Math.max(now, this.time ?? now) / MINUTE) + minutes) * MINUTE;
    const time = when === null ? null : typeof when === 'string' ? nextTime(when, now) : later(when);
    const { playing } = this;
    const own = playing.filter((seat) => caller.holds(seat));
    const by = listed(peopleAt(own, this.saved.holders));
    this.settle({ id: ++this.proposals, time, by, awaited: playing }, caller, table);
  }

  answer({ proposal: id, agrees }: CommandParams<'answerFinish'>, caller: Caller, table: TableControls): void {
    // Another answer or proposal may have come first, which is no mistake.
    if (this.proposal?.id !== id) return;
    if (agrees) this.settle(this.proposal, caller, table);
    else this.proposal = null;
  }

  mayAsk(caller: Caller): boolean {
    return !this.saved.match.result && (caller.isHost || this.playing.some((seat) => caller.holds(seat)));
  }

  /** The seats that are still in the game, since each of those may concede. */
  private get playing(): SeatId[] {
    const { game, position } = this.saved.match;
    return [...new Set(game.rights.list(position.state).flatMap(({ seats }) => seats))];
  }

  private settle(proposal: Proposal, caller: Caller, table: TableControls): void {
    const awaited = proposal.awaited.filter((seat) => !caller.holds(seat) && table.whoIsAt(seat) === 'screen');
    this.proposal = awaited.length > 0 && !caller.isHost ? { ...proposal, awaited } : null;
    if (this.proposal || proposal.time === this.time) return;
    this.set(proposal.time);
    this.keepTime(table.check);
  }

  private set(time: number | null, why = 'There is no longer a finishing time.'): void {
    const isToday = time !== null && new Date(time).toDateString() === new Date(this.now()).toDateString();
    const { notes } = this.saved;
    if (time === null) notes.add({ kind: 'clock', text: why });
    else {
      const text = `The finishing time is ${timeOfDay(time)}${isToday ? '' : ' tomorrow'}. The game ends with the round that is being played then.`;
      notes.add({ kind: 'clock', text, finishAt: new Date(time).toISOString() });
    }
    [this.time, this.wanted, this.hasCome] = [time, null, false];
  }
}
