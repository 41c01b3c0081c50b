import { describe, expect, it } from 'vitest';
import { scenario, slot } from '../../../testing/scenario';
import { TIE, X_WING, Y_WING, near, shots } from '../../../testing/shorthand';

describe('moving in the trench', () => {
  it.each([
    ['1RL', 'straight', '2RL'],
    ['3RM', 'straight', '4RM'],
    ['3RM', 'left', '4RL'],
    ['3RM', 'right', '4RR'],
    ['5RL', 'right', '6RM'],
    ['5RR', 'left', '6RM'],
  ] as const)('TR-21: from %s, %s leads to %s', (at, x, to) => {
    expect(scenario().add('x', X_WING, { at }).activate({ x }).ship('x').slot).toEqual(slot(to));
  });

  it('TR-21, RU-11: the choices are Straight, Left, Right and Exit, even beside the wall, and no bank', () => {
    const game = scenario().add('x', X_WING, { at: '5RL' }).begin('planning');
    expect(game.options).toEqual(['x:straight', 'x:left', 'x:right', 'x:exit']);
    for (const x of ['bank-left-1', 'k-turn-4', 'enter'] as const) expect(() => game.plan({ x })).toThrow(/not on x's/);
  });

  it.each(['straight', 'left', 'exit'] as const)('TR-22, RU-21: %s is white, despite R2 Astromech', (x) => {
    const game = scenario()
      .add('x', X_WING, { at: '3RM', stress: 1, upgrades: ['r2astromech'] })
      .activate({ x });
    expect(game.ship('x').tokens.stress).toBe(1);
    expect(game.view()).toMatchObject({ round: 2, phase: 'planning' });
  });

  it.each([
    ['left', '3RM'],
    ['exit', '3RM'],
    ['enter', [900, 450, 0] as [number, number, number]],
  ] as const)('TR-22, RU-29: %s is white, despite Damaged Engine and Minor Hull Breach', (x, at) => {
    const game = scenario()
      .add('x', Y_WING, { at, faceUp: ['damagedengine', 'minorhullbreach'] })
      .activate({ x });
    if (x === 'enter') game.choose('left');
    expect(game.ship('x').tokens.stress).toBe(0);
    expect(game.decision.kind).toBe('action');
  });

  it('RU-21: a stressed ship has no action until it has left and flown green', () => {
    const game = scenario().add('x', X_WING, { at: '3RM', stress: 1 }).begin('planning');
    game.plan({ x: 'right' }).plan({ x: 'exit' }).plan({ x: 'straight-1' });
    expect(game.decision.kind).toBe('action');
    expect(game.view().round).toBe(3);
  });
});

describe('the wall', () => {
  it.each([
    ['3RL', 'left'],
    ['3RR', 'right'],
  ] as const)('TR-24, RU-19: from %s, %s destroys the ship, with no card drawn and nobody hit', (at, x) => {
    const game = scenario()
      .add('x', 'lukeskywalker', { at, upgrades: ['determination', 'r2d2'] })
      .add('ahead', Y_WING, { at: at.replace('3', '4') })
      .activate({ x });
    expect(game.ship('x')).toMatchObject({ area: 'destroyed', slot: null, pose: null });
    expect(game.now.secrets.decks.rebels.draw).toHaveLength(33);
    expect(game.ship('ahead')).toMatchObject({ area: 'trench', damage: 0 });
  });
});

describe('crashes', () => {
  const yWingAndLuke = (y: string, luke: string) =>
    scenario()
      .add('y', Y_WING, { at: y, stayOnTarget: 1 })
      .add('luke', 'lukeskywalker', { at: luke, stayOnTarget: 2 })
      .activate({ y: 'straight', luke: 'straight' });

  it('TR-23, TR-54, RU-18, EX-7: each takes a card past its shields and is ejected, touching, the mover behind', () => {
    const game = yWingAndLuke('2RM', '3RM');
    const ejected = { area: 'surface', faceDown: 1, faceUp: [], tokens: { stayOnTarget: 0 } };
    expect(game.ship('luke')).toMatchObject({ ...ejected, pose: near(950, 450), shields: 2, touching: ['y'] });
    expect(game.ship('y')).toMatchObject({ ...ejected, pose: near(910, 450), shields: 3, touching: ['luke'] });
  });

  it('TR-28, TR-54, RU-15, EX-7: the mover loses its action, and Luke his move and action', () => {
    const game = yWingAndLuke('2RM', '3RM');
    expect(game.eventsOf('dialRevealed').map(({ ship }) => ship)).toEqual(['y']);
    expect(game.view('rebels')).toMatchObject({ round: 2, phase: 'planning' });
    expect(game.view('rebels').dials).toEqual({});
  });

  it('RU-15: the next round is normal', () => {
    const game = yWingAndLuke('2RM', '3RM').plan({ y: 'enter', luke: 'straight-1' });
    game.choose('middle').choose('focus');
    expect(game.ship('y').slot).toEqual(slot('3RM'));
    expect(game.ship('luke').pose).toEqual(near(1030, 450));
    expect(game.decision).toMatchObject({ kind: 'action', ship: 'luke' });
  });

  it('RU-14, EX-7: with their places swapped, nobody crashes', () => {
    const game = yWingAndLuke('3RM', '2RM').decline();
    expect([game.ship('y').slot, game.ship('luke').slot]).toEqual([slot('4RM'), slot('3RM')]);
  });

  it('RU-14: only the destination matters, so paths may cross and opposite sides never meet', () => {
    const game = scenario()
      .add('y', Y_WING, { at: '2RL' })
      .add('x', X_WING, { at: '2RM' })
      .add('tie', TIE, { at: '2IM' })
      .activate({ tie: 'straight', y: 'right', x: 'left' })
      .decline()
      .decline();
    expect(['tie', 'y', 'x'].map((id) => game.ship(id).slot)).toEqual([slot('3IM'), slot('3RM'), slot('3RL')]);
  });

  it('RU-14: trench and surface ships move in one order', () => {
    const game = scenario()
      .add('luke', 'lukeskywalker', { at: '1RM' })
      .add('x', X_WING, { at: [100, 100, 0] })
      .add('y', Y_WING, { at: '3RM' })
      .activate({ luke: 'straight', x: 'straight-1', y: 'straight' })
      .decline()
      .decline();
    expect(game.eventsOf('dialRevealed').map(({ ship }) => ship)).toEqual(['y', 'x', 'luke']);
  });

  it("RU-18: after a sideways move the mover still ends straight behind, and the struck ship's card is first", () => {
    const game = scenario().add('mover', TIE, { at: '3IL' }).add('struck', TIE, { at: '4IM' });
    game.activate({ mover: 'right' });
    expect([game.ship('struck').pose, game.ship('mover').pose]).toEqual([near(1050, 450), near(1010, 450)]);
    expect(game.eventsOf('cardDealt').map(({ ship }) => ship)).toEqual(['struck', 'mover']);
  });

  it('TR-28, TR-30, RU-15: a ship struck after acting keeps its tokens, bar Stay on Target, and may attack', () => {
    const game = scenario()
      .add('y', Y_WING, { at: '2RL', stayOnTarget: 2, locks: ['tie'] })
      .add('x', X_WING, { at: '2RM' })
      .add('tie', TIE, { at: [1150, 450, 0] })
      .activate({ y: 'right', x: 'straight' })
      .choose('focus');
    expect(game.ship('y')).toMatchObject({ area: 'surface', locks: ['tie'], tokens: { focus: 1, stayOnTarget: 0 } });
    expect(shots(game)).toEqual({ 'primary:tie': 'range 2: 3 v 3' });
    expect(shots(game.decline())).toEqual({ 'primary:tie': 'range 2: 2 v 3' });
  });

  it('RU-15: an ejected ship may still be given a free action', () => {
    const game = scenario()
      .add('mover', TIE, { at: '2IM' })
      .add('struck', 'blacksquadronpilot', { at: '3IM' })
      .add('vader', 'darthvader', { at: [730, 300, 0], upgrades: ['squadleader'] })
      .activate({ mover: 'straight', struck: 'straight', vader: 'straight-2' })
      .choose('squadleader:struck')
      .choose('evade');
    expect(game.ship('struck')).toMatchObject({ area: 'surface', tokens: { evade: 1 } });
  });

  it.each([
    ['struck', 'mover'],
    ['mover', 'struck'],
  ])("RU-18: if the card destroys the %s ship, the other is placed alone at the slot's pose", (dying, survivor) => {
    const game = scenario()
      .add('mover', X_WING, { at: '2RL', faceDown: dying === 'mover' ? 2 : 0 })
      .add('struck', X_WING, { at: '3RM', faceDown: dying === 'struck' ? 2 : 0 })
      .activate({ mover: 'right' });
    expect(game.ship(dying).area).toBe('destroyed');
    expect(game.ship(survivor)).toMatchObject({ pose: near(950, 450), touching: [], faceDown: 1 });
  });

  it('RU-18: the cards may destroy both', () => {
    const game = scenario()
      .add('mover', X_WING, { at: '2RM', faceDown: 2 })
      .add('struck', X_WING, { at: '3RM', faceDown: 2 })
      .activate({ mover: 'straight' });
    expect([game.ship('mover').area, game.ship('struck').area]).toEqual(['destroyed', 'destroyed']);
  });

  it('RU-29: Stunned Pilot costs the mover 1 more damage, shields first, and the struck ship nothing', () => {
    const game = scenario()
      .add('mover', Y_WING, { at: '2RM', faceUp: ['stunnedpilot'] })
      .add('struck', Y_WING, { at: '3RM', faceUp: ['stunnedpilot'] })
      .activate({ mover: 'straight' });
    expect(game.ship('mover')).toMatchObject({ shields: 2, damage: 2 });
    expect(game.ship('struck')).toMatchObject({ shields: 3, damage: 2 });
  });

  it('RU-29: that damage comes before placing, so a mover that it destroys takes up no room', () => {
    const game = scenario()
      .add('mover', X_WING, { at: '2RM', shields: 0, faceUp: ['stunnedpilot'] })
      .add('struck', Y_WING, { at: '3RM' })
      .add('above', Y_WING, { at: [900, 450, 0] })
      .activate({ mover: 'straight' });
    expect(game.ship('mover').area).toBe('destroyed');
    expect(game.ship('struck').pose).toEqual(near(950, 450));
  });
});
