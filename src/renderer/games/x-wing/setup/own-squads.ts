// Which squad each seat of a custom game takes.
import { clamp } from '@shared/geometry/plane';
import { MAX_SEED, SIDES, type Side } from '@shared/play';
import { MAX_SEATS, MIN_CUSTOM_SEATS, RANDOM, type SeatSummary } from '@shared/x-wing/setup';
import type { SavedSquad, Squad } from '@shared/x-wing/squad';
import { count } from '@shared/words';
import { useState } from 'react';

/** A saved squad's id, a squad that was drawn, or one still to be drawn. */
export type SquadPick = number | Squad | typeof RANDOM;

export type OwnSquads = ReturnType<typeof useOwnSquads>;

export const freshSeed = () => Math.floor(Math.random() * MAX_SEED);
export const bySide = <Value>(valueFor: (side: Side) => Value) => ({
  rebels: valueFor('rebels'),
  imperials: valueFor('imperials'),
});
const resized = (picks: SquadPick[], size: number) =>
  Array.from({ length: size }, (_, place) => picks[place] ?? RANDOM);

/** How many seats a side needs for its share of a group. */
export const shareOf = (people: number, side: Side): number =>
  clamp(side === 'rebels' ? Math.ceil(people / 2) : Math.floor(people / 2), MIN_CUSTOM_SEATS, MAX_SEATS);

export const savedInWords = ({ squad, problems }: SavedSquad, points: number): string =>
  `${squad.name.trim() || 'Unnamed squad'} (${count(points, 'point')}${problems.length > 0 ? ', not legal here' : ''})`;

export function useOwnSquads(people: number, saved: SavedSquad[]) {
  const [chosen, setChosen] = useState(() => bySide((side) => resized([], shareOf(people, side))));
  const [squadSeed, setSquadSeed] = useState(freshSeed);

  const savedAs = (id: number, side: Side) => saved.find((entry) => entry.id === id && entry.squad.side === side);
  // A squad that has been deleted leaves its seat to a random one.
  const picks = bySide((side) =>
    chosen[side].map((pick): SquadPick => (typeof pick === 'number' && !savedAs(pick, side) ? RANDOM : pick)),
  );
  const squads = bySide((side) =>
    picks[side].map((pick) => (typeof pick === 'number' ? (savedAs(pick, side)?.squad ?? RANDOM) : pick)),
  );
  const change = (side: Side, changed: SquadPick[]) => {
    setChosen({ ...picks, [side]: changed });
    setSquadSeed(freshSeed());
  };

  return {
    picks,
    saved,
    setup: SIDES.some((side) => squads[side].includes(RANDOM)) ? { squads, squadSeed } : { squads },
    pick: (side: Side, place: number, pick: SquadPick) => change(side, picks[side].with(place, pick)),
    resize: (side: Side, size: number) => change(side, resized(picks[side], size)),
    /** Keeps the squads that the main process drew, so that a change to one seat leaves the others alone. */
    keepDrawn: (seats: SeatSummary[]) =>
      setChosen(
        bySide((side) => {
          const drawn = seats.filter((seat) => seat.side === side).map(({ own }) => own?.squad);
          return picks[side].map((pick, place) => (pick === RANDOM ? (drawn[place] ?? pick) : pick));
        }),
      ),
    /** Gives each of these squads the first seat of its side that has no saved squad. */
    offer: (offered: SavedSquad[]) =>
      setChosen(
        bySide((side) => {
          const ids = offered
            .filter(({ id, squad }) => squad.side === side && !picks[side].includes(id))
            .map(({ id }) => id);
          return picks[side].map((pick) => (typeof pick === 'number' ? pick : (ids.shift() ?? pick)));
        }),
      ),
  };
}
