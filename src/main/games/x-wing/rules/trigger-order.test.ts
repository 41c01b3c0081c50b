// XW-9, XW-48 and RU-45: a side resolves its own effects in any order.
import { describe, expect, it } from 'vitest';
import { scenario, type Scenario, type ShipSpec } from '../testing/scenario';
import { TIE, VADER, X_WING, faces, roll } from '../testing/shorthand';
import { openTable } from '../testing/tables';
import { abilityScore } from '../bots/abilities';

const BLACK = 'blacksquadronpilot';
const swarming = { upgrades: ['swarmtactics'] };
const burning = { faceUp: ['consolefire'] };
const skills = (table: Scenario, ...ids: string[]) => ids.map((id) => table.ship(id).skill);

describe('Swarm Tactics', () => {
  /** A row in which each ship reaches only its neighbours. */
  const row = (b: Partial<ShipSpec> = {}, c: Partial<ShipSpec> = {}) =>
    openTable()
      .add('a', 'howlrunner', { at: [700, 300, 0], ...swarming })
      .add('b', BLACK, { at: [700, 400, 0], ...swarming, ...b })
      .add('c', TIE, { at: [700, 500, 0], ...c })
      .add('x', X_WING, { at: [900, 400, 180] });

  it('lets the worse pilot lend its own skill before it borrows a better one', () => {
    const table = row().fight('picket').choose('first:b').choose('swarmtactics:c').choose('swarmtactics:b');
    expect(skills(table, 'a', 'b', 'c')).toEqual([8, 8, 4]);
    expect(table.decision).toMatchObject({ kind: 'attack', ship: 'picket' });
  });

  it('asks the ship that was sent first once, with no way to hand the turn back', () => {
    const table = row().fight('picket').choose('first:b');
    expect(table.options).toEqual(['swarmtactics:a', 'swarmtactics:c', 'decline']);
    expect(table.decline().options).toEqual(['swarmtactics:b', 'decline']);
  });

  it('gives one loan to a lender that had nothing to lend at first', () => {
    const table = openTable()
      .add('a', VADER, { at: [700, 100, 0], ...swarming })
      .add('wing', TIE, { at: [640, 100, 0] })
      .add('b', 'howlrunner', { at: [700, 400, 0], ...swarming })
      .add('c', BLACK, { at: [700, 500, 0], ...swarming, lentSkill: 8 })
      .add('d', BLACK, { at: [700, 300, 0], ...swarming })
      .fight('picket');
    table.choose('first:d').choose('swarmtactics:b').decline();
    expect(table.decision.ship).toBe('c');
    expect(table.decline().decision.ship).toBe('b');
    expect(table.decline().decision.ship).toBe('picket');
  });

  it('is not put off by the computer', () => {
    const table = row().fight('picket');
    const waiting = table.decision.options.find(({ id }) => id === 'first:b')!;
    expect(abilityScore(table.view('imperials'), table.now.table.ships[2]!, waiting)).toBeLessThan(0);
  });

  it('can be lent before a fire destroys the lender, though a better pilot has no use for its own', () => {
    const table = scenario()
      .add('a', VADER, { at: [100, 100, 180], ...swarming })
      .add('wing', TIE, { at: [100, 160, 180] })
      .add('b', 'howlrunner', { at: [1400, 400, 0], ...swarming, ...burning, faceDown: 1 })
      .add('c', TIE, { at: [1400, 480, 0] })
      .add('x', X_WING, { at: [1600, 480, 180] })
      .dice({ red: faces('hit') })
      .fight('c', 'x');
    expect(table.decision).toMatchObject({ ship: 'b', routine: undefined });
    table.choose('swarmtactics:c').choose('resolve:consolefire').decline();
    expect([table.ship('b').area, table.decision.ship]).toEqual(['destroyed', 'c']);
  });

  it("can wait for the borrower's fire and still come before the lender's", () => {
    const table = row(burning, burning)
      .dice({ red: faces('blank blank') })
      .fight('picket');
    table.choose('resolve:consolefire:c');
    expect(table.eventsOf('dieRolled')).toMatchObject([{ ship: 'c' }]);
    expect(table.options).toEqual(['swarmtactics:b', 'first:b', 'resolve:consolefire']);
  });

  it('keeps a veteran of equal skill from losing it to an Injured Pilot', () => {
    const table = scenario()
      .add('a', VADER, { at: [700, 380, 0], ...swarming })
      .add('b', 'maulermithel', { at: [700, 300, 0], upgrades: ['veteraninstincts'] })
      .add('x', 'wedgeantilles', { at: [900, 300, 180] })
      .deck('imperials', 'injuredpilot')
      .fight('b', 'x');
    table.choose('swarmtactics:b').attack('b', roll('crit blank blank', 'blank blank'));
    expect(table.ship('b')).toMatchObject({ skill: 9, faceUp: [{ card: 'injuredpilot' }] });
  });
});

describe('Console Fires on several ships of a side', () => {
  /** The surface ship is about to burn out, just where the other would leave the trench. */
  const fires = () =>
    openTable()
      .add('diver', X_WING, { at: '2RM', shields: 0, ...burning })
      .add('wreck', X_WING, { at: [750, 450, 0], shields: 0, faceDown: 1, ...burning })
      .dice({ red: faces('hit hit') })
      .fight('picket');

  it.each([
    ['diver', 710],
    ['wreck', 750],
  ])('are ordered by their side when one is in the trench: %s first', (first, x) => {
    expect(fires().decision).toMatchObject({ kind: 'order', routine: { kind: 'order', option: 'diver' } });
    expect(fires().choose(first).ship('diver').pose?.x).toBeCloseTo(x, 1);
  });
});
