// Every seat with whoever plays it, and then the guests who have none.
import type { Gathering, GuestSummary, Place } from '@shared/protocol/party';
import { useId, type ReactNode } from 'react';
import { DeviceTag } from '../../ui/seat-tags';
import { coverActions, giveActions, moveActions, removeActions, seatActions, type Action } from './actions';
import { Holding } from './Holding';

type Group = [title: ReactNode, actions: Action[]];

/** Buttons and not a list to pick from, where an arrow key would carry out each entry that it passed. */
function Menu({ about, groups }: { about: string; groups: Group[] }) {
  const id = useId();
  return (
    <>
      <button className="quiet" aria-label={`Change ${about}`} popoverTarget={id}>
        Change
      </button>
      <div id={id} className="panel guest-menu" popover="auto">
        {groups.map(
          ([title, actions], group) =>
            actions.length > 0 && (
              <div key={group} role="group" aria-labelledby={`${id}-${group}`}>
                <h3 id={`${id}-${group}`} className="clipped">
                  {title}
                </h3>
                {actions.map(({ label, hint, act }, place) => (
                  <button key={place} className="quiet" popoverTarget={id} popoverTargetAction="hide" onClick={act}>
                    <bdi className="clipped">{label}</bdi> {hint && <small className="clipped">{hint}</small>}
                  </button>
                ))}
              </div>
            ),
        )}
      </div>
    </>
  );
}

const nameOf = ({ name }: GuestSummary) => name ?? 'A guest';

function guestGroups(guest: GuestSummary, gathering: Gathering | null): Group[] {
  const name = <bdi>{nameOf(guest)}</bdi>;
  return [
    [<>Until {name} is back</>, gathering?.hasBegun && !guest.isHere ? coverActions(guest) : []],
    [name, removeActions(guest)],
    [<>Move {name} to</>, gathering ? moveActions(guest, gathering) : []],
  ];
}

function SeatRow({ place, gathering, guests }: { place: Place; gathering: Gathering; guests: GuestSummary[] }) {
  const guest = guests.find(({ seats }) => seats.includes(place.id));
  const others: Group[] = guest ? guestGroups(guest, gathering) : [['Give it to', giveActions(place, guests)]];
  const groups: Group[] = [['This seat', seatActions(place, gathering)], ...others];
  return (
    <li className={`panel sided ${place.side}`}>
      <strong className="clipped">{place.label}</strong>
      <Holding place={place} screen="this screen" />
      {groups.some(([, actions]) => actions.length > 0) && <Menu about={place.label} groups={groups} />}
    </li>
  );
}

export function GuestList({ guests, gathering }: { guests: GuestSummary[]; gathering: Gathering | null }) {
  const standing = guests.filter(({ seats }) => seats.length === 0);
  return (
    <>
      {gathering && (
        <ul className="guest-list" aria-label="Seats">
          {gathering.places.map((place) => (
            <SeatRow key={place.id} place={place} gathering={gathering} guests={guests} />
          ))}
        </ul>
      )}
      {standing.length > 0 && (
        <ul className="guest-list" aria-label="Without a seat">
          {standing.map((guest) => (
            <li key={guest.id} className="panel">
              <span className="muted">{guest.isWatching ? 'Watching' : 'No seat yet'}</span>
              <span className="holding">
                <DeviceTag place={{ name: nameOf(guest), isAway: false }} />
              </span>
              <Menu about={nameOf(guest)} groups={guestGroups(guest, gathering)} />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
