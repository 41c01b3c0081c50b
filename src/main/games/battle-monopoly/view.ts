// What the players may see, and what is hidden from them all: the order of the decks and the dice to come.
import { seededChance, shuffled } from '@engine/chance';
import { phaseName, type ChartState } from '@engine/chart';
import type { Hidden } from '@engine/game';
import { forEachDeck } from '@shared/battle-monopoly/card-ids';
import { seatOf } from '@shared/battle-monopoly/characters';
import type { Phase, View } from '@shared/battle-monopoly/view';
import type { Play, Secrets, Types } from './rules/state';

const sizes = (decks: Secrets['cards']) => forEachDeck((side) => decks[side].length);

/** BR-3: every seat sees the same table. Of the secrets it shows only how thick each deck is. */
export function viewOf(state: ChartState<Play>): View {
  const { table, secrets } = state.context;
  return {
    ...table,
    // The table keeps its own limit, in case the finishing time is moved.
    ...(table.isTimeUp && { settings: { ...table.settings, roundLimit: table.round } }),
    phase: phaseName(state) as Phase,
    seats: table.players.map(({ id }) => seatOf(id)),
    deckSizes: { cards: sizes(secrets.cards), adventures: sizes(secrets.adventures) },
  };
}

export const hidden: Hidden<Types> = {
  hasSecretChoices: () => false,
  /** BR-26: the two cards of a pick are seen only by whoever drew them. */
  isDecisionPublic: ({ context: { stack } }) => !stack.some(({ type }) => type === 'pickCard'),

  chanceIn: ({ context }) => context.secrets.chance,

  seenBy(state) {
    const sorted = (decks: Secrets['cards']) => forEachDeck((side) => decks[side].toSorted());
    const { cards, adventures } = state.context.secrets;
    const secrets = { chance: seededChance(0), cards: sorted(cards), adventures: sorted(adventures) };
    return { ...state, context: { ...state.context, secrets } };
  },

  withFreshChance(state, chance) {
    const reshuffled = (decks: Secrets['cards']) => forEachDeck((side) => shuffled(chance, decks[side]));
    const { cards, adventures } = state.context.secrets;
    const secrets = { chance, cards: reshuffled(cards), adventures: reshuffled(adventures) };
    return { ...state, context: { ...state.context, secrets } };
  },
};
