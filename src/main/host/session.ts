// What is on a table: a game, a lesson or a replay. A session knows nothing of connections or timing.
import type { Game, GameState } from '@engine/game';
import type { CheckBeforeSave, Position } from '@engine/match';
import { remembered } from '@engine/memory';
import { Refusal } from '@engine/refusal';
import type { Clock } from '@shared/clock';
import type { Decision, GameEvent, GameTypes, Reason, SeatId, Side, Suggestion } from '@shared/play';
import type { CommandName, CommandParams, Update } from '@shared/protocol/table';
import type { Branch } from '../storage/branch';
import type { Log } from './log';

/** The viewer who gives a command, or whose update is being made. */
export interface Caller {
  /** The host's own screen, on the computer that holds every secret. */
  isHost: boolean;
  /** Whose secrets they are shown. */
  side: Side | null;
  holds(seat: SeatId): boolean;
  hides(decision: Decision): boolean;
}

/** What a session needs of its table while it changes. */
export interface TableControls {
  /** Throws if a state cannot be shown. Such a state is never saved, or the game could not be opened again. */
  check: CheckBeforeSave;
  /** Says that play has gone back or jumped, so every viewer needs the log afresh. */
  startEpoch(): void;
  lowerCurtains(): void;
  /** What the person who holds this seat is at the table with. */
  whoIsAt(seat: SeatId): 'screen' | 'program' | 'nobody';
}

export type Commands = {
  [Name in CommandName]?: (params: CommandParams<Name>, caller: Caller, table: TableControls) => void;
};

export type SideView = Pick<Update, 'view' | 'aids'>;
export type Extras = Partial<
  Pick<Update, 'history' | 'consent' | 'interventions' | 'handovers' | 'replay' | 'lesson' | 'orders'>
>;

/** What a table needs of a session that has a finishing time. */
interface Timed {
  readonly shown: Clock | null;
  readonly wait: number | null;
  keepTime(check: CheckBeforeSave): void;
}

/** What a table needs of a session in which the computer thinks ahead. */
interface Thinking {
  keepUp(mayStart: boolean): void;
  stop(): void;
}

/** Left as they are, its methods describe something that can only be watched. */
export abstract class Session {
  abstract readonly branch: Branch;
  abstract readonly position: Pick<Position, 'step' | 'state'>;
  /** Why a command that is not among `commands` is refused. */
  abstract readonly whyNot: string;
  readonly commands: Commands = {};
  /** False if the branch is only in memory. */
  readonly isSaved: boolean = true;
  readonly startsPaused: boolean = false;
  readonly timekeeper?: Timed;
  readonly thinker?: Thinking;
  private readonly views = new WeakMap<GameState, Map<Side | null, SideView>>();

  abstract logFor(caller: Caller): Log;

  get game(): Game {
    return this.branch.origin.game;
  }

  /** The decisions that hold the game up, whoever makes them. */
  get waiting(): Decision[] {
    return [];
  }

  /** The seat whose choice `takeStep` makes. */
  get automatic(): SeatId | null {
    return null;
  }

  get canTakeStep(): boolean {
    return this.automatic !== null;
  }

  /** People are being asked to agree to an undo or a redo, and the table makes no move meanwhile. */
  get isAsking(): boolean {
    return false;
  }

  /** Ends that request if it can no longer be met, and says whether it has. */
  reviewRequest(_table: TableControls): boolean {
    return false;
  }

  /** Takes one step that needs no person, and gives its events. A bot's move is dropped unless it `isWanted` still. */
  takeStep(_table: TableControls, _isWanted: () => boolean): Promise<GameEvent[]> | GameEvent[] {
    return [];
  }

  /** For a choice that was saved unchecked. It goes back to the step with this id, and throws, if the check fails. */
  backOutUnlessShowable(_head: number, _table: TableControls): void {}

  /** Whether a viewer may hold this seat. */
  isForPeople(_seat: SeatId): boolean {
    return false;
  }

  /** What people can decide now, on both sides. `side` is the one whose drafted moves count as made. */
  decisionsFor(_side: Side | null): Decision[] {
    return [];
  }

  /** Aids are costly, so each side's are worked out once for a state, however many viewers want them. */
  viewFor(side: Side | null, state = this.position.state): SideView {
    const known = remembered(this.views, state, () => new Map<Side | null, SideView>());
    return remembered(known, side, () => {
      const view = this.game.view(state, side);
      return { view, aids: this.game.aids(view) };
    });
  }

  /** The decision with its `ranking`, in a session that ranks options. */
  ranked(decision: Decision, _view: GameTypes['view']): Decision {
    return decision;
  }

  extrasFor(_caller: Caller): Extras {
    return {};
  }

  answer(view: GameTypes['view'], decisions: Decision[], question: unknown): unknown {
    return this.game.answer(view, decisions, question);
  }

  suggest(_decision: Decision): Promise<Suggestion> | Suggestion {
    throw this.refusal(this.whyNot);
  }

  /** For what the table itself does not allow, such as acting for someone else. */
  reason(reason: string): Reason {
    return { reason, rule: this.game.tableRules.outOfTurn };
  }

  refusal(reason: string): Refusal {
    return new Refusal(this.reason(reason));
  }
}
