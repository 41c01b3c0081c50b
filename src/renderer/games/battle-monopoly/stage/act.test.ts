import { TABLE_NOTE } from '@shared/play';
import { describe, expect, it } from 'vitest';
import { lukeWith, scenario } from '../../../../main/games/battle-monopoly/testing/scenario';
import { actOf, cornersOf } from './act';
import { formationOf } from './fleets';

const staged = (game, cues = {}, asked: object = { decisions: [game.decision] }) =>
  actOf({
    update: { view: game.view, ...asked },
    log: game.events,
    playing: null,
    pointed: null,
    previewed: null,
    faces: {},
    ...cues,
  } as never);

const attacked = () =>
  scenario({ luke: { space: 10 }, vader: { space: 13 } })
    .landOn(13)
    .choose('decline')
    .choose('attack:vader');

describe('while the table waits, the stage shows', () => {
  it('whose turn it is and where they stand', () => {
    expect(staged(lukeWith({ space: 8 }))).toMatchObject({ kind: 'turn', player: 'luke', space: 8, hasDeed: true });
  });

  it('a sale, from the offer to its end', () => {
    const offered = () => lukeWith({}).roll([1, 2]);
    expect(staged(offered())).toMatchObject({ space: 3, sale: 'offered', thrown: { dice: [1, 2] } });
    expect(staged(offered().choose('buy'))).toMatchObject({ sale: 'sold' });
    expect(staged(offered().choose('decline'))).toMatchObject({ sale: 'passed' });
    expect(staged(offered(), { pointed: 6 })).toMatchObject({ space: 6, sale: undefined });
  });

  it('both sides of an attack that awaits its answer, on the TV too', () => {
    const game = attacked();
    const standoff = { kind: 'standoff', player: 'vader', rival: 'luke' };
    expect(staged(game)).toMatchObject(standoff);
    expect(cornersOf(staged(game) as never)).toEqual(['luke', 'vader']);
    expect(staged(game, {}, { decisions: [], question: game.decision })).toMatchObject(standoff);
  });

  it('the fight whose spoils are being chosen, unless a space is pointed at', () => {
    const game = attacked().rollFor('defend', 6, 1);
    expect(game.decision.kind).toBe('penalty');
    expect(staged(game).kind).toBe('duel');
    expect(staged(game, { pointed: 6 })).toMatchObject({ kind: 'turn', space: 6 });
  });

  it('a refused trade, while the turn goes on', () => {
    const goods = (cash, properties) => ({ cash, properties, cards: [] });
    const game = scenario({ luke: {}, vader: { owns: [3] } }).choose('propose-trade', {
      with: 'vader',
      give: goods(50, []),
      take: goods(0, [3]),
    });
    expect(staged(game.choose('decline'))).toMatchObject({ kind: 'trade', event: { type: 'tradeRefused' } });
  });

  it('the card that must be answered', () => {
    expect(staged(lukeWith({}).stack('IA-7').landOn(5).choose('buy'))).toMatchObject({
      cards: ['IA-7'],
      isPressing: true,
    });
  });

  it('a debt, and then the bankruptcy as it plays', () => {
    const game = scenario(
      { luke: { cash: 300, space: 35, owns: [1] }, vader: {}, han: {} },
      { settings: { bounty: 1200 } },
    ).landOn(38);
    expect(staged(game)).toMatchObject({ kind: 'payment', from: 'luke', amount: 1200 });
    const [playing] = game.choose('bankrupt').eventsOf('bankrupt');
    expect(staged(game, { playing })).toMatchObject({ kind: 'fate', player: 'luke', isPressing: true });
    expect(staged(game)).toMatchObject({ kind: 'turn', player: 'vader' });
    // At instant pace it was never played, so it waits for the next roll.
    expect(staged(game, { isInstant: true })).toMatchObject({ kind: 'fate', player: 'luke' });
    expect(staged(game.pass(), { isInstant: true })).toMatchObject({ kind: 'turn', player: 'han' });
  });

  it('no note from the table as the turn’s news', () => {
    const game = lukeWith({});
    const log = [...game.events, { type: TABLE_NOTE, text: 'Seats passed.', rule: '' }];
    expect(staged(game, { log })).toEqual(staged(game));
  });
});

describe('while a move plays, the stage shows', () => {
  it('where it leads, at the mover’s own price unless a space is pointed at', () => {
    const game = lukeWith({}).roll([1, 2]);
    const cues = { playing: { ...game.eventsOf('moved')[0], to: 6 } };
    expect(staged(game, cues, { decisions: [] })).toMatchObject({ space: 6, isOwnDeed: true });
    expect(staged(game, { ...cues, pointed: 8 }, { decisions: [] })).toMatchObject({ space: 8, isOwnDeed: false });
  });
});

describe('a formation', () => {
  it('has each ship, and marks those that are lost', () => {
    const stations = formationOf({ fighters: 12, capitals: 3 }, { fighters: 5, capitals: 1 });
    expect(stations).toHaveLength(15);
    expect(stations.filter(({ isLost }) => isLost).map(({ unit }) => unit)).toEqual([
      'capitals',
      ...Array(5).fill('fighters'),
    ]);
  });

  it('keeps to its half of the set, however large the fleet', () => {
    for (const fighters of [0, 1, 4, 5, 6, 8, 9, 12, 3000])
      for (const capitals of [0, 1, 3, 3000])
        for (const { x, size } of formationOf({ fighters, capitals })) {
          expect(x - size / 2).toBeGreaterThan(0);
          expect(x + size / 2).toBeLessThanOrEqual(300);
        }
  });
});
