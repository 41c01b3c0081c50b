import { describe, expect, it } from 'vitest';
import { scenario } from '../../testing/scenario';
import { TIE, X_WING, Y_WING, blanks, faces, near } from '../../testing/shorthand';
import { cardsDeclined, fly, openTable, sequence, shoot, solo } from '../../testing/tables';

const [MINE, CHARGE] = ['proximitymines', 'seismiccharges'];
const bomber = (bomb: string) => solo({ pilot: 'bountyhunter', upgrades: [bomb] });

/** A mine that an absent ship dropped earlier. */
function mined(table, x: number, y: number, red = 'hit crit focus') {
  const { table: laid } = table.play;
  laid.bombs = [
    ...(laid.bombs ?? []),
    { card: MINE, owner: laid.bombs ? 'decoy' : 'picket', pose: { x, y, heading: 0 } },
  ];
  return table.dice({ red: faces(red) });
}
const caught = (table) => table.eventsOf('bombExploded').flatMap((event) => event.caught);

describe('Seismic Charges', () => {
  it('XW-38: are dropped before the move, 40 behind the base', () => {
    const table = fly(bomber(CHARGE), 'straight-4').choose(CHARGE);
    expect(sequence(table, 'bombDropped', 'moved')).toEqual(['bombDropped', 'moved']);
    expect([table.view().bombs, table.ship('a').upgrades]).toEqual([
      [{ card: CHARGE, owner: 'a', pose: near(607, 300, 0) }],
      [],
    ]);
  });

  it('may be kept', () => {
    const table = fly(bomber(CHARGE), 'straight-4').decline();
    expect([table.ship('a').upgrades, cardsDeclined(table)]).toEqual([[CHARGE], [CHARGE]]);
  });

  it('go off when Activation ends, for 1 damage to each ship at range 1 of the token', () => {
    const table = bomber(CHARGE)
      .add('edge', X_WING, { at: [474, 300, 0] })
      .add('past', X_WING, { at: [607, 166.9, 0] });
    table.add('over', TIE, { at: [607, 300, 0] }).add('below', X_WING, { at: '1RR' });
    fly(table, 'straight-4').choose(CHARGE);
    expect(caught(table)).toEqual([]);
    expect(caught(table.decline())).toEqual(['edge', 'over']);
    expect([table.ship('edge').shields, table.ship('over').faceDown, table.view().bombs]).toEqual([1, 1, []]);
  });

  it('go off though the bomber has fled, and remove what they destroy before Combat', () => {
    const table = openTable()
      .add('a', 'bountyhunter', { at: [1700, 300, 0], upgrades: [CHARGE] })
      .add('tie', TIE, { at: [1560, 300, 0], faceDown: 2 });
    expect(fly(table, 'straight-4').choose(CHARGE).eventsOf('destroyed')).toMatchObject([
      { ship: 'a', cause: 'fled' },
      { ship: 'tie' },
    ]);
  });

  it('XW-31: cannot be dropped by an ionised ship', () => {
    expect(solo({ pilot: 'bountyhunter', upgrades: [CHARGE], ion: 2 }).activate({}).decision.kind).toBe('action');
  });
});

describe('Proximity Mines', () => {
  it('are dropped as an action and stay, or may be kept', () => {
    const table = fly(bomber(MINE), 'straight-1').choose(MINE);
    expect([table.view().bombs, table.ship('a').upgrades]).toEqual([
      [{ card: MINE, owner: 'a', pose: near(708, 300, 0) }],
      [],
    ]);
    expect(fly(bomber(MINE), 'straight-1').decline().ship('a').upgrades).toEqual([MINE]);
  });

  it('go off at once under a ship, and under several the dropper picks one', () => {
    const one = fly(bomber(MINE).add('x', X_WING, { at: [828, 300, 0] }), 'straight-4').dice({ red: faces(blanks(3)) });
    expect(caught(one.choose(MINE))).toEqual(['x']);
    const table = openTable().add('a', 'bountyhunter', { at: [600, 300, 0], upgrades: [MINE] });
    table
      .add('x', X_WING, { at: [728, 270, 0] })
      .add('y', Y_WING, { at: [728, 330, 0] })
      .dice({ red: faces('hit hit blank') });
    expect(fly(table, 'straight-4').choose(MINE).options).toEqual(['mine:x', 'mine:y']);
    expect([caught(table.choose('mine:y')), table.ship('y').shields, table.view().bombs]).toEqual([['y'], 1, []]);
  });

  it('deal the hits and crits of 3 dice to a ship whose template crosses them, which keeps its action', () => {
    const table = fly(
      mined(solo({ pilot: Y_WING, shields: 0 }), 790, 341).deck('rebels', 'directhit', 'damagedengine'),
      'straight-3',
    );
    expect(table.ship('a')).toMatchObject({ faceDown: 1, faceUp: [{ card: 'damagedengine' }] });
    expect([table.decision.kind, table.view().bombs]).toEqual(['action', []]);
  });

  it('are missed by a template that passes just clear, though the base swept over them', () => {
    expect(caught(fly(mined(solo(X_WING), 790, 342.1), 'straight-4'))).toEqual([]);
  });

  it('follow a curved template', () => {
    // A left turn 3 curves about (720, 390), and its outer edge is 100 from there.
    const at = (radius: number) =>
      caught(
        fly(mined(solo(X_WING), 720 + radius * Math.SQRT1_2, 390 - radius * Math.SQRT1_2, blanks(3)), 'turn-left-3'),
      );
    expect([at(131.9), at(132.1)]).toEqual([['a'], []]);
  });

  it('XW-38: are not set off by the part of a template beyond a bump', () => {
    const table = mined(solo(X_WING), 845, 341.5)
      .add('wall', TIE, { at: [870, 270, 0] })
      .add('next', TIE, { at: [830, 270, 0] })
      .add('last', TIE, { at: [910, 270, 0] });
    expect([fly(table, 'straight-4').ship('a').pose.x, caught(table)]).toEqual([expect.closeTo(790, 1), []]);
  });

  it('all go off under one move', () => {
    const table = mined(mined(solo('hansolo'), 790, 300, 'hit blank blank'), 900, 300, 'hit hit blank');
    expect([fly(table, 'straight-4').ship('a').shields, table.view().bombs]).toEqual([2, []]);
  });

  it('are rolled before R2-D2 regains a shield', () => {
    const table = fly(mined(solo({ pilot: X_WING, upgrades: ['r2d2'] }), 790, 300, 'hit blank blank'), 'straight-1');
    expect(table.choose('r2d2').ship('a').shields).toBe(2);
  });

  it('end the activation of a ship that they destroy', () => {
    const table = fly(mined(solo(TIE), 790, 300, 'hit hit hit'), 'straight-2');
    expect([table.ship('a').area, table.phase]).toEqual(['destroyed', 'combat']);
  });

  it.each([
    ['boost:straight', 940, 300],
    ['barrel-roll:left:level', 820, 425],
  ])('are set off by %s, at (%i, %i)', (action, x, y) => {
    const table = mined(solo('alphasquadronpilot'), x, y, blanks(3));
    expect(caught(fly(table, 'straight-2'))).toEqual([]);
    expect(caught(table.choose(action))).toEqual(['a']);
  });

  it('RU-32: leave the trench alone, and go off under a ship that exits or is ejected', () => {
    const inTrench = () => mined(openTable().add('a', Y_WING, { at: '2RM' }), 750, 450, 'hit blank blank');
    expect([caught(fly(inTrench(), 'straight')), caught(fly(inTrench(), 'exit'))]).toEqual([[], ['a']]);
    const table = mined(
      openTable().add('a', TIE, { at: '2IL' }).add('d', Y_WING, { at: '2RM', shields: 0 }),
      750,
      450,
      '',
    );
    expect(shoot(table, 'hit blank hit hit blank', 'blank').ship('d')).toMatchObject({ area: 'surface', faceDown: 3 });
  });

  it('go off under the struck ship of a crash alone, if both land on one', () => {
    const table = mined(
      openTable().add('a', Y_WING, { at: '2RM' }).add('b', Y_WING, { at: '3RM' }),
      930,
      450,
      blanks(3),
    );
    expect(caught(fly(table, 'straight'))).toEqual(['b']);
  });

  it('go off under a ship that is deployed on them', () => {
    const table = mined(
      openTable().add('a', TIE, { at: [700, 300, 0], area: 'destroyed', pose: null }),
      1700,
      300,
      'hit blank blank',
    );
    table.begin('deployment').choose('place', { placements: [{ ship: 'a', pose: { x: 1700, y: 300, heading: 180 } }] });
    expect(table.ship('a').faceDown).toBe(1);
  });

  it('are warned of in a formation that would land on one', () => {
    const table = mined(openTable().add('a', TIE, { at: [0, 0, 0], area: 'destroyed', pose: null }), 1680, 450);
    expect(table.begin('deployment').decision.options.map(({ warning }) => warning?.reason)).toEqual([
      'a would set off a mine.',
      undefined,
      undefined,
    ]);
  });

  it('TR-9: keep a ship that they destroy as it arrives out until the next round', () => {
    const table = mined(
      openTable().add('a', TIE, { at: [0, 0, 0], area: 'reserve', pose: null }),
      1700,
      300,
      'hit hit hit',
    );
    table.begin('deployment').choose('place', { placements: [{ ship: 'a', pose: { x: 1700, y: 300, heading: 180 } }] });
    expect([table.ship('a').area, table.phase]).toEqual(['destroyed', 'planning']);
  });

  it('XW-36: cost Vader his second action if they injure him', () => {
    const table = mined(solo('darthvader'), 820, 425, 'crit blank blank').deck('imperials', 'injuredpilot');
    table.play.table.ships.at(-1).shields = 0;
    expect(fly(table, 'straight-2').choose('barrel-roll:left:level').phase).toBe('combat');
  });

  it('RU-34: are not set off by a turret', () => {
    const table = scenario({ turrets: true })
      .add('a', 'bountyhunter', { at: [912, 250, 0], upgrades: [MINE] })
      .add('x', X_WING, { at: [1300, 250, 0] });
    expect(fly(table, 'straight-3').choose(MINE).view().bombs).toMatchObject([{ pose: near(1000, 250, 0) }]);
  });
});
