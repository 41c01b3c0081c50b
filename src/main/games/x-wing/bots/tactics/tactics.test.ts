import { describe, expect, it } from 'vitest';
import { trenchRun } from '../..';
import { hasShot } from '../../rules/combat/targeting';
import { scenario } from '../../testing/scenario';
import { withTorpedoAt } from '../../testing/shorthand';
import { briefing, dialsOf, flyRounds, moveOf } from '../testing/play-level';

describe.each(['veteran', 'ace'] as const)('%s', (level) => {
  it('does not chase a shot to where one ion drift would doom it', () => {
    const game = scenario()
      .add('tie', 'blacksquadronpilot', { at: [374, 450, 180] })
      .add('gold', 'goldsquadronpilot', { at: [25, 450, 90], ion: 1, upgrades: ['ioncannonturret'] });
    expect(dialsOf(level, game, 'imperials').tie).not.toBe('straight-5');
  });

  it('takes a shot from outside the arc of an enemy that cannot turn', () => {
    const game = scenario()
      .add('tie', 'blacksquadronpilot', { at: [900, 200, 0] })
      .add('red', 'redsquadronpilot', { at: [1150, 330, 180], ion: 1 });
    flyRounds(level, game);
    expect(hasShot(game.view(), game.ship('tie'))).toBe(true);
    expect(hasShot(game.view(), game.ship('red'))).toBe(false);
  });

  it('finishes off a crippled ship rather than scratch a whole one', () => {
    const game = scenario()
      .add('red', 'redsquadronpilot', { at: [900, 200, 0] })
      .add('whole', 'academypilot', { at: [1080, 170, 0] })
      .add('crippled', 'academypilot', { at: [1080, 230, 0], faceDown: 2 });
    expect(moveOf(level, game.fight('red')).option).toBe('primary:crippled');
  });

  it('keeps its last torpedo for the port', () => {
    const game = scenario()
      .add('red', 'redsquadronpilot', withTorpedoAt([900, 200, 0], { locks: ['tie'] }))
      .add('tie', 'academypilot', { at: [1100, 200, 0] });
    expect(moveOf(level, game.fight('red')).option).toBe('primary:tie');
  });

  it('flies a run from the Rebel line to a full shot at the port', () => {
    const game = flyRounds(level, scenario().add('red', 'redsquadronpilot', withTorpedoAt([129, 450, 0])), 10);
    expect(game.now.table.round).toBe(8);
    const { option } = moveOf(level, game);
    expect(game.decision.options.find(({ id }) => id === option)).toMatchObject({
      target: 'port',
      detail: '6 attack dice against 3',
    });
  });

  it('shifts lane rather than ram a friend that moves later', () => {
    const game = scenario({ round: 6 })
      .add('second', 'redsquadronpilot', withTorpedoAt('2RM', { stayOnTarget: 2, shields: 0 }))
      .add('first', 'redsquadronpilot', withTorpedoAt('3RM', { stayOnTarget: 3, shields: 0 }))
      .add('academy', 'academypilot', { at: '2IM' })
      .add('black', 'blacksquadronpilot', { at: '3IM' });
    expect(flyRounds(level, game).eventsOf('crashed')).toEqual([]);
    expect([game.ship('academy').slot?.zone, game.ship('black').slot?.zone]).toEqual([3, 4]);
  });

  it("gives the port's lane to the ship with the most tokens", () => {
    const game = scenario({ round: 8 })
      .add('few', 'redsquadronpilot', withTorpedoAt('5RM', { stayOnTarget: 1 }))
      .add('many', 'redsquadronpilot', withTorpedoAt('5RL', { stayOnTarget: 5 }));
    expect(flyRounds(level, game).ship('many')).toMatchObject({ slot: { zone: 6, lane: 'middle' }, locks: ['port'] });
  });

  it("leaves a slot for another seat's ship that is entering", () => {
    const game = scenario({ round: 6 })
      .add('red', 'redsquadronpilot', withTorpedoAt('3RM', { stayOnTarget: 3 }))
      .add('entrant', 'academypilot', { at: [1100, 450, 180], seat: 'tie2' });
    for (const lane of 'LMR') game.add(lane, 'blacksquadronpilot', { at: `3I${lane}` });
    game.play.secrets.dials.entrant = 'enter';
    expect(Object.values(dialsOf(level, game, 'imperials')).filter((dial) => dial === 'exit')).toHaveLength(1);
  });
});

describe('ace', () => {
  it('times its ships into separate waves, low skills first', () => {
    const game = scenario()
      .add('gold', 'goldsquadronpilot', withTorpedoAt([129, 450, 0]))
      .add('red', 'redsquadronpilot', withTorpedoAt([129, 400, 0]))
      .add('luke', 'lukeskywalker', withTorpedoAt([129, 500, 0]));
    flyRounds('ace', game, 5);
    expect(['gold', 'red', 'luke'].map((id) => game.ship(id).slot?.zone)).toEqual([3, 2, 1]);
  });

  it('fires on the ship with the most Stay on Target tokens, even at a worse range', () => {
    const game = scenario({ round: 7 })
      .add('few', 'redsquadronpilot', withTorpedoAt('5RM', { stayOnTarget: 1, shields: 0 }))
      .add('many', 'redsquadronpilot', withTorpedoAt('5RL', { stayOnTarget: 5, shields: 0 }))
      .add('tie', 'blacksquadronpilot', { at: '5IM' });
    const advice = trenchRun.bots.ace.advise(briefing(game.fight('tie')));
    expect(advice).toEqual({
      option: 'primary:many',
      label: 'Attack Many',
      reason: 'Ejecting many costs it 5 Stay on Target tokens.',
    });
  });

  it('sends Biggs into a hunted wave, and has him defend instead of staying on target', () => {
    const game = scenario({ round: 7 })
      .add('red', 'redsquadronpilot', withTorpedoAt('4RM', { stayOnTarget: 4, shields: 0 }))
      .add('biggs', 'biggsdarklighter', withTorpedoAt([1300, 450, 0]))
      .add('left', 'academypilot', { at: '4IL' })
      .add('middle', 'academypilot', { at: '4IM' })
      .add('right', 'academypilot', { at: '4IR' });
    flyRounds('ace', game);
    expect(game.ship('biggs')).toMatchObject({ slot: { zone: 5 }, tokens: { focus: 1, stayOnTarget: 0 } });
  });

  it('keeps Biggs at range 1 of a friend under fire on the surface', () => {
    const game = scenario()
      .add('gold', 'goldsquadronpilot', { at: [900, 200, 0], ion: 1 })
      .add('biggs', 'biggsdarklighter', { at: [850, 330, 0] })
      .add('tie', 'blacksquadronpilot', { at: [1260, 200, 180], ion: 1 });
    flyRounds('ace', game);
    expect(trenchRun.answer(game.view(), [], { type: 'shot', from: 'tie', to: 'gold' })).toMatchObject({
      refusal: { rule: 'card:biggsdarklighter' },
    });
  });

  it('blocks a Rebel that has one way to reach the trench in time', () => {
    const game = scenario({ round: 4 })
      .add('red', 'redsquadronpilot', withTorpedoAt([215, 450, 0]))
      .add('tie', 'academypilot', { at: [575, 450, 180] });
    flyRounds('ace', game);
    // Zone 1 begins at 400, and this was the last round in which to get there.
    expect(game.ship('red').pose!.x).toBeLessThan(400);
  });

  it('advises other dials than poor ones that are already set, and then to commit its own', () => {
    const game = scenario().add('red', 'redsquadronpilot', withTorpedoAt([129, 450, 0]));
    game.begin('planning').choose('set-dials', { dials: { red: 'k-turn-4' } });
    const { option, payload, reason } = trenchRun.bots.ace.advise(briefing(game));
    expect(reason).toMatch(/^red: .*, to enter zone 1 in round 3 and reach the port in round 8\.$/);
    expect(trenchRun.bots.ace.advise(briefing(game.choose(option, payload))).option).toBe('commit');
  });
});
