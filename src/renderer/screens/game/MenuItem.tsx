import type { ReactNode } from 'react';

/** It closes the menu. With `whyNot` it does nothing, and shows that reason, since a finger cannot hover. */
export function Item({ act, whyNot, children }: { act: () => unknown; whyNot?: string | null; children: ReactNode }) {
  return whyNot ? (
    <button aria-disabled>
      {children} <small>{whyNot}</small>
    </button>
  ) : (
    <button popoverTarget="game-menu" popoverTargetAction="hide" onClick={() => void act()}>
      {children}
    </button>
  );
}
