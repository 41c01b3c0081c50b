import { Match } from '@engine/match';
import { asStored, faultsIn } from '@engine/testing/formats';
import { expect, it } from 'vitest';
import { trenchRun as game } from '..';
import { randomCustomSetup } from '../squads/random';
import { eager, stateOf, turnsOf } from '../testing/drivers';

it('plays random custom games to their end, within the invariants and the formats', () => {
  let replacements = 0;
  for (const [seed, rebels, imperials] of [
    [1, 1, 1],
    [2, 2, 1],
    [3, 1, 4],
    [4, 4, 2],
  ] as const) {
    const match = new Match({ game, setup: randomCustomSetup(seed, rebels, imperials), seed });
    const { length } = stateOf(match).context.table.ships;
    const log = [];
    for (const { events } of turnsOf(match, eager)) {
      const state = stateOf(match);
      log.push(...events);
      expect(game.violations(state)).toEqual([]);
      if (match.position.step % 10 > 0 && !match.result) continue;
      expect(faultsIn(game.formats.state, [asStored(state)])).toEqual([]);
      expect(game.chronicle.situation(game.view(state, null)).houseRules[0]?.label).toBe('Own squads');
    }
    expect(faultsIn(game.formats.event, asStored(log))).toEqual([]);

    // Each loss is told under the name of the ship that was lost, whatever has flown with its number since.
    const view = game.view(stateOf(match), null);
    const losses = log.filter(({ type, side }) => type === 'destroyed' && side === 'imperials');
    for (const { ship, text } of losses) expect(text).toContain(view.ships.find(({ id }) => id === ship)!.name);
    const { figures } = game.chronicle.story([{ view, events: log }]);
    expect(figures).toContainEqual({ label: 'Imperials lost', value: losses.length });
    replacements += view.ships.length - length;
  }
  expect(replacements).toBeGreaterThan(0);
});
