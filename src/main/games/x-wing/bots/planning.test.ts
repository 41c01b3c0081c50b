import { describe, expect, it } from 'vitest';
import { hasShot } from '../rules/combat/targeting';
import { scenario, type ShipSpec } from '../testing/scenario';
import { withTorpedoAt } from '../testing/shorthand';
import { dialsOf, flyRounds, moveOf, playWhile } from './testing/play-level';

describe.each(['cadet', 'veteran', 'ace'] as const)('%s near an edge', (level) => {
  it.each<[string, ShipSpec['at']]>([
    ['academypilot', [900, 800, 90]],
    ['academypilot', [1680, 120, 315]],
    ['goldsquadronpilot', [160, 740, 135]],
    ['hansolo', [1600, 450, 0]],
  ])('keeps %s at %j on the table, round after round', (pilot, at) => {
    const game = flyRounds(level, scenario().add('ship', pilot, { at }), 4);
    expect(game.eventsOf('moved')).toHaveLength(4);
    expect(game.ship('ship').area).toBe('surface');
  });
});

describe('the cadet on the surface', () => {
  it('gives up a shot that would leave it no way to stay on next round', () => {
    const game = scenario()
      .add('gold', 'goldsquadronpilot', { at: [900, 730, 90], stress: 3 })
      .add('tie', 'academypilot', { at: [820, 878, 0], ion: 1 });
    expect(dialsOf('cadet', game, 'rebels').gold).toMatch(/^(turn|bank)/);
  });

  it('flies round a turret and its friends', () => {
    const game = scenario({ turrets: true })
      .add('lead', 'academypilot', { at: [1240, 250, 180] })
      .add('wing', 'blacksquadronpilot', { at: [1240, 295, 180] })
      .add('tail', 'backstabber', { at: [1290, 250, 180] })
      .add('red', 'redsquadronpilot', { at: [100, 250, 0], ion: 1 });
    expect(
      flyRounds('cadet', game)
        .eventsOf('moved')
        .map(({ bumped }) => bumped),
    ).toEqual([false, false, false, false]);
  });

  it.each([
    ['redsquadronpilot', 'academypilot'],
    ['blacksquadronpilot', 'goldsquadronpilot'],
  ])('turns %s to get a shot at %s', (pilot, enemy) => {
    const game = scenario()
      .add('hunter', pilot, { at: [900, 200, 0] })
      .add('prey', enemy, { at: [950, 420, 90], ion: 1 });
    flyRounds('cadet', game);
    expect(hasShot(game.view(), game.ship('hunter'))).toBe(true);
  });

  it('turns a TIE back to the fight, and then sheds the stress', () => {
    const game = scenario()
      .add('tie', 'academypilot', { at: [1300, 150, 0] })
      .add('red', 'redsquadronpilot', { at: [100, 150, 90], ion: 1 });
    const { pose, tokens } = flyRounds('cadet', game, 2).ship('tie');
    expect(Math.abs(pose!.heading - 180)).toBeLessThanOrEqual(45);
    expect(tokens.stress).toBe(0);
  });
});

describe('the cadet as Rebels', () => {
  it('sends three waves down the trench, to fire in rounds 8, 9 and 10 with every token', () => {
    const game = scenario()
      .add('luke', 'lukeskywalker', withTorpedoAt([79, 450, 0]))
      .add('red', 'redsquadronpilot', withTorpedoAt([129, 550, 0]))
      .add('gold', 'goldsquadronpilot', withTorpedoAt([129, 450, 0]))
      .dice({ red: Array(18).fill('blank'), green: Array(9).fill('blank') })
      .begin('planning');
    playWhile('cadet', game, () => true);
    const shots = game.eventsOf('attackDeclared').map(({ ship, attack }) => [ship, attack.target, attack.extraDice]);
    expect(shots).toEqual(['gold', 'red', 'luke'].map((ship) => [ship, 'port', 5]));
    expect(game.eventsOf('crashed')).toEqual([]);
  });

  it('keeps a low skill out of the slot of a friend who has yet to move', () => {
    const game = scenario({ round: 5 })
      .add('gold', 'goldsquadronpilot', withTorpedoAt('1RM'))
      .add('luke', 'lukeskywalker', withTorpedoAt('2RM'))
      .add('wedge', 'wedgeantilles', withTorpedoAt('2RL'));
    expect(dialsOf('cadet', game, 'rebels').gold).toBe('right');
  });

  it('exits when the only other ways are a friend and the wall', () => {
    const game = scenario({ round: 5 })
      .add('gold', 'goldsquadronpilot', withTorpedoAt('1RL'))
      .add('luke', 'lukeskywalker', withTorpedoAt('2RM'))
      .add('wedge', 'wedgeantilles', withTorpedoAt('2RL'));
    expect(dialsOf('cadet', game, 'rebels').gold).toBe('exit');
  });

  it('gives the port slot to the ship with the most tokens', () => {
    const game = scenario({ round: 10 })
      .add('late', 'lukeskywalker', withTorpedoAt('5RM', { stayOnTarget: 1 }))
      .add('early', 'redsquadronpilot', withTorpedoAt('5RL', { stayOnTarget: 5 }));
    expect(flyRounds('cadet', game).ship('early')).toMatchObject({
      slot: { zone: 6, lane: 'middle' },
      locks: ['port'],
    });
    expect(game.eventsOf('crashed')).toEqual([]);
  });

  it('enters a lane that no friend is about to fly into', () => {
    const game = scenario({ round: 5 })
      .add('gold', 'goldsquadronpilot', withTorpedoAt([700, 450, 0]))
      .add('luke', 'lukeskywalker', withTorpedoAt('1RM'))
      .add('wedge', 'wedgeantilles', withTorpedoAt('1RL'))
      .activate({ gold: 'enter', luke: 'straight', wedge: 'straight' });
    expect(moveOf('cadet', game).option).toBe('right');
  });

  it('goes back in after an ejection', () => {
    const game = scenario({ round: 6 }).add('red', 'redsquadronpilot', withTorpedoAt([950, 450, 0], { faceDown: 1 }));
    expect(flyRounds('cadet', game).ship('red')).toMatchObject({ slot: { zone: 3 }, tokens: { stayOnTarget: 1 } });
  });

  it('sheds stress before it enters', () => {
    const game = scenario({ round: 3 }).add('red', 'redsquadronpilot', withTorpedoAt([450, 450, 0], { stress: 1 }));
    expect(flyRounds('cadet', game, 3).ship('red')).toMatchObject({ area: 'trench', tokens: { stress: 0 } });
  });

  it('stays out of the trench, or leaves it, when the port is out of reach', () => {
    const game = scenario({ round: 8 })
      .add('late', 'redsquadronpilot', withTorpedoAt([450, 450, 0]))
      .add('spent', 'lukeskywalker', { at: '4RM' });
    expect(dialsOf('cadet', game, 'rebels')).toEqual({ late: expect.stringMatching(/-\d$/), spent: 'exit' });
  });
});

describe('the cadet as Imperials', () => {
  const chase = (at: ShipSpec['at']) =>
    scenario({ round: 5 }).add('luke', 'lukeskywalker', withTorpedoAt('2RM')).add('tie', 'academypilot', { at });

  it.each([[[900, 450, 180]], ['2IL']] as [ShipSpec['at']][])('gets on the tail of a Rebel from %j', (at) => {
    const game = flyRounds('cadet', chase(at));
    expect(game.ship('tie').slot).toEqual({ zone: 3, lane: 'middle' });
    expect(moveOf('cadet', game).option).toBe('primary:luke');
  });

  it('flies ahead of a Rebel to drop in later', () => {
    const game = flyRounds('cadet', chase([1450, 500, 180]), 3);
    expect(game.ship('tie').slot?.zone).toBe(game.ship('luke').slot!.zone);
  });

  it('leaves the trench when no Rebel flies with it', () => {
    expect(dialsOf('cadet', chase('4IM'), 'imperials').tie).toBe('exit');
  });
});
