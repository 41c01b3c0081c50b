// Every key in the app. The menu's own come from the list that builds the menu, and a game's from its `GameUi`.
import { COMMANDS, keysInWords, type Command } from '@shared/commands';
import { Modal } from '../../ui/Modal';
import { useApp } from '../../client/store';
import type { Shortcut } from '../../ui/game-ui';
import { ONE_OF_EACH_FAMILY, familyOf, uiFor } from '../registry';
import { platform } from '../../platform';

interface ShortcutGroup {
  title: string;
  shortcuts: Shortcut[];
}

const fromMenu = (...commands: Command[]): Shortcut[] =>
  commands.map((command) => [COMMANDS[command].keys ?? '', COMMANDS[command].label.replace('…', '')]);

const SHORTCUT_COLUMNS: ShortcutGroup[][] = [
  [
    {
      title: 'Anywhere',
      shortcuts: [
        ...fromMenu('rules', 'shortcuts', 'settings', 'newGame', 'home', 'campaigns', 'squads', 'challenges'),
        ...fromMenu('import', 'export', 'importSquads', 'scaleUp', 'scaleDown', 'scaleReset', 'tv', 'invite'),
        [platform.isMac ? 'Ctrl+Cmd+F' : 'F11', 'Full screen'],
        ['Esc', 'Close a dialog'],
      ],
    },
  ],
  [
    {
      title: 'At either table',
      shortcuts: [
        ['Enter', 'Press the main button'],
        ['Tab', 'Go to the next control'],
        ['1 to 9, arrows', 'Pick an option'],
        ['Double-click', 'Take an option at once'],
        ...fromMenu('suggest', 'undo', 'redo', 'skip', 'pause', 'slow', 'normal', 'fast', 'instant', 'savePoints'),
        ['L', 'List the pieces in words'],
        ['Drag, wheel', 'Pan and zoom'],
        ['+, −, F', 'Zoom in, zoom out, the whole table'],
      ],
    },
  ],
  [
    ...ONE_OF_EACH_FAMILY.map((ui) => ({ title: familyOf(ui), shortcuts: ui.shortcuts })),
    {
      title: 'Replays',
      shortcuts: [
        ['Space', 'Play or pause'],
        ['←, →', 'Step back or forward'],
        ['1, 2, 3', 'Go to a review’s turning point'],
      ],
    },
  ],
];

export function ShortcutSheet({ onClose }: { onClose: () => void }) {
  const playing = useApp(({ update }) => update && familyOf(uiFor(update.game)));
  return (
    <Modal title="Keyboard shortcuts" width={980} closesOnEnter onClose={onClose}>
      <div className="shortcut-sheet scroll" tabIndex={0} role="group" aria-label="Keys">
        {SHORTCUT_COLUMNS.map((groups, column) => (
          <div key={column}>
            {groups.map(({ title, shortcuts }) => (
              <section key={title} className={title === playing ? 'playing' : ''}>
                <h2 className="eyebrow">{title}</h2>
                <dl>
                  {shortcuts.map(([keys, does]) => (
                    <div key={keys}>
                      <dt>
                        <kbd>{keysInWords(keys, platform.isMac)}</kbd>
                      </dt>
                      <dd>{does}</dd>
                    </div>
                  ))}
                </dl>
              </section>
            ))}
          </div>
        ))}
      </div>
    </Modal>
  );
}
