import { otherSide, type Holder, type Level, type Side } from '@shared/play';
import { useState } from 'react';

interface Opening {
  /** The side that the first of the people take, and the level of the computer in every other seat. */
  side?: Side;
  level?: Level;
  /** For a person who has given no name. */
  names?: Record<Side, string>;
  /** Everyone is on that side. */
  isTeam?: boolean;
}

const USUAL_NAMES: Record<Side, string> = { rebels: 'Rebel player', imperials: 'Imperial player' };

export type Seating = ReturnType<typeof useSeating>;

/**
 * Holders by place on the side, so that a person keeps their seat when its squad changes. Until a seat is changed, the
 * group is split between the sides, and each side's people share its seats.
 */
export function useSeating(people: string[], opening: Opening = {}) {
  const { side: first = 'rebels', level = 'cadet', names = USUAL_NAMES, isTeam = false } = opening;
  const [changed, setChanged] = useState<Record<string, Holder>>({});
  const share = isTeam ? people.length : Math.ceil(people.length / 2);
  const groups = {
    [first]: share > 0 ? people.slice(0, share) : [names[first]],
    [otherSide(first)]: people.slice(share),
  };
  function usualAt(side: Side, place: number): Holder {
    const name = groups[side]?.[place % groups[side].length];
    return name === undefined ? { type: 'computer', level } : { type: 'person', name };
  }
  const at = (side: Side, place: number) => changed[side + place] ?? usualAt(side, place);
  return {
    names,
    at,
    seat: (side: Side, place: number, holder: Holder) => setChanged({ ...changed, [side + place]: holder }),
    reset: () => setChanged({}),
    holdersOf: (seats: { id: string; side: Side }[]) =>
      Object.fromEntries(
        seats.map((seat) => [seat.id, at(seat.side, seats.filter(({ side }) => side === seat.side).indexOf(seat))]),
      ),
  };
}
