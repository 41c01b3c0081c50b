// The native menu, as a template. The page carries out nearly all of it.
import { COMMANDS, isTypingKey, type Command } from '@shared/commands';
import { PACES } from '@shared/settings';
import type { MenuContext } from '@shared/window';
import type { MenuItemConstructorOptions as Item } from 'electron';

export interface MenuOptions extends Omit<MenuContext, 'type'> {
  isMac: boolean;
  isDeveloping: boolean;
  isTvOpen: boolean;
  send(command: Command): void;
  toggleTvFullScreen(): void;
}

const LINE: Item = { type: 'separator' };

export function menuTemplate(options: MenuOptions): Item[] {
  const { isMac, isDeveloping, isTvOpen, table, pace, send, toggleTvFullScreen } = options;
  const item = (id: Command, more: Item = {}): Item => {
    const { label, keys } = COMMANDS[id];
    // The page handles the keys, so the menu only shows them. macOS always listens, but only for what the page leaves.
    const accelerator = isMac && keys && isTypingKey(keys) ? undefined : keys;
    return { id, label, accelerator, registerAccelerator: false, click: () => send(id), ...more };
  };
  const roles = (...names: Item['role'][]): Item[] => names.map((role) => ({ role }));
  const only = (isWanted: boolean, ...items: Item[]) => (isWanted ? items : []);
  const inGame = { enabled: table === 'game' };

  return [
    ...only(isMac, {
      role: 'appMenu',
      submenu: [
        item('about'),
        LINE,
        item('settings'),
        LINE,
        { role: 'services' },
        LINE,
        ...roles('hide', 'hideOthers', 'unhide'),
        LINE,
        { role: 'quit' },
      ],
    }),
    {
      label: '&File',
      submenu: [
        item('newGame'),
        item('home'),
        item('campaigns'),
        item('squads'),
        item('challenges'),
        item('scenarios'),
        LINE,
        item('import'),
        item('export'),
        item('restore'),
        LINE,
        item('importSquads'),
        item('pasteSquads'),
        item('importScenario'),
        LINE,
        ...only(!isMac, item('settings'), LINE),
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    { label: '&Edit', submenu: [item('undo'), item('redo'), LINE, ...roles('cut', 'copy', 'paste', 'selectAll')] },
    {
      label: '&Game',
      submenu: [
        item('pause', { enabled: table !== 'none' }),
        item('skip', { enabled: table === 'game' || table === 'lesson' }),
        LINE,
        ...PACES.map((each) => item(each, { type: 'radio', checked: each === pace })),
        LINE,
        item('suggest', inGame),
        item('savePoints', inGame),
        LINE,
        item('invite', { enabled: table === 'game' || table === 'none' }),
      ],
    },
    {
      label: '&View',
      submenu: [
        { role: 'togglefullscreen' },
        LINE,
        item('scaleUp'),
        item('scaleDown'),
        item('scaleReset'),
        LINE,
        item('tv', { type: 'checkbox', checked: isTvOpen }),
        { id: 'tvFullScreen', label: 'Toggle full screen on the TV', enabled: isTvOpen, click: toggleTvFullScreen },
        ...only(isDeveloping, LINE, ...roles('reload', 'toggleDevTools')),
      ],
    },
    ...only(isMac, { role: 'windowMenu' }),
    {
      label: '&Help',
      role: 'help',
      submenu: [
        item('rules'),
        item('learnTrenchRun'),
        item('learnBattleMonopoly'),
        item('shortcuts'),
        LINE,
        item('savesFolder'),
        item('bugReport'),
        ...only(!isMac, LINE, item('about')),
      ],
    },
  ];
}
