// DF-13 to DF-27, with scripted dice. Ship `a` starts at (700, 300, 0), and a straight 4 takes it to x = 900.
import type { Asteroid, Dial } from '@shared/x-wing/table';
import { describe, expect, it } from 'vitest';
import { inSpace, rock } from '../../testing/open-space';
import type { Scenario } from '../../testing/scenario';
import {
  FALCON,
  ION_TURRET,
  TIE,
  TORPEDO,
  X_WING,
  Y_WING,
  faces,
  lockable,
  near,
  roll,
  shots,
} from '../../testing/shorthand';
import { actionsOffered, duel, fly, openTable, sequence, shoot, solo, takeAim } from '../../testing/tables';

const ON_PATH = rock([760, 800], [280, 320]);
const AT_END = rock([890, 930], [280, 320]);
const BETWEEN = rock([780, 810], [270, 330]);

const flown = (game: Scenario, asteroids: Asteroid[], dial: Dial, red = '') =>
  fly(inSpace(game, asteroids).dice({ red: faces(red) }), dial);
const struck = (game: Scenario) => game.eventsOf('asteroidRolled').map(({ asteroid }) => asteroid);
const mineAt = (game: Scenario, x: number) => {
  game.play.table.bombs = [{ card: 'proximitymines', owner: 'picket', pose: { x, y: 300, heading: 0 } }];
  return game;
};

describe('striking', () => {
  it.each([
    ['the template', [780, 820], 310, 309.8],
    ['the final base', [885, 915], 320, 319.8],
  ] as const)('DF-13: flush with %s is clear, and a hair further is not', (_, xs, flush, further) => {
    const strikes = (minY: number) =>
      struck(flown(solo(X_WING), [rock([...xs], [minY, minY + 30])], 'straight-4', 'blank'));
    expect([strikes(flush), strikes(further)]).toEqual([[], [0]]);
  });

  it('DF-14: a K-turn moves and turns as usual', () => {
    const game = flown(solo(X_WING), [ON_PATH], 'k-turn-4', 'blank');
    expect(game.ship('a')).toMatchObject({ pose: near(900, 300, 180), tokens: { stress: 1 } });
    expect(game.eventsOf('struckAsteroids')).toMatchObject([
      { rule: 'DF-14', text: 'A struck an asteroid, losing its action.' },
    ]);
  });

  it('DF-14: the ground that a large base sweeps does not count', () => {
    const beside = rock([780, 820], [312, 338]);
    expect(actionsOffered(flown(solo(FALCON), [beside], 'straight-4'))).toContain('focus');
  });

  it('DF-15: backing up can put a ship on an asteroid that its move would have missed', () => {
    const beside = rock([825, 855], [314, 344]);
    expect(struck(flown(solo(X_WING), [beside], 'straight-4'))).toEqual([]);
    const bumped = flown(solo(X_WING).add('d', TIE, { at: [880, 280, 0] }), [beside], 'straight-4', 'blank');
    expect(bumped.eventsOf('struckAsteroids')).toMatchObject([
      { isOn: true, text: 'A struck an asteroid. It is on the asteroid, and cannot attack from there.' },
    ]);
  });

  it('DF-15: a ship that gets nowhere lays no template', () => {
    const game = solo(X_WING)
      .add('d', TIE, { at: [740, 300, 0] })
      .add('e', TIE, { at: [790, 300, 0] });
    expect(struck(flown(game, [rock([725, 755], [285, 315])], 'straight-1'))).toEqual([]);
  });

  it('DF-16: mines, then stress, then effects, then the roll', () => {
    const game = mineAt(solo({ pilot: Y_WING, faceUp: ['minorhullbreach'] }), 850);
    flown(game, [ON_PATH], 'k-turn-4', 'blank blank blank blank hit');
    expect(
      sequence(
        game,
        'moved',
        'bombExploded',
        'tokensChanged',
        'abilityUsed',
        'actionTaken',
        'asteroidRolled',
        'shieldsChanged',
      ),
    ).toEqual(['moved', 'bombExploded', 'tokensChanged', 'abilityUsed', 'asteroidRolled', 'shieldsChanged']);
  });

  it('DF-16: a ship that flees rolls nothing', () => {
    const game = flown(
      openTable().add('a', X_WING, { at: [1650, 300, 0] }),
      [rock([1700, 1740], [280, 320])],
      'straight-4',
    );
    expect(sequence(game, 'struckAsteroids', 'asteroidRolled', 'destroyed')).toEqual(['destroyed']);
  });

  it.each([
    ['blank', 0, 0],
    ['focus', 0, 0],
    ['hit', 1, 0],
    ['crit', 0, 1],
  ])('DF-17: a %s, which no token changes', (face, faceDown, faceUp) => {
    const game = solo({ pilot: TIE, focus: 1, evade: 1 }).deck('imperials', 'structuraldamage');
    const ship = flown(game, [ON_PATH], 'straight-4', face).ship('a');
    expect([ship.faceDown, ship.faceUp.length, ship.tokens.focus, ship.tokens.evade]).toEqual([faceDown, faceUp, 1, 1]);
    expect(game.eventsOf('attackDeclared')).toEqual([]);
  });

  it('DF-18: a ship that the first roll destroys rolls no more', () => {
    const game = flown(solo({ pilot: TIE, faceDown: 2 }), [AT_END, ON_PATH], 'straight-4', 'hit hit');
    expect([struck(game), game.ship('a').area, game.diceLeft?.red]).toEqual([[1], 'destroyed', ['hit']]);
  });

  it('DF-19: a ship that starts on one strikes it again only with its template', () => {
    const strikes = (maxX: number) =>
      struck(flown(solo(X_WING), [rock([690, maxX], [280, 320])], 'straight-2', 'blank'));
    expect([strikes(720), strikes(725)]).toEqual([[], [0]]);
  });

  it("DF-22: the ion drift and a stressed ship's straight 2 strike", () => {
    expect(
      struck(
        inSpace(solo({ pilot: X_WING, ion: 1 }), [ON_PATH])
          .dice({ red: faces('blank') })
          .activate({}),
      ),
    ).toEqual([0]);
    const stressed = flown(solo({ pilot: X_WING, stress: 1 }), [ON_PATH, AT_END], 'k-turn-4', 'blank');
    expect([stressed.eventsOf('moved')[0]?.cause, struck(stressed)]).toEqual(['stress', [0]]);
  });
});

describe('DF-21: barrel rolls and boosts', () => {
  /** It ends its straight 2 at (820, 300, 0). */
  const interceptor = (...asteroids: Asteroid[]) => flown(solo('alphasquadronpilot'), asteroids, 'straight-2');
  const ruleAgainst = (game: Scenario, id: string) => game.decision.barred.find((barred) => barred.id === id)?.rule;

  it('a boost is barred by its template or by its final base', () => {
    expect(ruleAgainst(interceptor(rock([850, 870], [295, 305])), 'boost:straight')).toBe('DF-21');
    expect(ruleAgainst(interceptor(rock([915, 935], [280, 300])), 'boost:straight')).toBe('DF-21');
    expect(interceptor(rock([920, 940], [280, 300])).options).toContain('boost:straight');
  });

  it('a roll is barred by its final base, and is squeezed into a gap between two', () => {
    const game = interceptor(rock([775, 805], [365, 395]), rock([848, 878], [365, 395]));
    expect(['level', 'forward', 'back'].map((name) => ruleAgainst(game, `barrel-roll:left:${name}`))).toEqual(
      Array(3).fill('DF-21'),
    );
    expect(game.choose('barrel-roll:left:squeezed').ship('a').pose).toEqual(near(825, 380));
  });

  it('a ship may roll off one, if its template and base are clear (DF-20)', () => {
    const game = solo({ pilot: 'darthvader', upgrades: ['squadleader'] }).add('b', TIE, { at: [820, 450, 0] });
    flown(game, [rock([800, 840], [415, 445])], 'straight-2').choose('squadleader:b');
    expect(ruleAgainst(game, 'barrel-roll:right:level')).toBe('DF-21');
    expect(game.choose('barrel-roll:left:level').ship('b').pose).toEqual(near(820, 530));
  });
});

describe('DF-23: bombs', () => {
  it('a token obstructs nothing, costs no action and bars no boost', () => {
    expect(shots(takeAim(inSpace(mineAt(duel(X_WING, TIE), 795), [rock([100, 130], [100, 130])])))['primary:d']).toBe(
      'range 2: 3 v 3',
    );
    const through = flown(mineAt(solo('prototypepilot'), 760), [], 'straight-4', 'blank blank blank');
    expect(actionsOffered(through)).toContain('focus');
    expect(flown(mineAt(solo('prototypepilot'), 900), [], 'straight-2').options).toContain('boost:straight');
  });

  it('a charge may be dropped on an asteroid, which neither blocks the blast nor suffers it', () => {
    const asteroids = [rock([590, 625], [280, 320]), rock([540, 570], [270, 330])];
    const game = solo({ pilot: 'bountyhunter', upgrades: ['seismiccharges'] }).add('x', X_WING, {
      at: [500, 300, 180],
    });
    flown(game, asteroids, 'straight-4').choose('seismiccharges').decline();
    expect([game.ship('x').shields, game.view().asteroids]).toEqual([1, asteroids]);
  });
});

describe('attacking', () => {
  const UNDER_A = rock([670, 700], [290, 320]);
  const offered = (game: Scenario, ...asteroids: Asteroid[]) => shots(takeAim(inSpace(game, asteroids)));

  it('DF-24: a ship on an asteroid fires no weapon', () => {
    const armed = () => duel({ pilot: Y_WING, upgrades: [ION_TURRET, TORPEDO], locks: ['d'] }, TIE);
    expect(Object.keys(offered(armed()))).toHaveLength(3);
    expect(takeAim(inSpace(armed(), [UNDER_A])).decision.ship).toBe('picket');
  });

  it('DF-24 and DF-25: it can be attacked, and is obstructed only if the line crosses one', () => {
    expect(offered(duel(X_WING, TIE), rock([890, 920], [280, 320]))).toEqual({ 'primary:d': 'range 2: 3 v 3' });
    expect(offered(duel(X_WING, TIE), rock([850, 890], [275, 325]))).toEqual({ 'primary:d': 'range 2: 3 v 4' });
  });

  it('DF-25: one die for any number of asteroids, against secondary weapons too', () => {
    const game = duel({ pilot: Y_WING, upgrades: [ION_TURRET, TORPEDO], locks: ['d'] }, TIE);
    expect(offered(game, BETWEEN, rock([820, 850], [270, 330]))).toEqual({
      'primary:d': 'range 2: 2 v 4',
      [`${ION_TURRET}:d`]: 'range 2: 3 v 4',
      [`${TORPEDO}:d`]: 'range 2: 4 v 4',
    });
    expect(game.decision.options[0]?.detail).toBe('2 attack dice against 4, obstructed');
  });

  it('DF-25: the die is rolled', () => {
    const game = shoot(inSpace(duel(X_WING, TIE), [BETWEEN]), 'hit blank blank', 'blank blank blank evade');
    expect([game.ship('d').damage, game.eventsOf('attackDeclared')[0]?.text]).toEqual([
      0,
      'A attacked d at range 2, past an asteroid.',
    ]);
  });

  it('DF-25: a turret measures to the nearest point, and an arc weapon to the nearest point in its arc', () => {
    // Only the far corner of d, at (820, 385), is in the arc. The nearest is (780, 385).
    const game = solo({ pilot: Y_WING, upgrades: [ION_TURRET] }).add('d', TIE, { at: [800, 405, 0] });
    expect(offered(game, rock([765, 772], [372, 378]))).toEqual({
      'primary:d': 'range 2: 2 v 3',
      [`${ION_TURRET}:d`]: 'range 1: 3 v 4',
    });
  });

  it('DF-26: a clear line is taken, even through a gap between two asteroids', () => {
    const game = inSpace(duel(X_WING, TIE), [rock([750, 780], [270, 304]), rock([810, 840], [306, 340])]);
    const { span, parts } = shoot(game, 'blank blank blank', 'blank blank blank').eventsOf('attackDeclared')[0]!.attack;
    expect(parts.green).toHaveLength(1);
    expect([span!.length, span!.from.y >= 304 && span!.from.y <= 306]).toEqual([150, true]);
  });

  it("DF-27: locks, cards' ranges and the blast pass through", () => {
    expect(lockable(flown(duel(X_WING, TIE, 3), [rock([860, 890], [270, 330])], 'straight-1'))).toEqual(['d']);
    const game = duel({ pilot: 'tempestsquadronpilot', upgrades: ['assaultmissiles'], locks: ['d'] }, Y_WING).add(
      'x',
      X_WING,
      { at: [890, 420, 0] },
    );
    takeAim(inSpace(game, [rock([860, 920], [345, 375])])).attack('d', {
      weapon: 'assaultmissiles',
      ...roll('hit blank blank blank', 'blank'),
    });
    expect(game.ship('x').shields).toBe(1);
  });
});
