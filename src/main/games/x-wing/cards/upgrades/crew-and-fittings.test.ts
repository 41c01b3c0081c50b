import { describe, expect, it } from 'vitest';
import { TIE, VADER, X_WING, Y_WING, blanks, roll } from '../../testing/shorthand';
import { cardsDeclined, diceIn, duel, fly, openTable, shoot, showing, solo } from '../../testing/tables';

const LANDO = 'landocalrissian';
const LUKE = 'lukeskywalkercrew';

describe.each(['gunner', LUKE])('%s', (crew) => {
  const firing = (red: string, kit = {}) =>
    shoot(
      duel({ pilot: LANDO, upgrades: [crew], ...kit }, VADER).add('other', TIE, { at: [500, 300, 0] }),
      red,
      blanks(3),
    );

  it('after a miss, allows one primary attack at any target, and no third', () => {
    const table = firing(blanks(3), { upgrades: [crew, 'concussionmissiles'], locks: ['other'] }).choose(crew);
    expect(table.options).toEqual(['primary:d', 'primary:other', 'decline']);
    expect(table.attack('d', roll(blanks(3), blanks(3))).decision.ship).toBe('picket');
  });

  it('may be declined, and is not offered after a hit', () => {
    expect(cardsDeclined(firing(blanks(3)).decline())).toEqual([crew]);
    expect(firing('hit blank blank').decision.ship).toBe('picket');
  });

  it('follows the miss of a Blinded Pilot with full dice', () => {
    const table = firing('', { faceUp: ['blindedpilot'] }).choose(crew);
    expect(table.attack('d', roll('hit hit blank', blanks(3))).ship('d').shields).toBe(0);
  });

  it('with a Gunner as well, still gives one attack', () => {
    const table = firing(blanks(3), { upgrades: ['gunner', crew] });
    expect(table.options).toEqual([crew, 'decline']);
    expect(table.choose(crew).decision.kind).toBe('attack');
  });
});

describe('Gunner', () => {
  it('works into the trench, and after Cluster Missiles only if both rolls miss', () => {
    const firing = (red: string) => {
      const table = openTable().add('a', 'bountyhunter', {
        at: [700, 450, 0],
        upgrades: ['gunner', 'clustermissiles'],
        locks: ['d'],
      });
      return shoot(table.add('d', Y_WING, { at: '2RM' }), red, blanks(2), 'clustermissiles').decision.ship;
    };
    expect([firing(blanks(6)), firing(`hit ${blanks(5)}`)]).toEqual(['a', 'picket']);
  });

  it('leaves a free evade to the player, since a miss brings another attack', () => {
    const table = shoot(
      duel({ pilot: 'bountyhunter', upgrades: ['gunner'] }, 'lukeskywalker'),
      'hit blank blank',
      'focus blank',
    );
    expect([table.options[0], table.decision.routine]).toEqual(['lukeskywalker', undefined]);
  });
});

describe('Luke Skywalker, the crew', () => {
  const second = (kit = {}) =>
    shoot(duel({ pilot: LANDO, upgrades: [LUKE], ...kit }, VADER), blanks(3), blanks(3))
      .choose(LUKE)
      .attack('d', roll('focus focus blank', blanks(3)));

  it('may turn one focus into a hit, in the second attack only', () => {
    expect(showing(second().choose(LUKE), 'red')).toBe('hit focus blank');
    expect(second().decline().ship('d').shields).toBe(2);
    expect(shoot(duel({ pilot: LANDO, upgrades: [LUKE] }, VADER), 'focus hit blank', blanks(3)).decision.ship).toBe(
      'picket',
    );
  });

  it('is named once in the log for the die that he changes', () => {
    const lines = second()
      .choose(LUKE)
      .events.filter(({ text }) => text.includes('Luke'));
    expect(lines.map(({ text }) => text)).toEqual(['A used Luke Skywalker: hit, focus, blank.']);
  });

  it('waits for Marksmanship in the routine', () => {
    expect(second({ upgrades: [LUKE, 'marksmanship'], primed: ['marksmanship'] }).decision.routine?.option).toBe(
      'marksmanship',
    );
  });
});

describe('Mercenary Copilot', () => {
  const COPILOT = 'mercenarycopilot';
  const firing = (range: number, copies = 1) =>
    shoot(
      duel({ pilot: LANDO, upgrades: Array(copies).fill(COPILOT) }, 'bountyhunter', range),
      'hit hit hit',
      blanks(3),
    );

  it('may turn one hit into a crit at range 3 only', () => {
    expect(showing(firing(3).choose(COPILOT), 'red')).toBe('crit hit hit');
    expect(cardsDeclined(firing(3).decline())).toEqual([COPILOT]);
    expect(firing(2).decision.ship).toBe('picket');
  });

  it('works once for each copy', () => {
    const table = firing(3, 2);
    expect(table.options).toEqual([COPILOT, 'decline']);
    expect([showing(table.choose(COPILOT).choose(COPILOT), 'red'), table.decision.ship]).toEqual([
      'crit crit hit',
      'picket',
    ]);
  });
});

describe('Nien Nunb', () => {
  const aboard = (kit = {}) => solo({ pilot: LANDO, upgrades: ['niennunb'], stress: 1, ...kit });

  it('may count a straight as green, the ion drift too', () => {
    expect(fly(aboard(), 'straight-4').choose('niennunb').ship('a').tokens.stress).toBe(0);
    expect(fly(aboard(), 'straight-4').decline().ship('a').tokens.stress).toBe(1);
    expect(aboard({ ion: 2 }).activate({}).choose('niennunb').ship('a').tokens.stress).toBe(0);
  });

  it('does nothing for a bank or a K-turn', () => {
    expect(fly(aboard(), 'bank-left-2').ship('a').tokens.stress).toBe(1);
    expect(fly(aboard({ stress: 0 }), 'k-turn-3').ship('a').tokens.stress).toBe(1);
  });
});

describe('Weapons Engineer', () => {
  const locking = (locks: string[] = []) => {
    const table = solo({ pilot: 'bountyhunter', upgrades: ['weaponsengineer'], locks });
    for (const [place, id] of ['p', 'q', 'r'].entries()) table.add(id, X_WING, { at: [1000, 200 + place * 100, 0] });
    return fly(table, 'straight-1').choose('lock:p');
  };

  it('may take a second lock on another ship, and no third', () => {
    expect(locking().options).toEqual(['lock:q', 'lock:r', 'decline']);
    const table = locking().choose('lock:r');
    expect([table.ship('a').locks, table.phase]).toEqual([['p', 'r'], 'combat']);
    expect(locking().decline().ship('a').locks).toEqual(['p']);
  });

  it('may keep either old lock, or replace both', () => {
    expect(locking(['q', 'decoy']).choose('keep:decoy').ship('a').locks).toEqual(['decoy', 'p']);
    expect(locking(['q', 'decoy']).choose('lock:r').ship('a').locks).toEqual(['p', 'r']);
    expect(locking(['p', 'q']).options).toEqual(['keep:q', 'lock:r', 'decline']);
  });

  it('spends one lock and keeps the other', () => {
    const table = locking()
      .choose('lock:q')
      .attack('q', roll(blanks(6), blanks(2)))
      .choose('lock:blank');
    expect(table.ship('a').locks).toEqual(['p']);
  });
});

describe('R5 Astromech', () => {
  const ending = (...faceUp: string[]) =>
    openTable()
      .add('a', Y_WING, { at: '2RM', upgrades: ['r5astromech'], faceUp })
      .begin('end');

  it('may turn one face-up Ship card face down in the End phase, which ejects nobody', () => {
    const table = ending('directhit', 'damagedengine', 'stunnedpilot');
    expect(table.options).toEqual(['r5astromech:directhit', 'r5astromech:damagedengine', 'decline']);
    expect([table.choose('r5astromech:directhit').ship('a').damage, table.ship('a').area, table.phase]).toEqual([
      3,
      'trench',
      'planning',
    ]);
  });

  it('may be declined, and does nothing for a Pilot card', () => {
    expect([ending('directhit').decline().ship('a').damage, ending('stunnedpilot').phase]).toEqual([2, 'planning']);
  });
});

describe('Shield Upgrade', () => {
  it('adds a shield, which keeps a TIE in the trench', () => {
    const table = openTable()
      .add('a', X_WING, { at: '2RL' })
      .add('d', TIE, { at: '3IM', upgrades: ['shieldupgrade'] });
    expect(shoot(table, 'hit blank blank', blanks(3)).ship('d')).toMatchObject({
      area: 'trench',
      shields: 0,
      maxShields: 1,
    });
  });
});

describe('Stealth Device', () => {
  const stealthy = () => duel(X_WING, { pilot: VADER, upgrades: ['stealthdevice'] });

  it('adds 1 agility until an attack hits, even on a shield', () => {
    expect(diceIn(stealthy()).green).toBe(4);
    expect(shoot(stealthy(), 'hit blank blank', `evade ${blanks(3)}`).ship('d').agility).toBe(4);
    expect(shoot(stealthy(), 'hit blank blank', blanks(4)).ship('d')).toMatchObject({ agility: 3, upgrades: [] });
  });

  it('is lost though a friend draws off the only crit', () => {
    const table = duel(TIE, { pilot: Y_WING, upgrades: ['stealthdevice'] }).add('f', 'wedgeantilles', {
      at: [890, 400, 0],
      upgrades: ['drawtheirfire'],
    });
    expect(shoot(table, 'crit blank', blanks(2)).choose('drawtheirfire').ship('d')).toMatchObject({
      shields: 3,
      upgrades: [],
    });
  });

  it('survives a crash', () => {
    const table = openTable()
      .add('a', Y_WING, { at: '2RM', upgrades: ['stealthdevice'] })
      .add('b', Y_WING, { at: '3RM' });
    expect(fly(table, 'straight').ship('a')).toMatchObject({ faceDown: 1, upgrades: ['stealthdevice'] });
  });
});
