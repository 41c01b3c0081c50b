// DF-28, row by row. Ship `a` starts at (700, 300, 0).
import type { Asteroid, Dial } from '@shared/x-wing/table';
import { describe, expect, it } from 'vitest';
import { bareTable, inSpace, rock } from '../testing/open-space';
import type { Scenario } from '../testing/scenario';
import { FALCON, TIE, VADER, X_WING, Y_WING, blanks, faces, roll, shots } from '../testing/shorthand';
import { actionsOffered, cardsUsed, duel, fly, sequence, shoot, solo, takeAim, type Entrant } from '../testing/tables';

/** Under the template of any straight, small base or large. */
const AHEAD = rock([745, 755], [290, 310]);
/** Under a small ship that has flown a straight 2. */
const AT_END = rock([810, 850], [312, 342]);
const BETWEEN = rock([780, 810], [270, 330]);

const flown = (game: Scenario, asteroid: Asteroid, dial: Dial, red = 'blank') =>
  fly(inSpace(game, [asteroid]).dice({ red: faces(red) }), dial);
const striking = (entrant: Entrant, red = 'blank', dial: Dial = 'straight-2') => flown(solo(entrant), AHEAD, dial, red);
const offered = (game: Scenario, ...asteroids: Asteroid[]) => shots(takeAim(inSpace(game, asteroids)));

it('R2-D2 regains the shield before the roll', () => {
  const game = striking({ pilot: X_WING, upgrades: ['r2d2'], shields: 0 }, 'hit').choose('r2d2');
  expect(game.ship('a')).toMatchObject({ shields: 0, damage: 0 });
});

describe('free actions survive a strike', () => {
  it('Night Beast', () => {
    const game = striking('nightbeast').choose('focus');
    expect(sequence(game, 'actionTaken', 'asteroidRolled')).toEqual(['actionTaken', 'asteroidRolled']);
  });

  it("Lando's, for a friend on an asteroid, which may then Push the Limit", () => {
    const game = solo('landocalrissian').add('b', 'greensquadronpilot', {
      at: [860, 420, 0],
      upgrades: ['pushthelimit'],
    });
    fly(inSpace(game, [AHEAD, rock([845, 875], [405, 435])]).dice({ red: faces('blank') }), 'straight-2');
    game.choose('landocalrissian:b').choose('focus').choose('evade');
    expect(game.ship('b').tokens).toMatchObject({ focus: 1, evade: 1, stress: 1 });
    expect(game.eventsOf('asteroidRolled')).toHaveLength(1);
  });

  it("Squad Leader's, for a friend that has struck", () => {
    const game = solo(TIE).add('v', VADER, { at: [700, 400, 0], upgrades: ['squadleader'] });
    inSpace(game, [AHEAD])
      .dice({ red: faces('blank') })
      .activate({ a: 'straight-2', v: 'straight-2' });
    expect(game.choose('squadleader:a').choose('focus').ship('a').tokens.focus).toBe(1);
  });
});

it('Darth Vader loses both actions, and so Squad Leader too', () => {
  const game = flown(
    solo({ pilot: VADER, upgrades: ['squadleader'] }).add('b', TIE, { at: [820, 400, 0] }),
    AHEAD,
    'straight-2',
  );
  expect([game.phase, game.ship('a').actionsTaken]).toEqual(['combat', []]);
});

describe('Daredevil', () => {
  /** From (820, 300, 0), its left turn ends at (875, 355, 90). */
  const turning = (kit = {}) =>
    flown(
      solo({ pilot: 'lukeskywalker', upgrades: ['daredevil'], ...kit }),
      rock([860, 890], [345, 375]),
      'straight-2',
      'hit blank blank',
    ).choose('daredevil:left');

  it("strikes, and rolls before the card's stress and dice", () => {
    const game = turning();
    expect(sequence(game, 'struckAsteroids', 'asteroidRolled', 'tokensChanged', 'dieRolled')).toEqual([
      'struckAsteroids',
      'asteroidRolled',
      'tokensChanged',
      'dieRolled',
      'dieRolled',
    ]);
    expect(game.eventsOf('struckAsteroids')[0]?.text).not.toContain('action');
  });

  it('sets off Stunned Pilot before the roll', () => {
    expect(sequence(turning({ faceUp: ['stunnedpilot'] }), 'shieldsChanged', 'asteroidRolled')).toEqual([
      'shieldsChanged',
      'asteroidRolled',
      'shieldsChanged',
    ]);
  });
});

describe('cards that roll or boost obey DF-21', () => {
  const barredBy = (game: Scenario) => game.decision.barred.filter(({ rule }) => rule === 'DF-21').map(({ id }) => id);

  it('Expert Handling and Engine Upgrade', () => {
    const game = inSpace(solo({ pilot: 'lukeskywalker', upgrades: ['experthandling', 'engineupgrade'] }), [
      rock([805, 835], [365, 395]),
      rock([915, 935], [295, 305]),
    ]);
    expect(barredBy(fly(game, 'straight-2'))).toEqual(
      expect.arrayContaining(['experthandling:left:level', 'boost:straight']),
    );
    expect(game.options).toContain('experthandling:right:level');
  });

  it('Turr Phennir, who earns no move on an asteroid', () => {
    const game = shoot(inSpace(duel('turrphennir', Y_WING), [rock([685, 715], [365, 395])]), blanks(3), 'blank');
    expect(barredBy(game)).toContain('barrel-roll:left:level');
    expect(actionsOffered(game)).toContain('barrel-roll');
    expect(takeAim(inSpace(duel('turrphennir', Y_WING), [rock([685, 715], [285, 315])])).decision.ship).toBe('picket');
  });
});

describe('damage cards', () => {
  const stunned = () => solo({ pilot: Y_WING, faceUp: ['stunnedpilot'] });

  it('Stunned Pilot fires for the final base, besides the roll, and once with a bump too', () => {
    expect(flown(stunned(), AHEAD, 'straight-2').ship('a').shields).toBe(3);
    expect(flown(stunned(), AT_END, 'straight-2', 'hit').ship('a').shields).toBe(1);
    const bumped = flown(stunned().add('d', TIE, { at: [855, 280, 0] }), AT_END, 'straight-2');
    expect([
      bumped.eventsOf('moved')[0]?.bumped,
      bumped.eventsOf('asteroidRolled').length,
      bumped.ship('a').shields,
    ]).toEqual([true, 1, 2]);
  });

  it.each(['minorhullbreach', 'stunnedpilot'])('%s, dealt by the roll, is too late for that move', (card) => {
    const game = flown(
      solo({ pilot: Y_WING, shields: 0 }).deck('rebels', card),
      rock([885, 915], [285, 315]),
      'k-turn-4',
      'crit',
    );
    expect([game.ship('a').faceUp.map((dealt) => dealt.card), game.ship('a').damage, cardsUsed(game)]).toEqual([
      [card],
      1,
      [],
    ]);
  });

  it('Blinded Pilot stays face up while the ship cannot attack', () => {
    const game = takeAim(
      inSpace(duel({ pilot: X_WING, faceUp: ['blindedpilot'] }, TIE), [rock([685, 715], [285, 315])]),
    ).decline();
    expect([game.phase, game.ship('a').faceUp.length]).toEqual(['planning', 1]);
  });
});

describe('the roll', () => {
  it('triggers no Stealth Device, Draw Their Fire or Maarek Stele', () => {
    const game = solo({ pilot: TIE, upgrades: ['stealthdevice'] })
      .add('b', 'blacksquadronpilot', { at: [820, 380, 0], upgrades: ['drawtheirfire'] })
      .add('m', 'maarekstele', { at: [1500, 700, 0], side: 'rebels', seat: 'luke' })
      .deck('imperials', 'structuraldamage');
    flown(game, AHEAD, 'straight-2', 'crit');
    expect(game.ship('a')).toMatchObject({ upgrades: ['stealthdevice'], faceUp: [{ card: 'structuraldamage' }] });
    expect([game.phase, cardsUsed(game)]).toEqual(['combat', []]);
  });

  it('is answered by Determination and both Chewbaccas', () => {
    const dealt = (entrant: Entrant) =>
      flown(solo(entrant).deck('rebels', 'injuredpilot'), AHEAD, 'straight-2', 'crit');
    expect(dealt({ pilot: 'lukeskywalker', upgrades: ['determination'], shields: 0 }).ship('a').damage).toBe(0);
    expect(dealt({ pilot: 'chewbacca', shields: 0 }).ship('a')).toMatchObject({ faceDown: 1, faceUp: [] });
    expect(
      dealt({ pilot: FALCON, upgrades: ['chewbaccacrew'], shields: 0 })
        .choose('chewbaccacrew')
        .ship('a'),
    ).toMatchObject({ damage: 0, shields: 1 });
  });

  it("leaves Fel's Wrath to fire until Combat ends, which can force a draw", () => {
    const game = bareTable()
      .add('a', 'felswrath', { at: [700, 300, 0], faceDown: 2 })
      .add('d', X_WING, { at: [1000, 300, 0], shields: 0, faceDown: 2 });
    flown(game, AHEAD, 'straight-2', 'hit').attack('d', roll('hit blank blank', 'blank blank'));
    expect(game.now.result).toMatchObject({ winner: 'draw', ending: 'lastFlying' });
  });
});

describe('obstruction', () => {
  it('is no agility, so Wedge, Expose and Structural Damage leave it', () => {
    const target = {
      pilot: 'blacksquadronpilot',
      upgrades: ['expose'],
      primed: ['expose'],
      faceUp: ['structuraldamage', 'structuraldamage'],
    };
    expect(offered(duel('wedgeantilles', target), BETWEEN)).toEqual({ 'primary:d': 'range 2: 3 v 1' });
  });

  it('does not stop Biggs from drawing fire, nor does his being on an asteroid', () => {
    const pair = () => duel(TIE, 'biggsdarklighter').add('x', X_WING, { at: [890, 380, 180] });
    expect(offered(pair(), rock([780, 810], [270, 321]))).toEqual({ 'primary:d': 'range 2: 2 v 3' });
    expect(offered(pair(), rock([890, 920], [280, 320]))).toEqual({ 'primary:d': 'range 2: 2 v 2' });
  });

  it.each(['gunner', 'lukeskywalkercrew'])("is tested again for %s's attack", (crew) => {
    const game = duel({ pilot: FALCON, upgrades: [crew] }, TIE).add('e', TIE, { at: [490, 300, 0] });
    shoot(inSpace(game, [BETWEEN]), blanks(3), blanks(4));
    while (game.decision.kind === 'dice') game.decline();
    expect(shots(game.choose(crew))).toEqual({ 'primary:d': 'range 2: 3 v 4', 'primary:e': 'range 2: 3 v 3' });
  });

  it('gives a die against both rolls of Cluster Missiles', () => {
    const game = inSpace(duel({ pilot: VADER, upgrades: ['clustermissiles'], locks: ['d'] }, Y_WING), [BETWEEN]);
    shoot(game, blanks(6), blanks(4), 'clustermissiles');
    expect(game.eventsOf('attackResolved').map(({ attack }) => attack.dice.green.length)).toEqual([2, 2]);
  });
});

describe('in a mirror match, a card serves its own side only (DF-3)', () => {
  const RED = { side: 'rebels', seat: 'luke' } as const;
  const BLUE = { side: 'imperials', seat: 'tie1' } as const;
  /** A friend `f` and an enemy `e` of the same faction, both at range 1 of (820, 300). */
  const flanked = (game: Scenario, pilot: string, enemy: typeof RED | typeof BLUE) =>
    inSpace(game.add('f', pilot, { at: [820, 420, 0] }).add('e', pilot, { at: [820, 180, 0], ...enemy }));
  const served = (game: Scenario, card: string) =>
    game.decision.options.filter((option) => option.card === card).map(({ target }) => target);

  it('Biggs', () => {
    const game = duel(X_WING, { pilot: X_WING, ...BLUE }).add('biggs', 'biggsdarklighter', { at: [890, 380, 180] });
    expect(Object.keys(offered(game))).toEqual(['primary:d']);
    const covered = duel(X_WING, { pilot: X_WING, ...BLUE }).add('biggs', 'biggsdarklighter', {
      at: [890, 380, 180],
      ...BLUE,
    });
    expect(Object.keys(offered(covered))).toEqual(['primary:biggs']);
  });

  it('Howlrunner', () => {
    const isAsked = (kit = {}) =>
      shoot(inSpace(duel(TIE, Y_WING).add('h', 'howlrunner', { at: [700, 400, 90], ...kit })), blanks(2), 'blank')
        .decision.kind === 'dice';
    expect([isAsked(), isAsked(RED)]).toEqual([true, false]);
  });

  it('Dutch, Lando and Squad Leader', () => {
    expect(
      served(fly(flanked(solo('dutchvander'), Y_WING, BLUE), 'straight-2').choose('lock:e'), 'dutchvander'),
    ).toEqual(['f']);
    expect(served(fly(flanked(solo('landocalrissian'), Y_WING, BLUE), 'straight-1'), 'landocalrissian')).toEqual(['f']);
    expect(
      served(fly(flanked(solo({ pilot: VADER, upgrades: ['squadleader'] }), TIE, RED), 'straight-2'), 'squadleader'),
    ).toEqual(['f']);
  });

  it('Garven and Swarm Tactics', () => {
    const garven = shoot(
      flanked(duel({ pilot: 'garvendreis', focus: 1 }, TIE), X_WING, BLUE),
      'focus blank blank',
      blanks(3),
    );
    expect(served(garven.choose('focus'), 'garvendreis')).toEqual(['f']);
    const swarm = flanked(bareTable().add('a', VADER, { at: [820, 300, 0], upgrades: ['swarmtactics'] }), TIE, RED);
    expect(served(swarm.begin('combat'), 'swarmtactics')).toEqual(['f']);
  });

  it('Draw Their Fire, and each side has its own damage deck', () => {
    const game = duel(X_WING, { pilot: X_WING, shields: 0, ...BLUE })
      .add('luke', 'lukeskywalker', { at: [890, 380, 0], upgrades: ['drawtheirfire'] })
      .deck('imperials', 'consolefire')
      .deck('rebels', 'directhit');
    shoot(inSpace(game), 'crit blank blank', blanks(2));
    expect(game.ship('d').faceUp).toMatchObject([{ card: 'consolefire' }]);
  });
});
