import type { OrdersReport } from '@shared/x-wing/orders';
import { describe, expect, it } from 'vitest';
import { TIE, TORPEDO, X_WING } from '../testing/shorthand';
import { orders } from '.';
import { scenario, type Scenario, type ShipSpec } from '../testing/scenario';

/** What the orders do now, when each ship of the first one's seat that is named here has them. */
function review(game: Scenario, given: { lane?: string[]; focus?: string[] }) {
  const { seat, side } = game.ship(Object.values(given).flat()[0]!);
  const open = game.decisions.filter((decision) => decision.seat === seat);
  const { moves, report } = orders.review(game.view(side), open, { [seat]: given }, false);
  return { move: moves[seat], ...(report as OrdersReport) };
}

const runner = (spec: Partial<ShipSpec> = {}, round = 1) =>
  scenario({ round }).add('red', X_WING, { at: '2RM', upgrades: [TORPEDO], ...spec });
const lastZone = scenario().play.table.map.trench.zones;

describe('keeping the lane, in Planning', () => {
  it('sets Straight for a file of ships that all move on, and nothing for one on the surface', () => {
    const game = scenario()
      .add('lead', TIE, { at: '3IM' })
      .add('wing', TIE, { at: '2IM' })
      .add('high', TIE, { at: [300, 100, 0] })
      .begin('planning');
    const { move, paused } = review(game, { lane: ['lead', 'wing', 'high'] });
    expect(move).toEqual({ option: 'set-dials', payload: { dials: { lead: 'straight', wing: 'straight' } } });
    expect(paused).toEqual({});
  });

  it.each([
    ['stress', runner({ stress: 1 }), 'stressed'],
    ['no torpedo', runner({ upgrades: [] }), 'no torpedo'],
    ['missing the last middle slot', runner({ at: `${lastZone - 1}RL` }), 'Only the middle lane'],
    ['the last zone', runner({ at: `${lastZone - 1}RM` }), 'next zone is the last'],
    ['a run that is too late', runner({}, 10), 'in time'],
    ['a friend who moves later', runner().add('luke', 'lukeskywalker', { at: '3RM' }), 'luke will be in that slot'],
  ])('pauses for %s', (_, game, why) => {
    const { move, paused } = review(game.begin('planning'), { lane: ['red'] });
    expect(move).toBeUndefined();
    expect(paused.red).toContain(why);
  });

  it('waits for the dial of the friend ahead, and yields to a friend sent into its slot', () => {
    const game = scenario()
      .add('lead', TIE, { at: '3IM' })
      .add('wing', TIE, { at: '2IM' })
      .add('side', TIE, { at: '2IL' })
      .begin('planning');
    const now = () => review(game, { lane: ['wing'] });
    expect(now().paused.wing).toContain('lead is in that slot and has no dial yet');
    game.choose('set-dials', { dials: { lead: 'straight' } });
    expect(now().drafted).toEqual(['wing']);
    game.choose('set-dials', { dials: { side: 'right' } });
    expect(now()).toMatchObject({ drafted: [], paused: { wing: expect.stringContaining('side') } });
  });

  it('leaves a dial that was set by hand', () => {
    const game = runner()
      .begin('planning')
      .choose('set-dials', { dials: { red: 'left' } });
    expect(review(game, { lane: ['red'] })).toMatchObject({ move: undefined, paused: {} });
  });
});

describe('ordered actions', () => {
  const both = { lane: ['red'], focus: ['red'] };
  const acting = (game: Scenario) => game.activate({ red: 'straight' });

  it('takes Stay on Target before focus, and focus without that order', () => {
    expect(review(acting(runner()), both).move).toEqual({ option: 'stay-on-target' });
    expect(review(acting(runner()), { focus: ['red'] }).move).toEqual({ option: 'focus' });
  });

  it('leaves an Imperial that only keeps the lane to choose its action', () => {
    const game = acting(scenario().add('red', TIE, { at: '2IM' }));
    expect(review(game, { lane: ['red'] })).toMatchObject({ move: undefined, paused: {} });
    expect(review(game, both).move).toEqual({ option: 'focus' });
  });

  it.each([
    ['the lock on the port', runner({ at: `${lastZone - 1}RM` }), 'lock on the exhaust port'],
    ['the last zone', runner({ at: `${lastZone - 1}RL` }), 'last zone'],
    ['a card to repair', runner({ faceUp: ['consolefire'] }), 'repair Console Fire'],
  ])('pauses either order for %s', (_, game, why) => {
    acting(game);
    for (const given of [{ lane: ['red'] }, { focus: ['red'] }, both])
      expect(review(game, given)).toMatchObject({ move: undefined, paused: { red: expect.stringContaining(why) } });
  });

  it.each([
    ['no torpedo', runner({ upgrades: [] }), 'no torpedo'],
    ['an enemy that could eject it', runner({ shields: 0 }).add('tie', TIE, { at: '3IM' }), 'no shields'],
  ])('pauses Stay on Target for %s, and does not focus instead', (_, game, why) => {
    expect(review(acting(game), both)).toMatchObject({
      move: undefined,
      paused: { red: expect.stringContaining(why) },
    });
  });

  it('goes on with a damage card that no action repairs', () => {
    expect(review(acting(runner({ faceUp: ['damagedengine'] })), both).move).toEqual({ option: 'stay-on-target' });
  });

  it('asks about a second action, and about one that a card grants at a price', () => {
    const vader = scenario()
      .add('red', 'darthvader', { at: [300, 100, 0] })
      .activate({ red: 'straight-2' });
    expect(review(vader.choose('focus'), { focus: ['red'] }).paused.red).toBe('Focus: Already taken this round.');
    const pushing = acting(runner({ upgrades: [TORPEDO, 'pushthelimit'] })).choose('stay-on-target');
    expect(review(pushing, { focus: ['red'] })).toMatchObject({ move: undefined, paused: { red: expect.any(String) } });
  });
});
