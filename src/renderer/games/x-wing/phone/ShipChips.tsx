import type { DialPreview } from '@shared/x-wing/aids';
import { useEffect, useRef } from 'react';
import { pickShip } from '../drafts';
import { OrderMarks, orderMarksOf } from '../orders/Orders';
import { ShipPortrait } from '../panels/Glyphs';
import type { Plan } from '../panels/use-plan';
import { findShip, previewOf, type TrenchUpdate } from '../state';

export const shortLabel = ({ dial, label }: DialPreview): string =>
  dial === 'enter' ? 'Enter' : dial === 'exit' ? 'Exit' : label;

interface Props {
  update: TrenchUpdate;
  plan: Plan;
  /** A tap adds the ship to those that are picked. */
  isAdding: boolean;
}

/** A person's ships, each with the dial that is set for it. */
export function ShipChips({ update, plan: { ships, picked }, isAdding }: Props) {
  const row = useRef<HTMLDivElement>(null);
  const last = picked.at(-1);
  useEffect(() => {
    const chip = row.current?.querySelector<HTMLElement>('.latest');
    // With the one before it still in sight.
    if (chip) row.current?.scrollTo({ left: chip.offsetLeft - chip.offsetWidth });
  }, [last]);
  return (
    <div ref={row} className="ship-chips" role="group" aria-label="Your ships">
      {ships.map((id) => {
        const [ship, set] = [findShip(update.view, id), previewOf(update, id, update.view.dials[id])];
        return (
          <button
            key={id}
            className={id === last ? 'latest' : undefined}
            data-chip={id}
            aria-pressed={picked.includes(id)}
            onClick={() => pickShip(update, id, isAdding)}
          >
            {picked.length === 0 && <ShipPortrait view={update.view} ship={ship} />}
            <strong className="clipped">{ship?.name}</strong>
            <small className={`clipped ${!set ? 'unset' : set.warnings.length > 0 ? 'problem' : ''}`}>
              {set ? shortLabel(set) : 'Not set'}
            </small>
            <OrderMarks {...orderMarksOf(update, id)} />
          </button>
        );
      })}
    </div>
  );
}
