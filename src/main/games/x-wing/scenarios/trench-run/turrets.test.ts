import { describe, expect, it } from 'vitest';
import { scenario } from '../../testing/scenario';
import { TIE, X_WING, Y_WING, lockable, near, roll, shots } from '../../testing/shorthand';
import { aim } from '../../rules/combat/targeting';

/** At (500, 250). */
const TURRET = 'turret-b';
const ZONE_3 = 'zone-3-turret';
const withTurrets = (hardTurrets = false) => scenario({ turrets: true, setup: { hardTurrets } });

describe('surface turrets', () => {
  const rammed = () =>
    withTurrets()
      .add('x', X_WING, { at: [330, 250, 0] })
      .activate({ x: 'straight-3' });

  it('TR-14: stop a ship as another ship would, with no action and no damage, and never move', () => {
    const game = rammed();
    expect(game.ship('x')).toMatchObject({ pose: near(460, 250), touching: [TURRET], shields: 2, damage: 0 });
    expect(game.eventsOf('actionTaken')).toEqual([]);
    expect(game.ship(TURRET)).toMatchObject({ pose: near(500, 250), damage: 0 });
  });

  it('RU-34: cannot attack a ship that is touching them', () => {
    expect(rammed().view()).toMatchObject({ round: 2, phase: 'planning' });
  });

  it('TR-14: are no obstacle to a ship that flies through them, or to its shots', () => {
    const game = withTurrets()
      .add('x', X_WING, { at: [400, 250, 0] })
      .add('tie', TIE, { at: [340, 250, 0] })
      .activate({ x: 'straight-4' });
    expect(game.ship('x')).toMatchObject({ pose: near(600, 250), shields: 2 });
    expect(shots(game.decline())).toEqual({ 'primary:x': 'range 3: 2 v 3' });
  });

  it.each([
    ['ahead at 100', 640, 250, 'range 1: 2 v 2'],
    ['behind at 200', 260, 250, 'range 2: 1 v 2'],
    ['to one side at 300', 500, 590, 'range 3: 1 v 3'],
    ['at 301', 159, 250, undefined],
  ])('TR-15: fire one die all round, with range bonuses, from base to base: %s', (_, x, y, shot) => {
    const game = withTurrets()
      .add('x', X_WING, { at: [x, y, 0] })
      .fight(TURRET);
    expect(shots(game)['primary:x']).toBe(shot);
  });

  it('TR-16: cannot be attacked', () => {
    const game = withTurrets()
      .add('x', X_WING, { at: [400, 250, 0], locks: [TURRET] })
      .add('tie', TIE, { at: [600, 250, 0] })
      .fight('x');
    expect(Object.keys(shots(game))).toEqual(['primary:tie']);
    expect(aim(game.view(), game.ship('x'), TURRET, 'primary').refusal).toEqual({
      reason: 'Turrets cannot be attacked.',
      rule: 'TR-16',
    });
  });

  it('TR-16: get no dial and no action, not even from Squad Leader', () => {
    const game = withTurrets()
      .add('vader', 'darthvader', { at: [300, 180, 0], upgrades: ['squadleader'] })
      .begin('planning')
      .plan({ vader: 'straight-2' });
    expect(game.whyNot('squadleader')).toMatch(/No friend/);
    expect(game.decline().view()).toMatchObject({ round: 2, phase: 'planning' });
  });

  it('RU-34: block barrel rolls and boosts', () => {
    const rolling = withTurrets()
      .add('tie', TIE, { at: [380, 170, 0] })
      .activate({ tie: 'straight-2' });
    expect(rolling.whyNot('barrel-roll:left:level')).toMatch(/overlap Turret/);
    const boosting = withTurrets()
      .add('han', 'hansolo', { at: [260, 250, 0], upgrades: ['engineupgrade'] })
      .activate({ han: 'straight-1' });
    expect(boosting.whyNot('boost:straight')).toMatch(/overlap Turret/);
  });

  it('RU-34, TR-17: attack neither the trench nor their own side', () => {
    const game = withTurrets()
      .add('x', X_WING, { at: '1RR' })
      .add('tie', TIE, { at: [600, 250, 0] })
      .fight(TURRET);
    expect(shots(game)).toEqual({});
  });
});

describe('trench turrets', () => {
  it('TR-33, RU-23: attack any Rebel in their zone at range 2, and no other', () => {
    const game = withTurrets()
      .add('left', X_WING, { at: '3RL' })
      .add('middle', Y_WING, { at: '3RM' })
      .add('ahead', X_WING, { at: '4RM' })
      .add('behind', X_WING, { at: '2RM' })
      .add('above', X_WING, { at: [900, 450, 0] })
      .fight(ZONE_3);
    expect(shots(game)).toEqual({ 'primary:left': 'range 2: 1 v 2', 'primary:middle': 'range 2: 1 v 1' });
  });

  it.each([
    ['3IR', false],
    ['4IL', true],
  ])('TR-33: with a TIE in %s, that the zone 3 turret fires is %s', (at, fires) => {
    const game = withTurrets().add('x', X_WING, { at: '3RL' }).add('tie', TIE, { at }).fight(ZONE_3);
    expect('primary:x' in shots(game)).toBe(fires);
  });

  it('RU-33: fire once the last Imperial has been ejected from their zone', () => {
    const game = withTurrets()
      .add('x', X_WING, { at: '3RL' })
      .add('gunner', Y_WING, { at: '2RM' })
      .add('tie', TIE, { at: '3IR' })
      .fight('gunner', ZONE_3)
      .attack('tie', roll('hit blank', 'blank blank blank'));
    expect(game.decision.ship).toBe(ZONE_3);
  });

  it('RU-34: cannot be locked', () => {
    const game = withTurrets().add('x', X_WING, { at: '2RM' }).activate({ x: 'straight' });
    expect(lockable(game)).toEqual([]);
  });

  it('RU-30: never attack the Falcon above them', () => {
    const game = withTurrets()
      .add('han', 'hansolo', { at: [900, 450, 0] })
      .fight(ZONE_3);
    expect(shots(game)).toEqual({});
  });
});

describe('when and at whom turrets fire', () => {
  it('TR-16, RU-33: at skill 0, after an Academy Pilot and after a Rebel of skill 0', () => {
    const game = withTurrets()
      .add('x', X_WING, { at: [400, 100, 0], faceUp: ['damagedcockpit'] })
      .add('tie', TIE, { at: [600, 100, 180] })
      .fight('x', 'tie', TURRET);
    game.decline().decline().decline();
    expect(game.eventsOf('heldFire').map(({ ship }) => ship)).toEqual(['tie', 'x', TURRET]);
  });

  it('RU-33: once each, in the order that the Imperials pick, or not at all', () => {
    const game = withTurrets()
      .add('x', X_WING, { at: [500, 450, 0] })
      .fight('turret-a', TURRET);
    expect(game.decision).toMatchObject({ kind: 'order', seat: 'tie1' });
    game.choose(TURRET).attack('x', roll('hit', 'blank blank'));
    expect(game.decision.ship).toBe('turret-a');
    expect(game.decline().ship('x').shields).toBe(1);
    expect(game.view().round).toBe(2);
  });

  it('RU-33: at Biggs, when he covers the target', () => {
    const inTrench = withTurrets().add('x', X_WING, { at: '3RL' }).add('biggs', 'biggsdarklighter', { at: '3RR' });
    expect(Object.keys(shots(inTrench.fight(ZONE_3)))).toEqual(['primary:biggs']);
    const onSurface = withTurrets()
      .add('x', X_WING, { at: [400, 250, 0] })
      .add('biggs', 'biggsdarklighter', { at: [300, 250, 0] });
    expect(Object.keys(shots(onSurface.fight(TURRET)))).toEqual(['primary:biggs']);
  });

  it('RU-33: if automated, at the most Stay on Target tokens, then the nearest, then by roster order', () => {
    const byTokens = withTurrets()
      .add('first', X_WING, { at: '3RL', stayOnTarget: 1 })
      .add('second', X_WING, { at: '3RM', stayOnTarget: 2 })
      .add('third', X_WING, { at: '3RR', stayOnTarget: 2 })
      .fight(ZONE_3);
    expect(byTokens.decision.routine).toEqual({ kind: 'turrets', option: 'primary:second' });
    const byDistance = withTurrets()
      .add('far', X_WING, { at: [370, 250, 0] })
      .add('near', X_WING, { at: [620, 250, 0] })
      .add('as-near', X_WING, { at: [500, 130, 0] })
      .fight(TURRET);
    expect(byDistance.decision.routine?.option).toBe('primary:near');
  });
});

describe('TR-53, RU-34: the harder game', () => {
  it.each([
    [TURRET, [300, 250, 0] as [number, number, number]],
    [ZONE_3, '3RM'],
  ])("makes %s's focus result a hit, and is off by default", (turret, at) => {
    const shieldsLeft = (game = scenario({ turrets: true })) =>
      game.add('x', X_WING, { at }).fight(turret).attack('x', roll('focus', 'blank blank')).ship('x').shields;
    expect(shieldsLeft()).toBe(2);
    expect(shieldsLeft(withTurrets(true))).toBe(1);
  });

  it('does nothing for a TIE', () => {
    const game = withTurrets(true)
      .add('x', X_WING, { at: '3RM' })
      .add('tie', TIE, { at: '3IL' })
      .fight('tie')
      .attack('x', roll('focus focus', 'blank blank'));
    expect(game.ship('x').shields).toBe(2);
  });
});
