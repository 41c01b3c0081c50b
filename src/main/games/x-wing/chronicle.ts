import type { Chronicle } from '@engine/game';
import type { XWingEvent } from '@shared/x-wing/events';
import { situationOf } from './aids/situation';
import { storyOf } from './aids/story';
import { reviewing } from './review';
import type { Types } from './rules/state';
import { phaseOf } from './stepping';

export const chronicle: Chronicle<Types> = {
  reveals(before, { state, events }) {
    const has = (type: XWingEvent['type']) => events.some((event) => event.type === type);
    // The last commit stops undo even if no dial is revealed yet, since secret planning lies before it.
    const startsMoves = has('dialsCommitted') && phaseOf(state) !== 'planning';
    return startsMoves || has('dialRevealed') || has('cardDealt') || reviewing.wasRandom(before, state);
  },
  situation: situationOf,
  story: storyOf,
  reviewing,
};
