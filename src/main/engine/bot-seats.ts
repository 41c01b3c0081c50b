import type { Choice, Decision, Level } from '@shared/play';
import { isKeyed, offshootOf, pickOne, seededChance, type Chance } from './chance';
import type { Bot, BotMove, SearchBriefing } from './game';
import type { Match } from './match';

export const randomBot: Bot = {
  choose: ({ decision, chance }) => ({ option: pickOne(chance, decision.options).id }),
};

/** A bot's own generator, new at each step, so that a resumed game goes on as it would have. */
export function botChance({ game, seed, position: { state, step } }: Match): Chance {
  const chance = game.hidden.chanceIn(state);
  // The seed could be found from the computer's moves, and would then give away its dials.
  return isKeyed(chance) ? offshootOf(chance, step + 1) : seededChance(seed, step + 1);
}

export const choiceFor = (decision: Decision, move: BotMove): Choice => ({
  seat: decision.seat,
  decision: decision.id,
  ...move,
});

export const briefingFor = (match: Match, decision: Decision): SearchBriefing => ({
  decision,
  view: () => match.viewFor(decision.seat),
  seen: () => match.game.hidden.seenBy(match.position.state, match.seat(decision.seat).side),
  chance: botChance(match),
  memory: match.botMemory,
});

export const botChoice = (match: Match, decision: Decision, level: Level): Choice =>
  choiceFor(decision, match.game.bots[level].choose(briefingFor(match, decision)));
