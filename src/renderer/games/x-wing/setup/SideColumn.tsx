import type { Side } from '@shared/play';
import { MAX_SEATS } from '@shared/x-wing/setup';
import { LAST_ROUND } from '@shared/x-wing/table';
import { capitalised, count } from '@shared/words';
import type { ReactNode } from 'react';
import { Select } from '../../../ui/controls';

const BLURBS: Record<Side, string> = {
  rebels: `Land a crit on the exhaust port with a proton torpedo within ${LAST_ROUND} rounds.`,
  imperials: `Hold out for ${LAST_ROUND} rounds, or destroy every ship that has a torpedo.`,
};

interface Props {
  side: Side;
  size: number;
  fewest: number;
  onResize: (size: number) => void;
  action?: ReactNode;
  children: ReactNode;
}

export function SideColumn({ side, size, fewest, onResize, action, children }: Props) {
  const sizes = Array.from({ length: MAX_SEATS - fewest + 1 }, (_, index) => fewest + index);
  return (
    <section className={side} aria-label={capitalised(side)}>
      <div className="spread side-head">
        <h2>{capitalised(side)}</h2>
        <p className="muted">{BLURBS[side]}</p>
        <div className="row">
          {action}
          <Select label={`${capitalised(side)}' seats`} values={sizes} picked={size} onPick={onResize}>
            {(seats) => count(seats, 'seat')}
          </Select>
        </div>
      </div>
      {children}
    </section>
  );
}
