// Who sits where.
import { SIDES, everyoneIn, otherSide, peopleOn, type Holder, type Holders, type Seat, type Side } from '@shared/play';
import type { ChallengeTerms, Game } from './game';
import { Refusal } from './refusal';

export function checkHolders(game: Game, seats: Seat[], holders: Holders): void {
  const empty = seats.find((seat) => !Object.hasOwn(holders, seat.id));
  if (empty) throw new Refusal(`Nobody holds ${empty.label}.`);
  if (Object.keys(holders).length > seats.length) throw new Refusal('There are more holders than seats.');
  if (!game.hasSideSecrets) return;

  const people = (side: Side) => peopleOn(side, seats, holders);
  const turncoat = people('rebels').find((name) => people('imperials').includes(name));
  if (turncoat) throw new Refusal(`${turncoat} has seats on both sides. Give the two sides' players different names.`);
}

/** Each person's first seat, then people's other seats, then the computer's. */
function byClaim(holders: Holder[]): Holder[] {
  const people = holders.filter((holder) => holder.type === 'person');
  const firsts = people.filter(({ name }, place) => people.findIndex((other) => other.name === name) === place);
  const others = people.filter(({ name }, place) => people.findIndex((other) => other.name === name) !== place);
  return [...firsts, ...others, ...holders.filter(({ type }) => type === 'computer')];
}

/** A seat that was lent to the computer starts a new game with its person, and with no orders. */
function afresh(holder: Holder): Holder {
  if (holder.type === 'computer') return holder;
  const { standIn: _lent, orders: _stale, ...person } = holder;
  return person;
}

/** Everyone crosses over in seat order. Where the other side has too few seats, people cross before computers do. */
export function swapSides(before: Seat[], holders: Holders, after: Seat[]): Holders {
  const seated: Holders = {};
  const leftOver: Holder[] = [];
  for (const side of SIDES) {
    const crossing = before.filter((seat) => seat.side === otherSide(side)).flatMap(({ id }) => holders[id] ?? []);
    const seats = after.filter((seat) => seat.side === side);
    for (const [place, holder] of (crossing.length > seats.length ? byClaim(crossing) : crossing).entries()) {
      const seat = seats[place];
      if (seat) seated[seat.id] = holder;
      else leftOver.push(holder);
    }
  }
  return Object.fromEntries(
    after.map(({ id }) => {
      const holder = seated[id] ?? leftOver.shift() ?? { type: 'computer', level: 'cadet' };
      return [id, afresh(holder)];
    }),
  );
}

export const sameSides = (holders: Holders): Holders =>
  Object.fromEntries(Object.entries(holders).map(([seat, holder]) => [seat, afresh(holder)]));

/** The people share out the challenge's side, and the computer has every other seat. */
export function challengers(holders: Holders, seats: Seat[], { side, opponent }: ChallengeTerms): Holders {
  const [people, own] = [everyoneIn(holders), seats.filter((seat) => seat.side === side)];
  return Object.fromEntries(
    seats.map((seat): [string, Holder] => {
      const name = seat.side === side ? people[own.indexOf(seat) % people.length] : undefined;
      return [seat.id, name ? { type: 'person', name } : { type: 'computer', level: opponent }];
    }),
  );
}
