// A hunch ranks a move before any search, and plays it in a playout. The search learns what the move really does.
import type { BotMove } from '@engine/game';
import { gather } from '@engine/memory';
import { optionsWith } from '@engine/menu';
import type { MonopolyOption, Verb } from '@shared/battle-monopoly/decision';
import type { Situation } from '../common/scoring';

export interface Hunch extends BotMove {
  /** Roughly what it adds to the seat's lead, in dollars, against going on without it. */
  worth: number;
  /** How far that is usually wrong, if not as far as most. At 0 no search is to overrule it. */
  error?: number;
}

/** One thing that may be done at a decision, with a hunch for each way of doing it. */
export type Step = (situation: Situation) => Hunch[];

/** A rent widens a lead by more than itself, since a rival pays it. */
export const SWING = 1.8;

/** So sure a gain that no search need check it. */
export const PLAIN = 1000;

/** Asking by verb spares a playout the listing of all the rest. */
export const optionsFor = ({ decision }: Situation, ...verbs: Verb[]): MonopolyOption[] =>
  gather(verbs, (verb) => optionsWith(decision, verb));

/** A step for the options with these verbs. `weigher` is called only if there are any. */
export const weighing =
  (verbs: Verb[], weigher: (situation: Situation) => (option: MonopolyOption) => number): Step =>
  (situation) => {
    const options = optionsFor(situation, ...verbs);
    if (options.length === 0) return [];
    const worthOf = weigher(situation);
    return options.map((option) => ({ option: option.id, worth: worthOf(option) }));
  };

export const atWorth = (worth: number, ...verbs: Verb[]): Step => weighing(verbs, () => () => worth);
