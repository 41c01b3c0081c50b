import { describe, expect, it } from 'vitest';
import { scenario } from '../../testing/scenario';
import { TIE, TORPEDO, VADER, X_WING, Y_WING, blanks, roll, shots } from '../../testing/shorthand';
import { cardsDeclined, cardsUsed, duel, openTable, shoot, showing, takeAim } from '../../testing/tables';

const MISSILES = ['assaultmissiles', 'clustermissiles', 'concussionmissiles', 'homingmissiles'];
const [ASSAULT, CLUSTER, CONCUSSION, HOMING] = MISSILES;
const A_WING = 'prototypepilot';
const armed = (missile: string, kit = {}) => ({ pilot: VADER, upgrades: [missile], locks: ['d'], ...kit });

describe.each(MISSILES)('%s', (missile) => {
  it('needs a lock on the target, and is kept if not fired', () => {
    expect(takeAim(duel(armed(missile, { locks: [] }), Y_WING)).whyNot(`${missile}:d`)).toMatch(/needs a lock/);
    expect(
      takeAim(duel(armed(missile), Y_WING))
        .decline()
        .ship('a').upgrades,
    ).toEqual([missile]);
  });

  it('is discarded when fired, and the lock is spent unless it homes', () => {
    const ship = shoot(duel(armed(missile), Y_WING), 'hit hit focus focus focus focus', blanks(2), missile).ship('a');
    expect(ship).toMatchObject({ upgrades: [], locks: missile === HOMING ? ['d'] : [] });
  });

  it('TR-46: cannot be fired at the port', () => {
    const table = takeAim(openTable().add('a', A_WING, { at: '6RM', upgrades: [missile, TORPEDO], locks: ['port'] }));
    expect(table.whyNot(`${missile}:port`)).toMatch(/all but proton torpedoes/);
  });
});

describe('Assault Missiles', () => {
  const crowd = () =>
    duel(armed(ASSAULT), Y_WING)
      .add('near', X_WING, { at: [890, 430, 0] })
      .add('friend', TIE, { at: [1000, 300, 0] })
      .add('far', X_WING, { at: [890, 150, 0] });
  const losses = (table, ...ids) =>
    ids.map((id) => table.ship(id).maxShields - table.ship(id).shields + table.ship(id).damage);

  it("on a hit, do 1 damage to every other ship at range 1 of the target, in the attacker's order", () => {
    const table = shoot(crowd(), 'hit hit blank blank', 'blank', ASSAULT);
    expect([table.decision.seat, table.options]).toEqual([table.ship('a').seat, ['near', 'friend']]);
    expect(losses(table.choose('friend'), 'd', 'near', 'friend', 'far', 'a')).toEqual([2, 1, 1, 0, 0]);
  });

  it('do nothing on a miss', () => {
    expect(losses(shoot(crowd(), 'hit blank blank blank', 'evade', ASSAULT), 'd', 'near', 'friend')).toEqual([0, 0, 0]);
  });

  it('do not count as a hit on a Stealth Device', () => {
    const table = duel(armed(ASSAULT), Y_WING).add('near', X_WING, { at: [890, 430, 0], upgrades: ['stealthdevice'] });
    expect(shoot(table, 'hit blank blank blank', 'blank', ASSAULT).ship('near')).toMatchObject({
      shields: 1,
      upgrades: ['stealthdevice'],
    });
  });

  it('RU-34: do not harm a turret', () => {
    const table = scenario({ turrets: true })
      .add('a', VADER, { at: [700, 180, 0], upgrades: [ASSAULT], locks: ['d'] })
      .add('d', Y_WING, { at: [930, 200, 0] });
    table.fight('a', 'turret-d').attack('d', { weapon: ASSAULT, ...roll('hit blank blank blank', 'blank') });
    expect([table.eventsOf('cardDealt'), table.decision.ship]).toEqual([[], 'turret-d']);
  });

  const splash = (table, green = 'blank') => {
    shoot(table, 'hit blank blank blank', green, ASSAULT);
    while (table.decision.kind === 'order') table.choose(table.options[0]);
    return table;
  };

  it('TR-48: in the trench, splash the whole zone and the firer once, and nobody else', () => {
    const table = openTable()
      .add('a', VADER, { at: '2IL', upgrades: [ASSAULT], locks: ['d'] })
      .add('d', Y_WING, { at: '2RM' });
    table
      .add('tie', TIE, { at: '2IR' })
      .add('x', X_WING, { at: '2RR' })
      .add('ahead', X_WING, { at: '3RM' })
      .add('above', X_WING, { at: [750, 500, 0] });
    expect(losses(splash(table), 'a', 'tie', 'x', 'ahead', 'above')).toEqual([1, 1, 1, 0, 0]);
    expect(table.eventsOf('leftTrench')).toMatchObject([{ ship: 'tie', ejected: true }]);
  });

  it('RU-31: splash a Rebel firer in the zone behind, not its neighbours, and use the zone that the target was in', () => {
    const table = openTable()
      .add('a', A_WING, { at: '2RL', upgrades: [ASSAULT], locks: ['d'] })
      .add('d', TIE, { at: '3IM' });
    table.add('beside', X_WING, { at: '2RM' }).add('ahead', X_WING, { at: '3RM' });
    expect(losses(splash(table, blanks(3)), 'a', 'beside', 'ahead', 'd')).toEqual([1, 0, 1, 1]);
  });

  it('RU-31: spare a large ship that fires into the trench', () => {
    const table = openTable().add('a', 'bountyhunter', { at: [700, 450, 0], upgrades: [ASSAULT], locks: ['d'] });
    table.add('d', Y_WING, { at: '2RM' }).add('x', X_WING, { at: '2RR' });
    expect(losses(splash(table), 'a', 'x')).toEqual([0, 1]);
  });

  it('RU-27: reach a ship that drew off a crit, before it is ejected', () => {
    const table = openTable()
      .add('a', VADER, { at: '3IL', upgrades: [ASSAULT], locks: ['d'] })
      .add('d', Y_WING, { at: '3RM' });
    table
      .add('luke', 'lukeskywalker', { at: '3RR', shields: 0, upgrades: ['drawtheirfire'] })
      .deck('rebels', 'minorexplosion');
    shoot(table, 'hit crit blank blank blank', 'blank', ASSAULT).choose('drawtheirfire').choose('luke');
    expect(table.ship('luke')).toMatchObject({ damage: 2, area: 'surface' });
  });

  it('remove a firer that they destroy, with no last shot', () => {
    const table = openTable()
      .add('a', VADER, { at: '2IL', upgrades: [ASSAULT], locks: ['d'], shields: 0, faceDown: 2 })
      .add('d', Y_WING, { at: '2RM' });
    expect([splash(table).ship('a').area, table.eventsOf('doomed'), table.eventsOf('leftTrench')]).toEqual([
      'destroyed',
      [],
      [],
    ]);
  });
});

describe('Cluster Missiles', () => {
  it('attack twice, and a focus serves one roll', () => {
    const table = shoot(
      duel(armed(CLUSTER, { focus: 1 }), Y_WING),
      'focus hit blank focus hit blank',
      blanks(2),
      CLUSTER,
    );
    expect([table.choose('focus').ship('d').shields, table.decision.ship]).toEqual([0, 'picket']);
  });

  it('lose only the first roll to a Blinded Pilot', () => {
    const table = shoot(
      duel(armed(CLUSTER, { faceUp: ['blindedpilot'] }), Y_WING),
      'hit hit blank',
      blanks(2),
      CLUSTER,
    );
    expect([table.ship('d').shields, table.ship('a').faceUp]).toEqual([1, []]);
  });

  it('meet no Stealth Device in the second roll if the first hit', () => {
    const table = shoot(
      duel(armed(CLUSTER), { pilot: Y_WING, upgrades: ['stealthdevice'] }),
      `hit ${blanks(5)}`,
      blanks(3),
      CLUSTER,
    );
    expect(table.eventsOf('attackResolved').map(({ attack }) => attack.dice.green.length)).toEqual([2, 1]);
  });

  it('RU-27: lose the second roll if the first ejects the target', () => {
    const table = openTable()
      .add('a', VADER, { at: '2IM', upgrades: [CLUSTER], locks: ['d'] })
      .add('d', Y_WING, { at: '2RM', shields: 0 });
    expect(shoot(table, 'hit blank blank', 'blank', CLUSTER).eventsOf('attackResolved')).toHaveLength(1);
  });
});

describe('Concussion Missiles', () => {
  const fired = () => shoot(duel(armed(CONCUSSION), Y_WING), 'focus blank blank blank', 'blank', CONCUSSION);

  it('may turn one blank into a hit', () => {
    expect(showing(fired().choose(CONCUSSION), 'red')).toBe('focus hit blank blank');
    expect(cardsDeclined(fired().decline())).toEqual([CONCUSSION]);
  });
});

describe('Homing Missiles', () => {
  it('leave the lock for a reroll, and bar evade tokens but not focus', () => {
    const table = shoot(
      duel(armed(HOMING), { pilot: A_WING, evade: 1, focus: 1 }),
      'hit hit hit blank hit',
      'focus blank blank',
      HOMING,
    );
    table.choose('lock:blank');
    expect([table.options, table.whyNot('evade')]).toEqual([['focus', 'decline'], expect.stringContaining('Homing')]);
    expect(cardsUsed(table.decline())).toEqual([HOMING]);
  });
});

describe('Heavy Laser Cannon', () => {
  const CANNON = 'heavylasercannon';
  const gunship = { pilot: 'bountyhunter', upgrades: [CANNON], locks: ['d'] };

  it('turns the first crits into hits, keeps a rerolled crit, and is not discarded', () => {
    const table = shoot(duel(gunship, 'hansolo'), 'crit crit hit blank crit', 'blank', CANNON).choose('lock:blank');
    expect([showing(table, 'red'), table.ship('a').upgrades]).toEqual(['hit hit hit crit', [CANNON]]);
  });

  it('XW-30: does not reach range 1, and gives no bonus at range 3', () => {
    expect(shots(takeAim(duel(gunship, X_WING, 1)))).not.toHaveProperty([`${CANNON}:d`]);
    expect(shots(takeAim(duel(gunship, X_WING, 3)))[`${CANNON}:d`]).toBe('range 3: 4 v 2');
  });
});

describe('Ion Cannon', () => {
  const gunship = { pilot: 'bountyhunter', upgrades: ['ioncannon'] };

  it('does exactly 1 damage and 1 ion, with no crit', () => {
    const table = shoot(duel(gunship, { pilot: Y_WING, shields: 0 }, 3), 'crit crit hit', 'blank', 'ioncannon');
    expect(table.ship('d')).toMatchObject({ faceDown: 1, faceUp: [], tokens: { ion: 1 } });
  });

  it('XW-31: stops a large ship only with a second token', () => {
    const moveWith = (ion: number) =>
      openTable()
        .add('a', 'hansolo', { at: [700, 200, 0], ion })
        .activate({ a: 'straight-3' });
    expect([1, 2].map((ion) => [moveWith(ion).eventsOf('moved')[0].cause, moveWith(ion).ship('a').tokens.ion])).toEqual(
      [
        ['dial', 1],
        ['ion', 0],
      ],
    );
  });

  it('TR-51: gives stress to a ship that stays in the trench', () => {
    const table = openTable()
      .add('a', gunship.pilot, { at: [700, 450, 0], upgrades: gunship.upgrades })
      .add('d', Y_WING, { at: '2RM' });
    expect(shoot(table, 'hit blank blank', 'blank', 'ioncannon').ship('d').tokens).toMatchObject({ ion: 0, stress: 1 });
  });
});
