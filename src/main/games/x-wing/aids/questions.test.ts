import { Refusal } from '@engine/refusal';
import type { Measurement } from '@shared/x-wing/aids';
import { describe, expect, it } from 'vitest';
import { trenchRun } from '..';
import { crowdedTable } from '../testing/drivers';
import { presetTable } from '../testing/preset-table';
import { scenario, type Scenario } from '../testing/scenario';
import { ION_TURRET, TIE, TORPEDO, X_WING, Y_WING, near } from '../testing/shorthand';

const ask = (game: Scenario, question: unknown) => trenchRun.answer(game.view('rebels'), game.decisions, question);
const ruler = (game: Scenario, from: unknown, to: unknown) => ask(game, { type: 'ruler', from, to }) as Measurement;
const shot = (game: Scenario, from: string, to: string, weapon?: string) =>
  ask(game, { type: 'shot', from, to, ...(weapon && { weapon }) }) as Measurement;

/** The ships of EX-4, and some in the trench. */
const game = scenario({ turrets: true })
  .add('x', X_WING, { at: [700, 100, 0] })
  .add('in-arc', TIE, { at: [800, 210, 0] })
  .add('behind', TIE, { at: [600, 100, 0] })
  .add('y', Y_WING, { at: '3RL', upgrades: [ION_TURRET] })
  .add('chaser', TIE, { at: '3IL' })
  .add('luke', 'lukeskywalker', { at: '6RM', upgrades: [TORPEDO], locks: ['port'] })
  .begin('planning');

describe('the ruler', () => {
  it('EX-4: measures from base to base, whatever the arcs', () => {
    expect(ruler(game, 'x', 'in-arc')).toMatchObject({
      span: { from: { x: 720, y: 120 }, to: { x: 780, y: 190 }, length: expect.closeTo(92.2, 1) },
      label: 'Range 1 · 93 mm',
    });
  });

  it.each([
    [820, 'Range 1 · 100 mm'],
    [820.2, 'Range 2 · 101 mm'],
    [1020, 'Range 3 · 300 mm'],
    [1020.2, 'Out of range · 301 mm'],
    [720, 'Range 1 · 0 mm'],
    [705, 'Range 1 · 0 mm'],
  ])('XW-17: reads from a ship to the point at x = %d as %s', (x, label) => {
    expect(ruler(game, 'x', { x, y: 100 }).label).toBe(label);
  });

  it('measures to a turret and to the port', () => {
    expect(ruler(game, { x: 500, y: 100 }, 'turret-b').span?.length).toBeCloseTo(130);
    expect(ruler(game, { x: 1560, y: 410 }, 'port').span?.length).toBeCloseTo(50);
  });

  it('TR-17: measures nothing in the trench', () => {
    expect(ruler(game, 'x', 'y')).toMatchObject({
      span: null,
      refusal: { reason: expect.stringMatching(/only on the surface/), rule: 'TR-17' },
    });
  });
});

describe('asking about a shot', () => {
  it('EX-4: measures to the part in arc', () => {
    expect(shot(game, 'x', 'in-arc')).toMatchObject({
      span: { length: expect.closeTo(110.55, 1) },
      label: 'Range 2 · 111 mm',
      refusal: null,
    });
  });

  it('gives a refused shot its reason and the line that refused it', () => {
    expect(shot(game, 'x', 'behind')).toMatchObject({
      refusal: { reason: 'Outside the firing arc.', rule: 'XW-18' },
      span: { length: 60 },
    });
    expect(shot(game, 'x', 'chaser').refusal.reason).toMatch(/separate area/);
  });

  it('gives the plain distance to a turret or a friend, and nothing if one is in the trench', () => {
    expect(shot(game, 'x', 'turret-d')).toEqual(ruler(game, 'x', 'turret-d'));
    expect(shot(game, 'behind', 'in-arc')).toEqual(ruler(game, 'behind', 'in-arc'));
    expect(shot(game, 'x', 'y')).toBeNull();
  });

  it('TR-50: takes the weapon that can fire, unless one is named', () => {
    expect(shot(game, 'y', 'chaser')).toEqual({ span: null, label: 'Range 1', refusal: null });
    expect(shot(game, 'y', 'chaser', 'primary').refusal.reason).toMatch(/only a turret/);
  });

  it('TR-37, TR-41: knows the port', () => {
    expect(shot(game, 'luke', 'port').refusal).toBeNull();
    expect(shot(game, 'luke', 'port', 'primary').refusal.reason).toMatch(/shielded/);
    expect(shot(game, 'chaser', 'port').refusal.reason).toMatch(/Imperials cannot/);
  });

  it('gives a torpedo carrier the reason that concerns its torpedo, not its lasers', () => {
    const unlocked = scenario()
      .add('x', X_WING, { at: '6RM', upgrades: [TORPEDO] })
      .add('y', Y_WING, { at: '5RM', upgrades: [TORPEDO] })
      .begin('planning');
    expect(shot(unlocked, 'x', 'port').refusal.reason).toMatch(/needs a lock/);
    expect(shot(unlocked, 'y', 'port').refusal.reason).toMatch(/middle lane of the last zone/);
  });

  it.each([1, 2, 3])('agrees with every attack offered or barred on crowded table %i', (seed) => {
    const fight = crowdedTable(seed).begin('combat');
    let compared = 0;
    while (fight.phase === 'combat') {
      const { kind, options, barred, routine } = fight.decision;
      for (const { ship, target, weapon, ...option } of kind === 'attack' ? [...options, ...barred] : []) {
        if (!ship || !target) continue;
        const expected =
          'reason' in option ? { refusal: { reason: option.reason, rule: option.rule } } : { refusal: null };
        const answer = shot(fight, ship, target, weapon);
        expect(answer).toMatchObject(expected);
        if (option.shot) expect(answer.label).toContain(`Range ${option.shot.range}`);
        compared++;
      }
      fight.choose(kind === 'order' ? routine!.option : 'decline');
    }
    expect(compared).toBeGreaterThan(50);
  });
});

describe('asking about a placement or a roll', () => {
  it('RU-5: names each problem, in the words that would refuse the placement', () => {
    const opening = presetTable(0).begin('deployment');
    const placements = [
      { ship: 'luke', pose: { x: 140, y: 100, heading: 0 } },
      { ship: 'red-2', pose: { x: 100, y: 300, heading: 0 } },
    ];
    const reason = 'Luke must be wholly on the table, behind the Rebel line.';
    expect(ask(opening, { type: 'placements', placements })).toEqual({ luke: { reason, rule: 'RU-5' } });
    expect(() => opening.choose('place', { placements })).toThrow(reason);
  });

  it('EX-1: shows where a roll ends, and refuses one that goes too far', () => {
    const roll = (offset: number) => ask(game, { type: 'roll', ship: 'behind', side: 'left', offset });
    expect(roll(20)).toEqual({ pose: near(620, 180), refusal: null, warnings: [] });
    expect(roll(21)).toMatchObject({ refusal: { reason: expect.stringMatching(/at most 20/), rule: 'XW-24' } });
  });
});

describe('a bad question is refused with a reason', () => {
  it.each([
    [null, /not valid/],
    [{ type: 'odds' }, /not valid/],
    [{ type: 'ruler', from: 'x', to: { x: NaN, y: 0 } }, /not valid/],
    [{ type: 'ruler', from: 'x', to: 'nobody' }, /no ship "nobody"/],
    [{ type: 'shot', from: 'port', to: 'x' }, /no ship "port"/],
    [{ type: 'shot', from: 'spare', to: 'behind' }, /not on the table/],
    [{ type: 'shot', from: 'x', to: 'behind', weapon: TORPEDO }, /no such weapon/],
    [{ type: 'roll', ship: 'y', side: 'left', offset: 0 }, /not on the surface/],
    [{ type: 'placements', placements: [{ ship: 'x', pose: { x: 0, y: 0, heading: 0 } }] }, /No ships are being/],
  ])('%j', (question, reason) => {
    expect(() => ask(game, question)).toThrow(Refusal);
    expect(() => ask(game, question)).toThrow(reason);
  });
});

describe('an attack under way', () => {
  it('is shown as it was declared, though its torpedo and lock are spent', () => {
    const firing = scenario()
      .add('luke', 'lukeskywalker', { at: '6RM', upgrades: [TORPEDO], locks: ['port'] })
      .fight('luke')
      .attack('port', { weapon: TORPEDO, red: ['focus'] });
    expect(shot(firing, 'luke', 'port')).toEqual({ span: null, refusal: null, label: 'Range 2' });
  });
});
