// Looking back on a game: where undo stops, its recap and story, and which cards and abilities came up.
import { wasChanceUsed } from '@engine/chronicle';
import type { Census, Chronicle } from '@engine/game';
import { ALL_CARDS } from '@shared/battle-monopoly/card-ids';
import { CHARACTERS, CHARACTER_IDS } from '@shared/battle-monopoly/characters';
import { SIDES } from '@shared/play';
import { situationOf } from './aids/situation';
import { storyOf } from './aids/story';
import type { Secrets, Types } from './rules/state';

const decksOf = ({ cards, adventures }: Secrets) => SIDES.flatMap((side) => [cards[side], adventures[side]]);

/** The events cannot show this, since two cards drawn for a pick are announced only later. A draw shifts its deck. */
function wasCardDrawn(before: Secrets, after: Secrets): boolean {
  const later = decksOf(after);
  return decksOf(before).some((deck, index) => deck.some((card, place) => later[index]?.[place] !== card));
}

export const chronicle: Chronicle<Types> = {
  reveals({ context: { secrets: before } }, { state, events }) {
    const after = state.context.secrets;
    // Otherwise bid, undo and bid again would find what the others will pay.
    if (events.some(({ type }) => type === 'bidMade')) return true;
    return wasChanceUsed(before.chance, after.chance) || wasCardDrawn(before, after);
  },
  situation: situationOf,
  story: storyOf,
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
