import type { Answers } from '@shared/x-wing/aids';
import type { Dial } from '@shared/x-wing/table';
import { describe, expect, it } from 'vitest';
import { trenchRun } from '..';
import { scenario, type Scenario } from '../testing/scenario';
import { TIE, VADER, X_WING, Y_WING, aidsOf, inWords, warningsOf } from '../testing/shorthand';

/** The teammate has another seat, and has already set its dial. */
function planning(table: Scenario, dial: Dial) {
  table.play.table.ships.find(({ id }) => id === 'mate')!.seat = 'wedge';
  table.play.secrets.dials = { mate: dial };
  return table.begin('planning');
}

describe('a dial that hinders a friend who moves later', () => {
  const inFile = (kit = {}) =>
    planning(
      scenario()
        .add('own', Y_WING, { at: [400, 200, 0] })
        .add('mate', X_WING, { at: [320, 200, 0], ...kit }),
      'straight-3',
    );

  it('is warned of, and the others are not', () => {
    expect(warningsOf(inFile(), 'own', 'straight-1')).toEqual(['mate will then bump into it and lose its action.']);
    expect(warningsOf(inFile(), 'own', 'straight-3')).toEqual([]);
  });

  it('is warned of for exactly the dials after which the friend does bump', () => {
    for (const { dial, warnings, barred } of aidsOf(inFile()).dials.own!) {
      if (barred) continue;
      const table = scenario()
        .add('own', Y_WING, { at: [400, 200, 0] })
        .add('mate', X_WING, { at: [320, 200, 0] });
      table.activate({ own: dial, mate: 'straight-3' });
      while (!table.ship('mate').activated && table.phase === 'activation') table.decline();
      const hasActed = table.decision.kind === 'action' && table.decision.ship === 'mate';
      expect([dial, warnings.length > 0]).toEqual([dial, !hasActed]);
    }
  });

  it('says so if the bump destroys the friend', () => {
    const table = inFile({ shields: 0, faceDown: 1, faceUp: ['stunnedpilot'] });
    expect(warningsOf(table, 'own', 'straight-1')).toEqual(['mate will then bump into it and be destroyed.']);
  });

  it('is warned of when it takes the last slot of the zone that the friend enters', () => {
    const table = scenario()
      .add('left', 'lukeskywalker', { at: '2RL' })
      .add('right', 'wedgeantilles', { at: '2RR' })
      .add('own', Y_WING, { at: '1RM' })
      .add('mate', X_WING, { at: [0, 0, 0] });
    const { startX, zoneLength, minY, maxY } = table.play.table.map.trench;
    table.play.table.ships.at(-1)!.pose = { x: startX + 1.5 * zoneLength, y: (minY + maxY) / 2, heading: 0 };
    planning(table, 'enter');
    expect(warningsOf(table, 'own', 'straight')).toEqual(['mate will then find zone 2 full, and crash.']);
    expect(warningsOf(table, 'own', 'exit').join()).not.toContain('full');
  });
});

it("a barrel roll into a friend's way is warned of, but only to the side that knows the dial", () => {
  const table = scenario()
    .add('own', TIE, { at: [400, 200, 0] })
    .add('mate', VADER, { at: [400, 280, 0] })
    .activate({ own: 'straight-2', mate: 'straight-2' });
  const warned = (side: 'imperials' | null) =>
    Object.entries((trenchRun.answer(table.view(side), table.decisions, { type: 'moves' }) as Answers['moves']).options)
      .filter(([, { warnings }]) => inWords(warnings).includes('mate will then bump into it and lose its action.'))
      .map(([id]) => table.decision.options.find((option) => option.id === id)?.roll?.side);
  expect(new Set(warned('imperials'))).toEqual(new Set(['left']));
  expect(warned(null)).toEqual([]);
});
