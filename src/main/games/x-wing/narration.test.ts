import { describe, expect, it } from 'vitest';
import { scenario, type Scenario } from './testing/scenario';
import { TIE, X_WING, Y_WING, fireAtPort } from './testing/shorthand';

const logOf = (game: Scenario) => game.events.map(({ text }) => text).filter((text) => text !== '');

describe('the log', () => {
  it('EX-7: tells a crash, card by card', () => {
    const game = scenario()
      .add('Gold', Y_WING, { at: '2RM' })
      .add('Luke', 'lukeskywalker', { at: '3RM', stayOnTarget: 2 })
      .activate({ Gold: 'straight', Luke: 'straight' });
    expect(logOf(game)).toEqual([
      'Gold crashed into Luke in zone 3, middle lane.',
      'Luke was dealt a face-down damage card.',
      'Gold was dealt a face-down damage card.',
      'Luke was ejected from the trench.',
      'Luke gave up 2 Stay on Target tokens.',
      'Gold was ejected from the trench.',
      'Round 1 ended, and unspent focus and evade tokens were cleared.',
      'Round 2 began.',
    ]);
  });

  it('TR-26: says that a shifted exit costs the action', () => {
    const game = scenario()
      .add('Red', X_WING, { at: '6RM' })
      .add('Academy', TIE, { at: [1540, 460, 45] })
      .activate({ Red: 'exit' });
    expect(logOf(game)[0]).toBe('Red pulled out of the trench and shifted up against Academy, losing its action.');
  });

  it('TR-40: tells a hit on the port from a crit', () => {
    const ending = (red: string) => logOf(fireAtPort(scenario(), red, 'Red'));
    expect(ending('hit')).toContain('The torpedo only struck the surface.');
    expect(ending('crit').at(-1)).toBe('Red put a proton torpedo down the exhaust port. The Rebels win.');
  });

  it('names what a ship bumped into', () => {
    const game = scenario({ turrets: true })
      .add('Red', X_WING, { at: [330, 250, 0] })
      .activate({ Red: 'straight-3' });
    const bump = game.eventsOf('moved')[0]!;
    expect(bump.text).toBe('Red flew a straight 3 and bumped into Turret B, losing its action.');
  });
});
