import * as engine from '@engine/prompt';
import { DECLINE, type MonopolyDecision, type MonopolyOption, type Verb } from '@shared/battle-monopoly/decision';
import type { Frame } from './frames';

export type Offer = engine.Offer<MonopolyOption, Frame>;
export type Entry = engine.Entry<MonopolyOption, Frame>;
export type Section = engine.Section<MonopolyOption, Frame>;
export type Prompt = engine.Prompt<MonopolyDecision, Frame>;

export const decline = (label: string, effects: Frame[] = []): Offer => ({
  id: DECLINE,
  verb: 'decline',
  label,
  effects,
});

export const offerUnless = engine.offerUnless<MonopolyOption, Frame>;

/** A section that is listed only if somebody looks for one of its verbs. */
export const section = (verbs: readonly Verb[], entries: () => Entry[], around?: Section['around']): Section => ({
  verbs,
  entries,
  around,
});

/** For a section whose entries leave the question open. */
export const askingAgain = (question: Frame) => (effects: Frame[]) => [...effects, question];

/** Entries that leave the question open: it is asked again once they have resolved. */
export const thenAskAgain = (entries: Entry[], question: Frame): Entry[] =>
  entries.map((entry) => engine.mapEffects<Entry, Frame>(entry, askingAgain(question)));
