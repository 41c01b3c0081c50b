// Searches what a guest has been sent for what they must not know.
import { isDeepStrictEqual } from 'node:util';
import { remembered } from '@engine/memory';
import type { Side } from '@shared/play';
import type { Play as MonopolyPlay } from '../../games/battle-monopoly/rules/state';
import type { Play as TrenchPlay } from '../../games/x-wing/rules/state';
import type { SavedGame } from '../../storage/saved-game';

type Tree = Record<string, unknown>;

export interface Heard {
  /** As it passed on the wire. */
  text: string;
  /** Each object in it, with its changes applied or not, under each of its keys and strings. */
  trees: Map<string, Tree[]>;
}

export interface Secret {
  kind: string;
  /** Gives where it is, if it is there. */
  find(heard: Heard): unknown;
}

/** So many cards in a row do not come together by chance. */
const RUN = 5;

/** What is in `seen` has been searched before, and was not sent again. */
export function treesIn(value: unknown, seen: WeakSet<object>, found: Heard['trees'] = new Map()): Heard['trees'] {
  if (typeof value !== 'object' || value === null || seen.has(value)) return found;
  seen.add(value);
  for (const [key, part] of Object.entries(value)) {
    for (const word of [key, part]) if (typeof word === 'string') remembered(found, word, () => []).push(value as Tree);
    treesIn(part, seen, found);
  }
  return found;
}

export const spelt = (kind: string, ...spellings: string[]): Secret => ({
  kind,
  find: ({ text }) => spellings.find((spelling) => text.includes(spelling)),
});

/** A dial or a card is no secret by itself, but only as this ship's: under its id, beside it, or in an option's id. */
const ofShip = (kind: string, ship: string, secret: unknown, isOldNews: (tree: Tree) => boolean): Secret => ({
  kind,
  find: ({ text, trees }) =>
    (text.includes(`${ship}:${secret}`) && ship) ||
    trees.get(ship)?.find((tree) => {
      const values = ship in tree ? [tree[ship]] : Object.values(tree);
      return values.some((value) => isDeepStrictEqual(value, secret)) && !isOldNews(tree);
    }),
});

function orderOf(deck: string[]): Secret[] {
  const ends = deck.length < RUN ? [] : [deck.slice(0, RUN), deck.slice(-RUN)];
  const runs = ends.flatMap((cards) => [cards, cards.toReversed()]);
  return runs.map((cards) => spelt('deck order', JSON.stringify(cards).slice(1, -1)));
}

function trenchSecrets(saved: SavedGame, { table, secrets }: TrenchPlay, side: Side | null): Secret[] {
  const isRival = (id: string) => table.ships.some((ship) => ship.id === id && ship.side !== side);
  // The log may well say that a ship flew the same in an earlier round.
  function wasRevealed(tree: Tree): boolean {
    const { events } = saved.log();
    const earlier = events.slice(
      0,
      events.findLastIndex(({ type }) => type === 'roundBegan'),
    );
    return earlier.some((event) => isDeepStrictEqual(event, tree));
  }
  // A card that its own action turned down was seen by all, and that action goes by the card's id.
  const wasRepaired = (cards: string[]) => (tree: Tree) => isDeepStrictEqual(tree.actionsTaken, cards);
  const orders = Object.values(saved.holders).flatMap((holder) =>
    Object.entries(('orders' in holder && holder.orders) || {}),
  );
  const hasOrder = (order: string, ship: string): Secret => ({
    kind: 'orders',
    find: ({ trees }) => trees.get(order)?.find((tree) => [tree[order]].flat().includes(ship)),
  });
  return [
    ...Object.entries(secrets.dials).flatMap(([ship, dial]) =>
      isRival(ship) ? ofShip('dials', ship, dial, wasRevealed) : [],
    ),
    ...orders.flatMap(([order, ships]) => ships.filter(isRival).map((ship) => hasOrder(order, ship))),
    ...Object.entries(secrets.faceDown).flatMap(([ship, cards]) =>
      cards.length > 0 ? ofShip('face-down cards', ship, cards, wasRepaired(cards)) : [],
    ),
    ...Object.values(secrets.decks).flatMap(({ draw }) => orderOf(draw)),
  ];
}

/** The game's secrets as they stand, for someone on this side or on none. */
export function secretsOf(saved: SavedGame, side: Side | null): Secret[] {
  const play = saved.match.position.state.context as TrenchPlay | MonopolyPlay;
  const chance = JSON.stringify(Object.values(play.secrets.chance)).match(/\d{7,}|[\w+/]{16,}/g) ?? [];
  const { secrets } = play;
  return [
    spelt('seed', String(saved.origin.seed)),
    ...chance.map((word) => spelt('generator', word)),
    ...('cards' in secrets
      ? [...Object.values(secrets.cards), ...Object.values(secrets.adventures)].flatMap(orderOf)
      : trenchSecrets(saved, play as TrenchPlay, side)),
  ];
}
