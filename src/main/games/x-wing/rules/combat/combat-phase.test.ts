import { describe, expect, it } from 'vitest';
import { FALCON, TIE, VADER, X_WING, Y_WING, faces } from '../../testing/shorthand';
import { countDice, diceIn, duel, openTable, sequence, shoot, solo, takeAim } from '../../testing/tables';

const BLACK = 'blacksquadronpilot';

describe('XW-1: priority', () => {
  it('puts a card over the base rules', () => {
    expect(diceIn(duel('wedgeantilles', TIE)).green).toBe(2);
  });

  it('puts the scenario over a card', () => {
    const table = openTable().add('a', X_WING, { at: '2RM', stress: 1, upgrades: ['r2astromech'] });
    expect(table.activate({ a: 'straight' }).ship('a').tokens.stress).toBe(1);
    expect(table.phase).toBe('combat');
  });

  it('puts a card\'s "cannot" over another\'s permission', () => {
    const table = solo({ pilot: FALCON, upgrades: ['engineupgrade'], faceUp: ['damagedsensorarray'] });
    expect(table.activate({ a: 'straight-1' }).whyNot('boost')).toMatch(/Damaged Sensor Array/);
  });

  it('fires an ability once for each trigger', () => {
    const table = solo({ pilot: X_WING, shields: 0, upgrades: ['r2d2'] }).activate({ a: 'straight-1' });
    expect(table.choose('r2d2').decision.kind).toBe('action');
    expect(table.ship('a').shields).toBe(1);
  });

  it('ends an ability when its ship is removed', () => {
    const table = duel(VADER, { pilot: 'biggsdarklighter', shields: 0, faceDown: 2 })
      .add('x', X_WING, { at: [890, 360, 0] })
      .add('tie', TIE, { at: [700, 360, 0] })
      .fight('a', 'tie');
    expect(table.options).not.toContain('primary:x');
    expect(table.attack('d', { red: faces('hit blank'), green: faces('blank blank') }).options).toContain('primary:x');
  });
});

describe('XW-7: combat', () => {
  it('goes from the highest skill down, the Rebels first at equal skill, one turn each', () => {
    const table = duel(BLACK, X_WING)
      .add('academy', TIE, { at: [700, 360, 0] })
      .add('vader', VADER, { at: [700, 240, 0] })
      .begin('combat');
    for (const ship of ['vader', 'd', 'a', 'academy', 'picket']) {
      expect(table.decision).toMatchObject({ kind: 'attack', ship });
      table.decline();
    }
    expect(table.phase).toBe('planning');
  });

  it('lets a side order its own ties', () => {
    const table = duel(X_WING, TIE)
      .add('b', X_WING, { at: [700, 360, 0] })
      .fight('a', 'b');
    expect(table.decision).toMatchObject({ kind: 'order', seat: 'luke' });
    expect(table.choose('b').decision).toMatchObject({ kind: 'attack', ship: 'b' });
    expect(table.decline().decision).toMatchObject({ kind: 'attack', ship: 'a' });
  });

  it('allows one attack a turn', () => {
    expect(shoot(duel(X_WING, TIE), 'blank blank blank', 'blank blank blank').decision.ship).toBe('picket');
  });

  it('resolves start-of-phase effects before any attack', () => {
    const table = duel(VADER, { pilot: X_WING, faceUp: ['consolefire'] }).dice({ red: ['hit'] });
    expect(takeAim(table).ship('d').shields).toBe(1);
    expect(table.decision).toMatchObject({ kind: 'attack', ship: 'a' });
  });
});

describe('XW-8: the End phase', () => {
  it('clears focus, evade and this-round effects, and keeps locks, stress and ion', () => {
    const tokens = { focus: 2, evade: 1, stress: 2, ion: 1 };
    const table = duel({ pilot: X_WING, ...tokens, locks: ['d'], upgrades: ['r2f2'], primed: ['r2f2'] }, TIE);
    expect(table.begin('end').ship('a')).toMatchObject({
      tokens: { focus: 0, evade: 0, stress: 2, ion: 1 },
      locks: ['d'],
      agility: 2,
    });
  });
});

describe('XW-9: ties and changes', () => {
  it("resolves all the Rebels' effects before the Imperials'", () => {
    const burning = { faceUp: ['consolefire'] };
    const table = duel({ pilot: VADER, ...burning }, { pilot: X_WING, ...burning })
      .add('y', Y_WING, { at: [1200, 300, 0], ...burning })
      .dice({ red: faces('blank blank blank') });
    expect(takeAim(table).eventsOf('dieRolled')).toMatchObject([{ ship: 'd' }, { ship: 'y' }, { ship: 'a' }]);
  });

  it.each([
    ['r2d2', [], { shields: 0, damage: 0 }],
    ['resolve:stunnedpilot', ['r2d2'], { shields: 1, damage: 1 }],
  ])('lets a side order its own effects: %s first', (first, then, outcome) => {
    const table = solo({ pilot: X_WING, shields: 0, upgrades: ['r2d2'], faceUp: ['stunnedpilot'] })
      .add('tie', TIE, { at: [800, 300, 0] })
      .activate({ a: 'straight-1' });
    for (const option of [first, ...then]) table.choose(option);
    expect(table.ship('a')).toMatchObject({ shields: outcome.shields, faceDown: outcome.damage });
  });

  it('applies only the latest change of skill that is still active', () => {
    const table = solo({ pilot: X_WING, faceUp: ['damagedcockpit'], lentSkill: 9 });
    expect(takeAim(table).ship('a').skill).toBe(9);
    expect(table.decline().ship('a').skill).toBe(0);
  });

  it('sums changes to agility before the floor', () => {
    const battered = { pilot: Y_WING, faceUp: ['structuraldamage', 'structuraldamage'] };
    expect(diceIn(duel(TIE, battered)).green).toBe(0);
    expect(diceIn(duel(TIE, { ...battered, upgrades: ['r2f2'], primed: ['r2f2'] })).green).toBe(0);
    expect(diceIn(duel(TIE, battered, 3)).green).toBe(1);
  });
});

describe('XW-34: simultaneous attack', () => {
  const KILL = { red: faces('hit hit hit'), green: faces('blank blank blank') };

  it('keeps a ship of equal skill until it has had its turn', () => {
    const table = duel(X_WING, BLACK).fight('a', 'd', 'picket').attack('d', KILL);
    expect(table.ship('d')).toMatchObject({ area: 'surface', damage: 3 });
    table.attack('a', { red: faces('hit hit'), green: faces('blank blank') });
    expect(table.ship('a').shields).toBe(0);
    expect(sequence(table, 'attackResolved', 'destroyed')).toEqual(['attackResolved', 'attackResolved', 'destroyed']);
  });

  it('removes it when it holds fire, or has no shot', () => {
    expect(duel(X_WING, BLACK).fight('a', 'd', 'picket').attack('d', KILL).decline().ship('d').area).toBe('destroyed');
    const fleeing = solo(X_WING).add('d', BLACK, { at: [890, 300, 0] });
    expect(fleeing.fight('a', 'd', 'picket').attack('d', KILL).ship('d').area).toBe('destroyed');
  });

  it('removes a ship of lower skill at once', () => {
    const table = duel(X_WING, TIE).fight('a', 'd', 'picket').attack('d', KILL);
    expect([table.ship('d').area, table.decision.ship]).toEqual(['destroyed', 'picket']);
  });

  it('removes at once a ship of equal skill that has had its turn', () => {
    const table = duel(BLACK, { pilot: X_WING, shields: 0, faceDown: 2 }).fight('a', 'd', 'picket').decline();
    table.attack('d', { red: faces('hit blank'), green: faces('blank blank') });
    expect(table.ship('d').area).toBe('destroyed');
  });

  it('applies its ability and all its face-up cards meanwhile, excess ones too', () => {
    const table = duel({ pilot: X_WING, lentSkill: 7 }, { pilot: 'maulermithel', faceDown: 2 }, 1)
      .deck('imperials', 'consolefire', 'weaponmalfunction')
      .fight('a', 'd', 'picket')
      .attack('d', { red: faces('hit crit blank blank'), green: faces('blank blank blank') });
    expect(countDice(table, 'a').red).toBe(2 - 1 + 1 + 1);
  });
});
