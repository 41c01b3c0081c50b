import { Match } from '@engine/match';
import { playOut } from '@engine/simulation';
import { asStored, faultsIn } from '@engine/testing/formats';
import { MAX_TEXT_FILE_BYTES } from '@shared/files';
import { describe, expect, it } from 'vitest';
import example from '../../../../../../docs/example.scenario?raw';
import { scenarioGame as game } from '.';
import { challengeSetups } from '../challenges';
import { DEFAULT_MAP } from '../trench-run/maps';
import { problemsOf, reviewOf } from './problems';
import { readScenario, readScenarioFile, scenarioText } from './read';
import { templates } from './templates';

const luke = { pilot: 'lukeskywalker', upgrades: ['protontorpedoes'], pose: { x: 100, y: 450, heading: 0 } };
const tie = { pilot: 'academypilot', pose: { x: 800, y: 450, heading: 180 } };
const squads = (rebels = [luke], imperials = [tie], more = {}) => [
  { side: 'rebels', ships: rebels, ...more },
  { side: 'imperials', ships: imperials },
];
const CLEAN = {
  title: 'Duel',
  map: { width: 900, height: 900 },
  rounds: 6,
  squads: squads(),
  objectives: [{ type: 'destroy', side: 'imperials', ships: ['Luke'] }],
};
const read = (changes = {}) => readScenarioFile(JSON.stringify({ ...CLEAN, ...changes }));
const withLuke = (changes) => ({ squads: squads([{ ...luke, ...changes }]) });
const aiming = (...objectives) => ({ objectives: objectives.map((objective) => ({ side: 'rebels', ...objective })) });
const inTrench = (changes) => ({ map: DEFAULT_MAP, ...withLuke({ pose: undefined, ...changes }) });
const rock = (x, y) => ({ shape: 1, pose: { x, y } });

describe('a file as people type it', () => {
  it('gives the same scenario as a clean one', () => {
    const typed = `\ufeff// Ours\r\n{ "Title": " Duel ", "units": "cm", "Map": { "Width": "90", "height": 90, }, "ROUNDS": "6",
      "ties_return": "no", "challenge": null,
      "squads": [
        { "side": "Rebel", "ships": { "pilot": "Luke", "upgrades": "Proton Torpedoes", "pose": { "x": 10, "y": 45 } } },
        { "side": "Empire", "station": "imperial line", "ships": [{ "pilot": "academy pilot", "pose": { "x": 80, "y": 45, "heading": -180 } }] },
      ],
      "objectives": [{ "type": "Destroy", "side": "IMPERIALS", "ships": "luke skywalker" }] }`;
    expect(readScenarioFile(typed)).toEqual(read());
    expect(readScenarioFile(Buffer.from(typed, 'utf16le'))).toEqual(read());
  });

  it('keeps names as text, and gives each ship a safe id', () => {
    const ships = ['Люк', 'constructor', '<b>Zoé</b>', 'port', 'Turret A'].map((name) => ({
      pilot: 'rookiepilot',
      name,
    }));
    const scenario = read({
      title: 'A\u001b[2J\nB',
      squads: squads(ships),
      ...aiming({ type: 'protect', ships: ['люк'] }),
    });
    const { table } = game.start({ scenario }, 1).state.context;
    expect(scenario.title).toBe('A [2J B');
    expect(table.ships.map(({ id }) => id)).toEqual(['ship-1', 'ship-2', 'bzob', 'ship-4', 'ship-5', 'academy-6']);
    expect(table.ships[2].name).toBe('<b>Zoé</b>');
    expect(table.mission.objectives).toEqual([{ type: 'protect', side: 'rebels', ships: ['ship-1'] }]);
  });

  it('starts ships where and as it says', () => {
    const scenario = read(
      inTrench({
        slot: { zone: 2, lane: 'left' },
        shields: 1,
        damage: 2,
        tokens: { stayOnTarget: 3 },
        lock: 'academy',
      }),
    );
    const { state } = game.start({ scenario }, 1);
    expect(game.view(state, null).ships[0]).toMatchObject({
      area: 'trench',
      slot: { zone: 2, lane: 'left' },
      shields: 1,
      damage: 2,
      tokens: { stayOnTarget: 3 },
      locks: ['academy-2'],
    });
    expect(game.violations(state)).toEqual([]);
  });
});

it.each([
  [{ titel: 'x' }, 'The scenario has an unknown field, "titel". Did you mean "title"?'],
  [{ title: ' ' }, 'title is empty'],
  [{ title: 'x'.repeat(61) }, 'must be text of at most 60 characters'],
  [{ version: 2, novelty: 1 }, 'needs a newer Yavin Tabletop'],
  [{ rounds: 0 }, 'rounds is 0, but must be a whole number from 1 to 99.'],
  [{ rounds: '6,5' }, 'rounds is "6,5"'],
  [{ units: 'in' }, 'On the map, width is 900 in, but must be at most 157.48 in'],
  [{ units: 'cm', map: { units: 'mm', width: 900, height: 900 } }, 'units is "cm", but map.units is "mm"'],
  [{ map: { ...CLEAN.map, port: { x: 1, y: 1 } } }, 'there is no map.trench'],
  [{ map: { ...CLEAN.map, turrets: [{ x: 10, y: 450 }] } }, "turret 1's x is 10 mm"],
  [{ asteroids: Array(25).fill(rock(1, 1)) }, 'asteroids has more than 24, which is the limit.'],
  [{ asteroids: [rock(400, 300), rock(410, 300)] }, 'Asteroid 2 overlaps asteroid 1.'],
  [{ asteroids: [rock(5, 300)] }, 'Asteroid 1 is not wholly on the table.'],
  [{ map: DEFAULT_MAP, asteroids: [rock(700, 380)] }, 'Asteroid 1 lies over the trench.'],
  [{ asteroids: [rock(110, 450)] }, "Luke (squad 1's ship 1) is on an asteroid."],
  [{ squads: squads().slice(0, 1) }, 'squads has none for the Imperials'],
  [{ squads: squads([luke], []) }, 'Squad 2 has no ships.'],
  [
    withLuke({ pilot: 'Luke Skywlker' }),
    `Squad 1's ship 1's pilot is "Luke Skywlker", which is not among the app's pilots. Did you mean "Luke Skywalker"?`,
  ],
  [withLuke({ pilot: 'Poe Dameron' }), 'is from a later wave'],
  [withLuke({ upgrades: ['ioncannon'] }), 'has no Cannon slot'],
  [withLuke({ pose: { x: 10, y: 450 } }), 'is not wholly on the table.'],
  [withLuke({ pose: { x: 790, y: 450 } }), "Academy 2 (squad 2's ship 1) overlaps Luke."],
  [withLuke({ pose: { x: '10 cm', y: 450 } }), `Squad 1's ship 1's pose.x is "10 cm"`],
  [withLuke({ damage: 3 }), 'which would destroy it'],
  [withLuke({ shields: 3 }), 'can have at most 2'],
  [withLuke({ tokens: { stayOnTarget: 1 } }), 'only a Rebel in the trench'],
  [withLuke({ lock: 'Vader' }), 'has a lock that names "Vader"'],
  [withLuke({ pose: undefined, slot: { zone: 1, lane: 'left' } }), 'the map has no trench'],
  [inTrench({ slot: { zone: 7, lane: 'left' } }), 'the trench has zones 1 to 6'],
  [inTrench({ slot: { zone: 1, lane: 'left' }, tokens: { ion: 1 } }), 'has ion tokens'],
  [{ squads: squads([luke, { pilot: 'Luke' }]) }, 'which is unique'],
  [{ squads: squads([luke, { pilot: 'Vader' }]) }, 'of another faction'],
  [{ squads: squads([luke, { pilot: 'Wedge', name: 'LUKE' }]) }, 'has the same name'],
  [{ squads: squads([luke], [tie], { round: 2 }) }, 'starts on the table, but its squad arrives in round 2'],
  [{ squads: squads([{ pilot: 'Luke' }], [tie], { round: 7 }) }, 'Squad 1 arrives in round 7, after the last'],
  [{ objectives: [] }, 'objectives is empty'],
  [
    aiming({ type: 'protect', ships: ['Biggs'] }),
    `Objective 1 names "Biggs", which is not one of the Rebels' ships: Luke.`,
  ],
  [aiming({ type: 'destroy', count: 2 }), 'needs 2 ships, but is about only 1'],
  [aiming({ type: 'leave' }), "Objective 1's edge is missing"],
  [aiming({ type: 'destroy', edge: 'top' }), 'means nothing to a "destroy" objective'],
  [aiming({ type: 'leave', edge: 'top' }, { type: 'leave', edge: 'left' }), 'can leave by only one edge'],
  [{ ...aiming({ type: 'survive' }), rounds: null }, 'there is no round limit'],
  [{ ...aiming({ type: 'destroy' }), tiesReturn: true }, 'which comes back'],
  [{ map: DEFAULT_MAP, rounds: null }, 'turrets cannot be destroyed'],
  [aiming({ type: 'port' }), 'the map has no trench'],
  [{ ...aiming({ type: 'port' }), map: DEFAULT_MAP }, 'no torpedo could reach the port before round 8'],
  [{ ...aiming({ type: 'port' }), ...inTrench({ upgrades: [] }) }, 'no small Rebel ship has Proton Torpedoes'],
  [
    { challenge: { side: 'rebels', silver: { kills: 1 }, gold: { byRound: 7 } } },
    'challenge.gold asks for a win by round 7',
  ],
])('refuses a file, case %#, and names the field and the cause', (changes, message) =>
  expect(() => read(changes)).toThrow(message),
);

it.each([
  [JSON.stringify(DEFAULT_MAP), 'It is a map, not a scenario.'],
  ['{"pilots": []}', 'It is a squad, not a scenario.'],
  ['[]', 'The scenario is a list'],
  ['{"title": "a" "map": 1}', 'line 1, column 15'],
  [' '.repeat(MAX_TEXT_FILE_BYTES + 1), 'over 1 MB'],
])('refuses what is no scenario, case %#', (text, message) => expect(() => readScenarioFile(text)).toThrow(message));

it("a squad that has only the turrets is of its side's faction", () => {
  const map = { ...CLEAN.map, turrets: [{ x: 450, y: 200 }] };
  const mirror = [...squads([luke], []), { side: 'imperials', ships: ['Wedge'] }];
  expect(game.seatsFor({ scenario: read({ map, squads: mirror }) }).map(({ faction }) => faction)).toEqual(
    Array(3).fill('rebels'),
  );
});

it('unfinished work is read, with a problem at each faulty part and the names of its ships', () => {
  const draft = {
    ...CLEAN,
    title: '',
    asteroids: [rock(-9, 0)],
    squads: squads([luke, { ...tie, pilot: 'rookiepilot' }]),
    ...aiming({ type: 'protect', ships: [] }),
  };
  const { problems, squads: named } = reviewOf(readScenario(draft));
  expect(problems.map(({ field }) => field.join())).toEqual([
    'title',
    'asteroids,0',
    'squads,1,ships,0',
    'objectives,0',
  ]);
  expect(named.flat().map(({ name }) => name)).toEqual(['Luke', 'Rookie 2', 'Academy 3']);
});

const BUILT_IN = [...challengeSetups().map(({ scenario }) => scenario), ...templates(), readScenarioFile(example)];

describe.each(BUILT_IN)('$title', (scenario) => {
  it('has no problem, and is read back from its file unchanged', () => {
    expect(problemsOf(scenario)).toEqual([]);
    expect(readScenarioFile(scenarioText(scenario))).toEqual(scenario);
  });

  it('is played to its end at random, in states and events that can be stored', () => {
    for (const seed of [1, 2, 3]) {
      const match = new Match({ game, setup: { scenario }, seed });
      const events = [...match.position.events];
      playOut(match, { rebels: 'random', imperials: 'random' }, ({ position }) => events.push(...position.events));
      expect(events.at(-1).type).toBe('gameEnded');
      expect(faultsIn(game.formats.event, asStored(events))).toEqual([]);
      expect(faultsIn(game.formats.state, [asStored(match.position.state)])).toEqual([]);
    }
  });
});

it.each([
  [{ title: '' }, 'The title is empty. Give the scenario a name.'],
  [{ squads: squads().slice(0, 1) }, 'The list of squads has none for the Imperials, and each side needs one.'],
  [{ squads: squads([], [tie], { label: 'Gold flight' }) }, '“Gold flight” has no ships.'],
  [{ asteroids: [rock(100, 450)] }, 'Luke is on an asteroid.'],
  [{ objectives: [] }, 'The list of objectives is empty, so nobody could win. Give a side one.'],
  [{ map: { ...CLEAN.map, rebelLine: 20 } }, /^The Rebel line is 20 mm, but must be at least 100 mm/],
  [{ map: { ...DEFAULT_MAP, width: 1200, imperialLine: 1000 } }, /lower the trench's start, the number of zones or a/],
])('tells the editor of a problem without the names of fields: %#', (changes, words) => {
  expect(reviewOf(readScenario({ ...CLEAN, ...changes })).problems[0].reason).toMatch(words);
});
