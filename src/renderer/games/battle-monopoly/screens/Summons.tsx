import { useState } from 'react';
import { useUi, type MonopolyUpdate } from '../state';

/** For the corner of a dialog that a person opened while waiting. It takes no room, so nothing moves under their hand. */
export function Summons({ update: { decisions } }: { update: MonopolyUpdate }) {
  const asked = decisions.map(({ seat, id }) => `${seat}:${id}`).join();
  const [known] = useState(asked);
  if (!asked || asked === known) return null;
  return (
    <button className="summons" onClick={() => useUi.setState({ drafter: null, sheet: null, tab: 'turn' })}>
      Your decision is waiting
    </button>
  );
}
