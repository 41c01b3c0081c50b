import { describe, expect, it } from 'vitest';
import { scenario, slot, type ShipSpec } from '../../../testing/scenario';
import { TIE, X_WING, Y_WING, near } from '../../../testing/shorthand';

const planning = (spec: ShipSpec, pilot = X_WING) => scenario().add('x', pilot, spec).begin('planning');

describe('who may enter the trench', () => {
  it('TR-19, RU-11, EX-6: a small ship whose centre is over it, at any heading, and it keeps its whole dial', () => {
    const { options } = planning({ at: [835, 512, 135] });
    expect(options).toContain('x:enter');
    expect(options).toHaveLength(16);
  });

  it('RU-11, EX-6: not one whose base is over it but whose centre is not', () => {
    const game = planning({ at: [835, 526, 135] });
    expect(game.options).not.toContain('x:enter');
    expect(() => game.plan({ x: 'enter' })).toThrow(/not over the trench/);
  });

  it('TR-20: never a large ship', () => {
    expect(planning({ at: [900, 450, 0] }, 'hansolo').whyNot('x:enter')).toMatch(/Large ships/);
  });

  it('RU-21: a stressed ship, which stays stressed and gets no action', () => {
    const game = planning({ at: [835, 450, 0], stress: 1 })
      .plan({ x: 'enter' })
      .choose('left');
    expect(game.ship('x')).toMatchObject({ slot: slot('3RL'), tokens: { stress: 1 } });
    expect(game.view().round).toBe(2);
  });

  it('RU-15: a damaged ship, which stays in', () => {
    const game = planning({ at: [835, 450, 0], shields: 0, faceDown: 2 })
      .plan({ x: 'enter' })
      .choose('left')
      .decline();
    expect(game.ship('x').slot).toEqual(slot('3RL'));
  });

  it('RU-28: not an ionised ship, which drifts on the surface', () => {
    expect(planning({ at: [835, 450, 0], ion: 1 }).ship('x')).toMatchObject({ area: 'surface', pose: near(915, 450) });
  });
});

describe('entering', () => {
  const entered = () =>
    scenario()
      .add('x', X_WING, { at: [835, 512, 135] })
      .activate({ x: 'enter' });

  it('TR-19, RU-12, EX-6: the slot is chosen on activation, in the zone beneath, and the action follows there', () => {
    const game = entered();
    expect(game.options).toEqual(['left', 'middle', 'right']);
    game.choose('right').choose('stay-on-target');
    expect(game.ship('x')).toMatchObject({
      area: 'trench',
      pose: null,
      slot: slot('3RR'),
      tokens: { stayOnTarget: 1 },
    });
  });

  it('EX-6: from 3RR, Left leads to 4RM and Right into the wall', () => {
    const nextRound = (x: 'left' | 'right') => entered().choose('right').choose('stay-on-target').plan({ x }).ship('x');
    expect(nextRound('left').slot).toEqual(slot('4RM'));
    expect(nextRound('right').area).toBe('destroyed');
  });

  it.each([1, 2, 3, 4, 5, 6])('RU-12: zone %i can be entered, with no advance that round', (zone) => {
    const game = scenario()
      .add('x', X_WING, { at: [300 + 200 * zone, 400, 180] })
      .activate({ x: 'enter' })
      .choose('middle');
    expect(game.ship('x').slot).toEqual({ zone, lane: 'middle' });
  });

  it("TR-18, TR-19: each side has its own three slots, whatever is in the other's", () => {
    const game = scenario()
      .add('left', X_WING, { at: '3RL' })
      .add('middle', X_WING, { at: '3RM' })
      .add('right', X_WING, { at: '3RR' })
      .add('tie', TIE, { at: [950, 450, 180] })
      .activate({ tie: 'enter' });
    expect(game.options).toEqual(['left', 'middle', 'right']);
    expect(game.choose('middle').eventsOf('crashed')).toEqual([]);
  });

  it('RU-12: a ship that is no longer over the trench flies a white straight 2', () => {
    const game = scenario()
      .add('x', X_WING, { at: [835, 600, 0], stress: 1 })
      .activate({ x: 'enter' });
    expect(game.ship('x')).toMatchObject({ pose: near(955, 600), tokens: { stress: 1 } });
  });

  it('XW-15: a ship that enters stops touching', () => {
    const game = scenario()
      .add('x', X_WING, { at: [835, 450, 0], touching: ['tie'] })
      .add('tie', TIE, { at: [875, 450, 0], touching: ['x'] })
      .activate({ x: 'enter' })
      .choose('left');
    expect([game.ship('x').touching, game.ship('tie').touching]).toEqual([[], []]);
  });
});

describe('RU-13: entering a crowded row', () => {
  const twoTaken = () =>
    scenario()
      .add('x', X_WING, { at: [835, 512, 135] })
      .add('left', Y_WING, { at: '3RL' })
      .add('middle', Y_WING, { at: '3RM' });

  it('the ship must take the free slot', () => {
    expect(twoTaken().activate({ x: 'enter' }).ship('x')).toMatchObject({ slot: slot('3RR'), damage: 0 });
  });

  it('RU-18: with none free it picks one, crashes as the mover and ends behind', () => {
    const game = twoTaken().add('right', Y_WING, { at: '3RR' }).activate({ x: 'enter' });
    expect(game.options).toEqual(['left', 'middle', 'right']);
    game.choose('left');
    expect(game.ship('left')).toMatchObject({ pose: near(950, 500), faceDown: 1 });
    expect(game.ship('x')).toMatchObject({ pose: near(910, 500), faceDown: 1, touching: ['left'] });
    expect(game.view().round).toBe(2);
  });
});
