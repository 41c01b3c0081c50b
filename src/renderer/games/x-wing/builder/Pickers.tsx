// The cards on offer for one place in the squad.
import type { Side } from '@shared/play';
import type { Candidate, Catalogue, Listing, ShipSheet, SlotSheet } from '@shared/x-wing/builder';
import { useState, type ReactNode } from 'react';
import { Portrait } from '../panels/Glyphs';
import { moveFocusInList } from '../../../ui/input';
import { CardName, Cost } from './parts';

interface RowProps {
  card: Listing;
  whyNot: string | null;
  isCurrent: boolean;
  onPick: (id: string) => void;
  onPreview?: (id: string) => void;
  children: ReactNode;
}

/** One that is not allowed can still take the focus, so that its reason is read out. */
function Row({ card, whyNot, isCurrent, onPick, onPreview, children }: RowProps) {
  return (
    <li>
      <button
        className="candidate"
        aria-current={isCurrent}
        aria-disabled={whyNot !== null}
        onClick={() => whyNot === null && !isCurrent && onPick(card.id)}
        onPointerEnter={() => onPreview?.(card.id)}
        onFocus={() => onPreview?.(card.id)}
      >
        <span className="line">
          <CardName card={card} /> <small>{children}</small> <Cost card={card} />
        </span>
        {card.text && <span className="card-words">{card.text}</span>}
        {whyNot && <span className="caution">{whyNot}</span>}
      </button>
    </li>
  );
}

interface PilotProps {
  catalogue: Catalogue;
  side: Side;
  candidates: Candidate[];
  /** The pilot who would be replaced. */
  current: string | undefined;
  onPick: (id: string) => void;
  onPreview: (id: string | null) => void;
}

export function PilotPicker({ catalogue, side, candidates, current, onPick, onPreview }: PilotProps) {
  const ships = catalogue.ships.filter((ship) => ship.side === side);
  const leaving = catalogue.pilots[current ?? ''];
  const [chassis, setChassis] = useState((ships.find(({ id }) => id === leaving?.chassis) ?? ships[0])?.id);
  const pilotsOf = (type: string | undefined) =>
    candidates.flatMap(({ id, whyNot }) => {
      const card = catalogue.pilots[id];
      return card && card.chassis === type ? [{ card, whyNot }] : [];
    });
  const showShip = (type: string) => {
    setChassis(type);
    onPreview(pilotsOf(type)[0]?.card.id ?? null);
  };
  return (
    <section className="panel card-picker" aria-label="Cards">
      <h2>{leaving ? `Another pilot in place of ${leaving.name}` : 'Add a ship'}</h2>
      <div className="ship-tabs" role="group" aria-label="Type of ship">
        {ships.map(({ id, name }) => (
          <button key={id} aria-pressed={id === chassis} onClick={() => showShip(id)}>
            <Portrait chassis={id} />
            {name}
          </button>
        ))}
      </div>
      <ul key={chassis} className="scroll" onKeyDown={moveFocusInList}>
        {pilotsOf(chassis).map(({ card, whyNot }) => (
          <Row key={card.id} {...{ card, whyNot, onPick, onPreview }} isCurrent={card.id === current}>
            Skill {card.stats.skill}
            {card.slots.includes('Elite') && ' · Elite slot'}
          </Row>
        ))}
      </ul>
    </section>
  );
}

interface UpgradeProps {
  catalogue: Catalogue;
  ship: ShipSheet;
  slot: SlotSheet;
  onPick: (id: string) => void;
}

export function UpgradePicker({ catalogue, ship, slot: { slot, held, candidates }, onPick }: UpgradeProps) {
  return (
    <section className="panel card-picker" aria-label="Cards">
      <h2>
        {slot} for {catalogue.pilots[ship.pilot.id]?.name}
      </h2>
      <ul className="scroll" onKeyDown={moveFocusInList}>
        {candidates?.map(({ id, whyNot }) => {
          const card = catalogue.upgrades[id];
          return (
            card && (
              <Row key={id} {...{ card, whyNot, onPick }} isCurrent={id === held?.id}>
                {card.weapon}
              </Row>
            )
          );
        })}
      </ul>
    </section>
  );
}
