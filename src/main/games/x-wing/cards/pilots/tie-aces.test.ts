import { describe, expect, it } from 'vitest';
import { trenchRun } from '../..';
import { scenario } from '../../testing/scenario';
import { ION_TURRET, TIE, TORPEDO, X_WING, Y_WING, blanks, roll } from '../../testing/shorthand';
import {
  actionsOffered,
  cardsDeclined,
  cardsUsed,
  diceIn,
  duel,
  finishRound,
  fly,
  openTable,
  sequence,
  shoot,
  showing,
  solo,
  takeAim,
} from '../../testing/tables';

describe('Howlrunner', () => {
  const led = (y: number, red = 'blank focus hit', attacker = { pilot: TIE }, weapon = 'primary') =>
    shoot(duel(attacker, Y_WING).add('howl', 'howlrunner', { at: [700, y, 0] }), red, 'blank', weapon);

  it('lets a friend at range 1 reroll one die of its choice, once', () => {
    const table = led(400);
    expect(table.options).toEqual(['howlrunner:blank', 'howlrunner:focus', 'decline']);
    expect([showing(table.choose('howlrunner:focus'), 'red'), table.decision.ship]).toEqual(['blank hit', 'picket']);
    expect(table.events.map(({ text }) => text)).toContain("A used Howlrunner's ability: blank, hit.");
  });

  it('may be declined', () => {
    expect(cardsDeclined(led(400).decline())).toEqual(['howlrunner']);
  });

  it('does not help further off, herself, an enemy or a secondary weapon', () => {
    const tables = [
      led(450),
      shoot(duel('howlrunner', Y_WING), blanks(2), 'blank'),
      shoot(duel(X_WING, TIE).add('howl', 'howlrunner', { at: [700, 400, 0] }), blanks(3), blanks(3)),
      led(400, blanks(3), { pilot: 'bountyhunter', upgrades: ['ioncannon'] }, 'ioncannon'),
    ];
    expect(tables.map(({ decision }) => decision.ship)).toEqual(Array(4).fill('picket'));
  });

  it('RU-25: in the trench helps her whole zone, and no other', () => {
    const firing = (at: string) =>
      shoot(
        openTable().add('a', TIE, { at: '2IL' }).add('d', Y_WING, { at: '2RM' }).add('howl', 'howlrunner', { at }),
        blanks(2),
        'blank',
      );
    expect([firing('2IR').decision.ship, firing('3IL').decision.ship]).toEqual(['a', 'picket']);
  });

  it('TR-47: helps a surface turret', () => {
    const table = scenario({ turrets: true })
      .add('howl', 'howlrunner', { at: [500, 180, 0] })
      .add('d', Y_WING, { at: [680, 250, 0] });
    table.fight('turret-b').attack('d', roll('blank hit', 'blank')).choose('howlrunner:blank');
    expect(table.ship('d').shields).toBe(2);
  });

  it('TR-47: does not help a trench turret from over it', () => {
    const table = scenario({ turrets: true })
      .add('howl', 'howlrunner', { at: [700, 450, 0] })
      .add('d', Y_WING, { at: '2RM' });
    table.fight('zone-2-turret').attack('d', roll('blank', 'blank'));
    expect([sequence(table, 'attackResolved'), cardsDeclined(table)]).toEqual([['attackResolved'], []]);
  });
});

describe('Backstabber', () => {
  it('rolls his die against a turret ship from behind', () => {
    expect(diceIn(solo('backstabber').add('d', 'hansolo', { at: [900, 300, 0] })).red).toBe(3);
  });
});

describe('Dark Curse', () => {
  it('stops his attacker from spending a focus or a lock, and the log says so', () => {
    const table = shoot(duel({ pilot: X_WING, focus: 1, locks: ['d'] }, 'darkcurse'), 'focus focus blank', blanks(3));
    expect([table.decision.ship, cardsUsed(table)]).toEqual(['picket', ['darkcurse']]);
    expect(table.ship('a')).toMatchObject({ locks: ['d'], tokens: { focus: 1 } });
  });

  it.each(['hansolo', 'hortonsalm'])('stops the reroll of %s', (pilot) => {
    expect(shoot(duel(pilot, 'darkcurse'), blanks(3), blanks(3)).decision.ship).toBe('picket');
  });

  it("allows Deadeye's cost and a torpedo's change, and shows why the focus is barred", () => {
    const table = takeAim(duel({ pilot: 'wedgeantilles', focus: 2, upgrades: ['deadeye', TORPEDO] }, 'darkcurse'));
    table.dice(roll('focus focus blank blank', blanks(2))).choose(`${TORPEDO}:d:focus`);
    expect([table.options, table.whyNot('focus')]).toEqual([
      [TORPEDO, 'decline'],
      expect.stringContaining('Dark Curse'),
    ]);
  });

  it('spends his own focus as usual, and stops nothing when injured', () => {
    const table = shoot(
      duel({ pilot: X_WING, focus: 1 }, { pilot: 'darkcurse', faceUp: ['injuredpilot'] }),
      'focus blank blank',
      blanks(3),
    );
    expect(table.options).toContain('focus');
    expect(
      shoot(duel(X_WING, { pilot: 'darkcurse', focus: 1 }), 'hit blank blank', 'focus blank blank').options,
    ).toContain('focus');
  });
});

describe('Winged Gundark', () => {
  const gundark = (range: number, red: string, upgrades: string[] = []) =>
    shoot(duel('wingedgundark', { pilot: Y_WING, upgrades }, range), red, 'blank');

  it('may turn one hit into a crit at range 1 only', () => {
    expect(showing(gundark(1, 'hit hit blank').choose('wingedgundark'), 'red')).toBe('crit hit blank');
    expect(cardsDeclined(gundark(1, 'hit hit blank').decline())).toEqual(['wingedgundark']);
    expect(gundark(2, 'hit hit').decision.ship).toBe('picket');
  });

  it('does so as routine, unless the target could discard the crit', () => {
    expect(gundark(1, 'hit hit blank').decision.routine?.option).toBe('wingedgundark');
    expect(gundark(1, 'hit hit blank', ['determination']).decision.routine).toBeUndefined();
  });
});

describe('Night Beast', () => {
  it('after a green manoeuvre sheds his stress, may focus for free, and still has his action', () => {
    const table = fly(solo({ pilot: 'nightbeast', stress: 1 }), 'straight-2');
    expect(table.options).toEqual(['focus', 'decline']);
    expect(table.choose('focus').whyNot('focus')).toMatch(/Already/);
    expect(table.choose('evade').ship('a').tokens).toMatchObject({ focus: 1, evade: 1 });
  });

  it('may decline', () => {
    expect(cardsDeclined(fly(solo('nightbeast'), 'straight-2').decline())).toEqual(['nightbeast']);
  });

  it('focuses after a bump too', () => {
    const table = fly(solo('nightbeast').add('wall', TIE, { at: [820, 300, 0] }), 'straight-2').choose('focus');
    expect([table.ship('a').tokens.focus, table.phase]).toEqual([1, 'combat']);
  });

  it('gets nothing after a white one, in the trench (RU-21), or while still stressed', () => {
    expect(actionsOffered(fly(solo('nightbeast'), 'straight-4'))).toContain('evade');
    expect(actionsOffered(fly(openTable().add('a', 'nightbeast', { at: '2IM' }), 'straight'))).toContain('evade');
    expect(fly(solo({ pilot: 'nightbeast', stress: 2 }), 'straight-2').phase).toBe('combat');
  });
});

describe('Maarek Stele', () => {
  const DECK = ['damagedengine', 'directhit', 'injuredpilot'];
  const maarek = (red: string, shields = 0, deck = DECK) =>
    shoot(duel('maarekstele', { pilot: Y_WING, shields }).deck('rebels', ...deck), red, 'blank');

  it('draws three for a face-up card, deals his pick and discards the others', () => {
    const table = maarek('crit blank');
    expect([table.decision.ship, table.options]).toEqual(['a', DECK.map((card) => `deal:${card}`)]);
    expect(table.choose('deal:directhit').ship('d').damage).toBe(2);
    expect(table.now.secrets.decks.rebels.discards).toEqual(['damagedengine', 'injuredpilot']);
  });

  it('is not asked when the three are alike, or for a hit, or for a crit on a shield', () => {
    const tables = [maarek('crit blank', 0, Array(3).fill('directhit')), maarek('hit blank'), maarek('crit blank', 1)];
    expect(tables.map((table) => [table.decision.ship, table.ship('d').damage])).toEqual([
      ['picket', 2],
      ['picket', 1],
      ['picket', 0],
    ]);
  });

  it('picks nothing for a crit that another ship draws off', () => {
    const table = duel('maarekstele', Y_WING).add('f', 'wedgeantilles', {
      at: [890, 400, 0],
      shields: 0,
      upgrades: ['drawtheirfire'],
    });
    shoot(table.deck('rebels', ...DECK), 'crit blank', 'blank').choose('drawtheirfire');
    expect([table.ship('f').faceUp.length, table.decision.ship]).toEqual([1, 'picket']);
  });

  it('loses no card if a side concedes as he chooses', () => {
    const { state } = maarek('crit blank');
    const [concession] = trenchRun.rights.list(state);
    expect(trenchRun.violations(trenchRun.rights.apply(state, concession.id).state)).toEqual([]);
  });
});

describe('Soontir Fel', () => {
  it('may gain a focus with each stress token', () => {
    const turning = () => fly(solo('soontirfel'), 'k-turn-3');
    expect(turning().choose('soontirfel').ship('a').tokens).toMatchObject({ focus: 1, stress: 1 });
    expect(turning().decline().ship('a').tokens).toMatchObject({ focus: 0, stress: 1 });
  });

  it('does so after Push the Limit, on top of a focus action', () => {
    const table = fly(solo({ pilot: 'soontirfel', upgrades: ['pushthelimit'] }), 'straight-2');
    expect(table.choose('focus').choose('evade').choose('soontirfel').ship('a').tokens).toMatchObject({
      focus: 2,
      evade: 1,
      stress: 1,
    });
  });

  it('TR-51: does so when ion becomes stress in the trench', () => {
    const table = openTable()
      .add('a', Y_WING, { at: '2RM', upgrades: [ION_TURRET] })
      .add('d', 'soontirfel', { at: '2IM', shields: 1, upgrades: ['shieldupgrade'] });
    expect(shoot(table, 'hit blank blank', blanks(3), ION_TURRET).options).toContain('soontirfel');
  });
});

describe('Turr Phennir', () => {
  const after = (kit = {}) => shoot(duel({ pilot: 'turrphennir', ...kit }, Y_WING), blanks(3), 'blank');

  it('may boost or roll after his attack', () => {
    expect(actionsOffered(after())).toEqual(['barrel-roll', 'boost', 'decline']);
    expect(after().choose('barrel-roll:left:level').ship('a').pose).toMatchObject({ x: 700, y: 380 });
    expect(cardsDeclined(after().decline())).toEqual(['turrphennir']);
  });

  it('XW-21: not one that he has taken this round, and none while stressed', () => {
    expect(actionsOffered(after({ actionsTaken: ['boost'] }))).toEqual(['barrel-roll', 'decline']);
    expect(after({ stress: 1 }).decision.ship).toBe('picket');
  });

  it('RU-22: does neither in the trench', () => {
    const table = openTable().add('a', 'turrphennir', { at: '2IL' }).add('d', Y_WING, { at: '2RM' });
    expect(shoot(table, blanks(3), 'blank').decision.ship).toBe('picket');
  });
});

describe("Fel's Wrath", () => {
  const killed = (red: string, ...deck: string[]) =>
    duel('wedgeantilles', 'felswrath')
      .deck('imperials', ...deck)
      .fight('a', 'd', 'picket')
      .attack('d', roll(red, blanks(2)));

  it('attacks with lethal damage, and goes when Combat ends', () => {
    const table = killed('hit hit hit');
    expect(table.options).toContain('primary:a');
    expect([table.decline().ship('d').area, table.decline().eventsOf('destroyed').length]).toEqual(['surface', 1]);
    expect(cardsUsed(table)).toEqual(['felswrath']);
  });

  it('goes at once with an Injured Pilot', () => {
    expect(killed('hit hit crit', 'directhit', 'directhit', 'injuredpilot').ship('d').area).toBe('destroyed');
  });

  it('RU-27: is ejected by a lethal crash and lasts the round', () => {
    const table = openTable().add('a', 'felswrath', { at: '2IM', faceDown: 2 }).add('b', TIE, { at: '3IM' });
    expect(fly(table, 'straight').ship('a').area).toBe('surface');
    expect(finishRound(table).eventsOf('destroyed')).toMatchObject([{ ship: 'a' }]);
  });

  it('RU-19: is not saved from the wall', () => {
    expect(fly(openTable().add('a', 'felswrath', { at: '2IL' }), 'left').ship('a').area).toBe('destroyed');
  });
});
