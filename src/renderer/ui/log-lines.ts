// The log has one line for each thing that happened. A game says which events make a line, and what to call it.
import { TOOK_BACK, isTableEvent, type GameEvent, type GameTypes, type Side } from '@shared/play';
import type { ReactNode } from 'react';

export interface Summary {
  headline: string;
  /** The quieter second line. */
  detail?: string;
  side?: Side;
  /** It starts a round. */
  isHeading?: boolean;
}

/** A game's own part in the log. The events of a line may lack its start, which an earlier page holds, or its end. */
export interface LogUi<T extends GameTypes = GameTypes> {
  /** Whether the event goes on with the line so far, which is never empty. */
  joins(line: T['event'][], event: T['event']): boolean;
  /** Null for a line that its first sentence tells well enough. The view is only for names. */
  summarise(line: T['event'][], view: T['view']): Summary | null;
  /** Before a line's headline, in place of its side's bar. */
  emblem?(line: T['event'][]): ReactNode;
  /** A small picture after one part of a line. */
  illustrate(event: T['event']): ReactNode;
}

/** It never changes: a line that grows is replaced. */
export interface Line {
  /** The place in the log of its first event. */
  start: number;
  events: GameEvent[];
  before: Line | null;
}

type Grouping = Pick<LogUi, 'joins'>;

function withEvent(line: Line | null, event: GameEvent, place: number, ui: Grouping): Line {
  const isGoingOn = line && !isTableEvent(event) && !line.events.some(isTableEvent) && ui.joins(line.events, event);
  return isGoingOn ? { ...line, events: [...line.events, event] } : { start: place, events: [event], before: line };
}

/**
 * Gives a function from a log to the last line of its first `length` events. While the log only grows, it reads only
 * the new events. `earlier` ones come before the log, at places below 0.
 */
export function lineMaker(ui: Grouping, earlier: GameEvent[] = []) {
  let opening: Line | null = null;
  for (const [place, event] of earlier.entries()) opening = withEvent(opening, event, place - earlier.length, ui);
  let [line, read] = [opening, 0];
  return (log: GameEvent[], length = log.length): Line | null => {
    if (read > length || (read > 0 && log[read - 1] !== line?.events.at(-1))) [line, read] = [opening, 0];
    for (const event of log.slice(read, length)) line = withEvent(line, event, read++, ui);
    return line;
  };
}

/** The lines that have words, oldest first: the last `most`, and any others from the place `since` on. */
export function linesUpTo(last: Line | null, most = Infinity, since = Infinity): Line[] {
  const lines: Line[] = [];
  for (let line = last; line && (lines.length < most || line.start >= since); line = line.before)
    if (line.events.some(({ text }) => text)) lines.push(line);
  return lines.reverse();
}

/** An event's own sentence, as a headline. */
export const asHeadline = ({ text }: GameEvent): string => text.replace(/\.$/, '');

export function summaryOf(ui: LogUi, events: GameEvent[], view: GameTypes['view']): Summary {
  const [first, second] = events.filter(({ text }) => text);
  if (!first) return { headline: '' };
  if (isTableEvent(first)) return { headline: first.type === TOOK_BACK ? 'Taken back' : 'Noted', detail: first.text };
  const { side } = first;
  if (first.type === 'gameEnded') return { headline: 'Game over', detail: first.text, side };
  return ui.summarise(events, view) ?? { headline: asHeadline(first), detail: second && asHeadline(second), side };
}

export const ofType = <Event extends GameEvent, Type extends Event['type']>(events: Event[], ...types: Type[]) =>
  events.filter((event): event is Event & { type: Type } => types.some((type) => type === event.type));
