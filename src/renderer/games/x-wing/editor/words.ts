// Words that several parts of the editor say.
import type { Pose } from '@shared/geometry/plane';
import { sideName, type Side } from '@shared/play';
import type { DraftShip } from './draft';
import type { Work } from './work';

export const LINE_OF = { rebels: 'rebelLine', imperials: 'imperialLine' } as const;

const rounded = (figure: number) => Math.round(figure * 10) / 10;

export const inMillimetres = (length: number): string => `${rounded(length)} mm`;

export const poseInWords = ({ x, y, heading }: Omit<Pose, 'heading'> & Partial<Pose>): string =>
  `at x ${rounded(x)}, y ${rounded(y)}${heading === undefined ? '' : `, heading ${rounded(heading)}°`}`;

export const startInWords = ({ pose, slot }: DraftShip): string =>
  pose ? poseInWords(pose) : slot ? `in zone ${slot.zone}, ${slot.lane} lane` : 'deployed by its player';

/** Whose ships a side flies, which in a mirror match are not its own. */
export function factionOf({ draft, catalogue }: Work, side: Side): Side {
  const [first] = draft.squads.flatMap((squad) => (squad.side === side ? squad.ships : []));
  const chassis = first && catalogue.pilots[first.pilot]?.chassis;
  return catalogue.ships.find(({ id }) => id === chassis)?.side ?? side;
}

/** Such as "Rebels", or "Reds" in a mirror match. */
export const calledIn = (work: Work, side: Side): string =>
  sideName(
    side,
    work.draft.squads.map((squad) => ({ side: squad.side, faction: factionOf(work, squad.side) })),
  );
