import { wasChanceUsed } from '@engine/chronicle';
import type { Chronicle } from '@engine/game';
import { SIDES, type Side } from '@shared/play';
import type { XWingEvent } from '@shared/x-wing/events';
import { situationOf } from './aids/situation';
import { storyOf } from './aids/story';
import type { Play, Types } from './rules/state';
import { phaseOf } from './stepping';

const cardsLeft = ({ secrets }: Play, side: Side) => secrets.decks[side].draw.length;

export const chronicle: Chronicle<Types> = {
  reveals(before, { state, events }) {
    const has = (type: XWingEvent['type']) => events.some((event) => event.type === type);
    // The last commit stops undo even if no dial is revealed yet, since secret planning lies before it.
    const startsMoves = has('dialsCommitted') && phaseOf(state) !== 'planning';
    return (
      startsMoves ||
      has('dialRevealed') ||
      has('cardDealt') ||
      SIDES.some((side) => cardsLeft(before.context, side) !== cardsLeft(state.context, side)) ||
      wasChanceUsed(before.context.secrets.chance, state.context.secrets.chance)
    );
  },
  situation: situationOf,
  story: storyOf,
};
