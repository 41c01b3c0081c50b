// Plays a challenge to its end, as a bot or a thoughtless person would.
import { botChoice, choiceFor } from '@engine/bot-seats';
import { Match } from '@engine/match';
import type { Best } from '@shared/challenges';
import type { Choice, Level } from '@shared/play';
import type { XWingDecision } from '@shared/x-wing/decision';
import type { Scenario } from '@shared/x-wing/scenario';
import { scenarioGame } from '../scenarios/file';

type Player = (match: Match, decision: XWingDecision) => Choice;

const bot =
  (level: Level): Player =>
  (match, decision) =>
    botChoice(match, decision, level);

/** It flies the straight nearest this speed, or keeps its lane, and otherwise presses Enter. */
const straight =
  (speed: number): Player =>
  (match, decision) => {
    const gap = (dial = '') => Math.abs((Number(dial.split('-')[1]) || 0) - speed);
    const [ahead] = decision.options
      .filter(({ dial }) => decision.kind === 'plan' && dial?.startsWith('straight'))
      .toSorted((one, other) => gap(one.dial) - gap(other.dial));
    const [entered] = match.game.preselect(match.viewFor(decision.seat), decision);
    return choiceFor(decision, { option: ahead?.id ?? entered ?? decision.options[0]!.id });
  };

export const THOUGHTLESS: Record<string, Player> = {
  random: bot('random'),
  'straight 1': straight(1),
  'straight 2': straight(2),
  'flat out': straight(5),
};

export const PLAYERS: Record<string, Player> = { ...THOUGHTLESS, cadet: bot('cadet'), ace: bot('ace') };

export interface Try {
  won: Best | null;
  rounds: number;
  /** What a person would have been asked, with a dial for each ship, and all other choices. */
  asked: number;
  unasked: number;
  choices: Choice[];
}

const MOST_CHOICES = 5000;

export function tryChallenge(scenario: Scenario, seed: number, player: Player, botMemory = {}): Try {
  const { side, opponent } = scenario.challenge!;
  const match = new Match({ game: scenarioGame, setup: { scenario }, seed, botMemory });
  const choices: Choice[] = [];
  let [asked, unasked] = [0, 0];
  while (!match.result) {
    if (choices.length > MOST_CHOICES) throw new Error('The game stalled.');
    const decision = match.waiting[0] as XWingDecision;
    const isOwn = match.seat(decision.seat).side === side;
    const choice = (isOwn ? player : bot(opponent))(match, decision);
    const dials = (choice.payload as { dials?: object } | undefined)?.dials;
    if (isOwn && !decision.routine) asked += dials ? Object.keys(dials).length : 1;
    else unasked++;
    match.choose(choice);
    choices.push(choice);
  }
  const { state } = match.position;
  return { won: match.game.challenges!.winIn(state), rounds: match.game.round(state), asked, unasked, choices };
}
