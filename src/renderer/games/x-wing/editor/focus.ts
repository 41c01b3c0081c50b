// Where the keyboard goes next. Each waits a frame, for what it looks for to be drawn.
import type { Thing } from './draft';

const SELECTED_CARD = '.editor-sheet [data-selected]';

const focusFirst = (...selectors: string[]): void =>
  void requestAnimationFrame(() =>
    selectors
      .map((selector) => document.querySelector<HTMLElement>(selector))
      .find(Boolean)
      ?.focus(),
  );

/** For `data-thing`. */
export const markOf = ({ kind, id }: Thing): string => `${kind}${id ?? ''}`;

/** On the table if it is there, and otherwise in the side panel. */
export const focusOn = (thing: Thing): void => focusFirst(`[data-thing="${markOf(thing)}"]`, SELECTED_CARD);

export const focusOnFigures = (): void => focusFirst(SELECTED_CARD, '.editor-sheet');
