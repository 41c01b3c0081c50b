// What the native menu can ask of the page. The menu, the page's keys and the shortcut sheet all read this list.

export interface CommandEntry {
  label: string;
  /** As an Electron accelerator. */
  keys?: string;
}

const ENTRIES = {
  newGame: { label: 'New game…', keys: 'CmdOrCtrl+N' },
  home: { label: 'Home', keys: 'CmdOrCtrl+Shift+H' },
  campaigns: { label: 'Campaigns', keys: 'CmdOrCtrl+L' },
  squads: { label: 'Squads', keys: 'CmdOrCtrl+B' },
  challenges: { label: 'Challenges', keys: 'CmdOrCtrl+K' },
  scenarios: { label: 'Scenarios' },
  import: { label: 'Import a campaign…', keys: 'CmdOrCtrl+O' },
  export: { label: 'Export this campaign…', keys: 'CmdOrCtrl+E' },
  restore: { label: 'Restore from a backup…' },
  importSquads: { label: 'Import squads…', keys: 'CmdOrCtrl+Shift+O' },
  pasteSquads: { label: 'Paste a squad…' },
  importScenario: { label: 'Import a scenario…' },
  settings: { label: 'Settings…', keys: 'CmdOrCtrl+,' },

  undo: { label: 'Undo', keys: 'CmdOrCtrl+Z' },
  redo: { label: 'Redo', keys: 'CmdOrCtrl+Shift+Z' },

  pause: { label: 'Pause or play on', keys: 'CmdOrCtrl+P' },
  skip: { label: 'Skip to the next decision', keys: 'Space' },
  suggest: { label: 'Suggest a move', keys: 'H' },
  savePoints: { label: 'Save points…', keys: 'CmdOrCtrl+S' },
  invite: { label: 'Invite players…', keys: 'CmdOrCtrl+I' },
  slow: { label: 'Slow pace', keys: 'CmdOrCtrl+1' },
  normal: { label: 'Normal pace', keys: 'CmdOrCtrl+2' },
  fast: { label: 'Fast pace', keys: 'CmdOrCtrl+3' },
  instant: { label: 'Instant pace', keys: 'CmdOrCtrl+4' },

  scaleUp: { label: 'Larger interface', keys: 'CmdOrCtrl+=' },
  scaleDown: { label: 'Smaller interface', keys: 'CmdOrCtrl+-' },
  scaleReset: { label: 'Usual size', keys: 'CmdOrCtrl+0' },
  tv: { label: 'TV window', keys: 'CmdOrCtrl+T' },

  rules: { label: 'Rules', keys: 'F1' },
  learnTrenchRun: { label: 'Learn to play the Trench Run' },
  learnBattleMonopoly: { label: 'Learn to play Battle Monopoly' },
  shortcuts: { label: 'Keyboard shortcuts', keys: '?' },
  savesFolder: { label: 'Open the saves folder' },
  bugReport: { label: 'Export a bug report…' },
  about: { label: 'About Yavin Tabletop' },
} satisfies Record<string, CommandEntry>;

export type Command = keyof typeof ENTRIES;
export const COMMANDS: Record<Command, CommandEntry> = ENTRIES;

/** Such a key is also a letter in a field, or presses a button. */
export const isTypingKey = (keys: string): boolean => keys.length === 1 || keys === 'Space';

export interface KeyPress {
  key: string;
  ctrlKey: boolean;
  metaKey: boolean;
  shiftKey: boolean;
  altKey: boolean;
}

export function commandFor({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyPress, isMac: boolean): Command | undefined {
  const [isHeld, isOtherHeld] = isMac ? [metaKey, ctrlKey] : [ctrlKey, metaKey];
  if (altKey || isOtherHeld) return undefined;
  // Some keyboards need Shift for a digit or a sign, so it counts only with a letter.
  const isShifted = shiftKey && /^[a-z]$/i.test(key);
  const pressed = `${isHeld ? 'CmdOrCtrl+' : ''}${isShifted ? 'Shift+' : ''}${key === '+' ? '=' : key.toUpperCase()}`;
  return (Object.keys(COMMANDS) as Command[]).find((command) => COMMANDS[command].keys === pressed);
}

export const keysInWords = (keys: string, isMac: boolean): string =>
  keys.replaceAll('CmdOrCtrl', isMac ? 'Cmd' : 'Ctrl');
