// A trade can be written at any time, and offered when the rules allow it.
import { nameOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { PROPOSE_TRADE } from '@shared/battle-monopoly/decision';
import { spaceNames } from '@shared/battle-monopoly/edition';
import { NO_GOODS, type Proposal } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import { listed } from '@shared/words';
import { Tabs } from '../../../ui/controls';
import { Modal } from '../../../ui/Modal';
import { Verdict } from '../../../ui/rule-links';
import { Token } from '../pieces/Token';
import { ownSeatsInPlay } from '../players/viewer';
import { Summons } from '../screens/Summons';
import { openScreen, takeAndClose, useUi, type MonopolyUpdate } from '../state';
import { openDraft, setDraft, useDrafts } from './drafts';
import { chanceToOffer, useForecast } from './forecast';
import { isBlank, partnersOf, standingTerms } from './terms';
import { Trader } from './TradeSide';
import { TradeSides } from './TradeSides';

/** So that nobody sends other terms than they think. */
function changesInWords(view: View, written: Proposal, now: Proposal): string {
  if (written.with !== now.with) return `${nameOf(written.with)} has left the game.`;
  const gone = (['give', 'take'] as const).flatMap((side) => [
    ...spaceNames(
      view,
      written[side].properties.filter((space) => !now[side].properties.includes(space)),
    ),
    ...(written[side].cards.length > now[side].cards.length ? ['a card'] : []),
  ]);
  return gone.length > 0 ? `No longer held, and so left out: ${listed(gone)}.` : '';
}

export function TradeScreen({ update, seat }: { update: MonopolyUpdate; seat: CharacterId }) {
  const saved = useDrafts((drafts) => drafts[seat]);
  const isPreparing = useUi((ui) => ui.drafter !== null);
  const draft = standingTerms(update.view, seat, saved?.terms);
  const change = (part: Partial<Proposal>) => setDraft(seat, { ...draft, ...part });
  const [decision, forecast] = [chanceToOffer(update, seat), useForecast(update, seat, draft)];
  const changes = saved && !saved.isSent ? changesInWords(update.view, saved.terms, draft) : '';
  const isEarly = isPreparing && !decision;
  const cards = update.view.settings.adventures ? ', Items, jail cards and Docking Passes' : ' and jail cards';
  const drafters = isPreparing ? ownSeatsInPlay(update) : [];

  function send() {
    if (!decision) return;
    setDraft(seat, draft, true);
    useUi.setState({ drafter: null, tab: 'turn' });
    takeAndClose(decision, PROPOSE_TRADE, draft);
  }
  const named = (id: CharacterId) => (
    <span className="line">
      <Token id={id} /> <Trader update={update} id={id} />
    </span>
  );
  return (
    <Modal
      title="Trade"
      lead={`Cash, properties${cards}. A lot cannot go while its region has units.`}
      corner={isPreparing && <Summons update={update} />}
      width={820}
      closeLabel={isEarly ? 'Save for my turn' : isPreparing ? 'Keep it' : undefined}
      closesOnEnter={isEarly || undefined}
      onClose={() => (isPreparing ? openDraft(null) : openScreen(update.decisions[0]?.debt ? 'debt' : null))}
      footer={
        <Verdict refusal={isBlank(draft) ? null : forecast?.problem}>
          {isBlank(draft) ? 'Tick what each of you would give.' : forecast?.consequences.join(' ')}
          {!decision && ' You can offer it on your turn.'}
        </Verdict>
      }
      main={
        isEarly
          ? undefined
          : {
              label: `Offer to ${nameOf(draft.with)}`,
              option: PROPOSE_TRADE,
              disabled: !decision || forecast?.problem !== null,
              act: send,
            }
      }
    >
      {drafters.length > 1 && (
        <Tabs label="Trade as" values={drafters} picked={seat} onPick={openDraft}>
          {(id) => `As ${nameOf(id)}`}
        </Tabs>
      )}
      <Tabs
        label="Trade with"
        values={partnersOf(update.view, seat)}
        picked={draft.with}
        onPick={(id) => change({ with: id, take: NO_GOODS })}
      >
        {named}
      </Tabs>
      <TradeSides
        update={update}
        seat={seat}
        type="trade"
        terms={draft}
        gains={forecast?.gains}
        onChange={change}
        onEnter={isPreparing ? undefined : send}
      />
      {changes && <p className="warning">{changes}</p>}
    </Modal>
  );
}
