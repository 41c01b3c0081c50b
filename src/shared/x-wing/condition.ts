// What a ship has left. Both the rules and the screen use these.
import type { Tokens } from './table';
import type { ShipView } from './view';

type Hull = Pick<ShipView, 'hull' | 'damage'>;

export const hullLeft = ({ hull, damage }: Hull): number => Math.max(0, hull - damage);

/** XW-33. */
export const isWreck = (ship: Hull): boolean => hullLeft(ship) === 0;

/** RU-10: those of a ship yet to arrive count, and those of a destroyed ship do not. */
export const torpedoesLeft = ({ area, torpedoes }: Pick<ShipView, 'area' | 'torpedoes'>): number =>
  area === 'destroyed' || area === 'escaped' ? 0 : torpedoes;

/** XW-8: stress, ion and Stay on Target stay. */
export const tokensAfterRound = (tokens: Tokens): Tokens => ({ ...tokens, focus: 0, evade: 0 });
