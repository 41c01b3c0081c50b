import { expect, it } from 'vitest';
import { Screen, openRoom } from '../testing/room';

const offered = ({ update }: Screen) => update.interventions.map(({ id }) => id);
const concede = ({ connection, update }: Screen) =>
  connection.act({ id: 'concede', epoch: update.epoch, name: 'intervene', params: { id: 'concede:rebels' } });

it.each(['trench-run', 'battle-monopoly'])('lets no guest concede %s for a teammate', (game) => {
  const { table, saved, people } = openRoom(game, [0, 1]);
  const rebels = people.filter(({ side }) => side === 'rebels').map(({ id }) => id);
  const [one, both] = [new Screen(table, rebels.slice(1)), new Screen(table, rebels)];
  expect(offered(one)).toEqual(game === 'trench-run' ? [] : [`concede:${rebels[1]}`, 'call']);
  expect(() => concede(one)).toThrow('That cannot be done now.');
  expect(offered(new Screen(table, 'all'))).toContain('concede:rebels');
  concede(both);
  expect(saved.match.position.choice.option).toBe('concede:rebels');
});

it('lets a guest concede for a side whose other seats are the computer’s', () => {
  const { table, people } = openRoom('trench-run', [0]);
  expect(offered(new Screen(table, [people[0].id]))).toEqual(['concede:rebels']);
});
