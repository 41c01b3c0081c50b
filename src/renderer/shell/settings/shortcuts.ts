// Every key in the app. The menu's own come from the list that builds the menu.
import { COMMANDS, type Command } from '@shared/commands';
import { IS_MAC } from './window-state';

type Shortcut = [keys: string, does: string];

export interface ShortcutGroup {
  title: string;
  /** The game that it belongs to, if only one. */
  game?: string;
  shortcuts: Shortcut[];
}

const fromMenu = (...commands: Command[]): Shortcut[] =>
  commands.map((command) => [COMMANDS[command].keys ?? '', COMMANDS[command].label.replace('…', '')]);

export const SHORTCUT_COLUMNS: ShortcutGroup[][] = [
  [
    {
      title: 'Anywhere',
      shortcuts: [
        ...fromMenu('rules', 'shortcuts', 'settings', 'newGame', 'home', 'campaigns', 'squads'),
        ...fromMenu('import', 'export', 'importSquads', 'scaleUp', 'scaleDown', 'scaleReset', 'tv'),
        [IS_MAC ? 'Ctrl+Cmd+F' : 'F11', 'Full screen'],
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
        ...fromMenu('suggest', 'undo', 'redo'),

        ...fromMenu('skip', 'pause', 'slow', 'normal', 'fast', 'instant', 'savePoints'),
        ['L', 'List the pieces in words'],
        ['Drag, wheel', 'Pan and zoom'],
        ['+, −, F', 'Zoom in, zoom out, fit'],
      ],
    },
  ],
  [
    {
      title: 'Trench Run',
      game: 'trench-run',
      shortcuts: [
        ['W A S D', 'Move a ship being deployed'],
        ['Q, E', 'Turn it'],
        ['[ and ]', 'Pick the ship to plan or deploy'],
        ['{ and }', 'Add a ship to the dial, as Shift-click does'],
        ['G', 'Pick all ships that are alike'],
        ['K, O', 'Keep the lane, always focus; with Shift, all ships'],
        ['R', 'Ruler'],
        ['Esc', 'Put away the ruler or a card'],
      ],
    },
    {
      title: 'Battle Monopoly',
      game: 'battle-monopoly',
      shortcuts: [
        ['B, M', 'Build, mortgage'],
        ['T, A', 'Trade, attack a property'],
        ['[ and ]', 'Look at each deed; Esc stops'],
      ],
    },
    {
      title: 'Replays',
      shortcuts: [
        ['Space', 'Play or pause'],
        ['←, →', 'Step back or forward'],
      ],
    },
  ],
];
