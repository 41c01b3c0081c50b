import { expect, it } from 'vitest';
import { scenario, type Scenario } from '../testing/scenario';
import { debrief } from './debrief';

/** With every sentence taken out, so that only fields can be read. */
function pilotsOf({ state, events }: Scenario) {
  const played = { step: 0, round: 1, choice: null, isAutomatic: false, state: () => state };
  const sumUp = debrief([{ ...played, events: events.map((event) => ({ ...event, text: '' })) }], () => 0.5);
  const { pilots } = sumUp(state.context.table.seats.map(({ id }) => id));
  return Object.fromEntries(
    pilots.map(({ ship, fate, figures, highlights }) => [
      ship,
      [fate, ...figures.map(({ value }) => value), highlights[0]?.text],
    ]),
  );
}

it('credits damage and a kill to the attacker, and a dodge to the target', () => {
  const table = scenario()
    .add('red', 'redsquadronpilot', { at: [300, 100, 0] })
    .add('near', 'academypilot', { at: [480, 100, 180] })
    .add('far', 'academypilot', { at: [480, 160, 180] })
    .fight('red', 'far')
    .attack('near', { red: ['hit', 'hit', 'hit'], green: ['blank', 'blank', 'blank'] })
    .attack('red', { red: ['hit', 'blank'], green: ['evade', 'blank'] });
  expect(pilotsOf(table)).toEqual({
    red: ['survived', 3, 0, 1, 'In round 1 red dodged 1 attack, dealt 3 damage and destroyed near.'],
    near: ['destroyed', 0, 3, 0, undefined],
    far: ['survived', 0, 0, 0, undefined],
  });
});

it('gives nobody the kill of a ship that flies off the table', () => {
  const table = scenario()
    .add('red', 'rookiepilot', { at: [300, 100, 180] })
    .add('tie', 'academypilot', { at: [120, 100, 180] })
    .fight('red')
    .attack('tie', { red: ['hit', 'blank', 'blank'], green: ['blank', 'blank', 'blank'] })
    .plan({ red: 'straight-1', tie: 'straight-5' });
  expect(pilotsOf(table)).toMatchObject({
    red: ['survived', 1, 0, 0, 'In round 1 red dealt 1 damage to tie.'],
    tie: ['destroyed', 0, 1, 0, expect.anything()],
  });
});
