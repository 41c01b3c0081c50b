// What people's standing orders, and those to their wingmen, make of a position. They are saved with the seats' holders.
import { isDeepStrictEqual } from 'node:util';
import { choiceFor } from '@engine/bot-seats';
import type { BotMove, GameState, SeatOrders } from '@engine/game';
import { remembered } from '@engine/memory';
import { Refusal } from '@engine/refusal';
import { SIDES, levelOf, peopleAt, type Decision, type GameTypes, type SeatId, type Side } from '@shared/play';
import { listed } from '@shared/words';
import type { SavedGame } from '../storage/saved-game';
import type { Caller } from './session';
import { teamOf, withWingOrders } from './wingmen';

/**
 * An ordered move in an open decision is made unasked. One in a secret decision is only a draft: its side sees it as
 * made, and it is made with the choice that needs it. So it leaves no trace for the other side, and follows each change.
 */
interface OrderedMoves {
  moves: Record<SeatId, BotMove>;
  /** The state with the drafts made, and its decisions. Null if there are none. */
  draft: { state: GameState; decisions: Decision[] } | null;
  report?: GameTypes['orders'];
}

/** `key` is all besides the state that the moves depend on. */
type Review = { key: unknown[]; ordered: OrderedMoves };

const NOTHING: OrderedMoves = { moves: {}, draft: null };

export class OrderBook {
  /** The step at which each side last changed its orders. A fresh order acts even on a choice that was taken back. */
  private readonly amendedAt = new Map<Side, number>();
  private readonly reviews = new WeakMap<GameState, Map<Side, Review>>();

  constructor(private readonly branch: SavedGame) {}

  amend(caller: Caller, change: unknown): void {
    const { match, holders } = this.branch;
    const { game, position } = match;
    const { side } = caller;
    const refusal = (reason: string) => new Refusal({ reason, rule: game.tableRules.outOfTurn });
    if (!game.orders) throw refusal(`${game.title} has no standing orders.`);
    if (match.result) throw refusal('The game is over.');
    if (!side) throw refusal('Orders are secret: give them while your side is planning.');
    const view = game.view(position.state, side);
    const toWingmen = game.orders.wingmen.amend(view, teamOf(this.branch, side), change);
    if (toWingmen) return this.branch.setHolders(withWingOrders(this.branch, side, toWingmen));
    const own = Object.fromEntries(Object.entries(this.heldBy(side)).filter(([seat]) => caller.holds(seat)));
    const amended = game.orders.amend(view, own, change);
    const people = peopleAt(Object.keys(amended), holders);
    if (people.length > 1) throw refusal(`Those ships are led by ${listed(people)}. Each gives their own orders.`);
    const changed = Object.entries(holders).map(([seat, holder]) => {
      const orders = amended[seat];
      return [seat, orders && holder.type === 'person' ? { ...holder, orders } : holder] as const;
    });
    this.branch.setHolders(Object.fromEntries(changed));
    this.amendedAt.set(side, this.branch.head);
  }

  /** Before each choice, so that an order to a wingman stays ended when a ship that it named comes back. */
  tidy(): void {
    const { game, position } = this.branch.match;
    for (const side of SIDES) {
      const team = teamOf(this.branch, side);
      if (!game.orders || Object.keys(team.orders).length === 0) continue;
      const tidied = game.orders.wingmen.tidy(game.view(position.state, side), team);
      if (!isDeepStrictEqual(tidied, team.orders)) this.branch.setHolders(withWingOrders(this.branch, side, tidied));
    }
  }

  /** After undo or redo, an order must not make the choice again before its person has seen it. */
  hold(): void {
    this.amendedAt.clear();
  }

  follow(state: GameState, side: Side | null): OrderedMoves {
    if (!side) return NOTHING;
    const { holders, head, tip } = this.branch;
    const isTakenBack = head !== tip && head !== this.amendedAt.get(side);
    const key = [holders, isTakenBack];
    const reviews = remembered(this.reviews, state, () => new Map<Side, Review>());
    const known = reviews.get(side);
    if (known?.key.every((part, place) => part === key[place])) return known.ordered;
    const ordered = this.review(state, side, isTakenBack);
    reviews.set(side, { key, ordered });
    return ordered;
  }

  private review(state: GameState, side: Side, isTakenBack: boolean): OrderedMoves {
    const { game } = this.branch.match;
    if (!game.orders) return NOTHING;
    const held = this.heldBy(side);
    const hasOrders = Object.values(held).some((orders) => Object.values(orders).flat().length > 0);
    const open = hasOrders ? game.decisions(state).filter(({ seat, optional }) => held[seat] && !optional) : [];
    const [view, team] = [game.view(state, side), teamOf(this.branch, side)];
    const { moves, report: standing } = game.orders.review(view, open, held, isTakenBack, team.wingmen);
    const drafted = open.reduce((before, decision) => {
      const move = decision.secret && moves[decision.seat];
      return move ? game.choose(before, choiceFor(decision, move)).state : before;
    }, state);
    const report = {
      ...standing,
      ...game.orders.wingmen.report(drafted === state ? view : game.view(drafted, side), team),
    };
    return { moves, report, draft: drafted === state ? null : { state: drafted, decisions: game.decisions(drafted) } };
  }

  /** A stand-in follows no orders. */
  private heldBy(side: Side): SeatOrders {
    const { match, holders } = this.branch;
    return Object.fromEntries(
      match.seats.flatMap((seat) => {
        const holder = holders[seat.id];
        return seat.side === side && holder?.type === 'person' && !levelOf(holder)
          ? [[seat.id, holder.orders ?? {}]]
          : [];
      }),
    );
  }
}
