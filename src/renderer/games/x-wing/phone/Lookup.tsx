// What a person looks up, in place of the decision: the mission, the ships, one ship's card, the trench and the log.
import type { ShipView } from '@shared/x-wing/view';
import type { MouseEvent, ReactNode } from 'react';
import { Tabs } from '../../../ui/controls';
import { Deciding } from '../panels/Deciding';
import { Mission, hasMission } from '../panels/Mission';
import { Roster } from '../panels/Roster';
import { RoundTrack } from '../panels/RoundTrack';
import { ShipCard } from '../panels/ShipCard';
import { toggleRuler } from '../panels/Surface';
import { decisionOf, useUi, type TrenchUpdate } from '../state';
import { TrenchBoard } from './TrenchBoard';
import './Lookup.css';

const PAGES = ['Mission', 'Ships', 'Trench', 'Log'] as const;
export type Page = (typeof PAGES)[number];

/** Here a ship always opens its card, and never joins a decision that is out of sight. */
function openCard(event: MouseEvent): void {
  const inspected = event.target instanceof Element && event.target.closest('[data-ship]')?.getAttribute('data-ship');
  if (!inspected) return;
  event.stopPropagation();
  useUi.setState({ inspected });
}

interface Props {
  update: TrenchUpdate;
  /** Its card lies over the page. */
  ship: ShipView | undefined;
  page: Page | null;
  onTurn: (page: Page | null) => void;
  log: ReactNode;
}

export function Lookup({ update, ship, page, onTurn, log }: Props) {
  if (ship)
    return (
      <section className="lookup" aria-label="Ship">
        <ShipCard key={ship.id} update={update} ship={ship} />
        <button className="lookup-exit" onClick={() => useUi.setState({ inspected: null })}>
          Close the card
        </button>
      </section>
    );

  const isWanted = decisionOf(update) !== undefined;
  const measure = () => {
    if (!useUi.getState().ruler) toggleRuler();
    onTurn(null);
  };
  return (
    <section className="lookup tall" aria-label="Look up">
      <div className="row">
        <Tabs
          label="Page"
          values={PAGES.filter((name) =>
            name === 'Mission' ? hasMission(update) : name !== 'Trench' || update.view.map.trench,
          )}
          picked={page ?? undefined}
          onPick={onTurn}
        >
          {(name) => name}
        </Tabs>
        <button onClick={measure}>Ruler</button>
      </div>
      {page === 'Log' ? (
        log
      ) : (
        <div key={page} className="scroll" onClickCapture={openCard}>
          <p className="clocks">
            <RoundTrack update={update} />
          </p>
          <Deciding update={update} />
          {page === 'Mission' && <Mission update={update} isWhole />}
          {page === 'Ships' && <Roster update={update} />}
          {page === 'Trench' && <TrenchBoard update={update} />}
        </div>
      )}
      <button className={isWanted ? 'lookup-exit primary' : 'lookup-exit'} onClick={() => onTurn(null)}>
        {isWanted ? 'Back to your decision' : 'Back to the game'}
      </button>
    </section>
  );
}
