// The computer's seats on a side that has people: when they plan, what they are told, and where their orders are kept.
import { choiceFor } from '@engine/bot-seats';
import type { Team } from '@engine/game';
import type { CheckBeforeSave } from '@engine/match';
import { levelOf, type Holders, type Orders, type SeatId, type Side } from '@shared/play';
import type { SavedGame } from '../storage/saved-game';

/** Each person on the side holds a copy beside their standing orders, so that an order outlasts whoever gave it. */
const PREFIX = 'wingman:';

const seatsOn = ({ seats }: SavedGame, side: Side) => seats.flatMap((seat) => (seat.side === side ? seat.id : []));

export function teamOf(branch: SavedGame, side: Side): Team {
  const { holders, match } = branch;
  const seats = seatsOn(branch, side);
  const kept = seats.flatMap((seat) => {
    const holder = holders[seat];
    return Object.entries((holder?.type === 'person' && holder.orders) || {});
  });
  const orders = kept.flatMap(([key, order]) => (key.startsWith(PREFIX) ? [[key.slice(PREFIX.length), order]] : []));
  return {
    people: seats.filter((seat) => !levelOf(holders[seat])),
    wingmen: seats.filter((seat) => levelOf(holders[seat])),
    orders: Object.fromEntries(orders),
    step: match.position.step,
  };
}

/** The holders, with these in place of the orders that the side's wingmen had. */
export function withWingOrders(branch: SavedGame, side: Side, orders: Orders): Holders {
  const holders = { ...branch.holders };
  const given = Object.entries(orders).map(([seat, order]) => [PREFIX + seat, order] as const);
  for (const seat of seatsOn(branch, side)) {
    const holder = holders[seat];
    if (holder?.type !== 'person') continue;
    const standing = Object.entries(holder.orders ?? {}).filter(([key]) => !key.startsWith(PREFIX));
    holders[seat] = { ...holder, orders: Object.fromEntries([...standing, ...given]) };
  }
  return holders;
}

/** Whether a person on this side has yet to commit. */
export function isPersonPlanning({ match, holders }: SavedGame, side: Side): boolean {
  return match.waiting.some(({ seat, secret }) => secret && !levelOf(holders[seat]) && match.seat(seat).side === side);
}

/** Whether a person made the seat's latest choice of this round, before it passed to the computer. */
function wasPlannedByHand({ steps, head }: SavedGame, seat: SeatId): boolean {
  let step = steps.info(head);
  const { round } = step;
  while (step.choice?.seat !== seat && step.round === round && step.parent !== null) step = steps.info(step.parent);
  return step.choice?.seat === seat && step.isSecret && !step.isAutomatic;
}

/** While a person on the seat's side is planning, its wingmen take back whatever they have planned. */
export function recallWingmen(branch: SavedGame, seat: SeatId, check: CheckBeforeSave): void {
  const { match } = branch;
  const { side } = match.seat(seat);
  const rules = match.game.orders?.wingmen;
  if (!rules || !isPersonPlanning(branch, side)) return;
  for (const wingman of teamOf(branch, side).wingmen) {
    const moves = rules.recall(match.viewFor(wingman), wingman);
    if (moves.length === 0 || wasPlannedByHand(branch, wingman)) continue;
    for (const move of moves) {
      const decision = match.decisions.find((open) => open.seat === wingman);
      if (decision) match.choose(choiceFor(decision, move), check, true);
    }
  }
}
