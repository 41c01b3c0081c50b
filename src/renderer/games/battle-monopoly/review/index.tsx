import type { MonopolyTypes } from '@shared/battle-monopoly/types';
import type { ReviewUi } from '../../../ui/review-ui';
import { TradeTerms } from '../pieces/Goods';
import { Portrait } from '../pieces/Token';
import './players.css';

export const monopolyReview: ReviewUi<MonopolyTypes> = {
  Face({ view, seat }) {
    const player = view.players.find(({ id }) => id === seat);
    return player && <Portrait id={player.id} />;
  },
  Terms: ({ view, move: { trade } }) => trade && <TradeTerms view={view} trade={trade} />,
};
