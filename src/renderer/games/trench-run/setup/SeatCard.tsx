import type { SeatSummary } from '@shared/trench-run/setup';
import type { ReactNode } from 'react';
import { HolderPicker } from '../../../shell/HolderPicker';
import { USUAL_NAMES, type Seating } from './holders';

/** Like things once each, with how many there are. */
const tally = <T,>(things: T[]) =>
  [...Map.groupBy(things, (thing) => JSON.stringify(thing)).values()].flatMap((like) =>
    like.slice(0, 1).map((thing) => ({ thing, times: like.length > 1 ? ` ×${like.length}` : '' })),
  );

function ShipLine({ pilot, chassis, upgrades, times }: SeatSummary['ships'][number] & { times: string }) {
  const cards = tally(upgrades).map((card) => card.thing + card.times);
  return (
    <li>
      <strong>{pilot + times}</strong> <span className="muted">{[chassis, ...cards].join(' · ')}</span>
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
        {tally(ships).map(({ thing, times }, index) => (
          <ShipLine key={index} {...thing} times={times} />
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
