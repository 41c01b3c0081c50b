import { wasChanceUsed } from '@engine/chronicle';
import type { Chronicle } from '@engine/game';
import { SIDES } from '@shared/play';
import type { Secrets, Types } from '../rules/state';
import { compare } from './compare';
import { debrief } from './debrief';

const decksOf = ({ cards, adventures }: Secrets) => SIDES.flatMap((side) => [cards[side], adventures[side]]);

/** The events cannot show this, since two cards drawn for a pick are announced only later. A draw shifts its deck. */
function wasCardDrawn(before: Secrets, after: Secrets): boolean {
  const later = decksOf(after);
  return decksOf(before).some((deck, index) => deck.some((card, place) => later[index]?.[place] !== card));
}

export const reviewing: Chronicle<Types>['reviewing'] = {
  contenders: ({ seats }) => seats.map(({ id, label, side }) => ({ id, label, side, seats: [id] })),
  sidesWin: ({ settings }) => settings.sideVictory,
  // Until the menu is back there may be a lot to buy, a card to face or a rent that has yet to be raised.
  isSettled: ({ context: { stack } }) => stack[0]?.type === 'turnMenu',
  wasRandom: ({ context: { secrets: before } }, { context: { secrets: after } }) =>
    wasChanceUsed(before.chance, after.chance) || wasCardDrawn(before, after),
  compare,
  debrief,
};
