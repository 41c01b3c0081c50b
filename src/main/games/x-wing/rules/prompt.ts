import * as engine from '@engine/prompt';
import { DECLINE, type XWingDecision, type XWingOption } from '@shared/x-wing/decision';
import type { Ship } from '@shared/x-wing/table';
import type { Frame } from './frames';

export type Offer = engine.Offer<XWingOption, Frame>;
export type Entry = engine.Entry<XWingOption, Frame>;
export type Section = engine.Section<XWingOption, Frame>;
export type Prompt = engine.Prompt<XWingDecision, Frame>;

export { isOffer } from '@engine/prompt';

/** A question for the seat that flies this ship. */
export const askAbout = ({ seat, id }: Ship, question: Omit<Prompt, 'seat' | 'ship'>): Prompt[] => [
  { seat, ship: id, ...question },
];

export const decline = (label: string, effects: Frame[] = []): Offer => ({
  id: DECLINE,
  verb: DECLINE,
  label,
  effects,
});

export const withEffects = <E extends Entry>(entry: E, before: Frame[], after: Frame[]): E =>
  engine.mapEffects<E, Frame>(entry, (effects) => [...before, ...effects, ...after]);

export const offerUnless = engine.offerUnless<XWingOption, Frame>;
