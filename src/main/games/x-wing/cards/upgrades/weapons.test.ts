import { describe, expect, it } from 'vitest';
import { FALCON, TIE, VADER, Y_WING } from '../../testing/shorthand';
import { duel, shoot, showing, takeAim } from '../../testing/tables';

const NO_EVADES = 'blank blank blank';

describe('Proton Torpedoes', () => {
  const bomber = { pilot: Y_WING, upgrades: ['protontorpedoes', 'protontorpedoes'], locks: ['d'] };
  const fired = () => shoot(duel(bomber, VADER), 'focus focus blank blank', NO_EVADES, 'protontorpedoes');

  it('need a lock on the target', () => {
    expect(takeAim(duel({ ...bomber, locks: ['picket'] }, TIE)).whyNot('protontorpedoes:d')).toMatch(/lock/);
  });

  it('spend the lock and one card', () => {
    expect(fired().ship('a')).toMatchObject({ locks: [], upgrades: ['protontorpedoes'] });
  });

  it('may turn one focus into a crit, once, however many are carried', () => {
    const table = fired().choose('protontorpedoes');
    expect([showing(table, 'red'), table.decision.ship]).toEqual(['crit focus blank blank', 'picket']);
  });

  it('may leave the dice', () => {
    expect(fired().decline().ship('d').shields).toBe(2);
  });

  it('do not change a primary attack', () => {
    expect(shoot(duel({ ...bomber, locks: [] }, VADER), 'focus focus', NO_EVADES).decision.ship).toBe('picket');
  });
});

describe('Ion Cannon Turret', () => {
  const ywing = { pilot: Y_WING, upgrades: ['ioncannonturret'] };
  const ion = (target: string, red: string, green: string) => shoot(duel(ywing, target), red, green, 'ioncannonturret');

  it.each(['hit hit hit', 'crit crit crit', 'crit blank blank'])(
    'makes %s exactly 1 normal damage and 1 ion',
    (red) => {
      expect(ion(TIE, red, NO_EVADES).ship('d')).toMatchObject({ faceDown: 1, faceUp: [], tokens: { ion: 1 } });
    },
  );

  it('ionises through a shield, and is not used up', () => {
    const table = ion(VADER, 'hit hit blank', 'evade blank blank');
    expect(table.ship('d')).toMatchObject({ shields: 1, damage: 0, tokens: { ion: 1 } });
    expect(table.ship('a').upgrades).toEqual(['ioncannonturret']);
  });

  it('does nothing on a miss', () => {
    expect(ion(TIE, 'hit crit blank', 'evade evade blank').ship('d')).toMatchObject({ damage: 0, tokens: { ion: 0 } });
  });

  it('leaves no crit to draw off', () => {
    const table = duel({ ...ywing, pilot: VADER }, Y_WING).add('han', FALCON, {
      at: [890, 400, 0],
      upgrades: ['drawtheirfire'],
    });
    expect(shoot(table, 'crit crit crit', 'blank', 'ioncannonturret').decision.ship).toBe('picket');
  });
});
