import { SCENARIO_EXTENSION } from '@shared/files';
import { SQUAD_EXTENSIONS } from '@shared/x-wing/builder';
import type { XWingTypes } from '@shared/x-wing/types';
import { lazily, type GameUi } from '../../ui/game-ui';
import { viewAfter, viewDuring } from './interim-view';
import { quickDogfight, quickTrenchRun } from './quick-games';
import { durationOf } from './timing';

/** The three games are played at one table. */
const table = {
  family: 'X-Wing games',
  Thumbnail: lazily(async () => (await import('./Thumbnail')).Thumbnail),
  duration: durationOf,
  viewDuring,
  viewAfter,
  loadTable: async () => (await import('./table-ui')).trenchRunTable,
  loadSounds: async () => (await import('./sounds')).soundtrack,
  loadFinale: async () => (await import('./finale')).filmFor,
  loadTv: async () => (await import('./tv')).trenchRunTv,
  loadPhone: async () => (await import('./phone')).trenchRunPhone,
  loadReview: async () => (await import('./review')).trenchRunReview,
  loadSeatArt: async () => (await import('./seat-art')).seatArt,
  isOneSided: true,
  shortcuts: [
    ['W A S D', 'Move a ship or an asteroid being placed'],
    ['Q, E', 'Turn it'],
    ['[ and ]', 'Pick the ship, or the asteroid to place'],
    ['{ and }', 'Add a ship to the dial, as Shift-click does'],
    ['G', 'Pick all ships that are alike'],
    ['K, O', 'Keep the lane, always focus; with Shift, all ships'],
    ['W', 'Give a wingman an order, while planning'],
    ['R', 'Ruler'],
    ['P', 'Point at a place for your side, on other screens'],
    ['Esc', 'Put away the ruler or a card'],
  ],
  routines: {
    heading: 'In the X-Wing games, do for me',
    kinds: [
      ['order', 'Order ships of equal skill'],
      ['turrets', 'Pick turret targets'],
      ['dice', 'Take what cannot hurt, and skip what cannot help'],
    ],
  },
  landmarks: { dial: '[data-dial="ID"]', tile: '[data-ship="ID"]' },
} satisfies Partial<GameUi<XWingTypes>>;

export const trenchRunUi: GameUi<XWingTypes> = {
  ...table,
  id: 'trench-run',
  shortTitle: 'Trench Run',
  quick: quickTrenchRun,
  SetupScreen: lazily(async () => (await import('./SetupScreen')).SetupScreen),
  loadPosters: async () => (await import('./posters')).posters,
  loadRulebook: async () => (await import('./rules/book')).trenchRunRules,
};

export const dogfightUi: GameUi<XWingTypes> = {
  ...table,
  id: 'dogfight',
  shortTitle: 'Dogfight',
  quick: quickDogfight,
  SetupScreen: lazily(async () => (await import('./dogfight/DogfightSetup')).DogfightSetup),
  loadPosters: async () => (await import('./posters')).dogfightPosters,
  loadRulebook: async () => (await import('./rules/book')).dogfightRules,
};

export const scenarioUi: GameUi<XWingTypes> = {
  ...table,
  id: 'scenario',
  shortTitle: 'Scenario',
  SetupScreen: lazily(async () => (await import('./scenarios/ScenarioSetup')).ScenarioSetup),
  Award: lazily(async () => (await import('./panels/Grades')).Award),
  loadPosters: async () => (await import('./posters')).scenarioPosters,
  loadRulebook: async () => (await import('./rules/book')).scenarioRules,
};

/** All that the screens know of challenges and people's own scenarios. */
export const scenariosUi = {
  Screen: lazily(async () => (await import('./scenarios/ScenariosScreen')).ScenariosScreen),
  Editor: lazily(async () => (await import('./scenarios/EditorScreen')).EditorScreen),
  noun: 'a scenario',
  extensions: [SCENARIO_EXTENSION],
  importDropped: async (files: File[]) => (await import('./scenarios/actions')).importDropped(files),
  importPicked: async () => (await import('./scenarios/actions')).importPicked(),
};

/** All that the screens know of squads. `ImportDialogs` asks whatever an import has to, over any screen. */
export const squadsUi = {
  Builder: lazily(async () => (await import('./builder/SquadBuilder')).SquadBuilder),
  ImportDialogs: lazily(async () => (await import('./builder/ImportDialogs')).ImportDialogs),
  extensions: SQUAD_EXTENSIONS,
  importDropped: async (files: File[]) => (await import('./builder/importing')).importDropped(files),
  importPicked: async () => (await import('./builder/importing')).importPicked(),
  askForText: async () => (await import('./builder/importing')).showImportDialog('paste'),
};
