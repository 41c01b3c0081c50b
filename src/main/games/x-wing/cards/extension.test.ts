// Invented cards that try the hooks' order and edges, where no real card does.
import { notYetRerolled } from '@shared/x-wing/table';
import { afterAll, describe, expect, it } from 'vitest';
import { forgetInventions, invent } from '../odds/testing/shown';
import { gain } from '../rules/frames';
import { TIE, VADER, X_WING, Y_WING } from '../testing/shorthand';
import { duel, fly, sequence, shoot, solo } from '../testing/tables';

afterAll(forgetInventions);

const MISS = 'blank blank blank';

describe('XW-27: steps 8 to 10', () => {
  const followUp = invent('test-follow-up', {
    on: {
      afterAttack: { effects: ({ ship }) => [gain(ship.id, 'evade')] },
      extraAttack: {
        offers: () => [
          { id: 'again', verb: 'attack', label: 'Again', effects: [{ type: 'grantAttack', weapons: ['primary'] }] },
        ],
      },
    },
  });

  it('resolve after-attack effects, declare another attack, remove the destroyed, and only then attack again', () => {
    const table = duel({ pilot: X_WING, upgrades: [followUp] }, TIE).add('other', TIE, { at: [890, 360, 0] });
    shoot(table, 'hit hit hit', MISS);
    expect([table.ship('a').tokens.evade, table.ship('d').area]).toEqual([1, 'surface']);
    expect(table.choose('again').options).toEqual(['primary:other', 'decline']);
    expect(table.ship('d').area).toBe('destroyed');
  });
});

describe('a weapon that rolls twice, like Cluster Missiles', () => {
  const weapon = { dice: 3, minRange: 1, maxRange: 2, lock: 'spend', discarded: true, rolls: 2 } as const;
  const cluster = invent('test-cluster', { weapon });
  const twinIon = invent('test-twin-ion', { weapon: { ...weapon, ion: true } });
  const firing = (id: string, red: string, focus = 0) =>
    shoot(duel({ pilot: VADER, upgrades: [id], locks: ['d'], focus }, Y_WING), red, 'blank blank', id);

  it('pays once, and rolls and deals damage twice', () => {
    const table = firing(cluster, 'hit hit blank hit hit blank');
    expect(table.ship('d')).toMatchObject({ shields: 0, damage: 1 });
    expect(sequence(table, 'upgradeDiscarded', 'attackResolved')).toEqual([
      'upgradeDiscarded',
      'attackResolved',
      'attackResolved',
    ]);
  });

  it('modifies each roll separately', () => {
    const table = firing(cluster, 'focus blank blank focus focus blank', 2).choose('focus').choose('focus');
    expect(table.ship('d').shields).toBe(0);
  });

  it('misses only if both rolls miss', () => {
    const landed = (red: string) => firing(cluster, red).eventsOf('attackResolved').at(-1)!.attack.outcome!.landed;
    expect([landed(`hit blank blank ${MISS}`), landed(`${MISS} ${MISS}`)]).toEqual([true, false]);
  });

  it('gives the effects of a hit only for the roll that hit', () => {
    expect(firing(twinIon, `hit blank blank ${MISS}`).ship('d').tokens.ion).toBe(1);
  });
});

describe("XW-27: changing the other side's dice, like Elusiveness", () => {
  const meddler = (pool: 'red' | 'green', by: 'attacker' | 'defender') =>
    invent(`test-meddle-${pool}`, {
      modifies: {
        pool,
        by,
        offer: ({ attack }) => ({ label: 'Reroll', reroll: { among: notYetRerolled(attack, pool), all: true } }),
      },
    });
  const attacker = { pilot: X_WING, focus: 1, upgrades: [meddler('green', 'attacker')] };
  const defender = { pilot: TIE, focus: 1, upgrades: [meddler('red', 'defender')] };

  it('comes before their owner changes them, and is never declined as routine', () => {
    const table = shoot(duel(attacker, defender), 'hit hit hit', 'evade evade evade');
    const windows = Array.from({ length: 4 }, () => {
      const { ship, pool, routine } = table.decision;
      table.decline();
      return [ship, pool, routine?.option];
    });
    expect(windows).toEqual([
      ['d', 'red', undefined],
      ['a', 'red', 'decline'],
      ['a', 'green', undefined],
      ['d', 'green', 'decline'],
    ]);
  });
});

describe('damage to the attacker during its own attack, like Assault Missiles', () => {
  const backfire = invent('test-backfire', {
    on: { damageDealt: { effects: ({ ship }) => [{ type: 'suffer', ship: ship.id, hits: 0, crits: 1 }] } },
  });

  it('XW-36: leaves Blinded Pilot face up for the next attack', () => {
    const table = duel({ pilot: X_WING, shields: 0, upgrades: [backfire] }, VADER).deck('rebels', 'blindedpilot');
    expect(shoot(table, 'hit blank blank', MISS).ship('a').faceUp).toMatchObject([{ card: 'blindedpilot' }]);
  });
});

describe('hooks on the moments of a round', () => {
  const MOMENTS = ['dialRevealed', 'activationEnded', 'combatBegan', 'combatEnded', 'endPhase'] as const;
  const watchers = MOMENTS.map((name) =>
    invent(name, {
      on: { [name]: { offers: () => [{ id: name, verb: 'use', label: name, effects: [gain('a', 'evade')] }] } },
    }),
  );

  it('each hold their phase open, in order', () => {
    const table = fly(solo({ pilot: X_WING, upgrades: watchers }), 'straight-1');
    const asked: string[] = [];
    while (table.phase !== 'planning') {
      const { kind } = table.decision;
      asked.push(`${table.phase}: ${kind === 'ability' ? table.options[0] : kind}`);
      table.choose(kind === 'ability' ? table.options[0]! : 'decline');
    }
    expect(asked).toEqual([
      'activation: dialRevealed',
      'activation: action',
      'activation: activationEnded',
      'combat: combatBegan',
      'combat: attack',
      'combat: combatEnded',
      'end: endPhase',
    ]);
    expect(table.eventsOf('tokensChanged').map(({ total }) => total)).toEqual([1, 2, 3, 4, 5]);
    expect(table.ship('a').tokens.evade).toBe(0);
  });

  it('come before the move for a revealed dial', () => {
    expect(fly(solo({ pilot: X_WING, upgrades: watchers }), 'straight-1').eventsOf('moved')).toEqual([]);
  });

  it('XW-31: do not fire on an ionised ship, which reveals nothing', () => {
    expect(solo({ pilot: X_WING, ion: 1, upgrades: watchers }).activate({}).decision.kind).toBe('action');
  });

  it.each(MOMENTS)('remove a ship destroyed on %s, and play goes on', (name) => {
    const bomb = invent(`test-bomb-${name}`, {
      on: { [name]: { effects: () => [{ type: 'suffer', ship: 'a', hits: 5, crits: 0 }] } },
    });
    const table = fly(solo({ pilot: X_WING, upgrades: [bomb] }), 'straight-1');
    while (table.phase !== 'planning') table.decline();
    expect(table.eventsOf('destroyed')).toMatchObject([{ ship: 'a', cause: 'damage' }]);
  });
});
