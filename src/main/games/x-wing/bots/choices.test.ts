import type { Face } from '@shared/x-wing/table';
import { describe, expect, it } from 'vitest';
import { scenario, type ShipSpec } from '../testing/scenario';
import { TORPEDO } from '../testing/shorthand';
import { moveOf, playWhile } from './testing/play-level';

const duel = (pilot: string, spec: Partial<ShipSpec> = {}, tie: Partial<ShipSpec> = {}) =>
  scenario()
    .add('rebel', pilot, { at: [700, 100, 0], ...spec })
    .add('tie', 'academypilot', { at: [900, 100, 180], ...tie });

describe("the cadet's actions", () => {
  it.each<[string, Partial<ShipSpec> & { at: string }, string]>([
    ['stays on target', { at: '3RM' }, 'stay-on-target'],
    ['locks the port', { at: '5RM' }, 'lock:port'],
    ['takes one more token if the port is locked already', { at: '5RM', locks: ['port'] }, 'stay-on-target'],
    [
      'mends the sensors that it needs for the lock',
      { at: '3RM', faceUp: ['damagedsensorarray'] },
      'damagedsensorarray',
    ],
  ])('%s', (_name, spec, action) => {
    const game = scenario({ round: 7 }).add('red', 'redsquadronpilot', { upgrades: [TORPEDO], ...spec });
    expect(moveOf('cadet', game.activate({ red: 'straight' })).option).toBe(action);
  });

  it('focuses when it will trade shots', () => {
    expect(moveOf('cadet', duel('redsquadronpilot').activate({ rebel: 'straight-1' })).option).toBe('focus');
  });

  it('locks a target that cannot fire back', () => {
    const game = duel('redsquadronpilot', {}, { at: [900, 100, 0] }).activate({ rebel: 'straight-1' });
    expect(moveOf('cadet', game).option).toBe('lock:tie');
  });

  it('evades when it is chased and has no shot', () => {
    const game = duel('redsquadronpilot', {}, { at: [780, 100, 0] }).activate({ tie: 'straight-2' });
    expect(moveOf('cadet', game).option).toBe('evade');
  });
});

describe("the cadet's attacks", () => {
  it.each([
    [[TORPEDO], 'primary:tie'],
    [[TORPEDO, TORPEDO], `${TORPEDO}:tie`],
  ])('with %j chooses %s, keeping a torpedo for the port', (upgrades, option) => {
    expect(moveOf('cadet', duel('goldsquadronpilot', { upgrades, locks: ['tie'] }).fight('rebel')).option).toBe(option);
  });

  it('fires at the Rebel who is the greatest danger to the port', () => {
    const game = scenario({ round: 7 })
      .add('fresh', 'redsquadronpilot', { at: '5RL', upgrades: [TORPEDO] })
      .add('runner', 'redsquadronpilot', { at: '5RR', upgrades: [TORPEDO], stayOnTarget: 5 })
      .add('tie', 'academypilot', { at: '5IM' });
    expect(moveOf('cadet', game.fight('tie')).option).toBe('primary:runner');
  });
});

describe("the cadet's dice", () => {
  it.each<[string, Partial<ShipSpec>, Face[], string]>([
    ['redsquadronpilot', { locks: ['tie'] }, ['hit', 'focus', 'blank'], 'lock:blank-focus'],
    ['redsquadronpilot', { locks: ['tie'], focus: 1 }, ['hit', 'focus', 'blank'], 'lock:blank'],
    ['redsquadronpilot', { locks: ['tie'], focus: 1 }, ['hit', 'focus', 'hit'], 'focus'],
    ['hansolo', {}, ['hit', 'blank', 'blank'], 'hansolo'],
    ['hansolo', {}, ['hit', 'hit', 'blank'], 'decline'],
  ])('%s with %j rolls %j and chooses %s', (pilot, spec, red, option) => {
    expect(moveOf('cadet', duel(pilot, spec).fight('rebel').attack('tie', { red })).option).toBe(option);
  });

  it('spends an evade and keeps its focus where either would do', () => {
    const game = duel('redsquadronpilot', {}, { focus: 1, evade: 1 })
      .fight('rebel', 'tie')
      .attack('tie', { red: ['hit', 'blank', 'blank'], green: ['focus', 'focus', 'blank'] });
    playWhile('cadet', game, () => game.decision.kind === 'dice');
    expect(game.ship('tie')).toMatchObject({ damage: 0, tokens: { focus: 1, evade: 0 } });
  });
});

describe("the cadet's abilities", () => {
  it("hands Garven's focus to a friend who can use it", () => {
    const game = duel('garvendreis', { focus: 1 })
      .add('idle', 'redsquadronpilot', { at: [600, 100, 180] })
      .add('gunner', 'redsquadronpilot', { at: [700, 160, 0] })
      .fight('rebel', 'idle', 'gunner')
      .attack('tie', { red: ['blank', 'blank', 'blank'], green: ['blank', 'blank', 'blank'] });
    playWhile('cadet', game, () => game.decision.kind !== 'attack');
    expect(game.ship('gunner').tokens.focus).toBe(1);
  });

  it('gives up a turret to Munitions Failure before its last torpedo', () => {
    const game = duel('goldsquadronpilot', { upgrades: [TORPEDO, 'ioncannonturret'], shields: 0 })
      .deck('rebels', 'munitionsfailure')
      .fight('tie')
      .attack('rebel', { red: ['crit', 'blank'], green: ['blank'] });
    expect(moveOf('cadet', game).option).toBe('discard:ioncannonturret');
  });
});
