import type { SeatSummary } from '@shared/x-wing/setup';
import type { ReactNode } from 'react';
import { tally } from '../../../ui/lists';
import { SeatPicker } from '../../../ui/SeatPicker';
import { Portrait } from '../panels/Glyphs';
import { withCopies } from '../wording';
import { USUAL_NAMES, type Seating } from './holders';

function ShipLine({ pilot, chassis, model, upgrades, copies }: SeatSummary['ships'][number] & { copies: number }) {
  const cards = tally(upgrades).map(([card, held]) => withCopies(card, held));
  return (
    <li>
      <span className="wing">
        {Array.from({ length: copies }, (_, copy) => (
          <Portrait key={copy} chassis={model} />
        ))}
      </span>
      <p>
        <strong>{withCopies(pilot, copies)}</strong> <span className="muted">{[chassis, ...cards].join(' · ')}</span>
      </p>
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
    <div className="panel sided seat">
      <div className="row">
        {squad}
        <SeatPicker
          seat={seat.id}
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
        {tally(ships).map(([ship, copies], index) => (
          <ShipLine key={index} {...ship} copies={copies} />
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
