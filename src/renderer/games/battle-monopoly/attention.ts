// Which options belong in the decision panel's list, and which the board can pick.
import { SIDE_VERBS, type MonopolyDecision, type MonopolyOption, type Verb } from '@shared/battle-monopoly/decision';
import type { Hands } from './state';

const ELSEWHERE: readonly Verb[] = [...Object.values(SIDE_VERBS).flat(), 'roundLimit', 'bankrupt'];

/** Options that only differ in where they lead. */
export const isDestination = ({ verb }: MonopolyOption): boolean =>
  verb === 'jump' || verb === 'shuttle' || verb === 'landspeeder';

export const isListed = ({ kind }: MonopolyDecision, { verb }: MonopolyOption): boolean =>
  kind === 'mortgagesReceived' || !ELSEWHERE.includes(verb);

export const optionsAt = (decision: MonopolyDecision | undefined, space: number): MonopolyOption[] =>
  decision?.options.filter((option) => option.space === space && isDestination(option)) ?? [];

export const previewedOption = ({ hoveredOption, option }: Hands): MonopolyOption | null => hoveredOption ?? option;

export const pointedSpace = ({ hoveredSpace, pinnedSpace }: Hands): number | null => hoveredSpace ?? pinnedSpace;

/** An option, form or barred option, by what it would do and where. */
export function entryFor(
  decision: MonopolyDecision,
  verbs: readonly Verb[],
  space?: number,
): (MonopolyOption & { reason?: string }) | undefined {
  return [...decision.options, ...decision.forms, ...decision.barred].find(
    (entry) => verbs.includes(entry.verb) && (space === undefined || entry.space === space),
  );
}
