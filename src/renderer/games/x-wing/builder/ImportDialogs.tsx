import type { Arrival } from '@shared/x-wing/builder';
import { count } from '@shared/words';
import { useState } from 'react';
import { Check } from '../../../ui/controls';
import { Modal } from '../../../ui/Modal';
import { SIDE_NAMES } from '../../../ui/wording';
import { tallied } from '../wording';
import { showImportDialog, importPasted, addSquads, useImporting, type Offer } from './importing';
import { costOf, otherUseOf, purposeInWords, usePurpose } from './purpose';

const close = () => showImportDialog(null);

/** A dialog's main button. A second press, while the first is being served, would import it all twice. */
function useImportButton(label: string, isReady: boolean, act: () => Promise<void>) {
  const [isBusy, setBusy] = useState(false);
  const press = () => {
    setBusy(true);
    void act().finally(() => setBusy(false));
  };
  return { label, disabled: isBusy || !isReady, act: press };
}

function PasteDialog() {
  const [text, setText] = useState('');
  const main = useImportButton('Import', text.trim() !== '', () => importPasted(text));
  return (
    <Modal
      title="Paste a squad"
      lead="In your usual squad builder, copy the squad as XWS or as a text list."
      width={620}
      main={main}
      onClose={close}
    >
      <textarea
        className="xws-text"
        aria-label="XWS or a text list"
        data-focus
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
    </Modal>
  );
}

function Outline({ offer }: { offer: Offer }) {
  const { squad, limit, pilots, problems } = offer;
  const { points } = usePurpose();
  const otherUse = otherUseOf(offer);
  return (
    <>
      <p className="muted">
        {SIDE_NAMES[squad.side]} · {costOf(offer, points)} of {limit} points · {tallied(pilots).join(', ')}
      </p>
      {otherUse && <p className="legal">{otherUse}</p>}
      {problems.length > 0 && (
        <p className="caution">
          {otherUse ? `For ${purposeInWords(points)} it` : 'It'} will need changing in the builder. {problems.join(' ')}
        </p>
      )}
    </>
  );
}

function LaterCardsDialog({ arrival, offer }: { arrival: Arrival; offer: Offer }) {
  const main = useImportButton('Import without them', true, () => addSquads([offer]));
  return (
    <Modal title="Import without these upgrades?" width={560} main={main} onClose={close}>
      <p className="arrival-reason scroll">{arrival.refusal}</p>
      <div className={`squad-arrival ${offer.squad.side}`}>
        <strong>
          <bdi>{arrival.name}</bdi>, without them
        </strong>
        <Outline offer={offer} />
      </div>
    </Modal>
  );
}

function ChoiceDialog({ arrivals }: { arrivals: Arrival[] }) {
  const [ticks, setTicks] = useState(() => arrivals.map(({ refusal }) => refusal === null));
  const chosen = arrivals.flatMap(({ offer }, place) => (offer && ticks[place] ? [offer] : []));
  const main = useImportButton(`Import ${count(chosen.length, 'squad')}`, chosen.length > 0, () => addSquads(chosen));
  return (
    <Modal title="Choose the squads to import" width={680} main={main} onClose={close}>
      <ul className="squad-arrivals scroll">
        {arrivals.map(({ name, refusal, offer }, place) => (
          <li key={place} className={`squad-arrival ${offer?.squad.side ?? ''}`}>
            <Check disabled={!offer} checked={ticks[place]} onChange={(on) => setTicks(ticks.with(place, on))}>
              <strong>
                <bdi>{name}</bdi>
                {refusal && offer && ', without the upgrades below'}
              </strong>
            </Check>
            {refusal && <p className={offer ? 'caution' : 'fault-text'}>{refusal}</p>}
            {offer && <Outline offer={offer} />}
          </li>
        ))}
      </ul>
    </Modal>
  );
}

export function ImportDialogs() {
  const { asking, serial } = useImporting();
  if (!asking) return null;
  if (asking === 'paste') return <PasteDialog />;
  const [first] = asking;
  if (first?.offer && asking.length === 1) return <LaterCardsDialog arrival={first} offer={first.offer} />;
  return <ChoiceDialog key={serial} arrivals={asking} />;
}
