// What the host can do about a seat or a guest, for the invitation's menus and for the prompts.
import type { Holder } from '@shared/play';
import type { Method, Request } from '@shared/protocol/messages';
import type { Gathering, GuestSummary, Place } from '@shared/protocol/party';
import { listed } from '@shared/words';
import { request } from '../../client/requests';
import { useApp } from '../../client/store';
import { CADET } from '../../ui/holders';
import { keepSeat, useLobby } from '../../ui/lobby';

export interface Action {
  label: string;
  hint?: string;
  act: () => unknown;
}

/** An earlier refusal must not seem to be this request's. */
export function manage<M extends Method>(method: M, params: Request<M>) {
  useApp.setState({ notice: null });
  return request(method, params);
}

export const labelsOf = (seats: string[], gathering: Gathering | null): string =>
  listed(gathering?.places.flatMap(({ id, label }) => (seats.includes(id) ? label : [])) ?? []);

/** A free seat keeps its name. Otherwise it goes to whoever plays that side here, since a guest's name would follow them. */
function personFor({ heldBy, name, side }: Place, { places }: Gathering): Holder {
  const here = places.find((each) => each.heldBy === 'host' && each.side === side)?.name;
  const stock = side === 'rebels' ? 'Rebel player' : 'Imperial player';
  return { type: 'person', name: (heldBy === 'nobody' ? name : here) ?? stock };
}

export const playHere = (place: Place, gathering: Gathering) =>
  manage('freeSeat', { seat: place.id, holder: personFor(place, gathering) });

export const giveToComputer = ({ id }: Place) => manage('freeSeat', { seat: id, holder: CADET });

const only = (isWanted: boolean, action: Action) => (isWanted ? [action] : []);

export function seatActions(place: Place, gathering: Gathering): Action[] {
  const { id: seat, heldBy } = place;
  if (!gathering.hasBegun) {
    const keep = (isKept: boolean) => () => (keepSeat(seat, isKept), manage('freeSeat', { seat }));
    const canKeep = ['nobody', 'guest'].includes(heldBy) && seat in useLobby.getState().holders;
    return [
      ...only(heldBy !== 'nobody', { label: 'Free it for a guest', act: keep(false) }),
      ...only(canKeep, { label: 'Keep it, so that guests must ask', act: keep(true) }),
    ];
  }
  const canFree = ['host', 'guest'].includes(heldBy);
  return [
    ...only(canFree, { label: 'Free it for a guest', act: () => manage('freeSeat', { seat }) }),
    ...only(heldBy !== 'host', { label: 'Play it at this screen', act: () => playHere(place, gathering) }),
    ...only(heldBy !== 'computer', { label: 'Give it to the computer', act: () => giveToComputer(place) }),
  ];
}

/** For a guest who is away from a game under way. */
export const coverActions = ({ id, cover }: GuestSummary): Action[] => [
  ...only(cover !== null, { label: 'Wait for them', act: () => manage('coverGuest', { id, by: null }) }),
  ...only(cover !== 'host', { label: 'Take the seat', act: () => manage('coverGuest', { id, by: 'host' }) }),
  ...only(cover !== 'computer', {
    label: 'Let the computer play',
    act: () => manage('coverGuest', { id, by: 'computer' }),
  }),
];

export const moveActions = ({ id, name, seats }: GuestSummary, { places }: Gathering): Action[] =>
  places.flatMap((place) =>
    only(name !== null && !seats.includes(place.id), {
      label: place.label,
      hint: place.heldBy === 'guest' ? `${seats.length > 0 ? 'swap with' : 'in place of'} ${place.name}` : undefined,
      act: () => manage('moveGuest', { id, seats: [place.id] }),
    }),
  );

/** The guest keeps the seats that they have. */
export const giveActions = ({ id: seat }: Place, guests: GuestSummary[]): Action[] =>
  guests.flatMap(({ id, name, seats }) =>
    only(name !== null && !seats.includes(seat), {
      label: name ?? '',
      hint: seats.length > 0 ? 'as another seat' : undefined,
      act: () => manage('moveGuest', { id, seats: [...seats, seat] }),
    }),
  );

export const removeActions = ({ id }: GuestSummary): Action[] => [
  { label: 'Remove', hint: 'they can join again', act: () => manage('removeGuest', { id, locksOut: false }) },
  { label: 'Lock out', hint: 'the link changes', act: () => manage('removeGuest', { id, locksOut: true }) },
];

/** In a game under way, the seats that a guest asks for are on top of their own. */
export const askActions = ({ id, seats, asksFor }: GuestSummary, { hasBegun }: Gathering): Action[] => [
  {
    label: 'Give',
    act: () => manage('moveGuest', { id, seats: [...new Set([...(hasBegun ? seats : []), ...asksFor])] }),
  },
  { label: 'Refuse', act: () => manage('declineGuest', { id }) },
];
