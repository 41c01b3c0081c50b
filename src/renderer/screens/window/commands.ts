// Carries out the native menu's items, and their keys.
import { GAME_ID as BATTLE_MONOPOLY } from '@shared/battle-monopoly/setup';
import { commandFor, type Command } from '@shared/commands';
import { SCENARIOS_UI, SQUADS_UI } from '../registry';
import { exportBugReport, exportOpenCampaign, importCampaign } from '../campaigns/files';
import { request } from '../../client/requests';
import { platform } from '../../platform';
import { goHome, goTo, goToSetup, goToSquads, sitDown } from '../../client/navigation';
import { changeSettings, setPaused, showDialog, skip } from '../../client/playback';
import { openRules } from '../../ui/rule-links';
import { areSavesReady, useApp } from '../../client/store';
import { isTextField } from '../../ui/input';
import { setScale, showSheet, stepScale, tableIn, toggleTv } from './window-state';

const TRENCH_RUN = 'trench-run';

/** The table and its fields already listen for these keys, and a second listener would act twice. */
const HEARD_ELSEWHERE: Command[] = ['undo', 'redo', 'suggest', 'skip'];

/** A menu item presses its own key, so that the two cannot behave differently. */
const press = (key: KeyboardEventInit) => window.dispatchEvent(new KeyboardEvent('keydown', key));

const edit = (way: 'undo' | 'redo') => () =>
  isTextField(document.activeElement)
    ? document.execCommand(way)
    : press({ key: 'z', ctrlKey: true, shiftKey: way === 'redo' });

const withSaves = (act: () => unknown) => () => areSavesReady() && act();

/** For a command that goes to another screen, and so closes any open sheet. */
const leaving = (go: () => unknown) =>
  withSaves(() => {
    showSheet(null);
    return go();
  });

const inGame = (act: () => unknown) => () => tableIn(useApp.getState()) === 'game' && act();

const ACTIONS: Record<Command, () => unknown> = {
  newGame: leaving(() => useApp.getState().screen.name === 'setup' || goToSetup(TRENCH_RUN)),
  home: leaving(goHome),
  campaigns: leaving(() => goTo({ name: 'campaigns', inBin: false })),
  squads: leaving(() => useApp.getState().screen.name === 'squads' || goToSquads()),
  challenges: leaving(() => goTo({ name: 'scenarios', list: 'challenges' })),
  scenarios: leaving(() => goTo({ name: 'scenarios', list: 'own' })),
  import: () => importCampaign(),
  export: () => exportOpenCampaign(),
  restore: withSaves(() => showSheet('backups')),
  importSquads: () => SQUADS_UI.importPicked(),
  pasteSquads: () => SQUADS_UI.askForText(),
  importScenario: withSaves(SCENARIOS_UI.importPicked),
  settings: withSaves(() => showSheet('settings')),

  undo: edit('undo'),
  redo: edit('redo'),

  pause: () => useApp.getState().update && setPaused(!useApp.getState().paused),
  skip: () => useApp.getState().update?.replay === null && skip(),
  suggest: inGame(() => press({ key: 'h' })),
  savePoints: inGame(() => showDialog('savePoints')),
  invite: withSaves(() => ['game', 'none'].includes(tableIn(useApp.getState())) && showSheet('invite')),
  slow: withSaves(() => changeSettings({ pace: 'slow' })),
  normal: withSaves(() => changeSettings({ pace: 'normal' })),
  fast: withSaves(() => changeSettings({ pace: 'fast' })),
  instant: withSaves(() => changeSettings({ pace: 'instant' })),

  scaleUp: () => stepScale(1),
  scaleDown: () => stepScale(-1),
  scaleReset: () => setScale(1),
  tv: toggleTv,

  rules: () => openRules(),
  learnTrenchRun: leaving(() => sitDown('startLesson', { game: TRENCH_RUN })),
  learnBattleMonopoly: leaving(() => sitDown('startLesson', { game: BATTLE_MONOPOLY })),
  shortcuts: () => showSheet('shortcuts'),
  savesFolder: () => request('openSavesFolder', {}),
  bugReport: exportBugReport,
  about: () => showSheet('about'),
};

function onKey(event: KeyboardEvent): void {
  const command = commandFor(event, platform.isMac);
  if (!command || HEARD_ELSEWHERE.includes(command) || event.defaultPrevented) return;
  if (command === 'shortcuts' && isTextField(event.target)) return;
  // This also keeps the key from the menu on macOS.
  event.preventDefault();
  if (!event.repeat) void ACTIONS[command]();
}

export function listenForCommands(): void {
  platform.onCommand((command) => void ACTIONS[command]());
  window.addEventListener('keydown', onKey);
}
