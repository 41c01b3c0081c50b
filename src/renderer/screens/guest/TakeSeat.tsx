import type { Gathering, PartyView } from '@shared/protocol/party';
import { useState } from 'react';
import { request } from '../../client/requests';

export function TakeSeat({ gathering, you }: { gathering: Gathering; you: PartyView['you'] }) {
  const [name, setName] = useState(you.name ?? '');
  const [seats, setSeats] = useState(you.seats);
  return (
    <form onSubmit={(event) => (event.preventDefault(), void request('takeSeats', { name, seats }))}>
      <h1>Take a seat</h1>
      <input aria-label="Your name" value={name} required onChange={(event) => setName(event.target.value)} />
      {gathering.places.map(({ id, label }) => (
        <button
          key={id}
          type="button"
          data-seat={id}
          aria-pressed={seats.includes(id)}
          onClick={() => setSeats(seats.includes(id) ? seats.filter((each) => each !== id) : [...seats, id])}
        >
          {label}
        </button>
      ))}
      <button className="primary">Join</button>
      <button type="button" onClick={() => void request('takeSeats', { seats: [] })}>
        Just watch
      </button>
    </form>
  );
}
