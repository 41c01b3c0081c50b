import { useEffect, useState, type KeyboardEvent } from 'react';
import { Tabs } from '../../ui/controls';
import { GAME_UIS } from '../registry';
import { Modal } from '../../ui/Modal';
import { showFault, useApp, type AppState } from '../../client/store';
import { indexRules, type RuleIndex } from './rule-index';
import { closeRules, useReference } from '../../ui/rule-links';
import { Reader } from './Reader';
import './reference.css';

let loaded: RuleIndex[] | null = null;

/** Several games may share one book. */
async function readAll(): Promise<RuleIndex[]> {
  const books = new Set(await Promise.all(GAME_UIS.map(({ loadRulebook }) => loadRulebook())));
  return Promise.all([...books].map(async (book) => indexRules(book, await book.moreCards?.())));
}

async function amended(index: RuleIndex): Promise<RuleIndex> {
  const { book } = index;
  const amend = await book.amendment?.();
  return amend ? indexRules(book, await book.moreCards?.(), amend) : index;
}

async function loadIndexes(): Promise<RuleIndex[]> {
  loaded ??= await readAll();
  return Promise.all(loaded.map(amended));
}

const presentGame = ({ screen, update }: AppState) => (screen.name === 'setup' ? screen.game : update?.game);

/** Left to the browser, one Escape can close the screen underneath as well. */
function closeOnEscape(event: KeyboardEvent): void {
  if (event.key !== 'Escape') return;
  event.preventDefault();
  closeRules();
}

function Rulebooks({ indexes }: { indexes: RuleIndex[] }) {
  const rule = useReference((state) => state.rule);
  const game = useApp(presentGame);
  const withRule = indexes.filter(({ rules }) => rule !== null && rules.has(rule));
  const candidates = withRule.length > 0 ? withRule : indexes;
  const first = candidates.find(({ book }) => book.game === game) ?? candidates[0];
  const [picked, setPicked] = useState<RuleIndex | null>(null);
  const index = picked ?? first;
  if (!index) return null;
  const start = !picked && withRule.length > 0 ? rule : null;
  return (
    <div className="reference" onKeyDown={closeOnEscape}>
      <Modal
        title="Rules"
        width={1120}
        onClose={closeRules}
        corner={
          <Tabs label="Game" values={indexes} picked={index} onPick={setPicked}>
            {({ book }) => book.title}
          </Tabs>
        }
      >
        <Reader key={`${index.book.game} ${start}`} index={index} start={start} />
      </Modal>
    </div>
  );
}

export function RulesDialog() {
  const [indexes, setIndexes] = useState<RuleIndex[] | null>(null);
  useEffect(() => {
    loadIndexes().then(setIndexes, (error: unknown) => {
      closeRules();
      showFault(error);
    });
  }, []);
  return indexes && <Rulebooks indexes={indexes} />;
}
