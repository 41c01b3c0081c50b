import { keysInWords } from '@shared/commands';
import { jump } from '../../client/playback';
import { keepFocus, useWindowEvent } from '../../ui/input';
import { platform } from '../../platform';
import { showFailure, useApp } from '../../client/store';

/** While events play, the update on show is out of date, so the table is left to say whether it is allowed. */
function undoOrRedo(way: 'undo' | 'redo'): void {
  const { update, busy } = useApp.getState();
  if (!update || update.replay) return;
  const whyNot = way === 'undo' ? update.history.whyNoUndo : update.history.whyNoRedo;
  if (whyNot && !busy) showFailure({ kind: 'refusal', message: whyNot.reason, rule: whyNot.rule });
  else jump(way, {});
}

function onKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isShortcut = (event.ctrlKey || event.metaKey) && ['z', 'y'].includes(key);
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text';
  if (!isShortcut || isTyping || document.querySelector('dialog:modal')) return;
  event.preventDefault();
  undoOrRedo(key === 'y' || event.shiftKey ? 'redo' : 'undo');
}

export function UndoButtons() {
  const history = useApp(({ update }) => (update?.replay || update?.lesson ? undefined : update?.history));
  useWindowEvent('keydown', onKey);
  if (!history) return null;
  return (
    <>
      <button
        className="quiet"
        aria-disabled={history.whyNoUndo !== null}
        title={history.whyNoUndo?.reason ?? keysInWords('CmdOrCtrl+Z', platform.isMac)}
        onMouseDown={keepFocus}
        onClick={() => undoOrRedo('undo')}
      >
        Undo
      </button>
      <button
        className="quiet redo"
        aria-label="Redo"
        aria-disabled={history.whyNoRedo !== null}
        title={`Redo (${keysInWords('CmdOrCtrl+Y', platform.isMac)})`}
        onMouseDown={keepFocus}
        onClick={() => undoOrRedo('redo')}
      >
        <svg viewBox="0 0 16 16" aria-hidden>
          <path d="M10 2l4 4-4 4M14 6H6a4 4 0 0 0 0 8h2" />
        </svg>
      </button>
    </>
  );
}
