// New ships and new owners arrive by the clock, since a person's building plays no event.
import type { Deed } from '@shared/battle-monopoly/table';

export interface Arrival {
  before: Deed;
  progress: number;
}

const hasGained = (before: Deed, { owner, fighters, capitals }: Deed) =>
  owner !== null &&
  (owner !== before.owner ||
    capitals > before.capitals ||
    (capitals === before.capitals && fighters > before.fighters));

/** Gives a function for each frame, which says by space what is still arriving. An arrival lasts `duration`. */
export function watchArrivals() {
  let shown: Deed[] = [];
  const begun = new Map<number, { before: Deed; since: number }>();
  return (deeds: Deed[], now: number, duration: number): Map<number, Arrival> => {
    if (deeds !== shown)
      deeds.forEach((deed, space) => {
        const before = shown[space];
        if (before && hasGained(before, deed)) begun.set(space, { before, since: now });
      });
    shown = deeds;
    for (const [space, { since }] of begun) if (now - since >= duration) begun.delete(space);
    return new Map(
      [...begun].map(([space, { before, since }]) => [space, { before, progress: (now - since) / duration }]),
    );
  };
}
