// The editor's screen: the title and what can be done with the scenario, over the table and its sheets.
import { SCENARIO_LIMITS } from '@shared/x-wing/scenario';
import { useState } from 'react';
import { request } from '../../../client/requests';
import { inform } from '../../../client/store';
import { isTextField, useWindowEvent } from '../../../ui/input';
import { SidePanel } from './panels/SidePanel';
import { useThingActions } from './panels/fields';
import { TablePane } from './table/TablePane';
import { useWork, type Work } from './work';
import './editor.css';

const KEEPING: Record<Work['keeping'], string> = {
  untouched: 'It is saved as soon as you change it',
  kept: 'Every change is saved',
  failed: 'The last change could not be saved',
};

/** There the focus may be on something other than what is selected. */
const isInSheet = (target: EventTarget | null) =>
  target instanceof Element && target.matches('.editor-sheet :is(button, input, select)');

function useEditorKeys() {
  const [{ selected, select, undo, redo }, { copy, remove }] = [useWork(), useThingActions()];
  useWindowEvent('keydown', (event) => {
    if (event.defaultPrevented || isTextField(event.target) || document.querySelector('dialog:modal')) return;
    const [key, isHeld] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
    if (isHeld && key === 'z') (event.shiftKey ? redo : undo)();
    else if (isHeld && key === 'y') redo();
    else if (selected && isHeld && key === 'd') copy(selected);
    else if (selected && (key === 'delete' || key === 'backspace') && !isInSheet(event.target)) remove(selected);
    else if (selected && key === 'escape') select(null);
    else return;
    event.preventDefault();
  });
}

interface Props {
  onClose: () => void;
  onPlay: (listingId: number) => void;
}

export function Workbench({ onClose, onPlay }: Props) {
  const work = useWork();
  const { draft, checked, keeping, past, future, edit, settle } = work;
  const [hasFailedToLeave, setFailedToLeave] = useState(false);
  const mayAbandon = hasFailedToLeave && keeping === 'failed';
  useEditorKeys();

  async function leave() {
    if ((await work.leave()) || mayAbandon) onClose();
    else setFailedToLeave(true);
  }
  /** Pressing a barred button goes to the first reason. */
  async function whenSound(options: { needsId: boolean }) {
    const settled = await settle(options);
    const [problem] = settled.checked.problems;
    if (problem) work.select({ ...problem.thing });
    return problem ? null : settled;
  }
  async function share() {
    const sound = await whenSound({ needsId: false });
    const file = sound && (await request('exportScenario', { scenario: sound.checked.scenario }));
    if (file) inform(`The scenario is in ${file}. Whoever has that file can import it.`);
  }
  async function play() {
    const sound = await whenSound({ needsId: checked.problems.length === 0 });
    if (sound?.isKept && sound.id !== undefined) onPlay(sound.id);
  }

  const [problem] = checked.problems;
  const barring = { 'aria-disabled': Boolean(problem), title: problem && `Not yet. ${problem.reason}` };
  return (
    <main className="setup scenario-editor">
      <header>
        <button onClick={() => void leave()}>{mayAbandon ? 'Leave without saving' : 'Back'}</button>
        <div className="editor-title">
          <h1 className="eyebrow">Scenario editor</h1>
          <input
            type="text"
            dir="auto"
            aria-label="Title"
            data-thing="title"
            placeholder="Title"
            maxLength={SCENARIO_LIMITS.title}
            value={draft.title}
            onChange={({ target }) => edit((next) => (next.title = target.value), 'title')}
          />
        </div>
        <small className={keeping === 'failed' ? 'fault-text' : ''}>{KEEPING[keeping]}</small>
        <button className="quiet" title="Ctrl+Z" disabled={past.length === 0} onClick={work.undo}>
          Undo
        </button>
        <button className="quiet" title="Ctrl+Shift+Z" disabled={future.length === 0} onClick={work.redo}>
          Redo
        </button>
        <button {...barring} onClick={() => void share()}>
          Share…
        </button>
        <button className={problem ? 'plays' : 'plays primary'} {...barring} onClick={() => void play()}>
          Play
        </button>
      </header>
      <TablePane />
      <SidePanel />
    </main>
  );
}
