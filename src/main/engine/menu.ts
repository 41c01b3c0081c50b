// A prompt's entries come in sections, and a section is worked out only when somebody looks into it.
// A person is shown them all. A playout mostly wants one option, and so skips the measuring and wording of the rest.
import type { Barred, Decision, Option } from '@shared/play';
import { isBarred, isForm, isOffer, type Entry, type Form, type Offer, type Section } from './prompt';

type Lists = Pick<Decision, 'options' | 'forms' | 'barred'>;
type AnySection<Frame = unknown> = Section<Option, Frame>;

export function entriesIn<O extends Option, Frame>(section: Section<O, Frame>): Entry<O, Frame>[] {
  if (typeof section.entries === 'function') section.entries = section.entries();
  return section.entries;
}

/** Those that may offer something, with the ones that cost nothing to look into first. */
function readiestFirst<Frame>(sections: AnySection<Frame>[]): AnySection<Frame>[] {
  if (sections.length === 1) return sections;
  const ready = sections.filter(({ entries }) => typeof entries !== 'function');
  for (const section of sections)
    if (typeof section.entries === 'function' && section.verbs?.length !== 0) ready.push(section);
  return ready;
}

const completed = <Frame>({ around }: AnySection<Frame>, effects: Frame[]) => around?.(effects) ?? effects;

/** The effects of a menu that leaves no choice, or null if it leaves one. */
export function forcedEffects<Frame>(sections: AnySection<Frame>[]): Frame[] | null {
  let forced: Frame[] | null = null;
  for (const section of readiestFirst(sections)) {
    for (const entry of entriesIn(section)) {
      if (isBarred(entry)) continue;
      if (forced || !isOffer(entry)) return null;
      forced = completed(section, entry.effects);
    }
  }
  return forced ?? [];
}

export function chosenEffects<Frame>(sections: AnySection<Frame>[], option: string, payload: unknown): Frame[] {
  for (const section of readiestFirst(sections)) {
    for (const entry of entriesIn(section)) {
      if (entry.id === option && !isBarred(entry))
        return completed(section, isForm(entry) ? entry.read(payload) : entry.effects);
    }
  }
  throw new Error(`"${option}" is not on offer.`);
}

const withoutEffects = ({ effects: _effects, ...option }: Offer<Option, unknown>): Option => option;
const withoutReader = ({ read: _read, ...form }: Form<Option, unknown>): Option => form;

/** The entries as a decision lists them: plain data, without what they would do. */
export function listsOf(sections: AnySection[]): Lists {
  const lists: Lists = { options: [], forms: [], barred: [] };
  for (const section of sections) {
    const entries = entriesIn(section);
    if (entries.length === 0) continue;
    const options = section.options ?? [];
    for (const entry of entries) {
      if (isOffer(entry)) {
        if (!section.options) options.push(withoutEffects(entry));
      } else if (isForm(entry)) lists.forms.push(withoutReader(entry));
      else lists.barred.push(entry);
    }
    section.options = options;
    for (const option of options) lists.options.push(option);
  }
  return lists;
}

/** The same lists for a sandbox, each worked out when it is first read. Nothing is taken out of an entry. */
export class LazyLists implements Lists {
  #options: Option[] | undefined;
  readonly #sections: AnySection[];

  constructor(sections: AnySection[]) {
    this.#sections = sections;
  }

  #pick(mayHold: (verbs: readonly string[]) => boolean, isWanted: (entry: Option) => boolean): Option[] {
    const found: Option[] = [];
    for (const section of this.#sections) {
      if (section.verbs && !mayHold(section.verbs)) continue;
      for (const entry of entriesIn(section)) if (isWanted(entry)) found.push(entry);
    }
    return found;
  }

  get options(): Option[] {
    return (this.#options ??= this.#pick((verbs) => verbs.length > 0, isOffer));
  }

  get forms(): Option[] {
    return this.#pick((verbs) => verbs.length > 0, isForm);
  }

  get barred(): Barred[] {
    return this.#pick(() => true, isBarred) as Barred[];
  }

  /** Every option with this verb, and perhaps others. */
  optionsAround(verb: string): Option[] {
    return this.#options ?? this.#pick((verbs) => verbs.includes(verb), isOffer);
  }
}

/** A decision's options with this verb. In a sandbox, the sections of other verbs are left unlisted. */
export function optionsWith<O extends Option & { verb: string }>(decision: { options: O[] }, verb: O['verb']): O[] {
  const options = decision instanceof LazyLists ? (decision.optionsAround(verb) as O[]) : decision.options;
  return options.filter((option) => option.verb === verb);
}
