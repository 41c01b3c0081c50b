// Why Trench Run ships were lost.
import type { Side } from '@shared/play';
import type { ShipId } from '@shared/x-wing/table';
import { piece } from '../src/main/games/x-wing/rules/pieces';
import { eventWatcher, type Sighting } from './other-dials';

export const CAUSES = {
  damage: 'to damage',
  wall: 'to the wall',
  edgeByChoice: 'to the edge with another choice',
  edgeForced: 'to the edge on any dial',
  edgeIonised: 'to the edge while ionised',
};
export type Cause = keyof typeof CAUSES;

export interface ShipLoss {
  ship: ShipId;
  side: Side;
  round: number;
  cause: Cause;
}

/** A ship in the trench can always fly straight on or exit. */
export const hadAnotherChoice = ({ cause }: ShipLoss): boolean => cause === 'wall' || cause === 'edgeByChoice';

function whyFled(ship: ShipId, { earlier, couldHave }: Sighting): Cause {
  const move = earlier.findLast((event) => event.type === 'moved');
  if (move?.cause === 'ion') return 'edgeIonised';
  // A boost, or a card's move, is always the pilot's own choice.
  if (move?.cause === 'boost' || move?.cause === 'card') return 'edgeByChoice';
  return couldHave(ship, ({ isLost }) => !isLost) ? 'edgeByChoice' : 'edgeForced';
}

export function lossKeeper() {
  const losses: ShipLoss[] = [];
  const watch = eventWatcher((sighting) => {
    const { event, tables, round } = sighting;
    if (event.type !== 'destroyed') return;
    const cause = event.cause === 'fled' ? whyFled(event.ship, sighting) : event.cause;
    losses.push({ ship: event.ship, side: piece(tables.after, event.ship).side, round, cause });
  });
  return { losses, watch };
}
