// What a bot is asked. It is sent what its seat sees, and never the game's secrets.
import { briefingFor } from '@engine/bot-seats';
import type { Chance } from '@engine/chance';
import type { BotMove, GameState } from '@engine/game';
import type { Match } from '@engine/match';
import type { Advice, Decision, GameTypes, Level, Suggestion } from '@shared/play';
import { gameById } from '../games/registry';
import { shareFor, type Errand } from './sharing';

export interface BotRequest {
  game: string;
  level: Level;
  decision: Decision;
  view: GameTypes['view'];
  seen: GameState;
  chance: Chance;
  /** The move is for a person to consider, and comes as `ace`'s advice. */
  advises?: boolean;
  /** How to spread a search over threads. */
  errand?: Errand;
}

/** Runs `thinkAbout`, usually on another thread. After an abort, it may fail instead of answering. */
export type Think = (request: BotRequest, signal?: AbortSignal) => Promise<BotMove | Advice>;

/** These levels can take seconds over a move. The others answer at once. */
export const searches = (level: Level | null | undefined): boolean => level === 'veteran' || level === 'ace';

export function botRequest(match: Match, decision: Decision, level: Level): BotRequest {
  const { view, seen, chance } = briefingFor(match, decision);
  return { game: match.game.id, level, decision, view: view(), seen: seen(), chance };
}

/** It lasts as long as the bots' thread, which ends when a game is left. */
const memory = {};

export function thinkAbout(request: BotRequest): BotMove | Advice {
  const { game, level, decision, view, seen, chance, advises, errand } = request;
  const { bots } = gameById(game);
  const isWholePlan = level === 'ace' && decision.secret && decision.options.length > 1;
  const briefing = {
    decision,
    view: () => view,
    seen: () => seen,
    chance,
    memory,
    share: errand && shareFor(errand, isWholePlan),
  };
  return advises ? bots.ace.advise(briefing) : bots[level].choose(briefing);
}

/** What `ace` would do in this seat, from this seat's view. It changes nothing. */
export async function suggestionFor(match: Match, decision: Decision, think: Think): Promise<Suggestion> {
  const advice = await think({ ...botRequest(match, decision, 'ace'), advises: true });
  const offered = [...decision.options, ...decision.forms].find(({ id }) => id === advice.option);
  if (!offered || !('reason' in advice)) throw new Error('The computer suggested a move that is not on offer.');
  return { ...advice, label: advice.label ?? offered.label };
}
