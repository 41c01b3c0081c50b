import type { ShipId } from '@shared/x-wing/table';
import { useEffect, useEffectEvent } from 'react';
import { useKeys } from '../../../ui/input';
import { neighbour } from '../planning';
import { useUi } from '../state';
import { focusSelected } from './SeatFrame';

interface Planning {
  ships: ShipId[];
  picked: ShipId[];
  /** The ships without a dial that are where the first picked one is. */
  alike: ShipId[];
}

/** The keys that pick ships. It also keeps the focus on the selected dial, or on the main button once all are set. */
export function usePlanKeys({ ships, picked, alike }: Planning): void {
  const group = picked.join();
  const refocus = useEffectEvent(() => {
    if (picked.length === 0) useUi.setState({ hoveredDial: null });
    if (document.activeElement?.matches('body, .tile, .decision .primary, .dial-cell')) focusSelected();
  });
  useEffect(() => refocus(), [group]);

  useKeys(({ key, target }) => {
    // A closed dialog may have left nothing focused.
    if (key.startsWith('Arrow') && target === document.body) focusSelected();
    const to = (step: 1 | -1) => neighbour(ships, picked.at(-1), step);
    const planning = {
      ']': to(1),
      '[': to(-1),
      '}': [...picked, ...to(1)],
      '{': [...picked, ...to(-1)],
      g: [...picked, ...alike],
    }[key.toLowerCase()];
    if (planning) useUi.setState({ planning: [...new Set(planning)], inspected: null });
    return planning !== undefined;
  });
}
