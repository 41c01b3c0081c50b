import type { Catalogue } from '@shared/x-wing/builder';
import { MAX_SQUAD_NAME, type Member } from '@shared/x-wing/squad';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { SIDE_NAMES } from '../../../ui/wording';
import { ExportDialog } from './ExportDialog';
import { PilotPicker, UpgradePicker } from './Pickers';
import { ShipDetails } from './ShipDetails';
import { ShipEntry, placeKey, slotKey, type Place } from './ShipEntry';
import { PointsMeter } from './parts';
import { costOf, otherUseOf, purposeInWords, usePurpose } from './purpose';
import { useWorksheet } from './use-worksheet';
import './editor.css';

const focusOn = (selector: string) => document.querySelector<HTMLElement>(selector)?.focus();

interface Props {
  id: number;
  catalogue: Catalogue;
  /** The control that picks the game to build for. */
  purpose: ReactNode;
  onList: () => void;
  onDone: () => void;
}

export function SquadEditor({ id, catalogue, purpose, onList, onDone }: Props) {
  const { sheet, setShips, undo, rename } = useWorksheet(id, onList);
  const { points } = usePurpose();
  // Null is the place for one more ship.
  const [place, setPlace] = useState<Place | null>(null);
  const [previewed, setPreviewed] = useState<string | null>(null);
  const [isExporting, setExporting] = useState(false);
  if (!sheet) return null;

  const { squad, problems, advice } = sheet;
  const otherUse = otherUseOf(sheet);
  const [ship, member] = place ? [sheet.ships[place.ship], squad.ships[place.ship]] : [];
  const slot = ship?.slots.find((_, row) => slotKey(ship, row) === place?.slot);
  const previewedPilot = previewed === null ? undefined : catalogue.pilots[previewed];
  const shown = ship ?? sheet.ships.at(-1);

  /** The keyboard goes to the cards on offer, and comes back when one is taken. */
  function choose(next: Place | null) {
    flushSync(() => (setPlace(next), setPreviewed(null)));
    focusOn('.card-picker :is(.candidate[aria-current=true], ul:not(:has([aria-current=true])) .candidate)');
  }
  function returnTo(next: Place | null) {
    flushSync(() => (setPlace(next), setPreviewed(null)));
    // The pilot first, in case the slot has gone with its card.
    for (const target of [next && { ship: next.ship }, next]) focusOn(`[data-place="${placeKey(target)}"]`);
  }
  const change = async (ships: Member[], next: Place | null) => (await setShips(ships)) && returnTo(next);

  function pickPilot(pilot: string) {
    if (place && member) void change(squad.ships.with(place.ship, { ...member, pilot }), place);
    else void setShips([...squad.ships, { pilot, upgrades: [] }]);
  }
  function pickUpgrade(card: string) {
    if (!place || !member) return;
    const upgrades = slot?.held ? member.upgrades.with(slot.held.place, card) : [...member.upgrades, card];
    void change(squad.ships.with(place.ship, { ...member, upgrades }), place);
  }

  function removeUpgrade(from: Place, held: number) {
    const stripped = (own: Member) => ({ ...own, upgrades: own.upgrades.toSpliced(held, 1) });
    void change(
      squad.ships.map((own, index) => (index === from.ship ? stripped(own) : own)),
      from,
    );
  }

  return (
    <main className={`setup squad-builder squad-editor ${squad.side}`}>
      <header>
        <div className="squad-title">
          <h1 className="eyebrow">
            {SIDE_NAMES[squad.side]} squad{!purpose && `, for ${purposeInWords(points)}`}
          </h1>
          <input
            type="text"
            aria-label="Squad name"
            autoFocus
            maxLength={MAX_SQUAD_NAME}
            defaultValue={squad.name}
            onChange={(event) => rename(event.target.value)}
          />
        </div>
        {purpose}
        <div role="status" aria-label="Points">
          <PointsMeter points={costOf(sheet, points)} limit={points ?? catalogue.limits[squad.side]} />
        </div>
      </header>
      <div className="squad-columns" onKeyDown={(event) => event.key === 'Escape' && returnTo(place)}>
        <section className="squad-ships" aria-label="Ships">
          <div className="scroll">
            {sheet.ships.map((entry, index) => (
              <ShipEntry
                key={index}
                index={index}
                ship={entry}
                catalogue={catalogue}
                chosen={place}
                onChoose={choose}
                onRemove={() => void change(squad.ships.toSpliced(index, 1), null)}
                onRemoveUpgrade={(held, key) => removeUpgrade({ ship: index, slot: key }, held)}
              />
            ))}
            <button className="add-ship" data-place={placeKey(null)} aria-current={!ship} onClick={() => choose(null)}>
              Add a ship
            </button>
          </div>
          <div className="squad-verdict scroll" role="status" aria-label="Verdict">
            {problems.length === 0 && <p className="legal">✓ Ready to fly.</p>}
            {problems.map((problem) => (
              <p key={problem} className={squad.ships.length > 0 ? 'fault-text' : 'muted'}>
                {problem}
              </p>
            ))}
            {otherUse && <p className="legal">{otherUse}</p>}
            {advice.map((note) => (
              <p key={note} className="caution">
                {note}
              </p>
            ))}
          </div>
        </section>
        {ship && slot?.candidates ? (
          <UpgradePicker key={placeKey(place)} catalogue={catalogue} ship={ship} slot={slot} onPick={pickUpgrade} />
        ) : (
          <PilotPicker
            key={`${placeKey(place)} ${ship?.pilot.id}`}
            catalogue={catalogue}
            side={squad.side}
            candidates={ship?.pilots ?? sheet.recruits}
            current={ship?.pilot.id}
            onPick={pickPilot}
            onPreview={setPreviewed}
          />
        )}
        <ShipDetails
          catalogue={catalogue}
          pilot={previewedPilot ?? catalogue.pilots[shown?.pilot.id ?? sheet.recruits[0]?.id ?? '']}
          ship={previewedPilot && previewed !== ship?.pilot.id ? undefined : shown}
        />
      </div>
      <footer className="row">
        <button onClick={onList}>All squads</button>
        <button disabled={!undo} onClick={() => void undo?.().then(() => setPlace(null))}>
          Undo
        </button>
        <span className="muted pushes">Every change is saved as you make it.</span>
        <button disabled={squad.ships.length === 0} onClick={() => setExporting(true)}>
          Export
        </button>
        <button className="primary" onClick={onDone}>
          Done
        </button>
      </footer>
      {isExporting && <ExportDialog id={id} onClose={() => setExporting(false)} />}
    </main>
  );
}
