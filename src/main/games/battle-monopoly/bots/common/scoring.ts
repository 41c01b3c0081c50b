// Everything is scored in dollars, so that unlike things can be compared.
import { best, type Chance } from '@engine/chance';
import type { Briefing } from '@engine/game';
import { sum } from '@engine/statistics';
import type { MonopolyDecision, MonopolyOption, Verb } from '@shared/battle-monopoly/decision';
import { playerIn, type Player } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';

/** What a bot has before it at one decision. */
export interface Situation {
  view: View;
  me: Player;
  decision: MonopolyDecision;
  chance: Chance;
}

export function situationIn({ decision, view: look, chance }: Briefing<View, MonopolyDecision>): Situation {
  const view = look();
  return { view, me: playerIn(view, decision.seat), decision, chance };
}

export const ACTIONS: Verb[] = ['attack', 'duel', 'dogfight', 'arrest', 'train', 'free', 'sabotage', 'blockade'];

export type Scorer = (option: MonopolyOption) => number;

export const mean = (amounts: readonly number[]): number => sum(amounts) / Math.max(1, amounts.length);

export const clamp = (amount: number, least: number, most: number): number => Math.max(least, Math.min(most, amount));

export const costOf = ({ cash = 0 }: MonopolyOption): number => -cash;

export const offered = ({ decision }: Situation, ...verbs: Verb[]): MonopolyOption[] =>
  decision.options.filter(({ verb }) => verbs.includes(verb));

/** The best option with one of these verbs, unless none scores above zero. */
export function worthwhile(situation: Situation, verbs: Verb[], scoreOf: Scorer): MonopolyOption | undefined {
  const useful = offered(situation, ...verbs)
    .map((option) => ({ option, score: scoreOf(option) }))
    .filter(({ score }) => score > 0);
  return useful.length > 0 ? best(situation.chance, useful, ({ score }) => score).option : undefined;
}

/** Rent leaps at the third fighter, so the first two are judged by where they lead. */
export const RENT_LEAP = 3;
export const fighterGoal = (fighters: number): number => Math.max(RENT_LEAP, fighters + 1);
