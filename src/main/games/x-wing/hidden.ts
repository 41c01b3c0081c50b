// What a branch or a copy of a game must not give away about its original.
import { shuffled } from '@engine/chance';
import type { Hidden } from '@engine/game';
import { SIDES } from '@shared/play';
import { BLANK_CARD } from './rules/damage/damage-deck';
import { forcedDial } from './rules/dials';
import { piece } from './rules/pieces';
import type { Types } from './rules/state';

export const hidden: Hidden<Types> = {
  // A ship in the last zone has its dial set for it, which is no secret.
  hasSecretChoices: ({ context: { table, secrets } }) =>
    Object.keys(secrets.dials).some((ship) => !forcedDial(table, piece(table, ship))),

  isDecisionPublic: ({ context: { stack } }) => !stack.some(({ type }) => type === 'pickDamageCard'),

  chanceIn: ({ context }) => context.secrets.chance,

  /** Nobody has seen a face-down card either, and it may yet be turned up. */
  withFreshChance(state, chance) {
    const { table } = state.context;
    const secrets = { ...structuredClone(state.context.secrets), chance };
    for (const side of SIDES) {
      const onShips = Object.entries(secrets.faceDown).filter(([ship]) => piece(table, ship).side === side);
      const unseen = [...secrets.decks[side].draw, ...onShips.flatMap(([, cards]) => cards)];
      const pile = shuffled(
        chance,
        unseen.filter((card) => card !== BLANK_CARD),
      );
      for (const [ship, cards] of onShips)
        secrets.faceDown[ship] = cards.map((card) => (card === BLANK_CARD ? card : (pile.pop() ?? card)));
      secrets.decks[side].draw = pile;
    }
    return { ...state, context: { ...state.context, secrets } };
  },
};
