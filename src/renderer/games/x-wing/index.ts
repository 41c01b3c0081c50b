import { SQUAD_EXTENSIONS } from '@shared/x-wing/builder';
import { defaultSetup, presetSeatIds } from '@shared/x-wing/setup';
import type { XWingTypes } from '@shared/x-wing/types';
import { lazily, type GameUi } from '../../ui/game-ui';
import { CADET, YOU } from '../../ui/holders';
import { ImportDialogs } from './builder/ImportDialogs';
import { importDropped, importPicked, showImportDialog } from './builder/importing';
import { viewAfter, viewDuring } from './interim-view';
import { GAME_ID } from './state';
import { durationOf } from './timing';

export const trenchRunUi: GameUi<XWingTypes> = {
  id: GAME_ID,
  shortTitle: 'Trench Run',
  quickGame() {
    const setup = defaultSetup();
    const { rebels, imperials } = presetSeatIds(setup);
    const holders = [...rebels.map((id) => [id, YOU] as const), ...imperials.map((id) => [id, CADET] as const)];
    return { game: GAME_ID, setup, holders: Object.fromEntries(holders) };
  },
  SetupScreen: lazily(async () => (await import('./SetupScreen')).SetupScreen),
  Thumbnail: lazily(async () => (await import('./Thumbnail')).Thumbnail),
  duration: durationOf,
  viewDuring,
  viewAfter,
  loadTable: async () => (await import('./table-ui')).trenchRunTable,
  loadSounds: async () => (await import('./sounds')).soundtrack,
  loadFinale: async () => (await import('./finale')).filmFor,
  loadPosters: async () => (await import('./posters')).posters,
  loadRulebook: async () => (await import('./rules/book')).trenchRunRules,
  loadTv: async () => (await import('./tv')).trenchRunTv,
  loadPhone: async () => (await import('./phone')).trenchRunPhone,
  loadSeatArt: async () => (await import('./seat-art')).seatArt,
  isOneSided: true,
  shortcuts: [
    ['W A S D', 'Move a ship being deployed'],
    ['Q, E', 'Turn it'],
    ['[ and ]', 'Pick the ship to plan or deploy'],
    ['{ and }', 'Add a ship to the dial, as Shift-click does'],
    ['G', 'Pick all ships that are alike'],
    ['K, O', 'Keep the lane, always focus; with Shift, all ships'],
    ['R', 'Ruler'],
    ['P', 'Point at a place for your side, on other screens'],
    ['Esc', 'Put away the ruler or a card'],
  ],
  routines: {
    heading: 'In the Trench Run, do for me',
    kinds: [
      ['order', 'Order ships of equal skill'],
      ['turrets', 'Pick turret targets'],
      ['dice', 'Take what cannot hurt, and skip what cannot help'],
    ],
  },
  landmarks: { dial: '[data-dial="ID"]', tile: '[data-ship="ID"]' },
};

export const dogfightUi: GameUi<XWingTypes> = { ...trenchRunUi, id: 'dogfight', shortTitle: 'Dogfight' };
export const scenarioUi: GameUi<XWingTypes> = { ...trenchRunUi, id: 'scenario', shortTitle: 'Scenario' };

/** All that the screens know of scenarios. */
export const scenariosUi = {
  Editor: lazily(async () => (await import('./editor/Editor')).Editor),
};

/** All that the screens know of squads. `ImportDialogs` asks whatever an import has to, over any screen. */
export const squadsUi = {
  Builder: lazily(async () => (await import('./builder/SquadBuilder')).SquadBuilder),
  ImportDialogs,
  extensions: SQUAD_EXTENSIONS,
  importDropped,
  importPicked,
  askForText: () => showImportDialog('paste'),
};
