// Sorts a decision's options between the panel's list, the board and the screens.
import type { OptionOdds, Reach } from '@shared/battle-monopoly/aids';
import {
  DECLINE,
  SIDE_VERBS,
  type MonopolyDecision,
  type MonopolyOption,
  type Verb,
} from '@shared/battle-monopoly/decision';
import type { Barred } from '@shared/play';
import { percent } from '@shared/words';
import type { Figure } from '../../ui/OptionList';
import type { MonopolyUpdate } from './state';

/** These are offered on a screen of their own, and left out of the list. */
const ELSEWHERE: readonly Verb[] = [...Object.values(SIDE_VERBS).flat(), 'roundLimit', 'bankrupt'];

/** Options that only differ in where they lead. */
export const isDestination = ({ verb }: MonopolyOption): boolean =>
  verb === 'jump' || verb === 'shuttle' || verb === 'landspeeder';

export const isListed = ({ kind }: MonopolyDecision, { verb }: MonopolyOption): boolean =>
  kind === 'mortgagesReceived' || !ELSEWHERE.includes(verb);

export const listedOptions = (decision: MonopolyDecision): MonopolyOption[] =>
  decision.options.filter((option) => isListed(decision, option));

/** In a sale, passing has a button of its own while the main one would spend. */
export const passBeside = (
  { kind, options }: MonopolyDecision,
  selected?: MonopolyOption,
): MonopolyOption | undefined =>
  (kind === 'buy' || kind === 'auction') && selected?.id !== DECLINE
    ? options.find(({ id }) => id === DECLINE)
    : undefined;

export const figureOf = (odds: OptionOdds | undefined): Figure | undefined =>
  odds && { value: percent(odds.chance), caption: odds.of };

export const optionsAt = (decision: MonopolyDecision | undefined, space: number): MonopolyOption[] =>
  decision?.options.filter((option) => option.space === space && isDestination(option)) ?? [];

/** Where the dice may lead, if there is only one way to roll them. The TV has no selected option to go by. */
export function soleReach({ options }: MonopolyDecision, reach: Record<string, Reach>): Reach | undefined {
  const [only, other] = options.filter(({ id }) => id in reach);
  return only && !other ? reach[only.id] : undefined;
}

/** An option or a form, or a barred one, which has its `reason` and `rule`. */
export type Entry = Barred<MonopolyOption> | (MonopolyOption & { reason?: undefined });

/** The entry that does one of these things, on this space if one is given. */
export function entryFor(decision: MonopolyDecision, verbs: readonly Verb[], space?: number): Entry | undefined {
  return [...decision.options, ...decision.forms, ...decision.barred].find(
    (entry) => verbs.includes(entry.verb) && (space === undefined || entry.space === space),
  );
}

/** For a spectator, who is shown the open question's list and not what its screens hold. */
export const withListedQuestion = (update: MonopolyUpdate): MonopolyUpdate =>
  update.question ? { ...update, question: { ...update.question, options: listedOptions(update.question) } } : update;
