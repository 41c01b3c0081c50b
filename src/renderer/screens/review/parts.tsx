// What all of a review's screens share.
import type { SeatId } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import type { Contender, Review } from '@shared/review';
import { useEffect, type ReactNode } from 'react';
import { create } from 'zustand';
import { jump } from '../../client/playback';
import { showFault, whenTableIsCleared } from '../../client/store';
import { platform } from '../../platform';
import { YOU, holderName } from '../../ui/holders';
import type { ReviewUi } from '../../ui/review-ui';
import { uiFor } from '../registry';
import './review.css';

export interface ReviewProps {
  update: Update;
  review: Review;
}

/** `followed` is the contender whose line and luck the graph brings out, once somebody has picked one. */
const useReviewing = create<{ ui: ReviewUi | null; followed: number | null }>(() => ({ ui: null, followed: null }));
whenTableIsCleared(() => useReviewing.setState(useReviewing.getInitialState()));

export function useReviewUi(game: string): ReviewUi | null {
  const ui = useReviewing((state) => state.ui);
  useEffect(() => {
    if (ui) return;
    let isWanted = true;
    uiFor(game)
      .loadReview()
      .then((loaded) => isWanted && useReviewing.setState({ ui: loaded }), showFault);
    return () => void (isWanted = false);
  }, [game, ui]);
  return ui;
}

export const follow = (followed: number): void => useReviewing.setState({ followed });

/** It starts as the first that a person played. */
export function useFollowed({ contenders, debriefs }: Review): number {
  const first = contenders.findIndex(({ seats }) => debriefs[0]?.seats.some((seat) => seats.includes(seat)));
  return useReviewing((state) => state.followed) ?? Math.max(0, first);
}

export const goToStep = (step: number): void => jump('replayTo', { step });

/** A quick game calls the host's person "You", which on another device would mean its owner. */
export const nameHere = (name: string): string => (platform.isGuest && name === holderName(YOU) ? 'Host' : name);

/** A player's own colour, or else their side's. */
export function tintOf({ game }: Update, { side, seats: [seat] }: Pick<Contender, 'side' | 'seats'>) {
  return { className: side, style: { '--side': seat && uiFor(game).colourOf?.(seat) } };
}

export function Face({ update, seat }: { update: Update; seat: SeatId | undefined }) {
  const ui = useReviewUi(update.game);
  return <span className="face">{ui && seat && <ui.Face view={update.view} seat={seat} />}</span>;
}

/** A link to a moment of the game. Only the host moves the replay, so for anyone else it is plain words. */
export function Moment({ step, children }: { step: number; children: ReactNode }) {
  if (!platform.isHost) return <p className="moment">{children}</p>;
  return (
    <button className="moment" title="Show this moment" onClick={() => goToStep(step)}>
      {children}
    </button>
  );
}
