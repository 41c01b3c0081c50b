import { describe, expect, it } from 'vitest';
import { scenario, slot, type ShipSpec } from '../testing/scenario';
import { TIE, X_WING, Y_WING, lockable, roll, shots } from '../testing/shorthand';

const ABOVE_ZONE_3: ShipSpec['at'] = [950, 450, 0];

describe('Biggs', () => {
  const targetsWithBiggsAt = (at: ShipSpec['at']) =>
    Object.keys(
      shots(
        scenario()
          .add('x', X_WING, { at: '3RL' })
          .add('biggs', 'biggsdarklighter', { at })
          .add('tie', TIE, { at: '3IL' })
          .fight('tie'),
      ),
    );

  it('TR-35, RU-25: covers his whole zone, although its lanes are at range 2', () => {
    expect(targetsWithBiggsAt('3RR')).toEqual(['primary:biggs']);
  });

  it('TR-17, TR-35: covers nobody from another zone or from the surface', () => {
    for (const at of ['2RL', '4RL', ABOVE_ZONE_3]) expect(targetsWithBiggsAt(at)).toEqual(['primary:x']);
  });
});

describe('Squad Leader', () => {
  const vaderAt = (at: ShipSpec['at'], dial: 'straight' | 'straight-2') =>
    scenario()
      .add('same-zone', TIE, { at: '3IR' })
      .add('next-zone', TIE, { at: '4IL' })
      .add('above', TIE, { at: ABOVE_ZONE_3 })
      .add('vader', 'darthvader', { at, upgrades: ['squadleader'] })
      .activate({ vader: dial });
  const led = (game: ReturnType<typeof vaderAt>) => game.options.filter((id) => id.startsWith('squadleader'));

  it('TR-35, RU-25: reaches only his own zone', () => {
    expect(led(vaderAt('2IL', 'straight'))).toEqual(['squadleader:same-zone']);
  });

  it('TR-17: from the surface reaches only the surface', () => {
    expect(led(vaderAt([730, 450, 0], 'straight-2'))).toEqual(['squadleader:above']);
  });

  it('RU-22: gives no barrel roll there', () => {
    expect(vaderAt('2IL', 'straight').choose('squadleader:same-zone').options).toEqual(['focus', 'evade', 'decline']);
  });
});

describe('Dutch and Garven', () => {
  const amongFriends = () =>
    scenario()
      .add('same-zone', X_WING, { at: '3RR', stress: 1 })
      .add('next-zone', X_WING, { at: '4RL' })
      .add('above', X_WING, { at: ABOVE_ZONE_3 })
      .add('chaser', TIE, { at: '3IM' })
      .add('leader', TIE, { at: '4IM' })
      .add('overhead', TIE, { at: [1050, 450, 0] });

  it('TR-35, RU-24, RU-25: Dutch hands a lock only to his zone, where the friend locks only in that zone', () => {
    const game = amongFriends().add('dutch', 'dutchvander', { at: '2RL' }).activate({ dutch: 'straight' });
    expect(game.choose('lock:chaser').options).toEqual(['dutchvander:same-zone', 'decline']);
    expect(lockable(game.choose('dutchvander:same-zone'))).toEqual(['chaser']);
    expect(game.choose('lock:chaser').ship('same-zone').locks).toEqual(['chaser']);
  });

  it('TR-35, RU-25: Garven hands his focus only to his zone', () => {
    const game = amongFriends()
      .add('garven', 'garvendreis', { at: '3RL', focus: 1 })
      .fight('garven')
      .attack('leader', roll('focus blank blank', 'evade blank blank'))
      .choose('focus');
    expect(game.options).toEqual(['garvendreis:same-zone', 'decline']);
  });
});

describe('extra dice', () => {
  const shotsOf = (pilot: string) =>
    shots(
      scenario()
        .add('ahead', X_WING, { at: '3RL' })
        .add('aside', Y_WING, { at: '3RR', upgrades: ['ioncannonturret'] })
        .add('tie', pilot, { at: '3IL' })
        .fight('tie'),
    );

  it('RU-26: Backstabber always has his, even against a turret', () => {
    expect(shotsOf('backstabber')).toEqual({ 'primary:ahead': 'range 1: 4 v 2', 'primary:aside': 'range 2: 3 v 1' });
  });

  it('RU-25: Mauler Mithel has his only in his own lane', () => {
    expect(shotsOf('maulermithel')).toEqual({ 'primary:ahead': 'range 1: 4 v 2', 'primary:aside': 'range 2: 2 v 1' });
  });

  it('TR-31: Wedge takes a defence die from a ship in the next zone', () => {
    const game = scenario().add('wedge', 'wedgeantilles', { at: '2RL' }).add('tie', TIE, { at: '3IM' }).fight('wedge');
    expect(shots(game)).toEqual({ 'primary:tie': 'range 2: 3 v 2' });
  });
});

describe("Luke's cards", () => {
  const critOnLuke = (card: string) =>
    scenario()
      .add('luke', 'lukeskywalker', { at: '3RM', shields: 0, stayOnTarget: 2, upgrades: ['determination'] })
      .add('tie', TIE, { at: '3IL' })
      .deck('rebels', card)
      .fight('tie')
      .attack('luke', roll('crit blank', 'blank blank'))
      .ship('luke');

  it('TR-32: a Pilot card that Determination discards does not eject him', () => {
    expect(critOnLuke('injuredpilot')).toMatchObject({ slot: slot('3RM'), damage: 0, tokens: { stayOnTarget: 2 } });
  });

  it('TR-32: a Ship card does', () => {
    expect(critOnLuke('damagedengine')).toMatchObject({ area: 'surface', damage: 1 });
  });

  it('TR-23: Determination does not stop the face-down card of a crash', () => {
    const game = scenario()
      .add('luke', 'lukeskywalker', { at: '3RM', upgrades: ['determination'] })
      .add('y', Y_WING, { at: '2RM' })
      .deck('rebels', 'injuredpilot')
      .activate({ y: 'straight' });
    expect(game.ship('luke')).toMatchObject({ area: 'surface', faceDown: 1 });
  });

  it('RU-21: R2-D2 regains no shield on entering, moving or exiting', () => {
    const game = scenario()
      .add('luke', 'lukeskywalker', { at: [900, 450, 0], shields: 0, upgrades: ['r2d2'] })
      .activate({ luke: 'enter' })
      .choose('middle');
    const kinds = [game.decision.kind];
    for (const luke of ['straight', 'exit'] as const) kinds.push(game.decline().plan({ luke }).decision.kind);
    expect(kinds).toEqual(['action', 'action', 'action']);
    expect(game.ship('luke').shields).toBe(0);
  });
});

describe('Draw Their Fire', () => {
  it('TR-17, RU-30: does not reach a friend in the trench beneath the Falcon', () => {
    const game = scenario()
      .add('han', 'hansolo', { at: ABOVE_ZONE_3, upgrades: ['drawtheirfire'] })
      .add('x', X_WING, { at: '3RM' })
      .add('tie', TIE, { at: '3IL' })
      .fight('tie')
      .attack('x', roll('crit blank', 'blank blank'));
    expect([game.ship('x').shields, game.ship('han').shields]).toEqual([1, 5]);
  });
});
