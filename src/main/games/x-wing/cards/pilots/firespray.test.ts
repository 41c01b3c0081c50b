import { describe, expect, it } from 'vitest';
import { TORPEDO, X_WING, Y_WING, blanks, shots, warningOn } from '../../testing/shorthand';
import { cardsDeclined, duel, fly, openTable, shoot, showing, solo, takeAim } from '../../testing/tables';

const HUNTER = 'bountyhunter';

describe('XW-20: the rear arc', () => {
  const aimingAt = (x: number, y: number) =>
    takeAim(solo({ pilot: HUNTER, upgrades: ['ioncannon'] }).add('d', X_WING, { at: [x, y, 0] }));

  it('serves the primary weapon, with its range bonus, and no secondary', () => {
    expect(shots(aimingAt(600, 300))).toEqual({ 'primary:d': 'range 1: 4 v 2' });
    expect(Object.keys(shots(aimingAt(800, 300)))).toEqual(['primary:d', 'ioncannon:d']);
  });

  it('leaves the flanks blind', () => {
    expect(aimingAt(700, 450).decision.ship).toBe('picket');
  });
});

describe('TR-49 and RU-30: a large ship over the trench', () => {
  const over = (pilot: string, upgrades: string[], target: string, at: string) =>
    takeAim(
      openTable()
        .add('a', pilot, { at: [700, 450, 90], upgrades })
        .add('d', target, { at }),
    );

  it('fires any weapon that reaches range 2 into the zone beneath, whatever its heading', () => {
    expect(shots(over(HUNTER, ['heavylasercannon'], X_WING, '2RL'))).toEqual({
      'primary:d': 'range 2: 3 v 2',
      'heavylasercannon:d': 'range 2: 4 v 2',
    });
    expect(shots(over('outerrimsmuggler', [], 'academypilot', '2IL'))).toEqual({ 'primary:d': 'range 2: 2 v 3' });
  });

  it('reaches no other zone', () => {
    expect(over(HUNTER, [], X_WING, '3RM').decision.ship).toBe('picket');
  });
});

describe('Slave I', () => {
  it("fires its torpedo like any other, which is nobody's last", () => {
    const table = takeAim(duel({ pilot: HUNTER, upgrades: ['slavei', TORPEDO], locks: ['d'] }, X_WING));
    expect([shots(table)[`${TORPEDO}:d`], warningOn(table, `${TORPEDO}:d`)]).toEqual(['range 2: 4 v 2', undefined]);
  });
});

describe('Boba Fett', () => {
  it('may switch a bank to the other side, and is shown where it ends', () => {
    const table = fly(solo('bobafett'), 'bank-left-2');
    const { pose } = table.decision.options[0];
    expect(table.choose('bobafett').eventsOf('moved')).toMatchObject([{ bearing: 'bank-right', speed: 2, to: pose }]);
  });

  it('may keep it', () => {
    expect(fly(solo('bobafett'), 'bank-left-2').decline().eventsOf('moved')).toMatchObject([{ bearing: 'bank-left' }]);
  });

  it('switches no turn', () => {
    expect(fly(solo('bobafett'), 'turn-left-2').decision.kind).toBe('action');
  });

  it('may also drop a charge, in either order', () => {
    const table = fly(solo({ pilot: 'bobafett', upgrades: ['seismiccharges'] }), 'bank-left-1');
    expect(table.decision.prompt).toBe('Should a use his ability or Seismic Charges?');
    expect(table.choose('seismiccharges').options).toEqual(['bobafett', 'decline']);
  });
});

describe('Kath Scarlet', () => {
  const stressFrom = (red: string, green: string, weapon = 'primary') =>
    shoot(duel({ pilot: 'kathscarlet', upgrades: ['ioncannon'] }, X_WING), red, green, weapon).ship('d').tokens.stress;

  it('stresses a defender once if it cancels any crit', () => {
    expect([stressFrom('crit crit blank', 'evade evade'), stressFrom('crit crit blank', 'evade blank')]).toEqual([
      1, 1,
    ]);
  });

  it('does not when only hits are cancelled', () => {
    expect(stressFrom('hit crit blank', 'evade blank')).toBe(0);
  });

  it("counts evades against an ion cannon, and not the cannon's own cancelling", () => {
    expect([
      stressFrom('crit crit blank', 'evade blank', 'ioncannon'),
      stressFrom('crit crit blank', blanks(2), 'ioncannon'),
    ]).toEqual([1, 0]);
  });
});

describe('Krassis Trelix', () => {
  const krassis = (weapon: string) =>
    shoot(duel({ pilot: 'krassistrelix', upgrades: ['ioncannon'] }, Y_WING), 'blank blank blank hit', 'blank', weapon);

  it('may reroll one die of a secondary weapon only', () => {
    expect(showing(krassis('ioncannon').choose('krassistrelix:blank'), 'red')).toBe('hit blank blank');
    expect(cardsDeclined(krassis('ioncannon').decline())).toEqual(['krassistrelix']);
    expect(krassis('primary').decision.ship).toBe('picket');
  });
});
