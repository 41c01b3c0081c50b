// Which code may import which. `npm run imports` checks it.
import fs from 'node:fs';

const GAMES = fs
  .readdirSync(new URL('src/main/games', import.meta.url), { withFileTypes: true })
  .flatMap((entry) => (entry.isDirectory() ? entry.name : []))
  .join('|');

const TESTS = '\\.test\\.ts$|/testing/';
const MAIN_ENTRY_FILES = '^src/main/[^/]+$';
const IPC = '^src/main/transport/ipc\\.ts$';
const inAGame = (game) => `^src/(?:main/games|renderer/games|shared)/${game}/`;
const library = (name) => `(?:^|/)node_modules/(?:@types/)?(?:${name})/`;

/** A rule for source. Tests may reach further, to set their situation up. */
const forbid = (name, comment, path, to, except = []) => ({
  name,
  comment,
  from: { path, pathNot: [TESTS, ...except] },
  to,
});

/** Each folder may import those listed after it, and none before it. */
const layers = (root, folders) =>
  folders.slice(1).map((folder, place) => {
    const above = folders.slice(0, place + 1).join('|');
    const comment = `In ${root}, imports point one way: ${folders.join(' → ')}.`;
    return forbid(`${folder}-imports-upward`, comment, `^${root}/${folder}/`, { path: `^${root}/(?:${above})/` });
  });

const PORTABLE = '^src/(?:shared|renderer|main/engine|main/search|main/games)/';

const rules = [
  { name: 'circle', comment: 'No import leads back to where it began.', from: {}, to: { circular: true } },
  {
    name: 'not-found',
    comment: 'An import that cannot be found would escape every other rule.',
    from: {},
    to: { couldNotResolve: true },
  },
  forbid('source-imports-test', 'Only tests and benches use test code.', '^src/', {
    path: TESTS,
    pathNot: library('.+'),
  }),

  // The processes
  forbid('shared-imports-process', 'Shared code depends on neither process.', '^src/shared/', {
    path: '^src/(?!shared/)',
  }),
  forbid('main-imports-page', 'The main process does not import the page.', '^src/main/', {
    path: '^src/(?:renderer|preload)/',
  }),
  forbid('page-imports-main', 'The page only draws views and sends choices.', '^src/(?:renderer|preload)/', {
    path: ['^src/main/', library('xstate')],
  }),

  // The platform
  forbid('node', 'The engine, the games, the page and shared code use nothing of Node.', PORTABLE, {
    dependencyTypes: ['core'],
  }),
  forbid('sqlite', 'The engine, the games, the page and shared code use no database.', PORTABLE, {
    path: library('better-sqlite3'),
  }),
  forbid(
    'electron',
    'Only the desktop, the preload and the entry files use Electron.',
    '^src/',
    { path: library('electron|electron-log') },
    ['^src/main/desktop/', '^src/preload/', MAIN_ENTRY_FILES, IPC],
  ),
  forbid('electron-in-ipc', "The IPC transport uses only Electron's types.", IPC, {
    path: library('electron|electron-log'),
    dependencyTypesNot: ['type-only'],
  }),

  // The main process
  ...layers('src/main', [
    'desktop|cli',
    'transport',
    'library',
    'host',
    'review',
    'storage',
    'games',
    'search',
    'engine',
  ]),
  forbid('desktop-and-cli', 'The desktop and the command line do not use each other.', '^src/main/(desktop|cli)/', {
    path: '^src/main/(?:desktop|cli)/',
    pathNot: '^src/main/$1/',
  }),
  {
    name: 'storage-test-imports-upward',
    comment: 'Storage is tested without the layers above it.',
    from: { path: `^src/main/storage.*(?:${TESTS})` },
    to: { path: '^src/main/(?:desktop|cli|transport|library|host)/' },
  },

  // The games
  forbid('engine-imports-game', 'The engine knows no game.', '^src/main/engine/', {
    path: `^src/shared/(?:${GAMES})/`,
  }),
  forbid('game-imports-game', 'A game knows no other game.', inAGame(`(${GAMES})`), {
    path: inAGame(`(?:${GAMES})`),
    pathNot: inAGame('$1'),
  }),
  forbid(
    'rules-import-upward',
    'Phases and bots use the rules, never the other way round.',
    '^src/main/games/[^/]+/(?:rules|cards|aids)/',
    { path: ['^src/.*/(?:phases|bots)/', library('xstate')] },
  ),
  forbid(
    'rules-import-scenario',
    'The base rules know a scenario only through its hooks, its terms and its frames.',
    '^src/main/games/x-wing/(?:rules|cards)/',
    { path: '^src/main/games/x-wing/scenarios/', pathNot: '/scenarios/(?:hooks|terms|frames)\\.ts$' },
  ),
  forbid('bots-import-phases', 'Bots use the rules, not the phases.', '^src/main/games/[^/]+/bots/', {
    path: ['^src/.*/phases/', library('xstate')],
  }),

  // The page
  ...layers('src/renderer', ['screens', 'games', 'ui', 'table', 'client', 'platform']),
  forbid(
    'registry',
    "Only the screens and the pages' entries know which games there are.",
    '^src/renderer/',
    { path: '^src/renderer/(?:games|screens)/registry\\.tsx?$' },
    ['^src/renderer/screens/', '^src/renderer/(?:main|tv|guest)\\.tsx$'],
  ),
];

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
    skipAnalysisNotInRules: true,
  },
};
