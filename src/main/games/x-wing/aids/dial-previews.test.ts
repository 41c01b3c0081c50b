import { pickOne, seededChance } from '@engine/chance';
import type { Dial } from '@shared/x-wing/table';
import { describe, expect, it } from 'vitest';
import { crowdedTable } from '../testing/drivers';
import { scenario, slot, type Scenario, type ShipSpec } from '../testing/scenario';
import { TIE, TORPEDO, X_WING, Y_WING, aidsOf, inWords, near } from '../testing/shorthand';
import { dialPreviews } from './dial-previews';

const previewOf = (game: Scenario, ship: string, dial: Dial) =>
  dialPreviews(game.view(game.ship(ship).side))[ship]!.find((entry) => entry.dial === dial)!;
const warnings = (...args: Parameters<typeof previewOf>) => inWords(previewOf(...args).warnings).join(' ');
const withDials = (game: Scenario, dials: Record<string, Dial>) =>
  game.begin('planning').choose('set-dials', { dials });
const alone = (spec: ShipSpec, round = 1) =>
  scenario({ turrets: true, round })
    .add('x', X_WING, { upgrades: [TORPEDO], ...spec })
    .begin('planning');

describe('previews on the surface', () => {
  it("are only for the viewing side's ships, and only in Planning", () => {
    const game = scenario().add('x', X_WING, { at: '3RM' }).add('tie', TIE, { at: '1IM' }).begin('planning');
    expect(Object.keys(aidsOf(game, 'rebels').dials)).toEqual(['x']);
    expect(Object.keys(aidsOf(game, 'imperials').dials)).toEqual(['tie']);
    expect(dialPreviews(game.view(null))).toEqual({});
    expect(aidsOf(game.plan({ x: 'straight', tie: 'straight' })).dials).toEqual({});
  });

  it('EX-1: show where a clear move ends, with no warning', () => {
    const preview = previewOf(alone({ at: [300, 200, 0] }), 'x', 'bank-left-2');
    expect(preview).toMatchObject({ pose: near(426.07, 252.22, 45), difficulty: 'white', warnings: [], fatal: false });
  });

  it('EX-2: show where a bump stops the ship', () => {
    expect(previewOf(alone({ at: [330, 250, 0] }), 'x', 'straight-3')).toMatchObject({
      pose: near(460, 250),
      warnings: [{ reason: 'It bumps Turret B and loses its action.', rule: 'XW-14' }],
    });
  });

  it('mark a move off the table as fatal', () => {
    const game = alone({ at: [99, 100, 180] });
    expect(previewOf(game, 'x', 'straight-1')).toMatchObject({
      fatal: true,
      warnings: [{ reason: expect.stringMatching(/table/), rule: 'XW-16' }],
    });
    expect(game.plan({ x: 'straight-1' }).ship('x').area).toBe('destroyed');
  });

  it('say why an entry is barred', () => {
    const game = alone({ at: [300, 200, 0], stress: 1 });
    expect(previewOf(game, 'x', 'k-turn-4').barred.reason).toMatch(/stressed/);
    expect(previewOf(game, 'x', 'enter')).toMatchObject({
      barred: { reason: expect.stringMatching(/not over/), rule: 'TR-19' },
      enters: null,
    });
  });

  it('hedge about an enemy that moves first, and not about one that moves later', () => {
    const facing = (pilot: string) =>
      scenario()
        .add('x', X_WING, { at: [300, 100, 0] })
        .add('enemy', pilot, { at: [420, 100, 90] })
        .begin('planning');
    expect(warnings(facing(TIE), 'x', 'straight-2')).toMatch(/unless that moves away first/);
    expect(warnings(facing('darthvader'), 'x', 'straight-2')).toMatch(/loses its action/);
  });

  it('allow for the dial of a friend that moves first', () => {
    const table = scenario()
      .add('x', X_WING, { at: [300, 100, 0] })
      .add('y', Y_WING, { at: [420, 100, 0] });
    const game = withDials(table, { y: 'straight-1' });
    expect(previewOf(game, 'x', 'straight-2')).toMatchObject({ pose: near(420, 100), warnings: [] });
    expect(previewOf(game, 'x', 'straight-4')).toMatchObject({ pose: near(460, 100), warnings: [{ rule: 'XW-14' }] });
  });
});

describe('previews of entering', () => {
  it('name the zone', () => {
    expect(previewOf(alone({ at: [835, 512, 135] }), 'x', 'enter')).toMatchObject({ enters: 3, warnings: [] });
  });

  it('RU-21: warn a stressed ship', () => {
    expect(warnings(alone({ at: [835, 450, 0], stress: 1 }), 'x', 'enter')).toMatch(/stressed/);
  });

  it('MAP-7: warn that zone 1 is too late in round 6, and not in round 5', () => {
    expect(warnings(alone({ at: [450, 450, 0] }, 5), 'x', 'enter')).toBe('');
    expect(warnings(alone({ at: [450, 450, 0] }, 6), 'x', 'enter')).toMatch(/Too late/);
  });

  it('RU-13: warn of a row that will be full, counting friends that enter first', () => {
    const table = scenario()
      .add('x', X_WING, { at: [835, 450, 0] })
      .add('y', Y_WING, { at: [950, 450, 0] })
      .add('luke', 'lukeskywalker', { at: '3RL' })
      .add('wedge', 'wedgeantilles', { at: '3RM' });
    const game = withDials(table, { y: 'straight-3' });
    expect(warnings(game, 'x', 'enter')).toBe('');
    expect(warnings(game.choose('set-dials', { dials: { y: 'enter' } }), 'x', 'enter')).toMatch(/crash/);
    game.plan({ x: 'enter', luke: 'straight', wedge: 'straight' }).decline().choose('left');
    expect(game.eventsOf('crashed')).toMatchObject([{ ship: 'x', target: 'luke' }]);
  });

  it('warn that 6RM will still be held by a friend who exits later', () => {
    const table = (pilot: string) =>
      scenario()
        .add('x', X_WING, { at: [1450, 450, 0], upgrades: [TORPEDO] })
        .add('friend', pilot, { at: '6RM' })
        .begin('planning');
    expect(warnings(table('lukeskywalker'), 'x', 'enter')).toMatch(/middle lane will be taken/);
    expect(warnings(table(Y_WING), 'x', 'enter')).toBe('');
  });
});

describe('previews in the trench', () => {
  it('TR-21, TR-24: show each slot, and the wall as fatal', () => {
    const game = alone({ at: '3RL' });
    expect(previewOf(game, 'x', 'straight')).toMatchObject({ slot: slot('4RL'), warnings: [], fatal: false });
    expect(previewOf(game, 'x', 'right').slot).toEqual(slot('4RM'));
    expect(previewOf(game, 'x', 'left')).toMatchObject({
      fatal: true,
      warnings: [{ reason: expect.stringMatching(/wall/), rule: 'TR-24' }],
    });
  });

  it('TR-25, RU-20: show the exit, and that it costs the tokens', () => {
    expect(previewOf(alone({ at: '3RL', stayOnTarget: 2 }), 'x', 'exit')).toMatchObject({
      pose: near(950, 500),
      warnings: [{ reason: 'It loses its Stay on Target tokens.', rule: 'RU-20' }],
    });
  });

  it('TR-36: warn a torpedo carrier that would miss the last middle slot', () => {
    expect(warnings(alone({ at: '5RL' }), 'x', 'straight')).toMatch(/Only the middle lane/);
    expect(warnings(alone({ at: '5RL' }), 'x', 'right')).toBe('');
    expect(warnings(alone({ at: '5RL', upgrades: [] }), 'x', 'straight')).toBe('');
  });

  const yWingAndLuke = (y: string, luke: string, spec: Partial<ShipSpec> = {}) =>
    scenario()
      .add('y', Y_WING, { at: y, ...spec })
      .add('luke', 'lukeskywalker', { at: luke });

  it('EX-7: warn the Y-wing that Luke will still be in that slot, whatever his dial', () => {
    const game = withDials(yWingAndLuke('2RM', '3RM'), { luke: 'straight' });
    expect(warnings(game, 'y', 'straight')).toMatch(/luke will be in that slot/);
    expect(warnings(game, 'y', 'left')).toBe('');
  });

  it('EX-7: warn Luke that he will be struck before he can fly any dial', () => {
    const game = withDials(yWingAndLuke('2RM', '3RM'), { y: 'straight' });
    for (const dial of ['straight', 'exit'] as const)
      expect(warnings(game, 'luke', dial)).toMatch(/y will crash into it/);
  });

  it('EX-7: with places swapped, hedge until the Y-wing has a dial, and then are clear', () => {
    const game = yWingAndLuke('3RM', '2RM').begin('planning');
    expect(warnings(game, 'luke', 'straight')).toMatch(/no dial yet/);
    expect(warnings(game.choose('y:straight'), 'luke', 'straight')).toBe('');
  });

  it('warn both ships that are bound for one slot', () => {
    const game = withDials(yWingAndLuke('2RL', '2RR'), { y: 'right', luke: 'left' });
    expect(warnings(game, 'y', 'right')).toMatch(/luke will then fly into the same slot/);
    expect(warnings(game, 'luke', 'left')).toMatch(/both crash/);
  });

  it("RU-29: count Stunned Pilot's damage, shields first, in a crash or a bump", () => {
    const stunned = { faceUp: ['stunnedpilot'], shields: 0 };
    const isFatal = (spec: ShipSpec, friendAt: ShipSpec['at'], dial: Dial) =>
      previewOf(
        scenario().add('x', X_WING, spec).add('luke', 'lukeskywalker', { at: friendAt }).begin('planning'),
        'x',
        dial,
      ).fatal;
    expect(isFatal({ at: '2RM', ...stunned }, '3RM', 'straight')).toBe(true);
    expect(isFatal({ at: '2RM', ...stunned, shields: 1 }, '3RM', 'straight')).toBe(false);
    expect(isFatal({ at: [300, 200, 0], ...stunned, faceDown: 1 }, [390, 200, 0], 'straight-1')).toBe(true);
    expect(isFatal({ at: [300, 200, 0], ...stunned }, [390, 200, 0], 'straight-1')).toBe(false);
  });

  it('RU-13: mark an entry into a full row as fatal for a ship one card from destruction', () => {
    const game = ['3RL', '3RM', '3RR']
      .reduce((table, at) => table.add(at, 'lukeskywalker', { at }), scenario())
      .add('x', X_WING, { at: [900, 450, 0], faceDown: 2 });
    expect(previewOf(game.begin('planning'), 'x', 'enter').fatal).toBe(true);
  });

  it('mark a crash as fatal for a ship one card from destruction', () => {
    const crashOf = (faceDown: number) =>
      previewOf(yWingAndLuke('2RM', '3RM', { faceDown }).begin('planning'), 'y', 'straight');
    expect([crashOf(3).fatal, crashOf(4).fatal]).toEqual([false, true]);
  });

  it('RU-18: know that a crash empties the slot and fills the surface above it', () => {
    const table = yWingAndLuke('2RM', '3RM')
      .add('x', X_WING, { at: '2RL' })
      .add('wedge', 'wedgeantilles', { at: [750, 450, 0] });
    const game = withDials(table, { y: 'straight', luke: 'straight', x: 'right' });
    expect(warnings(game, 'x', 'right')).toBe('');
    expect(warnings(game, 'y', 'straight')).not.toMatch(/then fly into/);
    expect(previewOf(game, 'wedge', 'straight-3').pose).toEqual(near(870, 450));
  });
});

describe('with every dial set and no enemy about, each preview is what then happens', () => {
  const cases = Array.from({ length: 24 }, (_, seed) => [seed, seed % 3 ? 'rebels' : 'imperials'] as const);

  it.each(cases)('on crowded table %i, for the %s', (seed, side) => {
    const chance = seededChance(seed, 2);
    const table = crowdedTable(seed, { inTrench: 60, keeps: (ship) => ship.side === side });
    if (side === 'imperials') table.add('carrier', Y_WING, { at: [60, 60, 0], upgrades: [TORPEDO], ion: 1 });
    const game = table.begin('planning');
    // A lane is chosen only on activation, so no preview can know it.
    const dials = Object.entries(dialPreviews(game.view(side))).map(([id, entries]) => {
      const open = entries.filter(({ barred, dial }) => !barred && dial !== 'enter');
      return [id, pickOne(chance, open).dial] as const;
    });
    game.now.secrets.dials = Object.fromEntries(dials);
    const previews = dials.map(([id, dial]) => ({ id, ...previewOf(game, id, dial) }));

    game.plan(Object.fromEntries(dials));
    while (game.phase === 'activation') game.choose(game.decision.routine?.option ?? 'decline');

    const happened = (id: string) => {
      const own = game.events.filter((event) => 'ship' in event && event.ship === id);
      const start = own.findIndex(({ type }) => type === 'dialRevealed');
      const move =
        start < 0 ? null : own.slice(start).find(({ type }) => /moved|advanced|crashed|leftT|destr/.test(type));
      return {
        isStruckFirst: move === null,
        pose: move && 'to' in move ? move.to : null,
        slot: move && 'slot' in move ? move.slot : null,
        crashes: move?.type === 'crashed',
        bumps: (move?.type === 'moved' && move.bumped) || (move?.type === 'leftTrench' && move.shifted),
        fatal: own.some(({ type }) => type === 'destroyed'),
      };
    };
    expect(previews.length).toBeGreaterThan(0);
    for (const { id, pose, slot, fatal, warnings } of previews) {
      const warns = (pattern: RegExp) => warnings.some(({ reason }) => pattern.test(reason));
      const foretold = warns(/will crash into it/)
        ? { isStruckFirst: true }
        : { isStruckFirst: false, pose, slot, fatal, crashes: warns(/both crash/), bumps: warns(/bumps/) };
      expect(happened(id), id).toMatchObject(foretold);
    }
  });
});
