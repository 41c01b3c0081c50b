import { describe, expect, it } from 'vitest';
import { scenario } from '../../testing/scenario';
import { FALCON, TIE, X_WING, near } from '../../testing/shorthand';
import { countDice, fly, openTable, shoot, takeAim } from '../../testing/tables';
import { reaches, spanBetween, spanInArc } from '../../rules/measuring';

describe('EX-1: moves', () => {
  const xwing = () => openTable().add('a', X_WING, { at: [300, 200, 0], upgrades: ['experthandling'] });

  it('banks, turns and K-turns an X-wing', () => {
    expect(fly(xwing(), 'bank-left-2').ship('a').pose).toEqual(near(426.07, 252.22, 45));
    expect(fly(xwing(), 'turn-right-3').ship('a').pose).toEqual(near(410, 90, 270));
    expect(fly(xwing(), 'k-turn-4').ship('a')).toMatchObject({ pose: near(500, 200, 180), tokens: { stress: 1 } });
  });

  it.each([
    ['back', 280],
    ['forward', 320],
  ])('rolls it left and %s', (way, x) => {
    const table = openTable().add('a', X_WING, { at: [220, 200, 0], upgrades: ['experthandling'] });
    expect(fly(table, 'straight-1').choose(`experthandling:left:${way}`).ship('a').pose).toEqual(near(x, 280, 0));
  });

  it('turns the Falcon', () => {
    const table = openTable().add('a', FALCON, { at: [300, 200, 30] });
    expect(fly(table, 'turn-left-1').ship('a').pose).toEqual(near(327.45, 302.45, 120));
  });
});

describe('EX-2: hitting a turret', () => {
  it('stops short, with no action, no damage and no shot from that turret', () => {
    const table = fly(scenario({ turrets: true }).add('a', X_WING, { at: [330, 250, 0] }), 'straight-3');
    expect(table.ship('a')).toMatchObject({ pose: near(460, 250, 0), shields: 2, damage: 0 });
    expect(table.decision.kind).toBe('plan');
    expect([...table.eventsOf('actionTaken'), ...table.eventsOf('attackDeclared')]).toEqual([]);
  });
});

describe('EX-3: backing along a bank', () => {
  it('ends touching the TIE', () => {
    const table = openTable()
      .add('a', X_WING, { at: [700, 100, 0] })
      .add('tie', TIE, { at: [850, 170, 90] });
    expect(fly(table, 'bank-left-2').ship('a')).toMatchObject({ pose: near(812.42, 139.52, 43.08), touching: ['tie'] });
  });
});

describe('EX-4: range in arc', () => {
  const withTieAt = (x: number) =>
    openTable()
      .add('a', X_WING, { at: [700, 100, 0] })
      .add('d', TIE, { at: [x, 210, 0] });

  it('is range 1 for abilities and range 2 for the attack', () => {
    const table = takeAim(withTieAt(800));
    const [xwing, tie] = [table.ship('a'), table.ship('d')];
    expect(spanBetween(xwing, tie).length).toBeCloseTo(92.2, 1);
    expect(reaches(xwing, tie, 1)).toBe(true);
    expect(spanInArc(xwing, tie)?.length).toBeCloseTo(110.55, 1);
    expect(countDice(table).red).toBe(3);
  });

  it('is nearer but out of arc at x = 780', () => {
    const table = takeAim(withTieAt(780));
    expect(spanBetween(table.ship('a'), table.ship('d')).length).toBeCloseTo(80.62, 1);
    expect(table.decision.ship).toBe('picket');
  });
});

describe('EX-5: an attack', () => {
  it('destroys the TIE with a face-down card and a Direct Hit!, and it returns next round', () => {
    const table = openTable()
      .add('a', 'wedgeantilles', { at: [700, 100, 0], focus: 1 })
      .add('d', TIE, { at: [820, 100, 180] })
      .deck('imperials', 'consolefire', 'directhit');
    shoot(table, 'hit focus crit blank', 'evade blank').choose('focus');
    expect(table.eventsOf('attackDeclared')[0]!.attack.span?.length).toBeCloseTo(80, 1);
    expect(table.diceLeft).toEqual({ red: [], green: [] });
    expect(table.eventsOf('cardDealt').map(({ card }) => card)).toEqual([null, 'directhit']);
    expect(table.ship('d').area).toBe('destroyed');

    table.decline();
    expect(table.decision.kind).toBe('deploy');
    table.choose(table.options[0]!);
    expect(table.view().round).toBe(2);
    expect(table.eventsOf('deployed')).toMatchObject([{ ship: 'd', returning: true }]);
  });
});
