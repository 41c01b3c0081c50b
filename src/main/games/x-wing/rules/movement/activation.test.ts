import { describe, expect, it } from 'vitest';
import { FALCON, TIE, VADER, X_WING, Y_WING, near } from '../../testing/shorthand';
import { countDice, duel, fly, openTable, sequence, solo } from '../../testing/tables';

describe('XW-6: activation', () => {
  it('goes from the lowest skill up, the Rebels first at equal skill', () => {
    const table = openTable()
      .add('vader', VADER, { at: [700, 100, 0] })
      .add('black', 'blacksquadronpilot', { at: [700, 200, 0] })
      .add('red', X_WING, { at: [700, 300, 0] })
      .add('academy', TIE, { at: [700, 400, 0] })
      .activate({ vader: 'straight-2', black: 'straight-2', red: 'straight-2', academy: 'straight-2' });
    for (const ship of ['academy', 'red', 'black', 'vader']) {
      expect(table.decision).toMatchObject({ kind: 'action', ship });
      expect(table.eventsOf('moved').at(-1)!.ship).toBe(ship);
      table.decline();
    }
  });

  it('lets a side order its own ties', () => {
    const table = solo(X_WING)
      .add('b', X_WING, { at: [700, 400, 0] })
      .activate({ a: 'straight-1', b: 'straight-1' });
    expect(table.decision).toMatchObject({ kind: 'order', seat: 'luke' });
    table.choose('b').decline();
    expect(table.eventsOf('moved').map(({ ship }) => ship)).toEqual(['b', 'a']);
  });

  it('reveals, moves, settles stress, resolves after-manoeuvre effects, then takes one action', () => {
    const table = fly(solo({ pilot: X_WING, stress: 1, shields: 1, upgrades: ['r2d2'] }), 'straight-1');
    table.choose('r2d2').choose('focus');
    expect(sequence(table, 'dialRevealed', 'moved', 'tokensChanged', 'shieldsChanged', 'actionTaken')).toEqual([
      'dialRevealed',
      'moved',
      'tokensChanged',
      'shieldsChanged',
      'actionTaken',
      'tokensChanged',
    ]);
    expect(table.phase).toBe('combat');
  });

  it.each([
    ['straight-1', 2, 1],
    ['straight-1', 0, 0],
    ['straight-3', 2, 2],
    ['k-turn-4', 0, 1],
  ] as const)('takes an X-wing that flies %s from %i stress to %i', (dial, stress, after) => {
    expect(fly(solo({ pilot: X_WING, stress }), dial).ship('a').tokens.stress).toBe(after);
  });
});

describe('XW-10: stress', () => {
  it('stacks, and bars the action until the last token is shed', () => {
    expect(fly(solo({ pilot: X_WING, stress: 2 }), 'straight-1').phase).toBe('combat');
    expect(fly(solo({ pilot: X_WING, stress: 1 }), 'straight-1').decision.kind).toBe('action');
  });

  it('bars the action after a red manoeuvre', () => {
    expect(fly(solo(X_WING), 'k-turn-4').phase).toBe('combat');
  });

  it('bars free actions', () => {
    const table = solo({ pilot: VADER, upgrades: ['squadleader'] }).add('tie', TIE, { at: [820, 400, 0], stress: 1 });
    expect(fly(table, 'straight-2').whyNot('squadleader:tie')).toMatch(/stressed/);
  });

  it('applies the colour after an overlap', () => {
    const table = fly(solo({ pilot: X_WING, stress: 1 }).add('tie', TIE, { at: [800, 300, 0] }), 'straight-1');
    expect(table.ship('a')).toMatchObject({ touching: ['tie'], tokens: { stress: 0 } });
  });

  it('takes the harder colour where effects disagree', () => {
    const table = fly(solo({ pilot: X_WING, upgrades: ['r2astromech'], faceUp: ['damagedengine'] }), 'turn-left-2');
    expect(table.eventsOf('moved')).toMatchObject([{ difficulty: 'red' }]);
    expect(table.ship('a').tokens.stress).toBe(1);
  });

  it('turns a revealed red into a white straight 2 that nothing recolours', () => {
    const table = fly(solo({ pilot: X_WING, stress: 1, upgrades: ['r2astromech'] }), 'k-turn-4');
    expect(table.eventsOf('moved')).toMatchObject([{ bearing: 'straight', speed: 2, difficulty: 'white' }]);
    expect(table.ship('a')).toMatchObject({ pose: near(820, 300, 0), tokens: { stress: 1 } });
    expect(table.phase).toBe('combat');
  });
});

describe('XW-31: ion', () => {
  it('drifts a small ship a white straight 1 with no dial, clears every token and lets it act', () => {
    const table = solo({ pilot: X_WING, ion: 2 }).activate({});
    expect(table.ship('a')).toMatchObject({ pose: near(780, 300, 0), tokens: { ion: 0 } });
    expect(table.eventsOf('dialRevealed')).toEqual([]);
    expect(table.decision).toMatchObject({ kind: 'action', ship: 'a' });
  });

  it('sheds no stress by drifting, though straight 1 is green on the dial', () => {
    expect(solo({ pilot: Y_WING, ion: 1, stress: 1 }).activate({}).ship('a').tokens.stress).toBe(1);
  });

  it('leaves a single token waiting on a large ship', () => {
    const table = fly(solo({ pilot: FALCON, ion: 1 }), 'turn-left-1');
    expect(table.ship('a')).toMatchObject({ pose: near(775, 375, 90), tokens: { ion: 1 } });
    expect(table.decline().decline().options).toContain('decoy:straight-1');
    expect(table.choose('decoy:straight-1').options).toContain('a:straight-1');
  });

  it('ionises a large ship with two', () => {
    const table = solo({ pilot: FALCON, ion: 2 }).activate({});
    expect(table.ship('a')).toMatchObject({ pose: near(820, 300, 0), tokens: { ion: 0 } });
  });

  it('lets an ionised ship attack as usual', () => {
    expect(countDice(duel({ pilot: X_WING, ion: 1 }, TIE).fight('a', 'picket'))).toEqual({ red: 3, green: 3 });
  });
});
