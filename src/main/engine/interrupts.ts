// Runs a game's stack of frames: effects resolve, and questions wait for a choice unless it is forced.
import type { Choice, Decision, SeatId } from '@shared/play';
import type { ChartEvent } from './chart';
import { attachment } from './memory';
import {
  isBarred,
  isForm,
  isOffer,
  listedEntries,
  sortedEntries,
  type Deferred,
  type Entry,
  type Prompt,
} from './prompt';

const MAX_FRAMES = 10_000;

interface Typed {
  type: string;
}

/** A choice, whichever decision it names. */
export type Move = Omit<Choice, 'decision'>;

/** The part of a statechart's context that interrupts need. */
export interface Interruptible<Frame> {
  /** Newest first. */
  stack: Frame[];
  choicesMade: Record<SeatId, number>;
}

/** The member of a union of frames that has this type, though it may have several. */
export type Narrowed<Frame, Type> = Frame extends { type: infer Types } ? (Type extends Types ? Frame : never) : never;

export type Handlers<Play, Frame extends Typed, Outcome> = {
  [Type in Frame['type']]: (play: Play, frame: Narrowed<Frame, Type>) => Outcome;
};

/** The frames resolve in the order given, before anything already waiting. */
export function interrupt<Play extends Interruptible<unknown>>(play: Play, ...frames: Play['stack']): void {
  play.stack.unshift(...frames);
}

function replaceQuestion<Frame>(play: Interruptible<Frame>, effects: Frame[]): void {
  play.stack.splice(0, 1, ...effects);
}

function renewDecisionIds({ choicesMade }: Interruptible<unknown>, seats: SeatId[]): void {
  for (const seat of seats) choicesMade[seat] = (choicesMade[seat] ?? 0) + 1;
}

/** A choice replaces the question on top. An intervention goes above it, and makes its seats' decisions stale. */
export function receive<Frame>(play: Interruptible<Frame>, event: ChartEvent<Frame>): void {
  if (event.type === 'choose') {
    renewDecisionIds(play, [event.seat]);
    replaceQuestion(play, event.effects);
  } else if (event.type === 'intervene') {
    renewDecisionIds(play, event.seats);
    interrupt(play, ...event.effects);
  }
}

/** What a question frame asks: one prompt, or one for each of several seats. */
export type Asking<P> = P | (P | Deferred<P>)[];

export function interruptRunner<
  Play extends Interruptible<Effect | Question>,
  Effect extends Typed,
  Question extends Typed,
  D extends Decision,
>(effects: Handlers<Play, Effect, unknown>, questions: Handlers<Play, Question, Asking<Prompt<D, Effect | Question>>>) {
  type Frame = Effect | Question;
  type Asked = Prompt<D, Frame>;
  type Open = Asked | Deferred<Asked>;
  type Plain = Entry<Decision['options'][number], Frame>;

  /** What the top frame is asking, and of whom. */
  function openPrompts(play: Play): Open[] {
    const [top] = play.stack;
    if (!top || !(top.type in questions)) return [];
    const asked = (questions[top.type as Question['type']] as (play: Play, frame: Frame) => Asking<Asked>)(play, top);
    return Array.isArray(asked) ? asked : [asked];
  }

  /** The effects of a question that leaves no choice, or null if it leaves one. */
  function forcedOutcome(prompts: Open[]): Frame[] | null {
    let forced: Frame[] | null = null;
    for (const prompt of prompts) {
      if ('ask' in prompt || prompt.isAlwaysAsked) return null;
      for (const entry of prompt.entries as Plain[]) {
        if (isBarred(entry)) continue;
        if (forced || !isOffer(entry)) return null;
        forced = entry.effects;
      }
    }
    return forced ?? [];
  }

  // Nothing changes while a question waits, so the prompts that stop play serve to offer a decision and to answer it.
  const waiting = attachment<Open[]>();
  const promptsOf = (play: Play) => waiting.get(play) ?? waiting.set(play, openPrompts(play));

  /** Resolves frames until the stack is empty or a choice is needed. */
  function settle(play: Play): void {
    for (let resolved = 0; resolved < MAX_FRAMES; resolved++) {
      const [top] = play.stack;
      if (!top) return;
      if (top.type in questions) {
        const prompts = openPrompts(play);
        const forced = forcedOutcome(prompts);
        if (!forced) return void waiting.set(play, prompts);
        replaceQuestion(play, forced);
      } else {
        play.stack.shift();
        (effects[top.type as Effect['type']] as (play: Play, frame: Frame) => unknown)(play, top);
      }
    }
    throw new Error('Effects kept triggering each other without end.');
  }

  const workedOut = (prompt: Open): Asked => ('ask' in prompt ? prompt.ask() : prompt);
  const idOf = (play: Play, { kind, seat }: Asked) => `${kind}-${play.choicesMade[seat] ?? 0}`;

  /** Decisions are prompts without their effects. */
  function decisionsOf(play: Play): D[] {
    return promptsOf(play).map((open) => {
      const prompt = workedOut(open);
      const { entries, isAlwaysAsked: _always, ...about }: Prompt<Decision, Frame> = prompt;
      // The fields that only this game's decisions have are copied with the rest.
      return Object.assign({ id: idOf(play, prompt) }, about, listedEntries(entries)) as D;
    });
  }

  /** The first decision that holds the game up, for a sandbox. It is not plain data, since nothing is taken out of it. */
  function waitingIn(play: Play): D | undefined {
    const open = promptsOf(play).find(({ optional }) => !optional);
    if (!open) return undefined;
    const prompt = workedOut(open);
    const about: Prompt<Decision, Frame> = prompt;
    return Object.assign(sortedEntries(about.entries), about, { id: idOf(play, prompt) }) as Decision as D;
  }

  function effectsOf(play: Play, { seat, option, payload }: Move): Frame[] {
    const open = promptsOf(play).find((prompt) => prompt.seat === seat);
    const entries: Plain[] = open ? workedOut(open).entries : [];
    const entry = entries.find((candidate) => candidate.id === option && !isBarred(candidate));
    if (!entry || isBarred(entry)) throw new Error(`"${option}" is not on offer.`);
    waiting.release(play);
    return isForm(entry) ? entry.read(payload) : entry.effects;
  }

  return { settle, decisionsOf, waitingIn, effectsOf };
}
