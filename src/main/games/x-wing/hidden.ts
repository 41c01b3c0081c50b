// What a branch or a copy of a game must not give away about its original.
import { seededChance, shuffled } from '@engine/chance';
import type { Hidden } from '@engine/game';
import { SIDES, type Side } from '@shared/play';
import type { Ship } from '@shared/x-wing/table';
import { klona } from 'klona/json';
import { BLANK_CARD } from './rules/damage/damage-deck';
import { forcedDial } from './rules/dials';
import { piece } from './rules/pieces';
import type { Play, Types } from './rules/state';
import { workingCopy } from './rules/working-copy';

/** Lays a side's unseen cards out in sorted order, wherever they lie. Discards count as unseen, since some fell face down. */
function sortUnseenCards({ table, secrets, stack }: Play, side: Side): void {
  const isOurs = (ship: string) => piece(table, ship).side === side;
  const { draw, discards } = secrets.decks[side];
  const piles = [
    draw,
    discards,
    ...Object.entries(secrets.faceDown).flatMap(([ship, cards]) => (isOurs(ship) ? [cards] : [])),
  ];
  const dealt = stack.flatMap((frame) =>
    frame.type === 'keepCard' && !frame.faceUp && isOurs(frame.ship) ? frame : [],
  );
  const unseen = [...piles.flat(), ...dealt.map(({ card }) => card)].filter((card) => card !== BLANK_CARD).sort();
  const next = (card: string) => (card === BLANK_CARD ? card : (unseen.pop() ?? card));
  for (const pile of piles) pile.splice(0, pile.length, ...pile.map(next));
  for (const frame of dealt) stack[stack.indexOf(frame)] = { ...frame, card: next(frame.card) };
}

export const hidden: Hidden<Types> = {
  // A ship in the last zone has its dial set for it, which is no secret.
  hasSecretChoices: ({ context: { table, secrets } }) =>
    Object.keys(secrets.dials).some((ship) => !forcedDial(table, piece(table, ship))),

  isDecisionPublic: ({ context: { stack } }) => !stack.some(({ type }) => type === 'pickDamageCard'),

  chanceIn: ({ context }) => context.secrets.chance,

  seenBy(state, side) {
    const play = workingCopy(state.context);
    const { table, secrets } = play;
    const isKnown = (ship: Ship) => ship.side === side || forcedDial(table, ship);
    secrets.dials = Object.fromEntries(Object.entries(secrets.dials).filter(([id]) => isKnown(piece(table, id))));
    secrets.chance = seededChance(0);
    for (const owner of SIDES) sortUnseenCards(play, owner);
    // It would tell how often the other side has changed its dials.
    play.choicesMade = {};
    return { ...state, context: play };
  },

  /** Nobody has seen a face-down card either, and it may yet be turned up. */
  withFreshChance(state, chance) {
    const { table } = state.context;
    const secrets = { ...klona(state.context.secrets), chance };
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
