import type { SeatSummary } from '@shared/x-wing/setup';
import type { ReactNode } from 'react';
import { tally } from '../../../ui/lists';
import { SeatPicker } from '../../../ui/SeatPicker';
import { Portrait } from '../panels/Glyphs';
import { withCopies } from '../wording';
import type { Seating } from './holders';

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

export const Problems = ({ problems }: { problems: string[] | undefined }) => (
  <div className="seat-problems" aria-live="polite">
    {problems?.map((problem) => (
      <p key={problem} className="warning">
        {problem}
      </p>
    ))}
  </div>
);

interface Props {
  seat: SeatSummary;
  place: number;
  seating: Seating;
  /** The squad's name, or the control that picks it. */
  squad: ReactNode;
  /** What its controls call the seat. */
  name?: string;
  /** Such as when it arrives. */
  facts?: ReactNode;
  problems?: string[];
}

export function SeatCard({ seat, place, seating, squad, name = seat.label, facts, problems }: Props) {
  const { side, ships } = seat;
  return (
    <div className="panel sided seat">
      <div className="row">
        {squad}
        <SeatPicker
          seat={seat.id}
          seatName={name}
          holder={seating.at(side, place)}
          usualName={seating.names[side]}
          onChange={(holder) => seating.seat(side, place, holder)}
        />
      </div>
      {facts && <div className="seat-facts">{facts}</div>}
      <ul>
        {tally(ships).map(([ship, copies], index) => (
          <ShipLine key={index} {...ship} copies={copies} />
        ))}
      </ul>
      <Problems problems={problems} />
    </div>
  );
}
