// A saved branch being watched. Everyone is a spectator of its stored states, and no rule is run.
import type { Position } from '@engine/match';
import { Refusal } from '@engine/refusal';
import { clamp } from '@shared/geometry/plane';
import type { GameEvent } from '@shared/play';
import type { Branch } from '../storage/branch';
import type { SavedGame } from '../storage/saved-game';
import type { SavedGames } from '../storage/saved-games';
import type { Log } from './log';
import { Session, type Extras, type TableControls } from './session';

export class ReplaySession extends Session {
  readonly whyNot = 'This is a replay.';
  override readonly startsPaused = true;
  readonly isOver: boolean;
  position: Pick<Position, 'step' | 'state'> & { id: number; round: number };
  private readonly path: ReturnType<Branch['path']>;
  private readonly eventsByStep: GameEvent[][];
  private readonly rounds: { round: number; step: number }[];

  constructor(readonly branch: Branch) {
    super();
    this.path = branch.path();
    this.eventsByStep = branch.logByStep().steps;
    this.rounds = this.path
      .filter(({ round }, step) => round !== this.path[step - 1]?.round)
      .map(({ round, step }) => ({ round, step }));
    this.isOver = this.game.result(branch.stateAt(branch.head)) !== null;
    this.position = this.positionAt(0);
  }

  override get canTakeStep(): boolean {
    return this.position.step < this.last;
  }

  logFor(): Log {
    const { branch, position } = this;
    return {
      step: position.step,
      since: (cursor) => {
        if (cursor) return { events: this.eventsAfter(cursor.step), logFrom: null, note: 0 };
        const { from, events } = branch.recentLog(position);
        return { events, logFrom: from, note: 0 };
      },
      before: (step) => branch.earlierLog(step),
    };
  }

  override extrasFor(): Extras {
    return { replay: { last: this.last, rounds: this.rounds, isOver: this.isOver } };
  }

  override takeStep(table: TableControls): GameEvent[] {
    const { step } = this.position;
    this.stepBy(1, table);
    return this.eventsAfter(step);
  }

  goTo(step: number, table: TableControls): void {
    this.position = this.positionAt(step);
    table.startEpoch();
  }

  /** To the next or the previous step that has something to show. Setting a secret dial has not. */
  stepBy(direction: 1 | -1, table: TableControls): void {
    let target = this.position.step + direction;
    while (target > 0 && target < this.last && this.eventsByStep[target]?.length === 0) target += direction;
    if (direction < 0) this.goTo(target, table);
    else this.position = this.positionAt(target);
  }

  branchOff(store: SavedGames): SavedGame {
    const { id, round, state } = this.position;
    if (this.game.result(state))
      throw new Refusal('The game is over at this step. Go back to play on from an earlier one.');
    return store.branchOff(this.branch, id, `From round ${round}`);
  }

  tryAgain(store: SavedGames, step: number): SavedGame {
    if (!this.isOver) throw new Refusal('Only a finished game can be tried again.');
    const at = this.path[step];
    if (!at || step === this.last) throw new Refusal(`The game has no decision at step ${step}.`);
    return store.retry(this.branch, at);
  }

  private get last(): number {
    return this.path.length - 1;
  }

  private eventsAfter(step: number): GameEvent[] {
    return this.eventsByStep.slice(step + 1, this.position.step + 1).flat();
  }

  private positionAt(wanted: number) {
    const stored = this.path[clamp(wanted, 0, this.last)];
    if (!stored) throw new Error('The game has no steps.');
    return { ...stored, state: this.branch.stateAt(stored.id) };
  }
}
