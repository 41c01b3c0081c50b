// RU-53: play never stops for an offer that can have no use, and always stops for one that can.
import { describe, expect, it } from 'vitest';
import { trenchRun } from '..';
import { scenario, type Scenario, type ShipSpec } from '../testing/scenario';
import { FALCON, ION_TURRET, TIE, VADER, X_WING, Y_WING, lockable, roll } from '../testing/shorthand';
import { cardsDeclined, duel, fly, openTable, shoot, type Entrant } from '../testing/tables';
import { triggers, type Frame } from './frames';

const NEVER_SPENT = 'Turrets cannot be attacked, so this lock can never be spent.';
const routineOf = (table: Scenario) => table.decision.routine?.option;

/** After a straight 1, `a` is at (380, 100) with only a turret in range. */
const besideTurret = (pilot: string, kit: Partial<ShipSpec> = {}) =>
  openTable({ turrets: true }).add('a', pilot, { at: [300, 100, 0], ...kit });

describe('a lock that can never be spent', () => {
  it('is not offered on a turret', () => {
    const table = fly(besideTurret(X_WING), 'straight-1');
    expect([lockable(table), table.whyNot('lock')]).toEqual([[], NEVER_SPENT]);
  });

  it('is not offered on the port to a ship with no torpedo', () => {
    const table = scenario().add('x', X_WING, { at: '5RM' }).activate({ x: 'straight' });
    expect([lockable(table), table.whyNot('lock')]).toEqual([[], 'With no torpedo, this lock can never be spent.']);
  });

  const withDutch = (friend: Partial<ShipSpec> = {}, tie: ShipSpec['at'] = [380, 40, 0]) =>
    besideTurret('dutchvander')
      .add('friend', X_WING, { at: [380, 330, 0], ...friend })
      .add('tie', TIE, { at: tie });

  it('does not stop play for Dutch', () => {
    const table = fly(withDutch({}, [700, 30, 0]), 'straight-1').choose('lock:tie');
    expect([table.phase, cardsDeclined(table)]).toEqual(['combat', []]);
  });

  it('does not stop play for Dutch when the friend holds the only lock worth having', () => {
    expect(fly(withDutch({ locks: ['tie'] }), 'straight-1').choose('lock:tie').phase).toBe('combat');
  });

  it("is left out of the friend's choice", () => {
    const table = fly(withDutch(), 'straight-1').choose('lock:tie').choose('dutchvander:friend');
    expect(lockable(table)).toEqual(['tie']);
  });

  it('is offered to Dutch while it would earn a friend a real one', () => {
    const table = fly(withDutch({}, [380, 600, 0]), 'straight-1').choose('lock:turret-b');
    expect(table.choose('dutchvander:friend').choose('lock:tie').ship('friend').locks).toEqual(['tie']);
    expect(lockable(fly(besideTurret('dutchvander'), 'straight-1'))).toEqual([]);
  });

  it('does not stop play for a Weapons Engineer', () => {
    const table = besideTurret(FALCON, { upgrades: ['weaponsengineer'] }).add('tie', TIE, { at: [100, 100, 0] });
    expect(fly(table, 'straight-1').choose('lock:tie').phase).toBe('combat');
  });

  it('does not stop play for Push the Limit', () => {
    const table = fly(besideTurret('wedgeantilles', { upgrades: ['pushthelimit'] }), 'straight-1').choose('focus');
    expect([table.phase, cardsDeclined(table)]).toEqual(['combat', []]);
  });

  const spent = { at: [420, 20, 0], actionsTaken: ['focus'] } satisfies ShipSpec;

  it('does not stop play for Lando', () => {
    const table = fly(besideTurret('landocalrissian').add('friend', X_WING, spent), 'straight-1');
    expect(table.decision).toMatchObject({ kind: 'action', ship: 'a' });
  });

  it('is no action for Squad Leader to give', () => {
    const table = besideTurret('wedgeantilles', { upgrades: ['squadleader'] }).add('friend', X_WING, spent);
    expect(fly(table, 'straight-1').whyNot('squadleader:friend')).toBe('friend has no action left to take.');
  });
});

describe('a game that was saved at an offer with no use', () => {
  const friend = (table: Scenario) => table.add('friend', X_WING, { at: [300, 170, 0], actionsTaken: ['focus'] });

  it.each<[string, string, string[], Frame]>([
    ['Dutch', 'dutchvander', [], triggers({ name: 'lockGained', ship: 'a' })],
    ["Dutch's friend", 'dutchvander', [], { type: 'pickLock', ship: 'friend', card: 'dutchvander' }],
    [
      'Lando',
      'landocalrissian',
      [],
      triggers({ name: 'afterManeuver', ship: 'a', difficulty: 'green', bumped: false }),
    ],
    [
      'a Weapons Engineer',
      FALCON,
      ['weaponsengineer'],
      { type: 'pickSecondLock', ship: 'a', card: 'weaponsengineer', first: 'decoy' },
    ],
    [
      'Push the Limit',
      'wedgeantilles',
      ['pushthelimit'],
      { type: 'pickAction', ship: 'a', free: true, left: 1, among: ['lock'], card: 'pushthelimit' },
    ],
  ])('from %s can be declined', (_, pilot, upgrades, frame) => {
    const { state } = friend(besideTurret(pilot, { upgrades })).fight('picket');
    const saved = { ...state, context: { ...state.context, stack: [frame, ...state.context.stack] } };
    expect(trenchRun.decisions(saved).map(({ options }) => options.map(({ id }) => id))).toEqual([['decline']]);
  });
});

describe('an ability is declined by routine', () => {
  const swarm = (enemy: ShipSpec['at'], more: Partial<ShipSpec> = {}) =>
    scenario()
      .add('a', 'howlrunner', { at: [1700, 300, 180], upgrades: ['swarmtactics'] })
      .add('b', 'blacksquadronpilot', { at: [1700, 380, 180], ...more })
      .add('x', X_WING, { at: enemy })
      .fight('a', 'b', 'x');

  it.each<[string, ShipSpec['at'], string | undefined]>([
    ['out of range', [1200, 380, 0], 'decline'],
    ['far up the trench', '1RM', 'decline'],
    ['in range', [1450, 380, 0], undefined],
    ['in the trench nearby, where it could be ejected', '6RM', undefined],
  ])('for Swarm Tactics only with no enemy to fight: %s', (_, enemy, routine) => {
    expect(routineOf(swarm(enemy))).toBe(routine);
  });

  it('not for Swarm Tactics that could be passed on', () => {
    expect(routineOf(swarm([1200, 380, 0], { upgrades: ['swarmtactics'] }))).toBeUndefined();
  });

  it('for Garven, when no friend will roll again', () => {
    const garven = (red: string, ...yetToFire: string[]) =>
      duel({ pilot: 'garvendreis', focus: 1 }, TIE)
        .add('friend', Y_WING, { at: [700, 380, 0] })
        .fight('a', 'picket', ...yetToFire)
        .attack('d', roll(red, 'blank blank blank'));
    expect(routineOf(garven('focus blank blank').choose('focus'))).toBe('decline');
    expect(routineOf(garven('hit blank blank'))).toBe('decline');
    for (const ship of ['friend', 'd']) {
      expect(routineOf(garven('focus blank blank', ship).choose('focus'))).toBeUndefined();
      expect(routineOf(garven('hit blank blank', ship))).toBeUndefined();
    }
  });

  it('for Dutch with R5-K6, when no friend could take a lock', () => {
    const dutch = () => duel({ pilot: 'dutchvander', upgrades: ['r5k6'], locks: ['d'] }, TIE);
    expect(routineOf(shoot(dutch(), 'hit hit', ''))).toBe('decline');
    expect(routineOf(shoot(dutch().add('friend', X_WING, { at: [700, 380, 0] }), 'hit hit', ''))).toBeUndefined();
  });

  it('for Seismic Charges that no enemy could reach', () => {
    const bomber = (x: number) =>
      scenario()
        .add('a', 'bountyhunter', { at: [1600, 300, 180], upgrades: ['seismiccharges'] })
        .add('x', X_WING, { at: [x, 300, 0] })
        .activate({ a: 'straight-1', x: 'straight-1' });
    expect(routineOf(bomber(500))).toBe('decline');
    expect(bomber(1300).decision).toMatchObject({ kind: 'ability', routine: undefined });
  });

  it('for Draw Their Fire, when the friend is lost anyway', () => {
    const escorted = (faceDown: number) =>
      duel(VADER, { pilot: X_WING, shields: 0, faceDown }).add('han', FALCON, {
        at: [890, 400, 0],
        upgrades: ['drawtheirfire'],
      });
    expect(routineOf(shoot(escorted(2), 'hit crit', 'blank blank'))).toBe('decline');
    expect(routineOf(shoot(escorted(1), 'hit crit', 'blank blank'))).toBeUndefined();
  });

  it('for Chewbacca aboard a ship that is already destroyed', () => {
    const falcon = { pilot: 'landocalrissian', upgrades: ['chewbaccacrew'], shields: 0, faceDown: 7 };
    const table = shoot(duel(VADER, falcon), 'hit hit', 'blank');
    expect(routineOf(table)).toBeUndefined();
    expect(routineOf(table.decline())).toBe('decline');
  });

  it.each([
    [9, undefined],
    [10, 'decline'],
  ])('for an R5 Astromech only in the last round: round %i', (round, routine) => {
    const kit = { upgrades: ['r5astromech'], faceUp: ['damagedengine', 'consolefire'] };
    const table = scenario({ round }).add('a', X_WING, { at: [700, 300, 0], ...kit });
    expect(routineOf(table.begin('end'))).toBe(routine);
  });
});

describe('a pick for a ship that is lost either way is made by routine', () => {
  it.each([
    [4, 'deal:consolefire'],
    [3, undefined],
  ])('by Maarek, with %i damage cards on a Y-wing', (faceDown, routine) => {
    const table = duel('maarekstele', { pilot: Y_WING, shields: 0, faceDown });
    table.deck('rebels', 'consolefire', 'damagedengine', 'injuredpilot');
    expect(routineOf(shoot(table, 'crit blank', 'blank'))).toBe(routine);
  });

  it.each([
    [4, `discard:${ION_TURRET}`],
    [3, undefined],
  ])('after a Munitions Failure, with %i damage cards on a Y-wing', (faceDown, routine) => {
    const table = duel(VADER, { pilot: Y_WING, shields: 0, faceDown, upgrades: [ION_TURRET, 'protontorpedoes'] });
    expect(routineOf(shoot(table.deck('rebels', 'munitionsfailure'), 'crit blank', 'blank'))).toBe(routine);
  });
});

describe('dice that cannot change the result', () => {
  const ionic = { pilot: Y_WING, upgrades: [ION_TURRET] };
  const elusive = { pilot: 'blacksquadronpilot', upgrades: ['elusiveness'] };
  const hulk = { pilot: 'bountyhunter', shields: 0, faceDown: 5 };
  const crippled = { pilot: TIE, faceDown: 2, evade: 1 };

  it.each<[string, Entrant, Entrant, string, string, string | undefined]>([
    [
      'keep an evade that stops no ion',
      ionic,
      { pilot: TIE, evade: 1 },
      'hit hit blank',
      'blank blank blank',
      'decline',
    ],
    ['ask for one that does', ionic, { pilot: TIE, evade: 1 }, 'hit hit blank', 'evade blank blank', undefined],
    [
      'keep a focus when the ion is sure',
      { pilot: 'bountyhunter', upgrades: ['ioncannon'], focus: 1 },
      Y_WING,
      'hit hit focus',
      '',
      'decline',
    ],
  ])('%s', (_, attacker, defender, red, green, routine) => {
    const weapon = typeof attacker === 'string' ? 'primary' : attacker.upgrades![0];
    expect(routineOf(shoot(duel(attacker, defender), red, green, weapon))).toBe(routine);
  });

  it.each<[string, Entrant, Entrant, string, string, string | undefined]>([
    ['spend the tokens of a ship that is lost anyway', X_WING, crippled, 'hit hit blank', 'blank blank blank', 'evade'],
    ['ask if they could save it', X_WING, crippled, 'hit blank blank', 'blank blank blank', undefined],
    [
      'ask if it will still fire',
      X_WING,
      { ...crippled, pilot: 'blacksquadronpilot' },
      'hit crit crit',
      'blank blank blank',
      undefined,
    ],
    ['keep a focus when the kill is sure', { pilot: 'wedgeantilles', focus: 1 }, hulk, 'hit hit focus', '', 'decline'],
    [
      'ask if an evade could stop it',
      { pilot: 'wedgeantilles', focus: 1 },
      { ...hulk, evade: 1 },
      'hit hit focus',
      '',
      undefined,
    ],
    ['force no reroll of a sure miss', X_WING, elusive, 'blank blank focus', '', 'decline'],
    ['ask if a focus could mend the miss', { pilot: X_WING, focus: 1 }, elusive, 'blank blank focus', '', undefined],
    [
      'ask if the stress is worth having',
      X_WING,
      { ...elusive, pilot: 'soontirfel' },
      'blank blank blank',
      '',
      undefined,
    ],
  ])('%s', (_, attacker, defender, red, green, routine) => {
    const table = duel(attacker, defender).fight('a', 'd', 'picket');
    if (table.decision.ship === 'd') table.decline();
    expect(table.attack('d', roll(red, green)).decision).toMatchObject({ kind: 'dice' });
    expect(routineOf(table)).toBe(routine);
  });
});
