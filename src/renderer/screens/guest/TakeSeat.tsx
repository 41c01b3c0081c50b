// A guest's name and seats, and then their wait for the host.
import { personSchema, sideName, type SeatId } from '@shared/play';
import type { Gathering, PartyView, Place } from '@shared/protocol/party';
import { listed } from '@shared/words';
import { useEffect, useState } from 'react';
import { useParty } from '../../client/party';
import { tryRequest } from '../../client/requests';
import { showFault } from '../../client/store';
import { useIsPhone } from '../../client/viewport';
import { ownLink } from '../../platform/browser';
import { recall, remember } from '../../platform/storage';
import type { SeatArt } from '../../ui/game-ui';
import { toggled } from '../../ui/lists';
import { Poster } from '../home/Poster';
import { uiFor } from '../registry';
import { SeatRow } from './SeatRow';

function useSeatArt(game: string): SeatArt | undefined {
  const [art, setArt] = useState<SeatArt>();
  useEffect(() => void uiFor(game).loadSeatArt().then(setArt, showFault), [game]);
  return art;
}

const holderOf = ({ heldBy, name }: Place) =>
  heldBy === 'nobody' ? 'Free' : heldBy === 'computer' ? 'Computer' : (name ?? 'Taken');

const isSameSet = (one: SeatId[], other: SeatId[]) => one.toSorted().join() === other.toSorted().join();

/** What the guest is waiting for, once the host's computer has their choice. */
function waitOf({ you, hasHost }: PartyView): string {
  if (you.asksFor.length > 0) return 'Waiting for the host to answer…';
  return hasHost ? 'Waiting for the host to start…' : 'Play starts once every seat is taken.';
}

export function TakeSeat({ party, gathering }: { party: PartyView; gathering: Gathering }) {
  const { you, hasHost } = party;
  const { game, title, places, hasBegun } = gathering;
  const art = useSeatArt(game);
  const isPhone = useIsPhone();
  /** Each is null until the guest changes it, and again once it has been sent. */
  const [typed, setTyped] = useState<string | null>(null);
  const [touched, setTouched] = useState<SeatId[] | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [asked, setAsked] = useState<SeatId[]>([]);

  const isOwn = ({ id }: Place) => you.seats.includes(id);
  const needsAsking = (place: Place) => place.heldBy !== 'nobody' && !isOwn(place);
  const isOpen = (place: Place) => !needsAsking(place) || (hasHost && (place.heldBy !== 'guest' || place.isAway));
  const sent = you.asksFor.length > 0 ? you.asksFor : you.seats;
  // A seat that another guest takes meanwhile drops out.
  const picked = places.filter((place) => (touched ?? sent).includes(place.id) && isOpen(place));
  const ids = picked.map(({ id }) => id);
  const name = typed ?? you.name ?? recall('name') ?? '';
  const isSent = ids.length > 0 && isSameSet(ids, sent) && typed === null;
  const isWaiting = (isSent && (!hasBegun || you.asksFor.length > 0)) || (you.isWatching && !hasBegun && !ids.length);
  const declined = you.asksFor.length > 0 ? [] : places.filter((place) => asked.includes(place.id) && !isOwn(place));

  function pick({ id, side }: Place): void {
    const kept = picked.filter((other) => !uiFor(game).isOneSided || other.side === side).map((other) => other.id);
    setTouched(toggled(kept, id));
    setProblem(null);
    setAsked([]);
  }

  async function take(seats: SeatId[]): Promise<void> {
    const given = personSchema.safeParse(name).data;
    if (given) remember('name', given);
    const reply = await tryRequest('takeSeats', { name: given, seats });
    setProblem(reply.ok ? null : reply.message);
    if (!reply.ok) return;
    const asksFor = useParty.getState().party?.you.asksFor ?? [];
    setTyped(null);
    setTouched(null);
    setAsked(asksFor);
    if (asksFor.length === 0) useParty.setState({ isPicking: false });
  }

  function wordsFor(place: Place): [string, string?] {
    const isPicked = picked.includes(place);
    if (isPicked && !needsAsking(place)) return ['Yours'];
    if (isOwn(place)) return ['Free'];
    if (!needsAsking(place)) return ['Free', place.name && hasBegun ? `${place.name}'s seat` : undefined];
    const asking = isOpen(place) && (you.asksFor.includes(place.id) ? 'Asked' : 'Ask the host');
    return [holderOf(place), [place.isAway && 'Away', asking].filter(Boolean).join(' · ')];
  }

  const isSeated = hasBegun && you.seats.length > 0;
  const isFixed = (place: Place) =>
    isSeated && (isOwn(place) || (uiFor(game).isOneSided && place.side !== places.find(isOwn)?.side));
  const said = declined.length > 0 && `The host did not give you ${listed(declined.map(({ label }) => label))}.`;
  const submit = () => (ids.length > 0 ? void take(ids) : setProblem('Pick a seat first.'));
  return (
    <main className="take-seat">
      <form onSubmit={(event) => (event.preventDefault(), submit())}>
        <div className="scroll">
          <header>
            <Poster game={game} kind="cover" />
            <p className="eyebrow">
              <bdi className="clipped">{title}</bdi>
            </p>
            <h1>
              {isWaiting && you.asksFor.length === 0 ? (isSent ? 'You are in' : 'You are watching') : 'Take a seat'}
            </h1>
          </header>
          <label className="guest-name">
            <input
              value={name}
              required
              pattern=".*\S.*"
              maxLength={personSchema.maxLength ?? undefined}
              readOnly={isSeated}
              autoComplete="given-name"
              enterKeyHint="done"
              onChange={({ target }) => setTyped(target.value)}
              // The keyboard hides the seats, and there is none to join yet.
              onKeyDown={({ key, currentTarget }) => key === 'Enter' && ids.length === 0 && currentTarget.blur()}
            />
            <small>Your name</small>
          </label>
          <div className="seat-rows" role="group" aria-label="Seats">
            {places.map((place) => (
              <SeatRow
                key={place.id}
                place={place}
                sideName={sideName(place.side, places)}
                art={art?.of(place.id, place.side, place.faction)}
                words={wordsFor(place)}
                isPicked={picked.includes(place)}
                onPick={isOpen(place) && !isFixed(place) ? () => pick(place) : undefined}
              />
            ))}
          </div>
        </div>
        <footer>
          {(problem || said) && (
            <p className="warning" role="alert">
              {problem ?? said}
            </p>
          )}
          {isWaiting ? (
            <p className="wait" role="status">
              {waitOf(party)}
            </p>
          ) : (
            <button className="primary" disabled={isSent}>
              {picked.some(needsAsking) ? 'Ask the host' : 'Join'}
            </button>
          )}
          <div>
            {isSeated ? (
              <button type="button" className="link" onClick={() => useParty.setState({ isPicking: false })}>
                Back to the game
              </button>
            ) : (
              <button type="button" className="link" onClick={() => void take([])}>
                Just watch
              </button>
            )}
            {you.seats.length === 0 && !isPhone && (
              <button type="button" className="link" onClick={() => location.assign(ownLink.replace('#', '?tv#'))}>
                Use as the TV
              </button>
            )}
          </div>
        </footer>
      </form>
    </main>
  );
}
