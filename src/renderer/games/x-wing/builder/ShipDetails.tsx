import type { Catalogue, PilotListing, Profile, ShipSheet } from '@shared/x-wing/builder';
import { Portrait } from '../panels/Glyphs';
import { DialGlyph } from '../panels/DialGlyph';
import { DialRows } from '../panels/DialGrid';
import { CardName, Cost, Stats } from './parts';
import './ShipDetails.css';

function dialCell(entry: Profile['dial'][number]) {
  const label = `${entry.label}, ${entry.difficulty}`;
  return (
    <div key={label} className="dial-cell" role="img" aria-label={label} title={label}>
      <DialGlyph preview={entry} />
    </div>
  );
}

interface Props {
  catalogue: Catalogue;
  pilot: PilotListing | undefined;
  /** Without one, the pilot is shown as printed. */
  ship: ShipSheet | undefined;
}

export function ShipDetails({ catalogue, pilot, ship }: Props) {
  if (!pilot) return null;
  const type = catalogue.ships.find(({ id }) => id === pilot.chassis);
  const { stats, actions, dial } = ship ?? pilot;
  const fitted = ship?.slots.flatMap(({ held }) => (held && catalogue.upgrades[held.id]) ?? []) ?? [];
  return (
    <section className="panel ship-details scroll" aria-label="Ship details" tabIndex={0}>
      <header>
        <Portrait chassis={pilot.chassis} isLarge />
        <div>
          <h2>
            <CardName card={pilot} />
          </h2>
          <small>{[type?.name, ...(type?.traits ?? [])].join(' · ')}</small>
        </div>
      </header>
      <Stats stats={stats} printed={pilot.stats} />
      <ul className="action-bar" aria-label="Actions">
        {actions.map((action) => (
          <li key={action}>{action}</li>
        ))}
      </ul>
      <div className="dial dial-chart" role="group" aria-label="Dial">
        <DialRows entries={dial} cell={dialCell} />
      </div>
      {pilot.text && <p>{pilot.text}</p>}
      {!ship && <p className="muted">Slots: {pilot.slots.join(', ')}</p>}
      {[...new Set(fitted)].map((card) => (
        <div key={card.id} className="fitted-card">
          <span className="line">
            <CardName card={card} /> <small>{card.weapon ?? card.slot}</small> <Cost card={card} />
          </span>
          <p className="card-words">{card.text}</p>
        </div>
      ))}
    </section>
  );
}
