// Which game squads are judged for, in the builder and as they are imported.
import type { SavedSquad, Verdict } from '@shared/x-wing/squad';
import { USUAL_POINTS } from '@shared/x-wing/dogfight';
import { create } from 'zustand';

/** With `points` it is a dogfight of that total, where every card costs what is printed. Without, it is the Trench Run. */
export const usePurpose = create<{ points?: number }>(() => ({}));

export const buildFor = (points: number | undefined): void => usePurpose.setState({ points });

export const costOf = (verdict: Verdict, points: number | undefined): number =>
  points === undefined ? verdict.scenarioPoints : verdict.points;

/** For a squad that will not do for the game in hand, but would for the usual dogfight. */
export const otherUseOf = ({ problems, fitsDogfight }: Pick<SavedSquad, 'problems' | 'fitsDogfight'>): string | null =>
  problems.length > 0 && fitsDogfight ? `It is ready for a dogfight of ${USUAL_POINTS} points.` : null;

export const purposeInWords = (points: number | undefined): string =>
  points === undefined ? 'the Trench Run' : `a dogfight of ${points} points`;
