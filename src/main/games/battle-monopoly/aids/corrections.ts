// What the recap says of a game's corrected figures.
import type { Edition } from '@shared/battle-monopoly/edition';
import type { Fact } from '@shared/story';

export const correctionFacts = ({ figures }: Edition): Fact[] =>
  figures
    ? [{ label: 'Corrected figures', text: 'Some names, prices, rents or cards differ from the usual ones.' }]
    : [];
