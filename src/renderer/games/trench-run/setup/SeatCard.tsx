import type { SeatSummary } from '@shared/trench-run/setup';
import type { ReactNode } from 'react';
import { HolderPicker } from '../../../shell/HolderPicker';
import { USUAL_NAMES, type Seating } from './holders';

function ShipLine({ pilot, chassis, upgrades }: SeatSummary['ships'][number]) {
  const counted = [...new Set(upgrades)].map((name) => {
    const copies = upgrades.filter((other) => other === name).length;
    return copies > 1 ? `${name} ×${copies}` : name;
  });
  return (
    <li>
      <strong>{pilot}</strong> <span className="muted">{[chassis, ...counted].join(' · ')}</span>
    </li>
  );
}

interface Props {
  seat: SeatSummary;
  place: number;
  seating: Seating;
  /** The squad's name, or the control that picks it. */
  squad: ReactNode;
  /** Beside the arrival. */
  aside?: ReactNode;
}

export function SeatCard({ seat, place, seating, squad, aside }: Props) {
  const { side, label, arrival, ships, own } = seat;
  return (
    <div className="panel seat">
      <div className="row">
        {squad}
        <HolderPicker
          seatName={label}
          holder={seating.at(side, place)}
          usualName={USUAL_NAMES[side]}
          onChange={(holder) => seating.seat(side, place, holder)}
        />
      </div>
      <div className="seat-facts">
        <p className="arrival">{arrival}</p>
        {aside}
      </div>
      <ul>
        {ships.map((ship, index) => (
          <ShipLine key={index} {...ship} />
        ))}
      </ul>
      <div className="seat-problems" aria-live="polite">
        {own?.problems.map((problem) => (
          <p key={problem} className="warning">
            {problem}
          </p>
        ))}
      </div>
    </div>
  );
}
