// What a question frame offers. Prompts are worked out on demand and never stored.
import type { Barred, Decision, Option, Reason } from '@shared/play';

export type Offer<O extends Option, Frame> = O & { effects: Frame[] };

/** A free-form choice. `read` throws a `Refusal` for a bad payload. */
export type Form<O extends Option, Frame> = O & { read: (payload: unknown) => Frame[] };

export type Entry<O extends Option, Frame> = Offer<O, Frame> | Form<O, Frame> | Barred<O>;

export type Prompt<D extends Decision, Frame> = Omit<D, 'id' | 'options' | 'forms' | 'barred'> & {
  entries: Entry<D['options'][number], Frame>[];
  /** Its one remaining option is too weighty to be taken unasked. */
  isAlwaysAsked?: boolean;
};

/** A prompt that is always asked, and so need not be worked out until somebody looks at it. */
export interface Deferred<P> extends Pick<Decision, 'seat' | 'optional'> {
  ask(): P;
}

export const isOffer = <E extends Option>(entry: E): entry is Extract<E, { effects: unknown }> => 'effects' in entry;
export const isForm = <E extends Option>(entry: E): entry is Extract<E, { read: unknown }> => 'read' in entry;
export const isBarred = <E extends Option>(entry: E): entry is Extract<E, { reason: string }> => 'reason' in entry;

/** The same entry, with whatever it would do passed through `change`. */
export function mapEffects<E extends Option, Frame>(entry: E, change: (effects: Frame[]) => Frame[]): E {
  const { effects, read } = entry as Partial<Offer<Option, Frame> & Form<Option, Frame>>;
  // A spread is several times slower here, where entries come in many shapes.
  if (effects) return Object.assign({}, entry, { effects: change(effects) });
  return read ? { ...entry, read: (payload: unknown) => change(read(payload)) } : entry;
}

export function offerUnless<O extends Option, Frame>(why: Reason | null, option: O, effects: Frame[]): Entry<O, Frame> {
  return why === null ? Object.assign({}, option, { effects }) : Object.assign({}, option, why);
}

/** A prompt's entries as a decision lists them. They still hold what they would do. */
export function sortedEntries(entries: Entry<Option, unknown>[]) {
  const options: Offer<Option, unknown>[] = [];
  const forms: Form<Option, unknown>[] = [];
  const barred: Barred[] = [];
  for (const entry of entries) {
    if (isOffer(entry)) options.push(entry);
    else if (isForm(entry)) forms.push(entry);
    else barred.push(entry);
  }
  return { options, forms, barred };
}

/** The same, as plain data. */
export function listedEntries(entries: Entry<Option, unknown>[]): Pick<Decision, 'options' | 'forms' | 'barred'> {
  const { options, forms, barred } = sortedEntries(entries);
  return {
    options: options.map(({ effects: _effects, ...option }) => option),
    forms: forms.map(({ read: _read, ...form }) => form),
    barred,
  };
}
