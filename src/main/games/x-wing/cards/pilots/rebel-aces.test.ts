import { describe, expect, it } from 'vitest';
import { TIE, TORPEDO, X_WING, blanks, faces, roll, shots } from '../../testing/shorthand';
import {
  actionsOffered,
  cardsDeclined,
  cardsUsed,
  duel,
  fly,
  openTable,
  shoot,
  showing,
  solo,
  takeAim,
} from '../../testing/tables';

describe('Horton Salm', () => {
  const horton = (red: string, range = 2) => shoot(duel('hortonsalm', TIE, range), red, blanks(4));

  it('may reroll his blanks, and only those, at range 2 and 3', () => {
    expect(showing(horton('blank focus hit').choose('hortonsalm:blank'), 'red')).toBe('hit focus');
    expect(showing(horton('blank blank crit', 3).choose('hortonsalm', { dice: [1] }), 'red')).toBe('blank crit');
    expect(() => horton('blank focus hit').choose('hortonsalm', { dice: [1] })).toThrow(/cannot be rerolled/);
  });

  it('may decline, and has no reroll at range 1', () => {
    expect(cardsDeclined(horton('blank blank').decline())).toEqual(['hortonsalm']);
    expect(horton(blanks(3), 1).decision.ship).toBe('picket');
  });

  it('RU-37: rerolls at the port', () => {
    const table = openTable().add('a', 'hortonsalm', { at: '6RM', locks: ['port'], upgrades: [TORPEDO] });
    takeAim(table)
      .attack('port', { weapon: TORPEDO, ...roll('blank crit', blanks(3)) })
      .choose('hortonsalm:blank');
    expect(table.now.result?.winner).toBe('rebels');
  });
});

describe('Tycho Celchu', () => {
  it('acts while stressed, or may not', () => {
    const stressed = () => fly(solo({ pilot: 'tychocelchu', stress: 2 }), 'bank-left-3');
    expect(stressed().choose('focus').ship('a').tokens).toMatchObject({ focus: 1, stress: 2 });
    expect([cardsUsed(stressed().choose('focus')), cardsUsed(stressed().decline())]).toEqual([['tychocelchu'], []]);
  });

  it('still flies no red manoeuvre', () => {
    expect(fly(solo({ pilot: 'tychocelchu', stress: 1 }), 'k-turn-3').eventsOf('moved')).toMatchObject([
      { cause: 'stress' },
    ]);
  });

  it('stays on target in the trench while stressed, unless injured', () => {
    const inTrench = (faceUp: string[]) =>
      fly(openTable().add('a', 'tychocelchu', { at: '2RM', stress: 1, faceUp }), 'straight');
    expect(actionsOffered(inTrench([]))).toContain('stay-on-target');
    expect(actionsOffered(inTrench(['injuredpilot']))).toEqual([]);
  });
});

describe('Arvel Crynyd', () => {
  const touching = (pilot: string, x: number) =>
    openTable()
      .add('a', pilot, { at: [700, 300, 0], touching: ['d'] })
      .add('d', TIE, { at: [x, 300, x > 700 ? 180 : 0], touching: ['a'] });

  it('may attack a ship that he touches in his arc, which cannot fire back', () => {
    const table = touching('arvelcrynyd', 740).fight('a', 'd', 'picket');
    expect(shots(table)).toEqual({ 'primary:d': 'range 1: 3 v 3' });
    table.attack('d', roll(blanks(3), blanks(3)));
    expect([cardsUsed(table), table.decision.ship]).toEqual([['arvelcrynyd'], 'picket']);
  });

  it('may hold fire', () => {
    expect(cardsUsed(takeAim(touching('arvelcrynyd', 740)).decline())).toEqual([]);
  });

  it('has no shot at one behind him, as other pilots have none at all', () => {
    expect(takeAim(touching('arvelcrynyd', 660)).decision.ship).toBe('picket');
    expect(takeAim(touching('prototypepilot', 740)).decision.ship).toBe('picket');
  });
});

describe('Lando Calrissian', () => {
  const escorted = (kit = {}, y = 400) =>
    solo('landocalrissian').add('f', X_WING, { at: [820, y, 0], upgrades: ['r2f2'], ...kit });

  it('after a green manoeuvre, gives a friend at range 1 a free action from its action bar', () => {
    const table = fly(escorted(), 'straight-1').choose('landocalrissian:f');
    expect(actionsOffered(table)).toEqual(['decline', 'focus']);
    expect([table.choose('focus').ship('f').tokens.focus, table.decision.ship]).toEqual([1, 'a']);
  });

  it('may be declined', () => {
    const table = fly(escorted(), 'straight-1').decline();
    expect([cardsDeclined(table), table.decision.kind]).toEqual([['landocalrissian'], 'action']);
  });

  it('gives nothing after a white one, or to a friend that is stressed, further off or in the trench', () => {
    const tables = [
      fly(escorted(), 'straight-3'),
      fly(escorted({ stress: 1 }), 'straight-1'),
      fly(escorted({}, 470), 'straight-1'),
      fly(escorted({ at: '3RR' }), 'straight-1'),
    ];
    expect(tables.map(({ decision }) => decision.kind)).toEqual(Array(4).fill('action'));
  });
});

describe('Chewbacca, the pilot', () => {
  const dealt = (card: string, upgrades: string[] = []) =>
    takeAim(duel(TIE, { pilot: 'chewbacca', shields: 0, upgrades }).deck('rebels', card)).attack('d', {
      red: faces('crit blank'),
      green: ['blank'],
    });

  it.each(['directhit', 'injuredpilot', 'minorexplosion'])('turns %s face down unresolved', (card) => {
    expect(dealt(card).ship('d')).toMatchObject({ faceUp: [], faceDown: 1, damage: 1 });
  });

  it('XW-9: lets Determination discard a Pilot card first', () => {
    expect(dealt('injuredpilot', ['determination']).ship('d').damage).toBe(0);
  });
});
