import type { GameTypes, SeatId } from '@shared/play';
import type { PilotDebrief, ReviewedMove, TurningPoint } from '@shared/review';
import type { ReactNode } from 'react';
import { COLOURS } from '../table/palette';

/** A game's own pictures in a review. */
export interface ReviewUi<T extends GameTypes = GameTypes> {
  /** A seat's character, or its leading ship. */
  Face(props: { view: T['view']; seat: SeatId }): ReactNode;
  Pilot?(props: { view: T['view']; pilot: PilotDebrief }): ReactNode;
  /** What a move's label and its marks on the table leave out. */
  Terms?(props: { view: T['view']; move: ReviewedMove }): ReactNode;
}

/** A turning point's moves as a table marks them. The better one has the colour of a suggestion. */
export const markedMoves = ({ chosen, better }: TurningPoint) => [
  { move: chosen, word: 'Played', colour: COLOURS.gold },
  ...(better ? [{ move: better, word: 'Better', colour: COLOURS.shield }] : []),
];
