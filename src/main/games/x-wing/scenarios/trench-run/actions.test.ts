import { describe, expect, it } from 'vitest';
import { scenario } from '../../testing/scenario';
import { TIE, X_WING, Y_WING, faces, lockable, roll, shots } from '../../testing/shorthand';

describe('actions in the trench', () => {
  it('TR-29: an Imperial may focus and evade, but not barrel roll, and has no Stay on Target', () => {
    const game = scenario().add('tie', TIE, { at: '2IM' }).activate({ tie: 'straight' });
    expect(game.options).toEqual(['focus', 'evade', 'decline']);
    expect(game.whyNot('barrel-roll')).toMatch(/trench/);
  });

  it('TR-29, RU-22: no card gives a roll or a boost', () => {
    const game = scenario()
      .add('wedge', 'wedgeantilles', { at: '2RM', upgrades: ['experthandling', 'engineupgrade'] })
      .activate({ wedge: 'straight' });
    expect(game.options).toEqual(['stay-on-target', 'focus', 'decline']);
    expect(game.whyNot('experthandling')).toMatch(/trench/);
    expect(game.whyNot('boost')).toMatch(/trench/);
  });

  it('TR-29: card actions work, and Vader takes two', () => {
    const game = scenario()
      .add('biggs', 'biggsdarklighter', { at: '2RM', upgrades: ['r2f2'] })
      .add('vader', 'darthvader', { at: '2IL' })
      .activate({ biggs: 'straight', vader: 'straight' })
      .choose('r2f2')
      .choose('focus')
      .choose('lock:biggs');
    expect(game.ship('vader')).toMatchObject({ locks: ['biggs'], tokens: { focus: 1 } });
    expect(shots(game)).toEqual({ 'primary:biggs': 'range 2: 2 v 3' });
  });
});

describe('Stay on Target', () => {
  it('TR-30, RU-20: gives one token a round in place of another action, and they last, with no cap', () => {
    const game = scenario().add('x', X_WING, { at: '1RM', stayOnTarget: 7 }).begin('planning');
    for (let round = 0; round < 3; round++) game.plan({ x: 'straight' }).choose('stay-on-target');
    expect(game.ship('x').tokens.stayOnTarget).toBe(10);
    expect(game.view()).toMatchObject({ round: 4, phase: 'planning' });
  });

  it('RU-20: is once a round, even for a ship with a second action', () => {
    const game = scenario()
      .add('y', Y_WING, { at: '2RL' })
      .add('wedge', 'wedgeantilles', { at: '2RR', upgrades: ['squadleader'] })
      .activate({ y: 'straight', wedge: 'straight' })
      .choose('stay-on-target')
      .choose('squadleader:y');
    expect(game.whyNot('stay-on-target')).toBe('Already taken this round.');
  });

  it('TR-30: is not offered over the trench', () => {
    const game = scenario()
      .add('x', X_WING, { at: [700, 450, 0] })
      .activate({ x: 'straight-1' });
    expect(game.options).toEqual(['focus', 'decline']);
  });

  it('RU-20: adds nothing to an attack on a ship', () => {
    const game = scenario().add('x', X_WING, { at: '2RL', stayOnTarget: 2 }).add('tie', TIE, { at: '3IM' }).fight('x');
    expect(shots(game)).toEqual({ 'primary:tie': 'range 2: 3 v 3' });
    game.attack('tie', roll('blank blank blank', 'blank blank blank'));
    expect(game.ship('x').tokens.stayOnTarget).toBe(2);
  });

  it('RU-29: survives Damaged Sensor Array, which bars the lock', () => {
    const game = scenario()
      .add('x', X_WING, { at: '5RM', faceUp: ['damagedsensorarray'] })
      .activate({ x: 'straight' });
    expect(game.options).toEqual(['stay-on-target', 'damagedsensorarray', 'decline']);
  });
});

describe('locks', () => {
  const withTies = () =>
    scenario()
      .add('same-zone', TIE, { at: '3IR' })
      .add('next-zone', TIE, { at: '4IL' })
      .add('last-zone', TIE, { at: '2IL' })
      .add('above', TIE, { at: [950, 500, 0] });

  it('TR-52, RU-24: a Rebel in the trench may lock only in its own zone, though that is behind it', () => {
    expect(lockable(withTies().add('x', X_WING, { at: '2RL' }).activate({ x: 'straight' }))).toEqual(['same-zone']);
  });

  it('TR-17, TR-52: a ship over the trench cannot lock into it', () => {
    const game = withTies()
      .add('x', X_WING, { at: [770, 400, 0] })
      .activate({ x: 'straight-1' });
    expect(lockable(game)).toEqual(['above']);
  });

  it('RU-24: an Imperial may lock only the Rebels ahead in its zone', () => {
    const game = scenario()
      .add('same-zone', X_WING, { at: '3RR' })
      .add('last-zone', X_WING, { at: '2RL' })
      .add('vader', 'darthvader', { at: '2IL' })
      .activate({ vader: 'straight' });
    expect(lockable(game)).toEqual(['same-zone']);
  });

  it('TR-52: a lock survives its target entering and leaving', () => {
    const game = scenario()
      .add('x', X_WING, { at: [100, 100, 0], locks: ['tie'], stress: 3 })
      .add('tie', TIE, { at: [900, 450, 0], stress: 1 })
      .activate({ tie: 'enter' })
      .choose('left');
    expect(game.ship('x').locks).toEqual(['tie']);
    expect(game.plan({ x: 'straight-3', tie: 'exit' }).ship('x').locks).toEqual(['tie']);
  });

  it('RU-24: a lock carried into the trench may be spent on a ship in the next zone', () => {
    const game = scenario()
      .add('x', X_WING, { at: [700, 450, 0], locks: ['tie'] })
      .add('tie', TIE, { at: '3IM' })
      .activate({ x: 'enter' })
      .choose('left')
      .decline()
      .attack('tie', roll('blank blank blank', 'blank blank blank'))
      .dice({ red: faces('hit hit blank') })
      .choose('lock:blank');
    expect(game.ship('tie').damage).toBe(2);
    expect(game.ship('x').locks).toEqual([]);
  });
});
