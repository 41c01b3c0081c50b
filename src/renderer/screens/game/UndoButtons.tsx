import { keysInWords } from '@shared/commands';
import type { Way } from '@shared/protocol/table';
import { capitalised, listed } from '@shared/words';
import { jump } from '../../client/playback';
import { keepFocus, useWindowEvent } from '../../ui/input';
import { platform } from '../../platform';
import { showFailure, useApp } from '../../client/store';

/** While events play, the update on show is out of date, so the table is left to say whether it is allowed. */
function undoOrRedo(way: Way): void {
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

/** Null where there is never anything to undo: in a replay, in a lesson, and for a guest who only watches. */
export function useUndo(way: Way) {
  const history = useApp(({ update }) =>
    !update || update.replay || update.lesson || (!platform.isHost && update.seats.length === 0)
      ? null
      : update.history,
  );
  if (!history) return null;
  const asked = history.asks?.[way] ?? [];
  return {
    label: asked.length > 0 ? `Ask ${listed(asked)} to ${way}` : capitalised(way),
    whyNot: (way === 'undo' ? history.whyNoUndo : history.whyNoRedo)?.reason ?? null,
    act: () => undoOrRedo(way),
  };
}

export function UndoButtons() {
  const [undo, redo] = [useUndo('undo'), useUndo('redo')];
  useWindowEvent('keydown', onKey);
  if (!undo || !redo) return null;
  return (
    <>
      <button
        className="quiet"
        aria-disabled={undo.whyNot !== null}
        title={undo.whyNot ?? `${undo.label} (${keysInWords('CmdOrCtrl+Z', platform.isMac)})`}
        onMouseDown={keepFocus}
        onClick={undo.act}
      >
        Undo
      </button>
      <button
        className="quiet redo"
        aria-label="Redo"
        aria-disabled={redo.whyNot !== null}
        title={`${redo.label} (${keysInWords('CmdOrCtrl+Y', platform.isMac)})`}
        onMouseDown={keepFocus}
        onClick={redo.act}
      >
        <svg viewBox="0 0 16 16" aria-hidden>
          <path d="M10 2l4 4-4 4M14 6H6a4 4 0 0 0 0 8h2" />
        </svg>
      </button>
    </>
  );
}
