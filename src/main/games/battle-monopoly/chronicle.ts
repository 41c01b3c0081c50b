// Looking back on a game: where undo stops, its recap and story, and which cards and abilities came up.
import type { Census, Chronicle } from '@engine/game';
import { ALL_CARDS } from '@shared/battle-monopoly/card-ids';
import { CHARACTERS, CHARACTER_IDS } from '@shared/battle-monopoly/characters';
import { situationOf } from './aids/situation';
import { storyOf } from './aids/story';
import { reviewing } from './review';
import type { Types } from './rules/state';

export const chronicle: Chronicle<Types> = {
  // Without the first, bid, undo and bid again would find what the others will pay.
  reveals: (before, { state, events }) =>
    events.some(({ type }) => type === 'bidMade') || reviewing.wasRandom(before, state),
  situation: situationOf,
  story: storyOf,
  reviewing,
};

/** An ability that two characters share counts once for each. */
export const census: Census<Types> = {
  features: [
    ...ALL_CARDS,
    ...CHARACTER_IDS.flatMap((id) => CHARACTERS[id].abilities.map((ability) => `${id}:${ability}`)),
  ],
  featureIn(event) {
    if (event.type === 'cardPlayed') return event.card;
    return event.type === 'abilityUsed' ? `${event.player}:${event.ability}` : null;
  },
};
