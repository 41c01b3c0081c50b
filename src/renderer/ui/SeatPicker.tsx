// A set-up form's control for one seat. While guests are invited, it also shows who has taken it or whether they may.
import { isSameName, type SeatId } from '@shared/play';
import type { ComponentProps } from 'react';
import { request } from '../client/requests';
import { useApp } from '../client/store';
import { CADET, HolderPicker } from './holders';
import { keepSeat, planOf, useLobby, usePlaces } from './lobby';
import { DeviceTag } from './seat-tags';

/** The seated guest who gave this name. */
const useNamesake = (typed: string) =>
  useApp(({ hosting }) => hosting?.guests.find(({ name, seats }) => seats.length > 0 && isSameName(name, typed)));

export function SeatPicker({ seat, ...picker }: { seat: SeatId } & ComponentProps<typeof HolderPicker>) {
  const { seatName, holder, onChange } = picker;
  const places = usePlaces();
  const plan = planOf(useLobby(), places);
  const namesake = useNamesake(holder.type === 'person' ? holder.name.trim() : '');
  const place = places.find(({ id }) => id === seat);
  if (place?.heldBy === 'guest') {
    const free = () => (keepSeat(seat, false), request('freeSeat', { seat }));
    return (
      <span className="taken-seat">
        <DeviceTag place={place} />
        <button type="button" className="link" aria-label={`Unseat ${place.name} from ${seatName}`} onClick={free}>
          Unseat
        </button>
      </span>
    );
  }
  const isKept = plan.kept.includes(seat);
  const isNobodys = place && !isKept && holder.type === 'person' && (namesake || plan.holders[seat] === CADET);
  return (
    <>
      <HolderPicker
        {...picker}
        holder={isNobodys ? CADET : holder}
        problem={namesake && `${namesake.name} is playing on their own device. Type another name.`}
        onChange={(picked) => {
          // Guests type their own names, so this is someone at the host's screen.
          if (place && picked.type === 'person') keepSeat(seat, true);
          onChange(picked);
        }}
      />
      {place && (
        <button
          type="button"
          className="seat-tag"
          aria-label={`${seatName} is ${isKept ? 'kept' : 'free'}`}
          title={isKept ? 'A guest must ask for it. Click to free it.' : 'Any guest may take it. Click to keep it.'}
          data-status={isKept ? 'kept' : 'free'}
          onClick={() => keepSeat(seat, !isKept)}
        >
          {isKept ? 'Kept' : 'Free'}
        </button>
      )}
    </>
  );
}
