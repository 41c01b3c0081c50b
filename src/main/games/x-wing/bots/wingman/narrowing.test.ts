import { seededChance } from '@engine/chance';
import type { Level, Side } from '@shared/play';
import type { Dial } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import type { WingOrder } from '@shared/x-wing/wingman';
import { describe, expect, it } from 'vitest';
import { dialsOpenTo, narrowed } from '.';
import { trenchRun } from '../..';
import { piece } from '../../rules/pieces';
import { scenario, type Scenario, type ShipSpec } from '../../testing/scenario';
import { TIE, TORPEDO, VADER, X_WING, Y_WING } from '../../testing/shorthand';

const LUKE = 'lukeskywalker';
const SEATS = { rebels: 'wedge', imperials: 'vader' };

/** A ship of the computer's squad. Every other is a person's. */
const wing = (at: ShipSpec['at'], more: Partial<ShipSpec> = {}): ShipSpec => ({ at, seat: SEATS.rebels, ...more });
const runner = (at: ShipSpec['at']) => wing(at, { upgrades: [TORPEDO] });

function briefed(game: Scenario, dials: Record<string, Dial> = {}, order?: WingOrder, side: Side = 'rebels'): View {
  const view = game.view(side);
  const people = view.seats.flatMap((seat) => (seat.side === side && seat.id !== SEATS[side] ? seat.id : []));
  return {
    ...view,
    dials: { ...view.dials, ...dials },
    wing: { people, orders: order ? { [SEATS[side]]: order } : {} },
  };
}

const open = (view: View, id = 'w') => dialsOpenTo(view, piece(view, id)).map(({ dial }) => dial);
const left = (game: Scenario, view: View) => narrowed(view, game.decision).options.map(({ id }) => id);

describe("a wingman's dials", () => {
  const headOn = () =>
    scenario()
      .add('luke', LUKE, { at: [830, 200, 180] })
      .add('w', X_WING, wing([600, 200, 0]))
      .begin('planning');

  it('are all that are legal, when it is told of no people', () => {
    const view = headOn().view('rebels');
    expect(open({ ...view, dials: { luke: 'straight-2' } })).toHaveLength(15);
  });

  it("leave the place that a person's later ship has dialled", () => {
    const dials = open(briefed(headOn(), { luke: 'straight-2' }));
    expect(dials).not.toContain('straight-2');
    // Luke is still there when it moves.
    expect(dials).not.toContain('straight-4');
    expect(dials).toEqual(expect.arrayContaining(['turn-left-3', 'turn-right-2']));
  });

  it("leave the place where a person's earlier ship will be, but not the one that it has left", () => {
    const game = scenario()
      .add('gold', Y_WING, { at: [720, 200, 0] })
      .add('w', LUKE, wing([600, 200, 0]))
      .begin('planning');
    const dials = open(briefed(game, { gold: 'straight-1' }));
    expect(dials).toContain('straight-2');
    expect(dials).not.toContain('straight-4');
  });

  it('leave room for a person to exit the trench', () => {
    const game = scenario()
      .add('luke', LUKE, { at: '2RM' })
      .add('w', X_WING, wing([630, 450, 0]))
      .begin('planning');
    expect(open(briefed(game, { luke: 'exit' }))).not.toContain('straight-2');
    expect(open(briefed(game, { luke: 'straight' }))).toContain('straight-2');
  });

  it("leave a person's slot, whoever moves first", () => {
    for (const [theirs, own] of [
      [LUKE, Y_WING],
      [Y_WING, LUKE],
    ] as const) {
      const game = scenario().add('p', theirs, { at: '2RL' }).add('w', own, runner('2RM')).begin('planning');
      expect(open(briefed(game, { p: 'right' })).sort()).toEqual(['exit', 'left', 'right']);
    }
  });

  it('leave the lane that faces the port to a person who enters the last zone', () => {
    const game = scenario()
      .add('luke', LUKE, { at: [1450, 400, 0], upgrades: [TORPEDO] })
      .add('w', X_WING, runner('5RM'))
      .begin('planning');
    expect(open(briefed(game, { luke: 'enter' }, { type: 'trench' }))).not.toContain('straight');
    expect(open(briefed(game, { luke: 'straight-1' }, { type: 'trench' }))).toEqual(['straight']);
  });

  it('do not enter a zone whose slots people need', () => {
    const game = scenario()
      .add('a', LUKE, { at: '1RL' })
      .add('b', 'wedgeantilles', { at: '1RR' })
      .add('c', 'biggsdarklighter', { at: [700, 400, 0] })
      .add('w', Y_WING, runner([700, 500, 0]))
      .begin('planning');
    const dialsIf = (c: Dial) => open(briefed(game, { a: 'straight', b: 'straight', c }, { type: 'trench' }));
    expect(dialsIf('enter')).not.toContain('enter');
    expect(dialsIf('straight-1')).toEqual(['enter']);
  });

  it('never give the ship up for an order', () => {
    const game = scenario()
      .add('w', X_WING, wing([900, 120, 270]))
      .add('tie', TIE, { at: [900, 350, 270] })
      .begin('planning');
    const dials = open(briefed(game, {}, { type: 'hold' }));
    expect(dials.filter((dial) => !dial.startsWith('turn'))).toEqual([]);
  });

  it.each<[string, WingOrder, Dial[]]>([
    ['leave it to hold back', { type: 'hold' }, ['exit']],
    ['leave it to hunt a ship on the surface', { type: 'hunt', ship: 'high' }, ['exit']],
    ['stay behind a quarry in the next zone', { type: 'hunt', ship: 'low' }, ['straight', 'left', 'right']],
    ['stay behind a ward', { type: 'cover', ship: 'luke' }, ['straight', 'left', 'right']],
  ])('in the trench, %s', (_, order, dials) => {
    const game = scenario()
      .add('luke', Y_WING, { at: '3RM' })
      .add('w', X_WING, runner('2RM'))
      .add('low', TIE, { at: '3IM' })
      .add('high', TIE, { at: [300, 100, 0] })
      .begin('planning');
    expect(open(briefed(game, { luke: 'straight' }, order))).toEqual(dials);
  });

  it.each<Level>(['random', 'cadet', 'veteran', 'ace'])('bind %s', (level) => {
    const game = headOn()
      .add('tie', TIE, { at: [1000, 200, 180] })
      .begin('planning');
    game.choose('luke:straight-2');
    const view = briefed(game, {}, { type: 'hold' });
    const decision = narrowed(
      view,
      game.decisions.find(({ seat }) => seat === SEATS.rebels)!,
    );
    const seen = () => trenchRun.hidden.seenBy(game.state, 'rebels');
    const move = trenchRun.bots[level].choose({
      decision,
      view: () => view,
      seen,
      chance: seededChance(1),
      memory: {},
    });
    const dial = move.payload ? (move.payload as { dials: { w: Dial } }).dials.w : move.option.slice('w:'.length);
    expect(open(view).length).toBeLessThan(5);
    expect(open(view)).toContain(dial);
  });
});

describe("a wingman's other choices", () => {
  it('leave a lane that a person has dialled', () => {
    const game = scenario()
      .add('luke', LUKE, { at: '1RM' })
      .add('w', X_WING, runner([700, 450, 0]))
      .activate({ luke: 'left', w: 'enter' });
    expect(left(game, briefed(game))).toEqual(['middle', 'right']);
  });

  it('roll nowhere that a person has dialled', () => {
    const game = scenario()
      .add('vader', VADER, { at: [600, 280, 0] })
      .add('w', TIE, { at: [600, 200, 0], seat: SEATS.imperials })
      .activate({ vader: 'straight-2', w: 'straight-2' });
    const options = left(game, briefed(game, {}, undefined, 'imperials'));
    expect(game.options).toContain('barrel-roll:left:level');
    expect(options.filter((id) => id.includes(':left'))).toEqual([]);
    expect(options).toEqual(expect.arrayContaining(['focus', 'barrel-roll:right:level']));
  });

  const twoTies = () =>
    scenario()
      .add('luke', LUKE, { at: [850, 100, 0] })
      .add('w', X_WING, wing([600, 200, 0]))
      .add('near', TIE, { at: [800, 230, 90] })
      .add('far', TIE, { at: [900, 200, 270] });

  it.each<[WingOrder, string[]]>([
    [{ type: 'hunt', ship: 'far' }, ['primary:far']],
    [{ type: 'cover', ship: 'luke' }, ['primary:far']],
    [{ type: 'hold' }, ['primary:near', 'primary:far', 'decline']],
  ])('fire as %o asks', (order, targets) => {
    const game = twoTies().fight('w');
    expect(left(game, briefed(game, {}, order))).toEqual(targets);
  });

  it('lock only the quarry', () => {
    const game = twoTies().activate({ w: 'straight-1' });
    const locks = (view: View) => narrowed(view, game.decision).options.flatMap(({ target }) => target ?? []);
    expect(locks(briefed(game))).toEqual(['near', 'far']);
    expect(locks(briefed(game, {}, { type: 'hunt', ship: 'far' }))).toEqual(['far']);
  });
});
