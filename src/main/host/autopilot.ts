// Which choices are made without asking a person: the computer's, and those that orders and settings answer.
import type { BotMove } from '@engine/game';
import { levelOf, type Decision, type GameTypes, type SeatId } from '@shared/play';
import type { Settings } from '@shared/settings';
import type { SavedGame } from '../storage/saved-game';
import type { OrderBook } from './orders';
import { isPersonPlanning, teamOf } from './wingmen';

export class Autopilot {
  constructor(
    private readonly branch: SavedGame,
    private readonly routineAt: (seat: SeatId) => Settings['routine'],
    private readonly orders: OrderBook,
  ) {}

  /** The first waiting decision that needs no person. */
  next(): Decision | undefined {
    const { match, holders } = this.branch;
    return match.waiting.find((open) => (levelOf(holders[open.seat]) ? this.isDue(open) : this.moveFor(open)));
  }

  /** For the computer's seat. It plans after the people on its side. */
  private isDue({ seat, secret }: Decision): boolean {
    return !secret || !isPersonPlanning(this.branch, this.branch.match.seat(seat).side);
  }

  /** The seat's view as a bot is given it. */
  viewFor(seat: SeatId): GameTypes['view'] {
    const { match } = this.branch;
    const view = match.viewFor(seat);
    return match.game.orders?.wingmen.brief(view, teamOf(this.branch, match.seat(seat).side)) ?? view;
  }

  /** What a bot's move rests on besides the table: its side's orders, and how far its people have got with planning. */
  basisFor({ seat }: Decision): string {
    const { match } = this.branch;
    const { people, orders } = teamOf(this.branch, match.seat(seat).side);
    const plans = match.decisions.filter((open) => open.secret && people.includes(open.seat));
    return JSON.stringify([people, orders, plans.map(({ id }) => id)]);
  }

  /** For a person's seat. Orders come first, so that a routine never takes the place of what they have ordered. */
  moveFor(decision: Decision): BotMove | undefined {
    const { match } = this.branch;
    const side = decision.secret ? null : match.seat(decision.seat).side;
    const ordered = this.orders.follow(match.position.state, side).moves[decision.seat];
    const option = this.optionBySettings(decision);
    return ordered ?? (option === undefined ? undefined : { option });
  }

  /** A decision as a bot is given it. */
  briefed(decision: Decision): Decision {
    const { holders, match } = this.branch;
    const { orders } = match.game;
    if (orders) return orders.wingmen.narrow(this.viewFor(decision.seat), decision);
    const people = Object.keys(holders).filter((seat) => holders[seat]?.type === 'person');
    return decision.offer ? { ...decision, offer: { ...decision.offer, people } } : decision;
  }

  private optionBySettings({ seat, routine, offer }: Decision): string | undefined {
    if (routine && this.routineAt(seat)[routine.kind]) return routine.option;
    const { holders } = this.branch;
    const holder = holders[seat];
    const isMuted = offer && holder?.type === 'person' && holder.mutesOffers && levelOf(holders[offer.from]);
    return isMuted && !offer.isReply ? offer.refusal : undefined;
  }
}
