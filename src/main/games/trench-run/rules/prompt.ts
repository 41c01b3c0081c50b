// What a question frame offers. Prompts are worked out on demand and never stored.
import type { Barred } from '@shared/play';
import { DECLINE, type TrenchDecision, type TrenchOption } from '@shared/trench-run/decision';
import type { Frame } from './frames';

export type Offer = TrenchOption & { effects: Frame[] };

/** A free-form choice. `read` throws a `Refusal` for a bad payload. */
export type Form = TrenchOption & { read: (payload: unknown) => Frame[] };

export type Entry = Offer | Form | Barred<TrenchOption>;

export type Prompt = Omit<TrenchDecision, 'id' | 'options' | 'forms' | 'barred'> & { entries: Entry[] };

export const isOffer = (entry: Entry): entry is Offer => 'effects' in entry;
export const isForm = (entry: Entry): entry is Form => 'read' in entry;
export const isBarred = (entry: Entry): entry is Barred<TrenchOption> => 'reason' in entry;

export const decline = (label: string, effects: Frame[] = []): Offer => ({
  id: DECLINE,
  verb: DECLINE,
  label,
  effects,
});

export function withEffects<E extends Entry>(entry: E, before: Frame[], after: Frame[]): E {
  if (isOffer(entry)) return { ...entry, effects: [...before, ...entry.effects, ...after] };
  if (isForm(entry)) return { ...entry, read: (payload: unknown) => [...before, ...entry.read(payload), ...after] };
  return entry;
}

export function offerUnless(reason: string | null, option: TrenchOption, effects: Frame[]): Entry {
  return reason === null ? { ...option, effects } : { ...option, reason };
}
