import type { Side } from '@shared/play';
import { MAX_SEATS } from '@shared/x-wing/setup';
import { capitalised, count } from '@shared/words';
import type { ReactNode } from 'react';
import { Select } from '../../../ui/controls';

interface Props {
  side: Side;
  name?: string;
  /** How it wins. */
  aim: ReactNode;
  /** Where the number of seats can be changed. */
  sizing?: { size: number; fewest: number; onResize: (size: number) => void };
  action?: ReactNode;
  children: ReactNode;
}

export function SideColumn({ side, name = capitalised(side), aim, sizing, action, children }: Props) {
  return (
    <section className={side} aria-label={name}>
      <div className="spread side-head">
        <h2>{name}</h2>
        <p className="muted">{aim}</p>
        <div className="row">
          {action}
          {sizing && (
            <Select
              label={`${name}' seats`}
              values={Array.from({ length: MAX_SEATS - sizing.fewest + 1 }, (_, index) => sizing.fewest + index)}
              picked={sizing.size}
              onPick={sizing.onResize}
            >
              {(seats) => count(seats, 'seat')}
            </Select>
          )}
        </div>
      </div>
      {children}
    </section>
  );
}
