// A branch in play. Its match commits each choice before moving on.
import type { GameState } from '@engine/game';
import { Match, type CheckBeforeSave, type Marks, type Position } from '@engine/match';
import { TOOK_BACK, everyoneIn, type GameEvent, type Holders } from '@shared/play';
import { Referee } from './attempts';
import { Branch, type LogPart } from './branch';
import { Campaigns } from './campaigns';
import { causeOf } from './failures';
import { blockStart } from './log-codec';
import { noteInGame } from './notes';
import { markAsPlayedLast } from './rows';
import { guardsSecrets, promisedSeats, seatChange } from './seat-changes';
import { now, type Sql } from './sql';
import type { AppendPoint, StepInfo } from './steps';
import { resultColumn } from './versions';

export class SavedGame extends Branch {
  match: Match;
  /** The line that `shownLog` ends with after an undo past a roll. The next step stores it as its first event. */
  pendingTookBack: GameEvent | null;
  /** Only a challenge has one. */
  readonly referee?: Referee;
  private end: AppendPoint;

  constructor(sql: Sql, id: number) {
    super(sql, id);
    ({ match: this.match, end: this.end, pendingTookBack: this.pendingTookBack } = this.placeAt(this.head));
    const terms = this.origin.game.challenges?.termsIn(this.origin.setup);
    if (terms) this.referee = new Referee(sql, this, terms);
  }

  /** The steps that have been undone, in order. */
  undone(): StepInfo[] {
    return this.head === this.tip ? [] : this.steps.path(this.tip, this.match.position.step + 1);
  }

  shownLog(): LogPart {
    const { from, events } = this.recentLog({ id: this.head, step: this.match.position.step });
    return { from, events: this.pendingTookBack ? [...events, this.pendingTookBack] : events };
  }

  /** Undo and redo: `step` lies on the way to the tip. `check` stops it by throwing. */
  moveTo(step: number, check?: CheckBeforeSave): void {
    const place = this.placeAt(step);
    check?.(place.match.position.state);
    this.saving('That', () => {
      this.movePointers(step, this.tip, place.match.position.state);
      this.notes.pullBackTo(place.match.position.step);
      if (this.isFriendly && place.pendingTookBack) this.referee?.disqualify('a roll or a reveal was taken back');
    });
    Object.assign(this, place, { head: step });
  }

  /** For orders and stand-ins. A seat changes hands through `reseat`. */
  setHolders(holders: Holders): void {
    this.saving('That', () => this.writeHolders(holders));
    this.holders = holders;
  }

  /** The log notes the change. One that would show someone both sides' dials waits for the next round. */
  reseat(wanted: Holders): void {
    const { holders, note } = seatChange(this, wanted);
    // Redo is given up, since the undone steps may hold dials that one side has seen.
    const tip = note?.kind === 'seats' && guardsSecrets(this) ? this.head : this.tip;
    this.saving('That', () => {
      this.writeHolders(holders);
      if (note) this.notes.add(note);
      if (tip !== this.tip) this.movePointers(this.head, tip, this.match.position.state);
    });
    [this.holders, this.tip] = [holders, tip];
  }

  /** The log notes the change, since a friendly game allows what another does not. */
  setFriendly(isFriendly: boolean): void {
    if (isFriendly === this.isFriendly) return;
    this.saving('That', () => {
      this.sql.run('UPDATE games SET friendly = ? WHERE id = ?', Number(isFriendly), this.gameId);
      const text = `This is ${isFriendly ? 'now' : 'no longer'} a friendly game.`;
      noteInGame(this.sql, this.gameId, { kind: 'friendly', text });
    });
    this.isFriendly = isFriendly;
  }

  addSavePoint(name: string): void {
    this.saving('The save point', () =>
      this.sql.insert('save_points', { branch_id: this.id, step_id: this.head, name, created_at: now() }),
    );
  }

  /** The present block of the log is in memory, so a viewer who keeps up costs no inflating. */
  protected override eventsFrom(step: number): GameEvent[][] {
    const { block } = this.end;
    const from = blockStart(this.match.position.step);
    return step >= from ? block.slice(step - from) : super.eventsFrom(step);
  }

  private placeAt(id: number) {
    return this.steps.reading(() => {
      const { position, end } = this.steps.load(id);
      this.checked(position.state);
      const undone = id === this.tip ? [] : this.steps.path(this.tip, position.step + 1);
      if (id !== this.tip && undone[0]?.parent !== id) throw new Error('its undone steps are missing');
      const text = `Friendly game: play was taken back past a roll, draw, reveal or answer, from round ${undone.at(-1)?.round}.`;
      return {
        match: new Match(
          this.origin,
          position,
          (next, marks) => this.record(next, marks),
          (next) => this.steps.prepare(this.end, next),
        ),
        end,
        pendingTookBack: undone.some(({ reveals }) => reveals)
          ? { type: TOOK_BACK, text, rule: this.origin.game.tableRules.undo }
          : null,
      };
    });
  }

  private record(position: Position, marks: Marks): void {
    const { pendingTookBack: tookBack, end: parent } = this;
    const { game } = this.origin;
    const isNewRound = game.round(position.state) !== game.round(this.match.position.state);
    const promised = isNewRound ? promisedSeats(this) : null;
    const end = this.saving('The choice', () => {
      const stored = tookBack ? { ...position, events: [tookBack, ...position.events] } : position;
      // Undoing the step that holds this line must be logged in its turn, or undo could wipe the line out.
      const reveals = marks.reveals || tookBack !== null;
      const appended = this.steps.append(parent, stored, { ...marks, reveals });
      this.movePointers(appended.id, appended.id, position.state);
      this.referee?.judge(position);
      if (promised) {
        this.writeHolders(promised.holders);
        this.notes.add(promised.note);
      }
      return appended;
    });
    [this.end, this.pendingTookBack] = [end, null];
    this.head = this.tip = end.id;
    if (promised) this.holders = promised.holders;
  }

  /** A newcomer joins the campaign in the same transaction. */
  private writeHolders(holders: Holders): void {
    const seated = everyoneIn(this.holders);
    const newcomers = everyoneIn(holders).filter((name) => !seated.includes(name));
    if (newcomers.length > 0) new Campaigns(this.sql).welcome(this.campaignId, newcomers);
    this.sql.run('UPDATE branches SET holders = ? WHERE id = ?', JSON.stringify(holders), this.id);
  }

  private movePointers(head: number, tip: number, state: GameState): void {
    const { game } = this.origin;
    const result = resultColumn(game, state);
    const moved = this.sql.run(
      'UPDATE branches SET head = ?, tip = ?, round = ?, result = ?, played_at = ?, recency = ? WHERE id = ? AND head = ?',
      head,
      tip,
      game.round(state),
      result,
      now(),
      markAsPlayedLast(this.sql, this.campaignId),
      this.id,
      this.head,
    );
    if (moved === 0) throw new Error('this game has been played on elsewhere, so open it again');
    if (result)
      this.sql.run('UPDATE games SET counted_branch = ? WHERE id = ? AND counted_branch IS NULL', this.id, this.gameId);
  }

  private saving<T>(what: string, write: () => T): T {
    try {
      return this.sql.transaction(write);
    } catch (error) {
      throw new Error(`${what} could not be saved: ${causeOf(error)}.`, { cause: error });
    }
  }
}
