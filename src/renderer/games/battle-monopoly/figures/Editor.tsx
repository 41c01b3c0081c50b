// Where the owners of a real set correct the board and the cards.
import { correctionCount, entriesWith } from '@shared/battle-monopoly/correctable';
import type { Responses } from '@shared/protocol/messages';
import { count } from '@shared/words';
import { useMemo, useState } from 'react';
import { useReply } from '../../../client/requests';
import { useApp } from '../../../client/store';
import { Modal } from '../../../ui/Modal';
import { Tabs } from '../../../ui/controls';
import { BoardFigures } from './BoardFigures';
import { CardFigures } from './CardFigures';
import { exportFigures, importFigures } from './files';
import { PAGES, found, type Page } from './finding';
import { putBack, replaceAll, useKept } from './kept';
import './Editor.css';

function Footer() {
  const { edition, mistyped, replaced } = useKept();
  const [corrections, faults] = [correctionCount(edition), Object.keys(mistyped).length];
  /** Each button's outcome takes the place of the last one's. */
  const doing = (act: () => unknown) => () => {
    useApp.setState({ notice: null });
    void act();
  };
  return (
    <>
      <p role="status">
        <strong>{corrections > 0 ? count(corrections, 'correction') : 'No corrections'}</strong>
        <span className="muted">{corrections > 0 && ', kept for new games'}</span>
        {faults > 0 && <em> · {faults} mistyped and not used</em>}
      </p>
      {replaced && <button onClick={doing(putBack)}>Undo the {replaced.by}</button>}
      <button disabled={corrections + faults === 0} onClick={doing(() => replaceAll({}, 'reset'))}>
        Reset all
      </button>
      <button onClick={doing(importFigures)}>Import…</button>
      <button disabled={corrections === 0} onClick={doing(exportFigures)}>
        Export…
      </button>
    </>
  );
}

function Pages({ cards, onClose }: { cards: Responses['correctableCards']; onClose: () => void }) {
  const [entries] = useState(() => entriesWith(cards));
  // It finds from the figures as they were when it was asked, so that no row goes while it is being typed in.
  const [{ page, query, work }, setLooking] = useState({ page: PAGES[0] as Page, query: '', work: useKept.getState() });
  const look = (page: Page, query: string) => setLooking({ page, query, work: useKept.getState() });
  const replacements = useKept((kept) => kept.replacements);
  if (replacements !== work.replacements) look(page, query);
  const shown = useMemo(() => found(entries, work, page, query), [entries, work, page, query]);
  const board = useMemo(() => <BoardFigures entries={entries} shown={shown} />, [entries, shown]);
  return (
    <Modal
      title="Correct the figures"
      lead="Dashed figures are guesses. Type what your 1997 set says, or empty a field to put it back. A game keeps the figures that it began with."
      width={1160}
      footer={<Footer />}
      closeLabel="Done"
      onClose={onClose}
    >
      <div className="spread">
        <Tabs
          label="Show"
          values={PAGES}
          picked={query.trim() ? undefined : page}
          onPick={(picked) => look(picked, '')}
        >
          {(name) => name}
        </Tabs>
        <input
          type="search"
          aria-label="Find a space or a card"
          placeholder="Find a space or a card"
          data-focus
          value={query}
          onChange={({ target }) => look(page, target.value)}
        />
      </div>
      <div key={`${page} ${query}`} className="scroll figure-pages">
        {board}
        <CardFigures shown={shown} faces={new Map(cards.map(({ key, face }) => [key, face]))} />
        {shown.length === 0 && (
          <p className="muted" role="status">
            {query.trim() ? 'No space or card has that name.' : 'Nothing has been corrected.'}
          </p>
        )}
      </div>
    </Modal>
  );
}

export function Editor({ onClose }: { onClose: () => void }) {
  const cards = useReply(
    'correctableCards',
    useKept((kept) => kept.edition),
  );
  return <div className="figures-editor">{cards && <Pages cards={cards} onClose={onClose} />}</div>;
}
