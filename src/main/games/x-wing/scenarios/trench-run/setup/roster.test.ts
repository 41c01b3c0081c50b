import { Refusal } from '@engine/refusal';
import { REBEL_SQUADS, defaultSetup, type SeatSummary } from '@shared/x-wing/setup';
import { describe, expect, it } from 'vitest';
import { trenchRun } from '../../..';
import { card } from '../../../cards/registry';
import { presetTable } from '../../../testing/preset-table';
import { scenario } from '../../../testing/scenario';
import { TIE, TORPEDO, X_WING } from '../../../testing/shorthand';

const everyone = presetTable(0, { rebels: [...REBEL_SQUADS], imperialSeats: 4 })
  .begin('deployment')
  .view();

const pointsOf = (id: string) => {
  const held = card(id);
  return 'points' in held && id !== TORPEDO ? held.points : 0;
};

/** Pilot, skill, other upgrades, torpedoes and points. */
const squadOf = (seat: string) =>
  everyone.ships
    .filter((ship) => ship.seat === seat)
    .map(({ pilot, skill, upgrades, torpedoes }) => [
      pilot,
      skill,
      upgrades.filter((id) => id !== TORPEDO),
      torpedoes,
      [pilot, ...upgrades].reduce((sum, id) => sum + pointsOf(id), 0),
    ]);

describe('the preset squads', () => {
  it("TR-5, TR-7, RU-3: Luke's, where Jek Porkins is a Red Squadron Pilot", () => {
    expect(squadOf('luke')).toEqual([
      ['lukeskywalker', 8, ['r2d2', 'determination'], 1, 33],
      ['redsquadronpilot', 4, ['r5d8'], 1, 26],
      ['redsquadronpilot', 4, [], 1, 23],
      ['goldsquadronpilot', 2, [], 2, 18],
    ]);
  });

  it("TR-5, TR-7, RU-3: Wedge's, where the ion cannons are the turret", () => {
    expect(squadOf('wedge')).toEqual([
      ['wedgeantilles', 9, ['experthandling', 'r2astromech'], 1, 32],
      ['biggsdarklighter', 5, ['r2f2'], 1, 28],
      ['redsquadronpilot', 4, [], 1, 23],
      ['goldsquadronpilot', 2, ['ioncannonturret'], 2, 23],
    ]);
  });

  it("TR-5, TR-7: Garven's", () => {
    expect(squadOf('garven')).toEqual([
      ['garvendreis', 6, ['r5k6'], 1, 28],
      ['redsquadronpilot', 4, [], 1, 23],
      ['redsquadronpilot', 4, [], 1, 23],
      ['dutchvander', 6, ['ioncannonturret'], 2, 28],
    ]);
  });

  it("TR-5, TR-7, RU-3: Han's, where Chewbacca is the crew card", () => {
    expect(squadOf('han')).toEqual([
      ['hansolo', 9, ['chewbaccacrew', 'engineupgrade', 'millenniumfalcon', 'drawtheirfire'], 0, 56],
    ]);
  });

  it.each(['tie1', 'tie2', 'tie3'])('TR-8, RU-3: %s is 3 Academy and 2 Black Squadron TIEs, unequipped', (seat) => {
    const [academy, black] = [
      ['academypilot', 1, [], 0, 12],
      ['blacksquadronpilot', 4, [], 0, 14],
    ];
    expect(squadOf(seat)).toEqual([academy, academy, academy, black, black]);
  });

  it("TR-8: Vader's", () => {
    expect(squadOf('vader')).toEqual([
      ['darthvader', 9, ['squadleader'], 0, 31],
      ['backstabber', 6, [], 0, 16],
      ['maulermithel', 7, ['marksmanship'], 0, 20],
    ]);
  });

  it('gives each of the 31 ships an id, a name and a number of its own', () => {
    for (const key of ['id', 'name', 'number'] as const) {
      expect(new Set(everyone.ships.map((ship) => ship[key])).size).toBe(31);
    }
  });
});

describe('the seats', () => {
  const seatsOf = (setup: unknown) => trenchRun.seatsFor(setup) as SeatSummary[];
  const idsOf = (setup: unknown) => seatsOf(setup).map(({ id }) => id);

  it('TR-4, RU-1, RU-2: are three a side by default, the Rebels being Luke, Wedge and Han', () => {
    expect(idsOf(trenchRun.defaultSetup())).toEqual(['luke', 'wedge', 'han', 'tie1', 'tie2', 'vader']);
  });

  it('TR-4, RU-2, RU-4: go from Luke and Wedge against one TIE squad and Vader, to four a side', () => {
    expect(idsOf(trenchRun.defaultSetup(4))).toEqual(['luke', 'wedge', 'tie1', 'vader']);
    expect(idsOf(trenchRun.defaultSetup(8))).toEqual('luke wedge han garven tie1 tie2 tie3 vader'.split(' '));
  });

  it("RU-2: may leave Han's squad out", () => {
    expect(idsOf({ ...defaultSetup(), rebels: ['luke', 'wedge', 'garven'] })).not.toContain('han');
  });

  it.each([
    ['RU-1: one Rebel seat', { rebels: ['luke'] }, /2 to 4 seats/],
    ['RU-1: one Imperial seat', { imperialSeats: 1 }, /2 to 4 seats/],
    ['RU-1: five Imperial seats', { imperialSeats: 5 }, /2 to 4 seats/],
    ['RU-2: the same squad twice', { rebels: ['luke', 'luke'] }, /different squad/],
    ['TR-5: a squad that is no preset', { rebels: ['luke', 'lando'] }, /not valid/],
  ])('%s is refused', (_, changes, reason) => {
    const start = () => trenchRun.start({ ...defaultSetup(), ...changes }, 1);
    expect(start).toThrow(Refusal);
    expect(start).toThrow(reason);
  });

  it("RU-2: show each squad's arrival", () => {
    expect(seatsOf(defaultSetup()).map(({ arrival }) => arrival)).toEqual([
      'There from the start',
      'There from the start',
      'Arrives in round 5, or once 3 Rebel ships are lost',
      'On patrol from the start',
      'Arrives in round 2',
      'Arrives in round 3',
    ]);
  });
});

describe('TR-6: at equal skill the Rebels have initiative', () => {
  const faceOff = () =>
    scenario()
      .add('black', 'blacksquadronpilot', { at: [600, 100, 180] })
      .add('red', X_WING, { at: [300, 100, 0] })
      .add('academy', TIE, { at: [600, 800, 0] });

  it('and move first', () => {
    const game = faceOff().activate({ black: 'straight-2', red: 'straight-1' }).decline();
    expect(game.eventsOf('moved').map(({ ship }) => ship)).toEqual(['red', 'black']);
  });

  it('and fire first', () => {
    const game = faceOff().fight('black', 'red');
    expect([game.decision.ship, game.decline().decision.ship]).toEqual(['red', 'black']);
  });
});
