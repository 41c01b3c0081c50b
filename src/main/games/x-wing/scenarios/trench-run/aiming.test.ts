import { describe, expect, it } from 'vitest';
import { scenario, type ShipSpec } from '../../testing/scenario';
import { ION_TURRET, TIE, TORPEDO, X_WING, Y_WING, faces, lockable, near, roll, shots } from '../../testing/shorthand';

/** Each of these ships is named after its slot. */
function trenchWith(pilot: string, ...slots: string[]) {
  const game = scenario();
  for (const at of slots) game.add(at, pilot, { at });
  return game;
}

describe('who can attack whom in the trench', () => {
  it('TR-31, RU-23: an Imperial attacks its own zone, at range 1 in its lane and 2 in either other', () => {
    const game = trenchWith(X_WING, '2RL', '3RL', '3RM', '3RR', '4RL').add('tie', TIE, { at: '3IL' }).fight('tie');
    expect(shots(game)).toEqual({
      'primary:3RL': 'range 1: 3 v 2',
      'primary:3RM': 'range 2: 2 v 2',
      'primary:3RR': 'range 2: 2 v 2',
    });
  });

  it('TR-31, RU-23: a Rebel attacks the next zone, by lane, and neither behind it nor further on', () => {
    const game = trenchWith(TIE, '3IR', '4IL', '4IM', '4IR', '5IR').add('x', X_WING, { at: '3RR' }).fight('x');
    expect(shots(game)).toEqual({
      'primary:4IL': 'range 2: 3 v 3',
      'primary:4IM': 'range 2: 3 v 3',
      'primary:4IR': 'range 1: 4 v 3',
    });
  });

  it('RU-23: weapon ranges apply, so a torpedo reaches another lane but not its own', () => {
    const torpedoShot = (at: string) =>
      shots(
        trenchWith(TIE, at)
          .add('x', X_WING, { at: '3RL', upgrades: [TORPEDO], locks: [at] })
          .fight('x'),
      )[`${TORPEDO}:${at}`];
    expect(['4IM', '4IL', '3IM'].map(torpedoShot)).toEqual(['range 2: 4 v 3', undefined, undefined]);
  });

  it('TR-17: small ships never fire between the trench and the surface', () => {
    const game = scenario()
      .add('x-below', X_WING, { at: '2RM' })
      .add('tie-above', TIE, { at: [700, 450, 0] })
      .add('tie-below', TIE, { at: '6IM' })
      .add('x-above', X_WING, { at: [1410, 450, 0] })
      .add('tie-ahead', TIE, { at: [850, 450, 180] })
      .fight('x-below', 'tie-above', 'tie-below', 'x-above', 'tie-ahead');
    expect(game.view()).toMatchObject({ round: 2, phase: 'planning' });
  });
});

describe('EX-9: a Y-wing in 3RL, with TIEs in 3IL, 3IR and 4IL', () => {
  const table = (at = '3RL') => {
    const game = scenario({ turrets: true }).add('y', Y_WING, { at, upgrades: [ION_TURRET] });
    for (const tie of ['3IL', '3IR', '4IL']) game.add(tie, TIE, { at: tie });
    return game;
  };

  it('is attacked with 3 dice, with 2, and not at all, and the turret is silent', () => {
    expect(['3IL', '3IR', '4IL', 'zone-3-turret'].map((id) => shots(table().fight(id))['primary:y'])).toEqual([
      'range 1: 3 v 1',
      'range 2: 2 v 1',
      undefined,
      undefined,
    ]);
  });

  it('TR-50, RU-23: fires its primary only ahead, and its turret at all three with no range bonus', () => {
    expect(shots(table().fight('y'))).toEqual({
      'primary:4IL': 'range 1: 3 v 3',
      'ioncannonturret:3IL': 'range 1: 3 v 3',
      'ioncannonturret:3IR': 'range 2: 3 v 3',
      'ioncannonturret:4IL': 'range 1: 3 v 3',
    });
  });

  it('can lock 3IL or 3IR', () => {
    expect(lockable(table('2RL').activate({ y: 'straight' }))).toEqual(['3IL', '3IR']);
  });
});

describe('the Falcon over the trench', () => {
  const han = (at: ShipSpec['at'], spec: Partial<ShipSpec> = {}) =>
    trenchWith(TIE, '3IM', '4IL', '4IM', '4IR', '5IM').add('han', 'hansolo', { at, ...spec });

  it('TR-34, RU-23, EX-12: attacks any slot of the zone beneath at range 2, whichever way it faces', () => {
    expect(shots(han([1090, 520, 200]).fight('han'))).toEqual({
      'primary:4IL': 'range 2: 3 v 3',
      'primary:4IM': 'range 2: 3 v 3',
      'primary:4IR': 'range 2: 3 v 3',
    });
  });

  it('TR-34, RU-11, EX-12: has no trench targets once its centre is off the trench', () => {
    expect(shots(han([1090, 530, 200]).fight('han'))).toEqual({});
  });

  it('TR-34: counts them as in its front arc', () => {
    const game = han([1190, 520, 45], { upgrades: [TORPEDO], locks: ['4IR'] }).fight('han');
    expect(shots(game)[`${TORPEDO}:4IR`]).toBe('range 2: 4 v 3');
  });

  it('TR-52, EX-12: cannot lock them', () => {
    const game = han([970, 520, 0]).activate({ han: 'straight-1' });
    expect(game.ship('han').pose).toEqual(near(1090, 520));
    expect(lockable(game)).toEqual([]);
  });

  it('RU-30, EX-12: cannot be attacked by them', () => {
    expect(shots(han([1090, 520, 200]).fight('3IM', '4IL', '4IM', '4IR'))).toEqual({});
  });

  it('RU-30: chooses freely between them and the surface', () => {
    const game = han([1090, 520, 200])
      .add('above', TIE, { at: [1090, 620, 0] })
      .fight('han');
    expect(shots(game)).toMatchObject({ 'primary:above': 'range 1: 4 v 3', 'primary:4IM': 'range 2: 3 v 3' });
  });

  it("RU-30, TR-32: Han's reroll and the defender's token both work, and a card ejects the TIE clear of him", () => {
    const game = scenario()
      .add('tie', TIE, { at: '4IL', evade: 1 })
      .add('han', 'hansolo', { at: [1090, 520, 0] })
      .fight('han')
      .attack('tie', roll('blank blank blank', 'blank blank blank'))
      .dice({ red: faces('hit hit blank') })
      .choose('hansolo')
      .choose('evade');
    expect(game.ship('tie')).toMatchObject({ damage: 1, pose: near(1030, 500), touching: ['han'] });
  });
});
