import { DECLINE } from '@shared/x-wing/decision';
import { describe, expect, it } from 'vitest';
import { trenchRun } from '.';
import { rankedDiceOptions } from './odds/shot';
import { preselect } from './preselect';
import { midGame, turnsOf, uniform } from './testing/drivers';
import { scenario, type Scenario } from './testing/scenario';
import { FALCON, TIE, TORPEDO, VADER, X_WING, Y_WING, roll, withTorpedoAt } from './testing/shorthand';
import { duel, fly, openTable, shoot, solo, takeAim } from './testing/tables';

const selected = (table: Scenario) => preselect(table.view(), table.decision)[0];

describe('with dice', () => {
  it.each([
    ['hit hit hit blank', DECLINE],
    ['hit blank blank blank', 'hansolo'],
  ])('Han, having rolled %s, is offered %s', (red, wanted) => {
    expect(selected(shoot(duel(FALCON, TIE, 1), red, ''))).toBe(wanted);
  });

  it('a lock on one blank comes before rerolling three hits', () => {
    expect(selected(shoot(duel({ pilot: FALCON, locks: ['d'] }, TIE, 1), 'hit hit hit blank', ''))).toBe('lock:blank');
  });

  it('a focus result is kept for the focus token, and rerolled without one', () => {
    const rolled = (focus: number) => shoot(duel({ pilot: X_WING, focus, locks: ['d'] }, TIE), 'hit focus blank', '');
    expect([selected(rolled(1)), selected(rolled(0))]).toEqual(['lock:blank', 'lock:blank-focus']);
  });

  it('no token is spent on an attack that has already missed', () => {
    expect(selected(shoot(duel(X_WING, { pilot: TIE, evade: 1 }), 'hit blank blank', 'evade blank blank'))).toBe(
      DECLINE,
    );
  });

  it("Elusiveness's stress is taken only by a ship that would probably be destroyed", () => {
    const attacked = (kit: object) =>
      shoot(duel(TIE, { pilot: 'wedgeantilles', upgrades: ['elusiveness'], ...kit }), 'hit hit', '');
    expect(selected(attacked({}))).toBe(DECLINE);
    expect(selected(attacked({ shields: 0, faceDown: 2 }))).toBe('elusiveness:hit');
  });
});

describe('with actions', () => {
  it('Focus is selected, and Push the Limit is not', () => {
    const table = fly(duel({ pilot: FALCON, upgrades: ['pushthelimit'] }, TIE, 3), 'straight-1');
    expect(selected(table)).toBe('focus');
    expect(table.choose('focus').options).toContain('lock:d');
    expect(selected(table)).toBe(DECLINE);
  });

  it('Push the Limit is selected for the lock on the port', () => {
    const zone = scenario().play.table.map.trench.zones - 1;
    const runner = withTorpedoAt(`${zone}RM`, { upgrades: [TORPEDO, 'pushthelimit'] });
    const table = fly(openTable().add('a', 'lukeskywalker', runner), 'straight').choose('stay-on-target');
    expect(selected(table)).toBe('lock:port');
  });

  it('Stay on Target is selected only for a ship with a torpedo', () => {
    const running = (upgrades: string[]) => fly(openTable().add('a', X_WING, { at: '2RM', upgrades }), 'straight');
    expect([selected(running([TORPEDO])), selected(running([]))]).toEqual(['stay-on-target', 'focus']);
  });

  it('no ship is moved: Turr stays where he is after his attack', () => {
    const table = shoot(duel('turrphennir', Y_WING), 'blank blank blank', 'blank');
    expect(table.options).toContain('boost:left');
    expect(selected(table)).toBe(DECLINE);
  });
});

describe('with targets', () => {
  it('the better odds win, wherever the target is listed', () => {
    const table = takeAim(duel(X_WING, TIE, 3).add('near', TIE, { at: [790, 340, 180] }));
    expect(table.options[0]).toBe('primary:d');
    expect(selected(table)).toBe('primary:near');
  });

  it('a torpedo is kept, though its odds are better', () => {
    const table = takeAim(duel({ pilot: Y_WING, locks: ['d'], upgrades: [TORPEDO, TORPEDO] }, TIE));
    expect(table.options).toContain(`${TORPEDO}:d`);
    expect(selected(table)).toBe('primary:d');
  });

  it('the port comes before any ship', () => {
    const zone = scenario().play.table.map.trench.zones;
    const runner = withTorpedoAt(`${zone}RM`, { locks: ['port'], stayOnTarget: 2 });
    expect(selected(takeAim(openTable().add('a', X_WING, runner)))).toBe(`${TORPEDO}:port`);
  });
});

describe('with abilities', () => {
  it('Chewbacca is discarded only to save the ship', () => {
    const hit = (faceDown: number) =>
      shoot(duel(TIE, { pilot: FALCON, upgrades: ['chewbaccacrew'], shields: 0, faceDown }), 'hit blank', 'blank');
    const full = hit(0);
    expect(full.options).toContain('chewbaccacrew');
    expect(selected(full)).toBe(DECLINE);
    expect(selected(hit(6))).toBe('chewbaccacrew');
  });

  it('Boba switches his bank only to stay on the table', () => {
    const banking = (y: number) => fly(openTable().add('a', 'bobafett', { at: [700, y, 0] }), 'bank-right-3');
    expect([selected(banking(300)), selected(banking(60))]).toEqual([DECLINE, 'bobafett']);
  });

  it('Draw Their Fire and a seismic charge have to be picked', () => {
    const drawn = duel(VADER, Y_WING).add('luke', 'lukeskywalker', {
      at: [890, 360, 180],
      upgrades: ['drawtheirfire'],
    });
    const bomber = fly(solo({ pilot: 'bountyhunter', upgrades: ['seismiccharges'] }), 'straight-2');
    for (const table of [takeAim(drawn).attack('d', roll('crit crit', 'blank')), bomber]) {
      expect(table.decision.kind).toBe('ability');
      expect(selected(table)).toBe(DECLINE);
    }
  });

  it('a free second attack is selected', () => {
    const table = shoot(duel({ pilot: 'bountyhunter', upgrades: ['gunner'] }, Y_WING), 'blank blank blank', 'blank');
    expect(selected(table)).toBe('gunner');
  });
});

it('a runner is given the middle lane', () => {
  const table = fly(openTable().add('a', X_WING, withTorpedoAt([450, 450, 0])), 'enter');
  expect(selected(table)).toBe('middle');
});

it.each([1, 2, 3])('crowded game %i: the selection is on offer, has no needless warning and wastes no dice', (seed) => {
  const kinds = new Set<string>();
  for (const { before, decision } of turnsOf(midGame(seed), uniform, 8)) {
    if (decision.kind === 'plan') continue;
    const view = trenchRun.view(before, null);
    const [id] = preselect(view, decision);
    const option = decision.options.find((offered) => offered.id === id)!;
    kinds.add(decision.kind);
    expect(!option.warning || decision.options.every(({ warning }) => warning)).toBe(true);
    expect(option.pose ?? option.bomb).toBeUndefined();
    if (decision.kind !== 'dice') continue;
    const free = rankedDiceOptions(view, decision).filter(
      ({ hasPrice, option: other }) => !hasPrice || other === option,
    );
    expect(free.find((entry) => entry.option === option)!.prospect.mean).toBeCloseTo(free[0]!.prospect.mean, 9);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['action', 'attack', 'dice']));
});
