import { describe, expect, it } from 'vitest';
import { scenario, type ShipSpec } from '../../../testing/scenario';
import { TIE, X_WING, Y_WING, near, roll, shots } from '../../../testing/shorthand';

type Spot = [number, number, number];

function amongTies(spots: Spot[]) {
  const game = scenario();
  spots.forEach((at, index) => game.add(`tie${index + 1}`, TIE, { at }));
  return game;
}

const exit = (spec: ShipSpec, ...ties: Spot[]) => amongTies(ties).add('x', X_WING, spec).activate({ x: 'exit' });

describe('exiting', () => {
  it('TR-25, RU-16: the ship goes to the pose of its present slot, and takes a surface action', () => {
    const game = scenario().add('tie', TIE, { at: '3IR' }).activate({ tie: 'exit' });
    expect(game.ship('tie')).toMatchObject({ area: 'surface', slot: null, pose: near(850, 400) });
    expect(game.options).toContain('barrel-roll:left:level');
  });

  it('RU-20: an exit clears Stay on Target, and the action is no longer offered', () => {
    const game = exit({ at: '3RL', stayOnTarget: 3 });
    expect(game.ship('x')).toMatchObject({ pose: near(950, 500), tokens: { stayOnTarget: 0 } });
    expect(game.options).toEqual(['focus', 'decline']);
  });

  it('TR-27, RU-11: a ship in the last zone is given Exit and no choice', () => {
    const game = scenario()
      .add('last', Y_WING, { at: '6RL' })
      .add('x', X_WING, { at: [100, 100, 0] })
      .begin('planning');
    expect(game.view('rebels').dials).toEqual({ last: 'exit' });
    expect(() => game.choose('set-dials', { dials: { last: 'straight' } })).toThrow(/sets no dial/);
    expect(game.plan({ x: 'straight-1' }).ship('last').pose).toEqual(near(1550, 500));
  });

  it('TR-26, EX-8: a blocked ship slides the shorter way until just touching, and gets no action', () => {
    const game = exit({ at: '6RM' }, [1540, 460, 45]);
    expect(game.ship('x')).toMatchObject({ pose: near(1588.28, 450), touching: ['tie1'] });
    expect(game.view()).toMatchObject({ round: 2, phase: 'planning' });
  });

  it('RU-16, XW-15: flush contact is no shift, so the action stays', () => {
    const game = exit({ at: '3RM' }, [990, 450, 0], [950, 490, 0]);
    expect(game.ship('x')).toMatchObject({ pose: near(950, 450), touching: [] });
    expect(game.decision.kind).toBe('action');
  });

  it('RU-29: Stunned Pilot costs 1 damage for a shifted exit, and nothing for a clear one', () => {
    const stunned = { at: '3RM', faceUp: ['stunnedpilot'] };
    expect(exit(stunned, [960, 450, 0]).ship('x').shields).toBe(1);
    expect(exit(stunned).ship('x').shields).toBe(2);
  });
});

describe('RU-17: placing one ship', () => {
  it.each([
    ['back, when that is nearer', [[960, 450, 0]], 920, ['tie1']],
    ['forward, when that is nearer', [[940, 450, 0]], 980, ['tie1']],
    ['back, on a tie', [[950, 450, 0]], 910, ['tie1']],
    ['for a base that only clips its lane', [[955, 489, 0]], 915, ['tie1']],
    [
      'past a gap too small for it',
      [
        [940, 450, 0],
        [1019, 450, 0],
      ],
      900,
      ['tie1'],
    ],
    [
      'into a gap that just fits',
      [
        [940, 450, 0],
        [1020, 450, 0],
      ],
      980,
      ['tie1'],
    ],
    [
      'against two ships at once',
      [
        [960, 425, 0],
        [960, 475, 0],
      ],
      920,
      ['tie1', 'tie2'],
    ],
  ] as [string, Spot[], number, string[]][])('it slides %s', (_, ties, x, touching) => {
    expect(exit({ at: '3RM' }, ...ties).ship('x')).toMatchObject({ pose: near(x, 450), touching });
  });

  it('it may end beyond the trench', () => {
    expect(exit({ at: '6RM' }, [1530, 450, 0], [1570, 450, 0], [1490, 450, 0]).ship('x').pose).toEqual(near(1610, 450));
  });

  it('it stays wholly on the table', () => {
    const game = amongTies([[1540, 450, 0]]).add('x', X_WING, { at: '6RM' });
    game.play.table.map = { ...game.play.table.map, width: 1590 };
    expect(game.activate({ x: 'exit' }).ship('x').pose).toEqual(near(1500, 450));
  });

  it('a turret blocks it like a ship', () => {
    const game = scenario({ turrets: true }).add('x', X_WING, { at: '3RM' });
    game.play.table.turrets = [{ ...game.play.table.turrets[0]!, pose: { x: 945, y: 450, heading: 0 } }];
    expect(game.activate({ x: 'exit' }).ship('x')).toMatchObject({ pose: near(985, 450), touching: ['turret-a'] });
  });

  it.each([
    [[450], 500],
    [[450, 500], 400],
    [[450, 500, 400], 550],
  ])('with no room at y = %j it tries y = %i', (lanes, y) => {
    const game = scenario();
    const wall = lanes.flatMap((lane) => Array.from({ length: 24 }, (_, index): Spot => [30 + index * 75, lane, 0]));
    wall.forEach((at, index) => game.add(`y${index}`, Y_WING, { at }));
    expect(game.add('x', X_WING, { at: '3RM' }).activate({ x: 'exit' }).ship('x').pose).toEqual(near(950, y));
  });

  it('an ejected ship is shifted in the same way, and cannot attack what it touches', () => {
    const game = scenario()
      .add('y', Y_WING, { at: '3RM', shields: 0, faceUp: ['stunnedpilot'] })
      .add('vader', 'darthvader', { at: '3IL' })
      .add('above', TIE, { at: [960, 450, 0] })
      .add('ahead', TIE, { at: [1100, 450, 0] })
      .fight('vader', 'y')
      .attack('y', roll('hit blank', 'blank'));
    // RU-29: being ejected is no overlap of its own.
    expect(game.ship('y')).toMatchObject({ pose: near(920, 450), touching: ['above'], damage: 2 });
    expect(Object.keys(shots(game))).toEqual(['primary:ahead']);
  });
});

describe('RU-18: a crashed pair shifts as one 80 by 40 block', () => {
  const crash = (...ties: Spot[]) => {
    const game = amongTies(ties).add('mover', Y_WING, { at: '2RM' }).add('struck', X_WING, { at: '3RM' });
    game.activate({ mover: 'straight' });
    return [game.ship('struck'), game.ship('mover')];
  };

  it('forward, when only the mover is blocked', () => {
    expect(crash([890, 450, 0])).toMatchObject([
      { pose: near(970, 450), touching: ['mover'] },
      { pose: near(930, 450), touching: ['struck', 'tie1'] },
    ]);
  });

  it('back, when only the struck ship is', () => {
    expect(crash([980, 450, 0])).toMatchObject([
      { pose: near(940, 450), touching: ['tie1', 'mover'] },
      { pose: near(900, 450), touching: ['struck'] },
    ]);
  });

  it('past a gap that would hold only one of them', () => {
    expect(crash([990, 450, 0], [890, 450, 0])).toMatchObject([{ pose: near(850, 450) }, { pose: near(810, 450) }]);
  });
});
