import type { ShipId } from '@shared/trench-run/table';
import { useEffect, type RefObject } from 'react';
import { useKeys } from '../../../shell/use-keys';
import { neighbour } from '../planning';
import { useTable } from '../state';
import { mainButton } from './use-landing';

/** Where the keyboard starts in a dial: on the chosen arrow, or else the plainest safe one. */
const LANDINGS = [
  '[aria-pressed=true]',
  '[data-dial^=straight][aria-disabled=false]:not(.warned, :has(.red))',
  '[aria-disabled=false]:not(.warned)',
  '[aria-disabled=false]',
];

interface Planning {
  ships: ShipId[];
  picked: ShipId[];
  /** The ships without a dial that are where the first picked one is. */
  alike: ShipId[];
}

/** The keys that pick ships, and the keyboard's place: in the dial from ship to ship, and then on the main button. */
export function usePlanKeys(body: RefObject<HTMLElement | null>, { ships, picked, alike }: Planning): void {
  const [lead] = picked;
  useEffect(() => {
    const dial = body.current?.querySelector('.dial');
    if (!dial) useTable.setState({ hoveredDial: null });
    const isFree = document.activeElement?.matches('body, .tile, .decision .primary, .dial [aria-disabled=true]');
    if (!isFree) return;
    const cell = LANDINGS.map((wanted) => dial?.querySelector<HTMLElement>(`.dial-cell${wanted}`)).find(Boolean);
    (cell ?? mainButton())?.focus();
  }, [body, lead]);

  useKeys(({ key }) => {
    const to = (step: 1 | -1) => neighbour(ships, picked.at(-1), step);
    const planning = {
      ']': to(1),
      '[': to(-1),
      '}': [...picked, ...to(1)],
      '{': [...picked, ...to(-1)],
      g: [...picked, ...alike],
    }[key.toLowerCase()];
    if (planning) useTable.setState({ planning: [...new Set(planning)], inspected: null });
    return planning !== undefined;
  });
}
