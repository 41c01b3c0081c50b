import type { Catalogue, ShipSheet } from '@shared/x-wing/builder';
import { Portrait } from '../panels/Glyphs';
import { firstClickOnly } from '../../../ui/input';
import { CardName, Cost, Points } from './parts';

/** Where a card would go: one of a ship's slots, or else its pilot's seat. */
export interface Place {
  ship: number;
  slot?: string;
}

/** Such as "Torpedo2". A title card can add a slot, so a row's number is not a stable key. */
export function slotKey({ slots }: ShipSheet, row: number): string {
  const name = slots[row]?.slot;
  return `${name}${slots.slice(0, row + 1).filter(({ slot }) => slot === name).length}`;
}

export const placeKey = (place: Place | null): string => (place ? `${place.ship}-${place.slot ?? 'pilot'}` : 'new');

// The next card moves up into its place, so a double click would remove that too.
const Remove = ({ name, onClick }: { name: string; onClick: () => void }) => (
  <button
    className="remove-card"
    aria-label={`Remove ${name}`}
    title={`Remove ${name}`}
    onClick={firstClickOnly(onClick)}
  >
    ✕
  </button>
);

interface Props {
  index: number;
  ship: ShipSheet;
  catalogue: Catalogue;
  chosen: Place | null;
  onChoose: (place: Place) => void;
  onRemove: () => void;
  /** Takes an upgrade's place in the ship's list. */
  onRemoveUpgrade: (held: number, slot: string) => void;
}

export function ShipEntry({ index, ship, catalogue, chosen, onChoose, onRemove, onRemoveUpgrade }: Props) {
  const pilot = catalogue.pilots[ship.pilot.id];
  if (!pilot) return null;
  const choosing = (place: Place) => ({
    'data-place': placeKey(place),
    'aria-current': placeKey(place) === placeKey(chosen),
    onClick: () => onChoose(place),
  });
  const reasons = [ship.pilot, ...ship.slots.map(({ held }) => held)].flatMap((card) => card?.whyNot ?? []);
  return (
    <article className="panel sided ship-entry" aria-label={`Ship ${index + 1}: ${pilot.name}`}>
      <header>
        <button title="Show this ship, or change its pilot" {...choosing({ ship: index })}>
          <Portrait chassis={pilot.chassis} />
          <span>
            <CardName card={pilot} />
            <small>
              {catalogue.ships.find(({ id }) => id === pilot.chassis)?.name} · skill {ship.stats.skill}
            </small>
          </span>
          <Points amount={ship.cost} />
        </button>
        <Remove name={pilot.name} onClick={onRemove} />
      </header>
      <ul className="ship-slots">
        {ship.slots.map(({ slot, held, candidates }, row) => {
          const card = held && catalogue.upgrades[held.id];
          return (
            <li key={row} className={held?.whyNot ? 'filled illegal' : card ? 'filled' : ''}>
              <button
                aria-label={`${slot}: ${card?.name ?? 'empty'}`}
                title={card?.text}
                disabled={!candidates}
                {...choosing({ ship: index, slot: slotKey(ship, row) })}
              >
                {card ? <CardName card={card} /> : `+ ${slot}`}
                {card && <Cost card={card} />}
              </button>
              {card && <Remove name={card.name} onClick={() => onRemoveUpgrade(held.place, slotKey(ship, row))} />}
            </li>
          );
        })}
      </ul>
      {[...new Set(reasons)].map((reason) => (
        <p key={reason} className="fault-text">
          {reason}
        </p>
      ))}
    </article>
  );
}
