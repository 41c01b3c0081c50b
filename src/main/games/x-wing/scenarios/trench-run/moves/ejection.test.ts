import { describe, expect, it } from 'vitest';
import { scenario, slot, type ShipSpec } from '../../../testing/scenario';
import { ION_TURRET, TIE, X_WING, Y_WING, faces, near, roll, shots } from '../../../testing/shorthand';

const chased = (spec: Partial<ShipSpec>, pilot = X_WING) =>
  scenario()
    .add('x', pilot, { at: '3RM', ...spec })
    .add('vader', 'darthvader', { at: '3IM' });

describe('damage in the trench', () => {
  it('TR-32: losing shields, even to a crit, ejects nobody', () => {
    const game = chased({ stayOnTarget: 2 }).fight('vader').attack('x', roll('hit crit blank', 'blank blank'));
    expect(game.ship('x')).toMatchObject({ slot: slot('3RM'), shields: 0, tokens: { stayOnTarget: 2 } });
  });

  it('TR-28, TR-30, TR-32: a card ejects the ship, which keeps every token but Stay on Target', () => {
    const game = chased({ shields: 0, stayOnTarget: 2, stress: 1, focus: 1, locks: ['vader'] })
      .add('tie', TIE, { at: [1100, 450, 0] })
      .fight('vader', 'x')
      .attack('x', roll('hit blank blank', 'blank blank'))
      .decline();
    expect(game.ship('x')).toMatchObject({
      area: 'surface',
      pose: near(950, 450),
      faceDown: 1,
      locks: ['vader'],
      tokens: { stayOnTarget: 0, stress: 1, focus: 1 },
    });
  });

  it('TR-28, TR-32: it is ejected before its own attack, which it then makes on the surface', () => {
    const game = chased({ shields: 0 })
      .add('below', TIE, { at: '4IM' })
      .add('above', TIE, { at: [1100, 450, 0] })
      .fight('vader', 'x')
      .attack('x', roll('hit blank blank', 'blank blank'));
    expect(shots(game)).toEqual({ 'primary:above': 'range 2: 3 v 3' });
  });

  it('RU-27: ejection waits for every card of the roll and for their instant effects', () => {
    const game = chased({ shields: 0 }, Y_WING)
      .deck('rebels', 'directhit', 'minorexplosion')
      .fight('vader')
      .attack('x', roll('hit hit crit hit', 'evade'));
    const story = game.events.map(({ type }) => type).filter((type) => /cardDealt|dieRolled|leftTrench/.test(type));
    expect(story).toEqual(['cardDealt', 'cardDealt', 'dieRolled', 'cardDealt', 'leftTrench']);
  });

  it('RU-27: a destroyed ship is not placed', () => {
    const game = chased({ shields: 0 }).fight('vader').attack('x', roll('hit hit hit', 'blank blank'));
    expect(game.ship('x').area).toBe('destroyed');
    expect(game.eventsOf('leftTrench')).toEqual([]);
  });

  it('RU-27: a card from any cause ejects, such as Console Fire', () => {
    const game = chased({ shields: 0, faceUp: ['consolefire'] })
      .dice({ red: faces('hit') })
      .fight('vader');
    expect(game.ship('x')).toMatchObject({ pose: near(950, 450), damage: 2 });
    expect(shots(game)).toEqual({});
  });

  it('RU-27: a face-up card that only turns face down is no new card', () => {
    const game = chased({ at: '2RM', faceUp: ['consolefire'] })
      .activate({ x: 'straight' })
      .choose('consolefire');
    expect(game.ship('x')).toMatchObject({ slot: slot('3RM'), faceDown: 1 });
  });

  it("TR-32: a trench turret's card ejects too, and a surface turret that has yet to fire may then do so", () => {
    const game = scenario({ turrets: true })
      .add('x', X_WING, { at: '3RR', shields: 0 })
      .fight('zone-3-turret', 'turret-d')
      .attack('x', roll('hit', 'blank blank'));
    expect(game.decision.ship).toBe('turret-d');
    expect(shots(game)).toEqual({ 'primary:x': 'range 2: 1 v 2' });
  });

  it('TR-32, RU-27, EX-11: Vader, destroyed by Wedge, is placed, fires on the surface and is then gone for good', () => {
    const game = scenario()
      .add('wedge', 'wedgeantilles', { at: '2RM' })
      .add('vader', 'darthvader', { at: '3IM', shields: 0, faceDown: 2 })
      .add('below', X_WING, { at: '3RM' })
      .add('above', Y_WING, { at: [1050, 450, 0] })
      .fight('wedge', 'vader')
      .attack('vader', roll('hit blank blank blank', 'blank blank'));
    expect(game.ship('vader').pose).toEqual(near(850, 450));
    expect(shots(game)).toEqual({ 'primary:above': 'range 2: 2 v 1' });
    game.attack('above', roll('hit hit', 'blank'));
    expect(game.ship('above').shields).toBe(1);
    expect(game.ship('vader').area).toBe('destroyed');
    expect(game.view()).toMatchObject({ round: 2, phase: 'planning' });
  });
});

describe('ion in the trench', () => {
  const ionOnVader = (shields: number, red = 'hit hit crit') =>
    scenario()
      .add('y', Y_WING, { at: '4RL', upgrades: [ION_TURRET] })
      .add('vader', 'darthvader', { at: '4IM', shields })
      .fight('y')
      .attack('vader', { weapon: ION_TURRET, ...roll(red, 'evade blank focus') });

  it('TR-51, RU-28, EX-10: with shields Vader loses one, takes stress in place of the token, and stays', () => {
    expect(ionOnVader(2).ship('vader')).toMatchObject({ slot: slot('4IM'), shields: 1, tokens: { stress: 1, ion: 0 } });
  });

  it('TR-51, RU-28, EX-10: without, he takes one card, is ejected with the token, and drifts next round', () => {
    const game = ionOnVader(0);
    expect(game.ship('vader')).toMatchObject({
      pose: near(1050, 450),
      faceDown: 1,
      faceUp: [],
      tokens: { stress: 0, ion: 1 },
    });
    game.plan({ y: 'straight' }).decline();
    expect(game.ship('vader')).toMatchObject({ pose: near(1130, 450), tokens: { ion: 0 } });
  });

  it('RU-28: a ship that the shot destroys takes neither', () => {
    const game = scenario()
      .add('y', Y_WING, { at: '3RM', upgrades: [ION_TURRET] })
      .add('tie', TIE, { at: '3IM', faceDown: 2 })
      .fight('y')
      .attack('tie', { weapon: ION_TURRET, red: faces('hit hit hit'), green: faces('blank blank blank') });
    expect(game.eventsOf('destroyed')).toMatchObject([{ ship: 'tie' }]);
    expect(game.eventsOf('tokensChanged')).toEqual([]);
  });

  it('TR-51: a miss gives neither', () => {
    expect(ionOnVader(2, 'hit blank blank').ship('vader')).toMatchObject({ shields: 2, tokens: { stress: 0, ion: 0 } });
  });
});
