// Which choices are made without asking a person: the computer's, and those that orders and settings answer.
import type { BotMove } from '@engine/game';
import { levelOf, type Decision, type SeatId } from '@shared/play';
import type { Settings } from '@shared/settings';
import type { SavedGame } from '../storage/saved-game';
import type { OrderBook } from './orders';

export class Autopilot {
  constructor(
    private readonly branch: SavedGame,
    private readonly routineAt: (seat: SeatId) => Settings['routine'],
    private readonly orders: OrderBook,
  ) {}

  /** The first waiting decision that needs no person. */
  next(): Decision | undefined {
    const { match, holders } = this.branch;
    return match.waiting.find((decision) => levelOf(holders[decision.seat]) ?? this.moveFor(decision));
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
    const { holders } = this.branch;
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
