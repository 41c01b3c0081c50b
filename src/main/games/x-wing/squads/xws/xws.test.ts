import { MAX_SQUAD_NAME, squadSchema } from '@shared/x-wing/squad';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chassis } from '../../cards/ships';
import { folded } from '@engine/files/spelling';
import { allPilots, allUpgrades, sideOf, verdictOn } from '../legality';
import { readXws, writeXws } from '.';
import { nameIndex } from './name-index';

const readAll = (file) => readXws(JSON.stringify(file));
const read = (file) => readAll(file)[0];
const ship = (name, chassisId, upgrades?) => ({ name, ship: chassisId, upgrades });
const rebels = (...pilots) => ({ name: 'Test', faction: 'rebel', pilots });
const imperials = (...pilots) => ({ name: 'Test', faction: 'imperial', pilots });
const shipsIn = (file) => read(file).squad?.ships;

const luke = (upgrades?) => ship('lukeskywalker', 'xwing', upgrades);
const CLEAN = rebels(luke({ ept: ['determination'], amd: ['r2d2'], mod: ['engineupgrade'] }));
const SQUAD = {
  name: 'Test',
  side: 'rebels',
  ships: [{ pilot: 'lukeskywalker', upgrades: ['determination', 'r2d2', 'engineupgrade'] }],
};

describe('dialects give the same squad', () => {
  it.each([
    ['clean', CLEAN],
    ['the old faction', { ...CLEAN, faction: 'rebels' }],
    ["the faction's name", { ...CLEAN, faction: 'Rebel Alliance' }],
    ['a misleading version', { ...CLEAN, version: '2.0.0' }],
    ['fields to ignore', { ...CLEAN, points: '7', obstacles: ['a'], damagedeck: 'core', vendor: { x: { id: 'y' } } }],
    ['a numeric id', rebels({ ...CLEAN.pilots[0], id: 5 })],
    [
      'long slot keys',
      rebels(luke({ elitepilottalent: ['determination'], astromechdroid: ['r2d2'], modification: ['engineupgrade'] })),
    ],
    ['the empty key', rebels(luke({ ept: ['determination'], '': ['r2d2'], mod: ['engineupgrade'] }))],
    [
      'upgrades with their points',
      rebels(luke({ ept: [{ name: 'determination', points: 1 }], amd: { name: 'r2d2' }, mod: ['engineupgrade'] })),
    ],
    ['points that are only wrong', rebels({ ...CLEAN.pilots[0], points: '999' })],
    ['a bare list', rebels(luke(['determination', 'r2d2', 'engineupgrade']))],
    [
      'bare ids and empty slots',
      rebels(luke({ ept: 'determination', torpedo: [null, ''], amd: 'r2d2', mod: 'engineupgrade' })),
    ],
    ['upper case', { ...JSON.parse(JSON.stringify({ ...CLEAN, name: undefined }).toUpperCase()), Name: 'Test' }],
    [
      'printed names',
      rebels(
        ship('• Luke Skywalker ', 'X-Wing', {
          Elite: ['Determination'],
          Astromech: ['R2–D2'],
          Mod: ['Engine Upgrade'],
        }),
      ),
    ],
    ['no ship', rebels({ ...CLEAN.pilots[0], ship: undefined })],
    ['a container', { container: [CLEAN] }],
    ['a collection', { collection: [CLEAN] }],
    ['a list', [CLEAN]],
  ])('%s', (_dialect, file) => {
    expect(readAll(file)).toEqual([{ ok: true, squad: SQUAD }]);
  });

  it.each([undefined, null, {}, []])('takes upgrades of %j as none', (upgrades) => {
    expect(shipsIn(rebels(luke(upgrades)))).toEqual([{ pilot: 'lukeskywalker', upgrades: [] }]);
  });

  it('reads a description with raw line breaks', () => {
    const text = JSON.stringify({ ...CLEAN, description: 'Luke\r\n"Red Five"' }).replace('\\r\\n', '\r\n');
    expect(readXws(text)).toEqual([{ ok: true, squad: SQUAD }]);
  });

  it('knows stray ids', () => {
    const pilots = [ship('darthvader', 'tieadv'), ship('bobafett', 'firespray', { title: ['Slave 1'] })];
    expect(shipsIn({ faction: 'empire', pilots })).toEqual([
      { pilot: 'darthvader', upgrades: [] },
      { pilot: 'bobafett', upgrades: ['slavei'] },
    ]);
  });

  it('finds every card by its printed name', () => {
    for (const flyer of allPilots()) {
      const file = { faction: sideOf(flyer), pilots: [ship(flyer.name, chassis[flyer.chassis].name)] };
      expect(shipsIn(file)).toEqual([{ pilot: flyer.id, upgrades: [] }]);
    }
    for (const { id, name, slot } of allUpgrades())
      expect(shipsIn(rebels(luke({ [slot]: [name] })))).toEqual([{ pilot: 'lukeskywalker', upgrades: [id] }]);
  });

  it('tells crew from the pilots of the same id', () => {
    expect(shipsIn(rebels(ship('chewbacca', 'yt1300', { crew: ['lukeskywalker', 'Chewbacca (Crew)'] })))).toEqual([
      { pilot: 'chewbacca', upgrades: ['lukeskywalkercrew', 'chewbaccacrew'] },
    ]);
  });

  it('names a squad that has no name, and cuts a long one between characters', () => {
    expect(read({ ...CLEAN, name: undefined }).squad.name).toBe('Rebel squad');
    expect(read({ ...CLEAN, name: `a${'🚀'.repeat(99)}` }).squad.name).toBe(`a${'🚀'.repeat(39)}`);
  });

  it('reads an illegal squad, and leaves its problems to the verdict', () => {
    const { squad } = read(rebels(luke({ turret: ['ioncannonturret'] }), luke(), ship('darthvader', 'tieadvanced')));
    expect(verdictOn(squad).problems).toHaveLength(3);
  });
});

describe('later cards', () => {
  it('are named, with the squad as it would be without them', () => {
    const late = luke({ ...CLEAN.pilots[0].upgrades, torpedo: ['Advanced Proton Torpedoes'] });
    expect(read(rebels(late))).toMatchObject({
      ok: false,
      cause: 'later-cards',
      message: expect.stringMatching(/43-point.*Advanced Proton Torpedoes \(advprotontorpedoes\)/),
      unsupported: ['advprotontorpedoes'],
      withoutThem: SQUAD,
    });
  });

  const falcon = (upgrades) => rebels(ship('hansolo', 'yt1300', upgrades));
  it.each([
    [falcon({ title: ['millenniumfalcon-swx57'] }), 'millenniumfalcon-swx57', 'the Title card Millennium Falcon'],
    [falcon({ crew: ['r2d2'] }), 'r2d2-swx22', 'the Crew card R2-D2'],
    [falcon({ '': ['r2d2'] }), 'r2d2-swx22', 'the Crew card R2-D2'],
    [falcon({ crew: ['landocalrissian'] }), 'landocalrissian', 'the Crew card Lando Calrissian'],
  ])('are not taken for upgrades of the same name: %#', (file, id, words) => {
    expect(read(file)).toMatchObject({ cause: 'later-cards', unsupported: [id], withoutThem: { side: 'rebels' } });
    expect(read(file).message).toContain(words);
  });

  it.each([
    [rebels(ship('hansolo-swx57', 'yt1300')), 'Han Solo in the YT-1300 (hansolo-swx57)'],
    [imperials(ship('maarekstele', 'tiedefender')), 'Maarek Stele in the TIE Defender'],
    [rebels(luke(), ship('sunnybounder', 'm3ascykinterceptor')), 'Sunny Bounder'],
    [rebels(luke(), ship('wesjanson', 'xwing')), 'Wes Janson'],
    [imperials(ship('ltlorrir', 'tieinterceptor')), 'Lieutenant Lorrir (lieutenantlorrir)'],
    [rebels(ship('wookieliberator', 'auzituckgunship')), 'Wookiee Liberator (wookieeliberator)'],
  ])('leave nothing to import when one is a pilot: %#', (file, words) => {
    expect(read(file)).toMatchObject({ cause: 'later-cards', withoutThem: null });
    expect(read(file).message).toContain(words);
  });

  it("are listed whole, and none is one of the game's own", () => {
    for (const { listings } of [nameIndex().pilots, nameIndex().upgrades]) {
      const keys = listings.map(({ xws, place, faction }) => [xws, folded(place), faction].join());
      const own = keys.filter((_, place) => listings[place].id);
      expect(keys.filter((key) => own.includes(key))).toEqual(own);
      expect(listings.filter(({ name, points }) => !name || !Number.isInteger(points))).toEqual([]);
    }
  });
});

describe('other refusals name the cause', () => {
  const boba = ship('bobafett', 'firespray31', { crew: ['gunner'] });
  it.each([
    [{ ...CLEAN, faction: 'rebelalliance', version: '0.3.0' }, 'second-edition', /second edition.*"lukeskywalker"/],
    [{ ...CLEAN, faction: 'First Order' }, 'second-edition', /second edition/],
    [rebels({ id: 'lukeskywalker' }), 'second-edition', /second edition/],
    [{ faction: 'Rebel Alliance', pilots: [luke({ 'force-power': ['sense'] })] }, 'second-edition', /"sense"/],
    [rebels(luke({ force: ['sense'] })), 'second-edition', /second edition squad, with "lukeskywalker" and "sense"/],
    [imperials({ ...ship('academypilot', 'tiefighter'), points: 23 }), 'second-edition', /second edition/],
    [{ faction: 'scum', pilots: [boba] }, 'faction', /44-point.*Scum.*Boba Fett/],
    [{ ...CLEAN, faction: 'ewoks' }, 'faction', /"ewoks" is not known/],
    [rebels(ship('wedgeantiles', 'xwing')), 'unknown-cards', /"wedgeantiles" \(did you mean Wedge Antilles\?\)/],
    [rebels(ship('Biggs', 'xwing')), 'unknown-cards', /did you mean Biggs Darklighter/],
    [rebels(luke({ mod: ['constructor', 'hullupgrade'] })), 'unknown-cards', /"constructor".*also.*Hull Upgrade/],
    [rebels(ship('lukeskywalker', 't70xwing')), 'unknown-cards', /Luke Skywalker flies the X-wing/],
    [imperials({ name: 'maarekstele' }), 'unknown-cards', /no "ship".*TIE Advanced or the TIE Defender/],
    [42, 'not-a-squad', /not an XWS squad/],
    [rebels(), 'not-a-squad', /"pilots"/],
    [{ pilots: [luke()] }, 'not-a-squad', /no "faction"/],
    [rebels(luke(), { ship: 'xwing' }), 'not-a-squad', /Pilot 2 has no "name"/],
    [rebels(luke({ amd: [3] })), 'not-a-squad', /Pilot 1 has 3 in place of/],
    [rebels(...Array(41).fill(luke())), 'not-a-squad', /41 pilots/],
    [rebels(luke(Array(21).fill('r2d2'))), 'not-a-squad', /21 upgrades/],
  ])('%#', (file, cause, message) => {
    expect(read(file)).toMatchObject({ ok: false, cause, message: expect.stringMatching(message) });
  });

  it('reads each squad of a container for itself', () => {
    expect(readAll({ container: [CLEAN, null, CLEAN] }).map(({ ok }) => ok)).toEqual([true, false, true]);
  });

  it.each([
    [[], 'empty'],
    ['none', 'must be a list'],
    [Array(501).fill({}), '501 squads'],
  ])('refuses a container that cannot be read: %#', (container, message) => {
    expect(() => readAll({ container })).toThrow(message);
  });

  it('answers any value in any field with a whole squad or a refusal', () => {
    const or = (...usual) =>
      fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...usual) }, fc.jsonValue({ maxDepth: 2 }));
    const pilot = fc.record({ name: or('lukeskywalker'), ship: or('xwing'), upgrades: or({ amd: ['r2d2'] }) });
    const file = fc.record({
      name: or('Red'),
      faction: or('rebel', 'scum'),
      pilots: fc.array(pilot, { maxLength: 2 }),
    });
    const property = fc.property(file, (given) => {
      const reading = read(given);
      expect(reading.ok ? squadSchema.safeParse(reading.squad).success : reading.message.endsWith('.')).toBe(true);
    });
    fc.assert(property, { seed: 6, numRuns: 300 });
  });
});

describe('export', () => {
  it('writes XWS 1.0.0 with printed costs', () => {
    const ships = [{ pilot: 'hansolo', upgrades: ['chewbaccacrew', 'engineupgrade'] }];
    expect(JSON.parse(writeXws({ name: 'Han', side: 'rebels', ships }))).toEqual({
      version: '1.0.0',
      name: 'Han',
      faction: 'rebel',
      points: 54,
      pilots: [{ ...ship('hansolo', 'yt1300', { crew: ['chewbacca'], mod: ['engineupgrade'] }), points: 54 }],
      vendor: { yavintabletop: { builder: 'Yavin Tabletop' } },
    });
  });

  it('refuses a squad that could not be read again', () => {
    expect(() => writeXws({ ...SQUAD, ships: [] })).toThrow('at least one ship');
  });

  it('then import gives the same squad, legal or not', () => {
    const idOf = (cards) => fc.constantFrom(...cards.map(({ id }) => id));
    const anyUnit = fc.oneof(fc.nat(0xffff).map(String.fromCharCode), fc.constantFrom(...'"\\\n\0 <\ufeff\u2028'));
    const squads = fc.record({
      name: fc.string({ unit: anyUnit, maxLength: MAX_SQUAD_NAME, size: 'max' }),
      side: fc.constantFrom('rebels', 'imperials'),
      ships: fc.array(fc.record({ pilot: idOf(allPilots()), upgrades: fc.array(idOf(allUpgrades())) }), {
        minLength: 1,
      }),
    });
    const property = fc.property(squads, (squad) => {
      expect(readXws(Buffer.from(writeXws(squad)))).toEqual([{ ok: true, squad }]);
    });
    fc.assert(property, { seed: 6, numRuns: 200, examples: [[{ ...SQUAD, name: '' }]] });
  });

  it('ignores its own note of the order once another tool has changed the cards', () => {
    const vendor = { yavintabletop: { order: ['r2d2', 'expose', 'determination'] } };
    expect(read(rebels({ ...CLEAN.pilots[0], vendor })).squad).toEqual(SQUAD);
  });
});
