// Runs a game's stack of frames: effects resolve, and questions wait for a choice unless it is forced.
import type { Choice, Decision, Option, SeatId } from '@shared/play';
import type { ChartEvent } from './chart';
import { attachment, gather } from './memory';
import { LazyLists, chosenEffects, forcedEffects, listsOf } from './menu';
import type { Deferred, Prompt, Section } from './prompt';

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
  if (effects.length === 0) play.stack.shift();
  else play.stack.splice(0, 1, ...effects);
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

  /** What the top frame is asking, and of whom. */
  function openPrompts(play: Play): Open[] {
    const [top] = play.stack;
    if (!top || !(top.type in questions)) return [];
    const asked = (questions[top.type as Question['type']] as (play: Play, frame: Frame) => Asking<Asked>)(play, top);
    return Array.isArray(asked) ? asked : [asked];
  }

  const sectionsOf = ({ entries, sections }: Asked): Section<Option, Frame>[] =>
    sections ? [{ entries }, ...sections] : [{ entries }];

  /** The effects of a question that leaves no choice, or null if it leaves one. */
  function forcedOutcome(prompts: Open[]): Frame[] | null {
    if (prompts.length === 0) return [];
    const isAsked = prompts.some((prompt) => 'ask' in prompt || prompt.isAlwaysAsked);
    return isAsked ? null : forcedEffects(gather(prompts as Asked[], sectionsOf));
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
      const decision: Record<string, unknown> = { id: idOf(play, prompt) };
      // The fields that only this game's decisions have are copied with the rest.
      for (const key in prompt)
        if (key !== 'entries' && key !== 'sections' && key !== 'isAlwaysAsked')
          decision[key] = prompt[key as keyof Asked];
      ({ options: decision.options, forms: decision.forms, barred: decision.barred } = listsOf(sectionsOf(prompt)));
      return decision as Partial<Decision> as D;
    });
  }

  /** The first decision that holds the game up, for a sandbox. Its lists are worked out as they are read. */
  function waitingIn(play: Play): D | undefined {
    const open = promptsOf(play).find(({ optional }) => !optional);
    if (!open) return undefined;
    const prompt = workedOut(open);
    const about: Prompt<Decision, Frame> = prompt;
    return Object.assign(new LazyLists(sectionsOf(prompt)), about, { id: idOf(play, prompt) }) as Decision as D;
  }

  function effectsOf(play: Play, { seat, option, payload }: Move): Frame[] {
    const open = promptsOf(play).find((prompt) => prompt.seat === seat);
    const chosen = chosenEffects(open ? sectionsOf(workedOut(open)) : [], option, payload);
    waiting.release(play);
    return chosen;
  }

  return { settle, decisionsOf, waitingIn, effectsOf };
}
