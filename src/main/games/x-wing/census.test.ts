import { describe, expect, it } from 'vitest';
import { census } from './census';
import { scenario, type Scenario } from './testing/scenario';
import { TIE, X_WING, fireAtPort, roll } from './testing/shorthand';

const seenIn = (game: Scenario) => {
  const shown = game.events.flatMap((event) => census.featureIn(event, game.state));
  return census.features.filter((feature) => shown.includes(feature));
};

describe('how a Trench Run ended', () => {
  const lastTorpedo = (red: string, round: number) => fireAtPort(scenario({ keepAlive: false, round }), red);

  it.each([5, 10])('tells a hit from a miss with the last torpedo, in round %i', (round) => {
    expect(lastTorpedo('crit', round).now.result.ending).toBe('portDestroyed');
    expect(lastTorpedo('blank', round).now.result.ending).toBe('torpedoesLost');
  });

  it('is ten rounds held if a torpedo is left', () => {
    const { state } = scenario({ round: 10 }).begin('end');
    expect([state.context.result.winner, state.context.result.ending]).toEqual(['imperials', 'roundsHeld']);
  });
});

describe('cards with no event of their own', () => {
  it('counts a change to the dice', () => {
    const game = scenario()
      .add('wedge', 'wedgeantilles', { at: [500, 100, 0] })
      .add('tie', TIE, { at: [700, 100, 0] })
      .fight('wedge')
      .attack('tie', roll('blank blank blank', 'blank blank'));
    expect(seenIn(game)).toEqual(['wedgeantilles']);
  });

  it.each([
    ['in reach', 700, ['biggsdarklighter']],
    ['out of reach', 860, []],
  ])('counts Biggs only for a friend that could have been attacked: one %s', (_where, x, seen) => {
    const game = scenario()
      .add('tie', TIE, { at: [500, 100, 0] })
      .add('biggs', 'biggsdarklighter', { at: [760, 100, 0] })
      .add('x', X_WING, { at: [x, 100, 0] })
      .fight('tie')
      .attack('biggs', roll('blank blank', 'blank blank blank'));
    expect(seenIn(game)).toEqual(seen);
  });

  it("counts Vader's second action, and not his first", () => {
    const game = scenario()
      .add('vader', 'darthvader', { at: [500, 100, 0] })
      .add('x', X_WING, { at: [800, 100, 0] })
      .activate({ vader: 'straight-2' });
    expect(seenIn(game.choose('focus'))).toEqual([]);
    expect(seenIn(game.choose('evade'))).toEqual(['darthvader']);
  });
});
