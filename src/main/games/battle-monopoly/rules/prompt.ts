import * as engine from '@engine/prompt';
import { DECLINE, type MonopolyDecision, type MonopolyOption } from '@shared/battle-monopoly/decision';
import type { Frame } from './frames';

export type Offer = engine.Offer<MonopolyOption, Frame>;
export type Entry = engine.Entry<MonopolyOption, Frame>;
export type Prompt = engine.Prompt<MonopolyDecision, Frame>;

export const decline = (label: string, effects: Frame[] = []): Offer => ({
  id: DECLINE,
  verb: 'decline',
  label,
  effects,
});

export const offerUnless = engine.offerUnless<MonopolyOption, Frame>;

/** Entries that leave the question open: it is asked again once they have resolved. */
export const thenAskAgain = (entries: Entry[], question: Frame): Entry[] =>
  entries.map((entry) => engine.mapEffects<Entry, Frame>(entry, (effects) => [...effects, question]));
