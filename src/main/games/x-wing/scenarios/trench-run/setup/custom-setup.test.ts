import { Refusal } from '@engine/refusal';
import { defaultSetup, type SeatSummary } from '@shared/x-wing/setup';
import { describe, expect, it } from 'vitest';
import { trenchRun } from '../../..';
import { DEFAULT_MAP } from '../maps';
import { ARMED, imperial, own, rebel } from '../../../testing/custom-tables';
import { TIE } from '../../../testing/shorthand';

const start = (setup) => trenchRun.start(setup, 1).state;
const seatsOf = (setup) => trenchRun.seatsFor(setup) as SeatSummary[];
const [armed, ties] = [rebel(ARMED), imperial(TIE)];

describe('a custom table that cannot start', () => {
  const times = (copies, ship) => Array(copies).fill(ship);
  it.each([
    ['an unknown pilot', own([rebel('poedameron')], [ties]), 'There is no pilot "poedameron".'],
    ['an unknown upgrade', own([rebel('rookiepilot bb8')], [ties]), 'There is no upgrade "bb8".'],
    ['a turret for a pilot', own([armed], [imperial('turbolaser')]), 'There is no pilot "turbolaser".'],
    ['an empty squad', own([armed], [imperial()]), 'Imperial squad 1: The squad has no ships.'],
    ['TR-42: 105 Rebel points', own([rebel(...times(5, ARMED))], [ties]), '5 points over the limit of 100'],
    ['TR-42: 72 Imperial points', own([armed], [imperial(...times(6, TIE))]), '2 points over the limit of 70'],
    ['the wrong side', own([armed], [armed]), 'Imperial squad 1: This is a Rebel squad in an Imperial seat.'],
    [
      'TR-45: a pilot in two squads',
      own([armed], [imperial('darthvader'), imperial('darthvader')]),
      'Imperial squad 2: Darth Vader is unique, and is already in Imperial squad 1.',
    ],
    [
      'TR-45: an upgrade in two squads',
      own([rebel(`${ARMED} r2d2`), armed, rebel('goldsquadronpilot r2d2')], [ties]),
      'Rebel squad 3: R2-D2 is unique, and is already in Rebel squad 1.',
    ],
    [
      'RU-9: no torpedo',
      own([rebel('hansolo'), rebel('rookiepilot')], [ties]),
      'need Proton Torpedoes on at least one',
    ],
    ['RU-9: no seat', own([armed], []), 'a side has 1 to 4 seats'],
    ['RU-9: five seats', own(times(5, armed), [ties]), 'a side has 1 to 4 seats'],
    ['a squad of the wrong shape', own([armed], [{ ships: 3 }]), '(squads.imperials.0)'],
    ['both forms at once', { ...defaultSetup(), ...own([armed], [ties]) }, 'Unrecognized keys'],
    ['a bad map', { ...own([armed], [ties]), map: { ...DEFAULT_MAP, width: 5 } }, 'width is 5 mm'],
    ['a bad map under presets', { ...defaultSetup(), map: { ...DEFAULT_MAP, width: 5 } }, 'width is 5 mm'],
  ])('refuses %s', (_what, setup, message) => {
    expect(() => start(setup)).toThrow(Refusal);
    expect(() => start(setup)).toThrow(message);
  });

  it('is still described, with each reason at its seat', () => {
    const seats = seatsOf(own([rebel('hansolo'), rebel('hansolo')], [ties]));
    expect(seats.map((seat) => seat.own?.problems)).toEqual([
      [expect.stringContaining('Proton Torpedoes')],
      ['Han Solo is unique, and is already in Rebel squad 1.'],
      [],
    ]);
  });
});

describe('a custom table', () => {
  it('TR-42: takes exactly 100 and 70 points a seat, with torpedoes free', () => {
    const full = rebel(
      'lukeskywalker r2d2 determination protontorpedoes',
      'redsquadronpilot r5d8',
      'redsquadronpilot',
      'goldsquadronpilot protontorpedoes protontorpedoes',
    );
    const setup = own([full], [imperial(...Array(5).fill('blacksquadronpilot'))]);
    expect(seatsOf(setup).map((seat) => seat.own?.points)).toEqual([100, 70]);
    expect(start(setup).context.table.isCustom).toBe(true);
  });

  it('TR-45, RU-9: lets both sides use a unique card, and needs a torpedo in only one squad', () => {
    const setup = own([rebel('hansolo squadleader'), armed], [imperial('darthvader squadleader')]);
    expect(start(setup).context.table.ships.map(({ id }) => id)).toEqual(['han', 'rookie-2', 'vader']);
  });

  it('leaves a preset game unmarked, and plays either form on its map', () => {
    const map = { ...DEFAULT_MAP, name: 'Ours', turrets: [] };
    expect(start(defaultSetup()).context.table).not.toHaveProperty('isCustom');
    for (const setup of [defaultSetup(), own([armed], [ties])]) {
      const state = start({ ...setup, map });
      expect(state.context.table.map).toEqual(map);
      expect(trenchRun.chronicle.situation(trenchRun.view(state, null)).houseRules).toContainEqual({
        label: 'Own map',
        text: 'Ours',
      });
    }
  });

  it("takes its seats' labels from the squads' names, and never their ids", () => {
    const long = '🚀'.repeat(40);
    const setup = own(
      ['__proto__', ' \n\u200b', 'Red', 'Red (2)'].map((name) => ({ ...armed, name })),
      [' Red ', '<b>a\r\n\0b', long, long].map((name) => ({ ...ties, name })),
    );
    expect(seatsOf(setup).map(({ id, label }) => [id, label])).toEqual([
      ['rebel1', '__proto__'],
      ['rebel2', 'Rebel squad 2'],
      ['rebel3', 'Red'],
      ['rebel4', 'Red (2)'],
      ['imperial1', 'Red (3)'],
      ['imperial2', '<b>a b'],
      ['imperial3', long],
      ['imperial4', `${long} (2)`],
    ]);
    expect(trenchRun.formats.state.safeParse(start(setup)).error).toBeUndefined();
  });
});

describe('a custom rematch', () => {
  const { rematch } = trenchRun.rights;

  it('keeps even sides as they were, with the map and the turrets', () => {
    const setup = { ...own([armed], [ties]), hardTurrets: true, map: DEFAULT_MAP };
    expect(rematch(setup)).toEqual(setup);
  });

  it('exchanges uneven numbers of seats, and keeps a torpedo', () => {
    const next = rematch(own([rebel('hansolo'), armed, rebel('rookiepilot')], [ties]));
    expect(next).toEqual(own([armed], [ties, 'random', 'random']));
    expect(start(next).context.table.seats).toHaveLength(4);
  });
});
