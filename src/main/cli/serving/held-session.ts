import type { Decision, Side } from '@shared/play';
import { GameSession } from '../../host/game-session';
import type { Commands } from '../../host/session';

/** A saved game that people can sit down at and look at, but not play until it is released. */
export class HeldSession extends GameSession {
  declare commands: Commands;
  declare whyNot: string;
  private released: Pick<GameSession, 'commands' | 'whyNot'> | null = null;

  hold(): void {
    this.released ??= { commands: this.commands, whyNot: this.whyNot };
    [this.commands, this.whyNot] = [{}, 'Play starts once every seat is taken.'];
  }

  release(): void {
    Object.assign(this, this.released);
    this.released = null;
  }

  override decisionsFor(side: Side | null): Decision[] {
    return this.released ? [] : super.decisionsFor(side);
  }
}
