import type { Holder, Side } from '@shared/play';
import { MAX_SEATS } from '@shared/x-wing/setup';
import { useState } from 'react';
import { CADET } from '../../../ui/holders';

export const USUAL_NAMES: Record<Side, string> = { rebels: 'Rebel player', imperials: 'Imperial player' };

/** The group is split between the sides, and each side's people share its seats. */
function openingHolders(people: string[]): Record<Side, Holder[]> {
  const half = Math.ceil(people.length / 2);
  const seated = (names: string[]) =>
    Array.from({ length: MAX_SEATS }, (_, place): Holder => {
      const name = names[place % names.length];
      return name === undefined ? CADET : { type: 'person', name };
    });
  return {
    rebels: seated(half > 0 ? people.slice(0, half) : [USUAL_NAMES.rebels]),
    imperials: seated(people.slice(half)),
  };
}

export type Seating = ReturnType<typeof useSeating>;

/** Holders by place on the side, so that a person keeps their seat when its squad changes. */
export function useSeating(people: string[]) {
  const [holders, setHolders] = useState(() => openingHolders(people));
  return {
    at: (side: Side, place: number) => holders[side][place] ?? CADET,
    seat: (side: Side, place: number, holder: Holder) =>
      setHolders({ ...holders, [side]: holders[side].with(place, holder) }),
  };
}
