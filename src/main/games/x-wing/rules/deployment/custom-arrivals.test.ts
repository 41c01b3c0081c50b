import { describe, expect, it } from 'vitest';
import { randomMap } from '../../scenarios/trench-run/map-file/testing/random-map';
import { DEFAULT_MAP } from '../../scenarios/trench-run/maps';
import { openingPlay } from '../../scenarios/trench-run/setup/opening';
import { ARMED, imperial, own, rebel } from '../../testing/custom-tables';
import { deployAll, withLosses } from '../../testing/preset-table';
import { scenario, type Scenario } from '../../testing/scenario';
import { TIE } from '../../testing/shorthand';
import { trenchRun } from '../..';

/** The table as `round` is about to start. Squads that came earlier are lined up along the bottom edge. */
function before(round: number, setup, ...lost: string[]): Scenario {
  const game = Object.assign(scenario(), { setup });
  const table = Object.assign(game.play.table, openingPlay(setup, 1).table, { round: round - 1 });
  table.ships.forEach((ship, index) => {
    const isThere = table.seats.some((seat) => seat.id === ship.seat && seat.round < round);
    if (isThere) Object.assign(ship, { area: 'surface', pose: { x: 250 + index * 100, y: 50, heading: 90 } });
  });
  return withLosses(game, ...lost);
}
const startOf = (...args: Parameters<typeof before>) => before(...args).begin('deployment');
const waitingIn = (game: Scenario) => game.view().ships.filter(({ area }) => area === 'reserve');
const factsIn = (game: Scenario) =>
  trenchRun.chronicle.situation(game.view()).effects.map(({ label, text }) => `${label}: ${text}`);

const armed = rebel(ARMED);
const [BEYOND_REBELS, BEHIND_IMPERIALS] = [150, 1650].map((minX) => [{ minX, maxX: 1800, minY: 0, maxY: 900 }]);

describe('a lone Imperial seat', () => {
  const choosing = (...ships: string[]) => startOf(1, own([armed], [imperial(...ships)])).choose('centre');

  it('TR-44, RU-40: may patrol with any ships of up to 35 points, upgrades counted', () => {
    const { decision } = choosing('tempestsquadronpilot', 'blacksquadronpilot', 'blacksquadronpilot determination');
    expect(decision.kind).toBe('patrol');
    expect(decision.options.map(({ label, detail }) => [label, detail])).toEqual([
      ['Tempest 2 and Black 3', '35 points'],
      ['Black 3 and Black 4', '29 points'],
      ['Tempest 2', '21 points'],
      ['Black 4', '15 points'],
      ['Black 3', '14 points'],
      ['No patrol', undefined],
    ]);
  });

  it('TR-44, RU-9: places the patrol and then the rest, all in round 1', () => {
    const game = choosing('darthvader', TIE, TIE).choose('patrol:academy-3:academy-4');
    expect(game.decision).toMatchObject({ prompt: 'Deploy 2 ships', regions: BEYOND_REBELS });
    expect(game.choose('midway').decision).toMatchObject({ prompt: 'Deploy Vader', regions: BEHIND_IMPERIALS });
    expect(game.choose('centre').view()).toMatchObject({ round: 1, phase: 'planning' });
    expect(waitingIn(game)).toEqual([]);
  });

  it('RU-40: is asked nothing more when all patrol, and has no patrol when no ship is cheap enough', () => {
    expect(choosing(TIE).choose('patrol:academy-2').choose('midway').phase).toBe('planning');
    expect(choosing('bountyhunter engineupgrade').decision).toMatchObject({
      kind: 'deploy',
      regions: BEHIND_IMPERIALS,
    });
  });
});

describe('several seats', () => {
  const setup = own([rebel('hansolo'), armed], Array(4).fill(imperial('bountyhunter', 'tempestsquadronpilot')));

  it('TR-44, RU-9: the YT-1300 starts with the other Rebels, and the first Imperial squad patrols whole', () => {
    const game = startOf(1, setup);
    expect(deployAll(game)).toEqual(['rebel1', 'rebel2', 'imperial1']);
    expect(game.ship('han').pose!.x).toBeLessThanOrEqual(110);
    expect(waitingIn(game).map(({ number }) => number)).toEqual([5, 6, 7, 8, 9, 10]);
  });

  it('TR-44, RU-9: the others arrive in rounds 2, 3 and 4', () => {
    const arrivals = [2, 3, 4, 5].map((round) => deployAll(startOf(round, setup)));
    expect(arrivals).toEqual([['imperial2'], ['imperial3'], ['imperial4'], []]);
  });
});

describe('replacements', () => {
  const setup = own(
    [rebel(ARMED, ARMED)],
    [imperial('darthvader squadleader', 'bountyhunter'), imperial(TIE, 'obsidiansquadronpilot engineupgrade')],
  );
  const bare = { pilot: 'obsidiansquadronpilot', base: 'small', upgrades: [], shields: 0, skill: 3, area: 'surface' };

  it.each([
    ['vader', 'Vader', 3, 'imperial1'],
    ['hunter-4', 'Hunter 4', 4, 'imperial1'],
    ['academy-5', 'Academy 5', 5, 'imperial2'],
  ])('TR-43, RU-8, RU-9: %s gives way to a bare Obsidian in its seat, and keeps its name', (id, name, number, seat) => {
    const game = startOf(3, setup, id);
    const prompt = `Deploy Obsidian ${number} in place of ${name}`;
    expect(game.decision).toMatchObject({ seat, prompt, regions: BEHIND_IMPERIALS });
    deployAll(game);
    expect(game.ship(`obsidian-${number}`)).toMatchObject({ ...bare, seat, number });
    expect(game.ship(id)).toMatchObject({ name, area: 'destroyed' });
    expect(factsIn(game).filter((fact) => fact.includes(name))).toEqual([
      `Obsidian ${number}: Flies in place of ${name}.`,
    ]);
  });

  it('RU-9: an Obsidian returns as itself, without its upgrades, and RU-8: a Rebel does not return', () => {
    const game = startOf(3, setup, 'obsidian-6', 'rookie-1');
    expect(deployAll(game)).toEqual(['imperial2']);
    expect(game.ship('obsidian-6')).toMatchObject(bare);
    expect(game.view().ships).toHaveLength(6);
  });

  it('RU-9: a replacement returns too, and nobody is replaced twice', () => {
    const first = startOf(3, setup, 'vader');
    deployAll(first);
    const game = before(4, setup);
    game.play.table.ships = structuredClone(first.now.table.ships);
    withLosses(game, 'obsidian-3').begin('deployment');
    expect(game.decision.prompt).toBe('Bring Obsidian 3 back');
    expect(deployAll(game)).toEqual(['imperial1']);
    expect(game.view().ships).toHaveLength(7);
  });

  it('tells the recap what a lost ship will return as', () => {
    expect(factsIn(before(3, setup, 'vader').begin('planning'))).toContain('Vader: Returns in round 3 as Obsidian 3.');
  });
});

describe('a crowded line', () => {
  const SMUGGLER = 'outerrimsmuggler';
  const freighters = rebel(SMUGGLER, SMUGGLER, SMUGGLER);
  const bulkiest = own([rebel(ARMED, ARMED, SMUGGLER, SMUGGLER), freighters, freighters, freighters], [imperial(TIE)]);

  it.each([0, -1])('RU-5: the bulkiest legal side fits on the default map, taking formation %i each time', (place) => {
    const game = startOf(1, bulkiest);
    while (game.phase === 'deployment') game.choose(game.options.at(place)!);
    expect(waitingIn(game)).toEqual([]);
    expect(trenchRun.violations(game.state)).toEqual([]);
  });

  it('RU-5: four full squads of small ships, or one with two large, fit on any map', () => {
    const swarm = rebel(...Array(5).fill('goldsquadronpilot protontorpedoes'));
    const narrowest = { ...DEFAULT_MAP, height: 600, rebelLine: 100, imperialLine: 1700, turrets: [] };
    for (const map of [narrowest, ...Array.from({ length: 8 }, (_, seed) => randomMap(seed))]) {
      const rebels = [swarm, swarm, swarm, rebel(ARMED, ARMED, SMUGGLER, SMUGGLER)];
      const game = startOf(1, { ...own(rebels, [imperial('bountyhunter', 'bountyhunter')]), map });
      deployAll(game);
      expect(waitingIn(game)).toEqual([]);
      expect(trenchRun.violations(game.state)).toEqual([]);
    }
  });

  it('RU-41: Rebels with no room wait, and are called again in the next round', () => {
    const setup = { ...bulkiest, map: { ...DEFAULT_MAP, height: 600, rebelLine: 100, turrets: [] } };
    const first = startOf(1, setup);
    deployAll(first);
    const waiting = waitingIn(first).map(({ id }) => id);
    expect(waiting.length).toBeGreaterThan(0);
    expect(first.eventsOf('heldBack')).toMatchObject(waiting.map((ship) => ({ ship, noRoom: true })));

    const second = before(2, setup);
    for (const ship of second.play.table.ships)
      if (waiting.includes(ship.id)) Object.assign(ship, { area: 'reserve', pose: null });
    deployAll(second.begin('deployment'));
    expect(
      second
        .eventsOf('deployed')
        .map(({ ship }) => ship)
        .sort(),
    ).toEqual(waiting.sort());
  });
});
