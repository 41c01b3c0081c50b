import { seededChance } from '@engine/chance';
import type { Level, Side } from '@shared/play';
import type { Dial } from '@shared/x-wing/table';
import { trenchRun } from '../..';
import type { Scenario } from '../../testing/scenario';

const memory = {};

/** What a bot is told of the waiting decision, or of this side's. */
export function briefing(game: Scenario, side?: Side) {
  const sideOf = (seat: string) => game.view().seats.find(({ id }) => id === seat)!.side;
  const decision = game.decisions.find(({ seat, optional }) => !optional && (!side || sideOf(seat) === side))!;
  const seen = () => trenchRun.hidden.seenBy(game.state, sideOf(decision.seat));
  return { decision, view: () => game.view(sideOf(decision.seat)), seen, chance: seededChance(1), memory };
}

export const moveOf = (level: Level, game: Scenario) => trenchRun.bots[level].choose(briefing(game));

export function dialsOf(level: Level, game: Scenario, side: Side): Record<string, Dial> {
  const { payload } = trenchRun.bots[level].choose(briefing(game.begin('planning'), side));
  return (payload as { dials: Record<string, Dial> }).dials;
}

export function playWhile(level: Level, game: Scenario, goesOn: () => boolean): Scenario {
  while (game.phase !== 'over' && goesOn()) {
    const { option, payload } = moveOf(level, game);
    game.choose(option, payload);
  }
  return game;
}

/** Plays both sides until `count` rounds have ended, or until a target is to be chosen, which would need dice. */
export function flyRounds(level: Level, game: Scenario, count = 1): Scenario {
  const end = game.begin('planning').now.table.round + count;
  return playWhile(level, game, () => game.now.table.round < end && game.phase !== 'combat');
}
