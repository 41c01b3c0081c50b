import { describe, expect, it } from 'vitest';
import { scenario } from '../../testing/scenario';
import {
  TIE,
  TORPEDO,
  VADER,
  X_WING,
  Y_WING,
  blanks,
  faces,
  near,
  roll,
  shots,
  warningOn,
} from '../../testing/shorthand';
import {
  actionsOffered,
  cardsDeclined,
  cardsUsed,
  duel,
  finishRound,
  fly,
  openTable,
  shoot,
  showing,
  solo,
  takeAim,
} from '../../testing/tables';

const GREEN = 'greensquadronpilot';
const BLACK = 'blacksquadronpilot';
const inTrench = (pilot: string, upgrade: string) =>
  fly(openTable().add('a', pilot, { at: '2RM', upgrades: [upgrade] }), 'straight');

describe('Daredevil', () => {
  const daring = (pilot: string, kit = {}) => solo({ pilot, upgrades: ['daredevil'], ...kit });

  it('flies a 1-turn for 1 stress, unharmed with boost on the bar, and is optional', () => {
    expect(fly(daring(GREEN), 'straight-2').choose('daredevil:left').ship('a')).toMatchObject({
      pose: near(875, 355, 90),
      shields: 2,
      tokens: { stress: 1 },
    });
    expect(fly(daring(GREEN), 'straight-2').decline().ship('a').tokens.stress).toBe(0);
  });

  it('otherwise suffers 2 attack dice', () => {
    const table = fly(daring('wedgeantilles'), 'straight-2').dice({ red: faces('crit focus') });
    expect(table.choose('daredevil:right').ship('a').shields).toBe(1);
  });

  it('is a real manoeuvre: it bumps, and a Stunned Pilot suffers', () => {
    const table = fly(
      daring(GREEN, { faceUp: ['stunnedpilot'] }).add('wall', TIE, { at: [875, 375, 0] }),
      'straight-2',
    );
    expect(warningOn(table, 'daredevil:left')).toMatch(/bump into wall/);
    expect(table.choose('daredevil:left').ship('a')).toMatchObject({ touching: ['wall'], shields: 1 });
  });

  it('stays white with a Damaged Engine', () => {
    expect(
      fly(daring(GREEN, { faceUp: ['damagedengine'] }), 'straight-2')
        .choose('daredevil:left')
        .ship('a').tokens.stress,
    ).toBe(1);
  });

  it('can leave the table, and then rolls nothing', () => {
    const table = fly(
      openTable().add('a', 'wedgeantilles', { at: [700, 40, 0], upgrades: ['daredevil'] }),
      'straight-2',
    );
    expect(warningOn(table, 'daredevil:right')).toMatch(/off the table/);
    expect(table.choose('daredevil:right').ship('a').area).toBe('destroyed');
  });

  it('RU-22: is barred in the trench', () => {
    expect(inTrench(GREEN, 'daredevil').whyNot('daredevil')).toMatch(/trench/);
  });
});

describe('Deadeye', () => {
  const aiming = (weapon: string, kit = {}) =>
    duel({ pilot: VADER, upgrades: ['deadeye', weapon], focus: 1, ...kit }, Y_WING);
  const CONCUSSION = 'concussionmissiles';

  it('lets a focus stand in for the lock, and spends it', () => {
    const table = takeAim(aiming(CONCUSSION))
      .dice(roll('hit hit focus focus', 'blank'))
      .choose(`${CONCUSSION}:d:focus`);
    expect([table.ship('a').tokens.focus, cardsUsed(table)]).toEqual([0, ['deadeye']]);
    expect(takeAim(aiming(CONCUSSION, { focus: 0 })).whyNot(`${CONCUSSION}:d`)).toMatch(/needs a lock/);
  });

  it('with both, may pay with either and use the other on the dice', () => {
    const paying = (id: string) =>
      takeAim(aiming(CONCUSSION, { locks: ['d'] }))
        .dice(roll('hit hit hit focus', 'blank'))
        .choose(id).options[0];
    expect([paying(`${CONCUSSION}:d`), paying(`${CONCUSSION}:d:focus`)]).toEqual(['focus', 'lock:blank-focus']);
  });

  it('spends nothing for Homing Missiles', () => {
    const table = takeAim(aiming('homingmissiles'))
      .dice(roll(blanks(4), 'blank'))
      .choose('homingmissiles:d:focus');
    expect(table.ship('a').tokens.focus).toBe(1);
  });

  it('is not forced on a ship by Biggs, when the missile is locked on another', () => {
    const table = takeAim(aiming(CONCUSSION, { locks: ['d'] }).add('biggs', 'biggsdarklighter', { at: [890, 360, 0] }));
    expect(Object.keys(shots(table))).toEqual([`${CONCUSSION}:d`, 'primary:biggs', `${CONCUSSION}:biggs:focus`]);
  });

  it('TR-40: keeps the lock to reroll mere hits at the port, which is never passed up as routine', () => {
    const kit = { upgrades: ['deadeye', TORPEDO], locks: ['port'], focus: 1, stayOnTarget: 1 };
    const table = takeAim(openTable().add('a', 'lukeskywalker', { at: '6RM', ...kit }));
    table.dice(roll('hit hit crit blank', blanks(3))).choose(`${TORPEDO}:port:focus`);
    expect(table.decision.routine).toBeUndefined();
    expect(table.choose('lock:blank-focus-hit').now.result?.winner).toBe('rebels');
  });

  it('RU-35: fires at the port with a focus, so focusing there brings no warning', () => {
    const table = fly(openTable().add('a', 'lukeskywalker', { at: '5RM', upgrades: ['deadeye', TORPEDO] }), 'straight');
    expect([warningOn(table, 'focus'), warningOn(table, 'stay-on-target')]).toEqual([
      undefined,
      expect.stringContaining('cannot fire'),
    ]);
    table
      .choose('focus')
      .dice(roll('crit', blanks(3)))
      .choose(`${TORPEDO}:port:focus`);
    expect(table.now.result?.winner).toBe('rebels');
  });
});

describe('Elusiveness', () => {
  const attacked = (stress = 0) =>
    shoot(
      duel({ pilot: X_WING, locks: ['d'] }, { pilot: BLACK, upgrades: ['elusiveness'], stress }),
      'hit crit blank blank hit',
      blanks(3),
    );

  it('may take a stress to have one die rerolled, which then cannot be rerolled again', () => {
    const table = attacked();
    expect([table.decision.ship, table.options[0]]).toEqual(['d', 'elusiveness:crit']);
    expect(table.choose('elusiveness:crit').ship('d').tokens.stress).toBe(1);
    expect(showing(table.choose('lock:blank'), 'red')).toBe('hit blank hit');
  });

  it('may be declined, and is not offered when stressed', () => {
    expect([attacked().decline().ship('d').tokens.stress, attacked(1).decision.ship]).toEqual([0, 'a']);
  });
});

describe('Expose', () => {
  const exposed = () =>
    fly(duel({ pilot: VADER, upgrades: ['expose', 'clustermissiles'], locks: ['d'] }, Y_WING, 3), 'straight-2');

  it('trades 1 agility for 1 primary attack until the round ends, if taken', () => {
    const table = exposed().choose('expose').decline();
    expect([table.ship('a').agility, shots(table)]).toEqual([
      2,
      { 'primary:d': 'range 2: 3 v 1', 'clustermissiles:d': 'range 2: 3 v 1' },
    ]);
    expect(finishRound(table).ship('a')).toMatchObject({ attack: 2, agility: 3 });
    expect(exposed().decline().ship('a')).toMatchObject({ attack: 2, agility: 3 });
  });
});

describe('Push the Limit', () => {
  const pushing = (pilot: string, ...others: string[]) =>
    fly(solo({ pilot, upgrades: ['pushthelimit', ...others] }), 'straight-2');

  it('after an action, allows another from the action bar, and then gives a stress', () => {
    const table = pushing('wedgeantilles', 'r2f2', 'engineupgrade').choose('focus');
    expect(actionsOffered(table)).toEqual(['boost', 'decline']);
    expect([table.choose('boost:left').ship('a').tokens.stress, table.phase]).toEqual([1, 'combat']);
  });

  it('may be declined, at no cost', () => {
    const table = pushing(GREEN).choose('focus').decline();
    expect([table.ship('a').tokens.stress, cardsDeclined(table)]).toEqual([0, ['pushthelimit']]);
  });

  it('works once a round, even for Tycho', () => {
    expect(pushing('tychocelchu').choose('focus').choose('evade').phase).toBe('combat');
  });

  it('costs Vader his second action if used after the first, and gives a third if saved', () => {
    expect(pushing(VADER).choose('focus').choose('evade').phase).toBe('combat');
    expect(
      pushing(VADER).choose('focus').decline().choose('evade').choose('barrel-roll:left:level').ship('a').actionsTaken,
    ).toHaveLength(3);
  });

  it('follows a free action too', () => {
    const table = shoot(duel({ pilot: 'turrphennir', upgrades: ['pushthelimit'] }, Y_WING), blanks(3), 'blank').choose(
      'boost:left',
    );
    expect(table.choose('evade').ship('a').tokens).toMatchObject({ evade: 1, stress: 1 });
  });

  it('at the port, warns of passing up the lock, and not of stress', () => {
    const table = fly(
      openTable().add('a', 'lukeskywalker', { at: '5RM', upgrades: ['pushthelimit', TORPEDO] }),
      'straight',
    );
    table.choose('stay-on-target');
    expect([warningOn(table, 'lock:port'), warningOn(table, 'decline')]).toEqual([
      undefined,
      expect.stringContaining('cannot fire'),
    ]);
  });

  it('RU-29: never gives Stay on Target, and warns of stress in the trench', () => {
    expect(actionsOffered(inTrench(GREEN, 'pushthelimit').choose('focus'))).toEqual(['decline', 'evade']);
    expect(warningOn(inTrench(GREEN, 'pushthelimit').choose('stay-on-target'), 'focus')).toMatch(/sheds stress/);
  });
});

describe('Swarm Tactics', () => {
  const swarm = () =>
    openTable()
      .add('b', BLACK, { at: [700, 400, 0], upgrades: ['swarmtactics'] })
      .add('a', 'howlrunner', { at: [700, 300, 0], upgrades: ['swarmtactics'] })
      .add('c', TIE, { at: [700, 500, 0] })
      .add('x', 'wedgeantilles', { at: [900, 300, 180] });

  it('lends skill to a friend at range 1, which can pass it on, for that phase', () => {
    const table = swarm().fight('picket').choose('swarmtactics:b').choose('swarmtactics:c');
    expect(['b', 'c'].map((id) => table.ship(id).skill)).toEqual([8, 8]);
    expect(finishRound(table).ship('c').skill).toBe(1);
  });

  it('may be declined', () => {
    expect(swarm().fight('picket').decline().decline().ship('b').skill).toBe(4);
  });

  it('RU-34: lets a surface turret fire early', () => {
    const table = scenario({ turrets: true })
      .add('a', 'howlrunner', { at: [500, 180, 180], upgrades: ['swarmtactics'] })
      .add('x', X_WING, { at: [680, 200, 180] });
    expect(table.fight('turret-b', 'x').choose('swarmtactics:turret-b').decision.ship).toBe('turret-b');
  });

  it('RU-25: in the trench reaches the zone, but not its turret', () => {
    const table = scenario({ turrets: true })
      .add('a', 'howlrunner', { at: '2IL', upgrades: ['swarmtactics'] })
      .add('b', TIE, { at: '2IR' })
      .add('c', TIE, { at: '3IL' });
    expect(table.fight().options).toEqual(['swarmtactics:b', 'decline']);
  });
});

describe('Veteran Instincts', () => {
  const skillWith = (...faceUp: string[]) =>
    solo({ pilot: 'wedgeantilles', upgrades: ['veteraninstincts'], faceUp })
      .begin('planning')
      .ship('a').skill;

  it('adds 2 to skill, until an Injured Pilot or a Damaged Cockpit', () => {
    expect([skillWith(), skillWith('injuredpilot'), skillWith('damagedcockpit')]).toEqual([11, 9, 0]);
  });
});
