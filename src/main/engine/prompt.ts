// What a question frame offers. Prompts are worked out on demand and never stored.
import type { Barred, Decision, Option, Reason } from '@shared/play';

export type Offer<O extends Option, Frame> = O & { effects: Frame[] };

/** A free-form choice. `read` throws a `Refusal` for a bad payload. */
export type Form<O extends Option, Frame> = O & { read: (payload: unknown) => Frame[] };

export type Entry<O extends Option, Frame> = Offer<O, Frame> | Form<O, Frame> | Barred<O>;

/** A run of a prompt's entries. */
export interface Section<O extends Option, Frame> {
  /** A function is called when they are first wanted, and must only read the table. */
  entries: Entry<O, Frame>[] | (() => Entry<O, Frame>[]);
  /** Every verb that it may offer, if that is known. It is empty if all its entries are barred. */
  verbs?: readonly string[];
  /** Adds to the effects of whichever entry is chosen. */
  around?(effects: Frame[]): Frame[];
  /** Its offers as plain data, once a decision has listed them. */
  options?: Option[];
}

export type Prompt<D extends Decision, Frame> = Omit<D, 'id' | 'options' | 'forms' | 'barred'> & {
  entries: Entry<D['options'][number], Frame>[];
  /** Listed after `entries`. */
  sections?: Section<D['options'][number], Frame>[];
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

/** `option` itself becomes the entry, so it must be a new object. */
export function offerUnless<O extends Option, Frame>(why: Reason | null, option: O, effects: Frame[]): Entry<O, Frame> {
  return why === null ? Object.assign(option, { effects }) : Object.assign(option, why);
}
