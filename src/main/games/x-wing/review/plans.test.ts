import { COMMIT } from '@shared/x-wing/decision';
import { expect, it } from 'vitest';
import { scenario } from '../testing/scenario';
import { plansIn } from './plans';

it('keeps what a seat saw apart from what its teammate went on to plan, and takes its last commit', () => {
  const table = scenario();
  const [first, second] = table.play.table.seats.filter(({ side }) => side === 'rebels').map(({ id }) => id) as [
    string,
    string,
  ];
  table
    .add('one', 'rookiepilot', { at: [300, 100, 0], seat: first })
    .add('two', 'rookiepilot', { at: [300, 200, 0], seat: second })
    .add('tie', 'academypilot', { at: [900, 700, 180] })
    .begin('planning');
  const enemy = table.ship('tie').seat;
  const choices = [
    [first, 'one:straight-1'],
    [first, COMMIT],
    [first, 'reopen'],
    [first, COMMIT],
    [second, 'two:straight-2'],
    [second, COMMIT],
    [enemy, 'tie:straight-2'],
    [enemy, COMMIT],
  ] as const;
  const steps = [null, ...choices].map((made, step) => {
    const { state } = made ? table.chooseAs(made[0], made[1]) : table;
    const choice = made && { seat: made[0], decision: '', option: made[1] };
    return { step, round: 1, choice, isAutomatic: false, events: [], state: () => state };
  });

  const [early, late] = plansIn(steps);
  expect(early).toMatchObject({ seat: first, opened: 0, made: 4, move: { payload: { dials: { one: 'straight-1' } } } });
  expect(early?.state.context.secrets.dials).toEqual({});
  expect(early?.asFlown?.context.secrets.dials).toEqual({ two: 'straight-2', tie: 'straight-2' });
  expect(early?.asFlown?.context.committed).not.toContain(first);
  expect(late).toMatchObject({ seat: second, made: 6, asFlown: undefined });
  expect(late?.state.context.secrets.dials).toEqual({ one: 'straight-1' });
});
