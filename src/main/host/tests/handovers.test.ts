import { expect, it } from 'vitest';
import { gameById } from '../../games/registry';
import { Screen, openRoom } from '../testing/room';

const setup = gameById('trench-run').defaultSetup(6);
const offered = (screen: Screen) => screen.now.handovers?.map(({ id }) => id) ?? [];

/** People hold Luke's squad, Han, the patrol and Vader, and the ships are deployed. */
function deployed() {
  const room = openRoom('trench-run', [0, 2], { setup });
  const { match } = room.saved;
  while (match.waiting[0].kind === 'deploy') {
    const [{ seat, id, options }] = match.waiting;
    match.choose({ seat, decision: id, option: options[0].id });
  }
  return room;
}

it('offers ships only to the person who has none, and lets either of the two end the loan', () => {
  const { table } = deployed();
  const [luke, han, vader, onlooker] = [['luke'], ['han'], ['vader'], []].map((seats) => new Screen(table, seats));
  expect([offered(luke), offered(onlooker)]).toEqual([[], []]);
  expect(han.now.interventions).toEqual([]);
  for (const other of [luke, vader])
    expect(() => other.give('intervene', { id: 'borrow:han:red-2' })).toThrow('cannot be done now');
  han.give('intervene', { id: 'borrow:han:red-2' });
  expect(offered(luke)).toEqual(['return:red-2']);
  expect(offered(vader)).not.toContain('return:red-2');
  luke.give('intervene', { id: 'return:red-2' });
  expect(han.now.view.ships.find(({ id }) => id === 'red-2').seat).toBe('luke');
});

it('offers nothing to a person who flies another seat meanwhile, or whose seat the computer is playing', () => {
  const { table, saved } = deployed();
  saved.setHolders({ ...saved.holders, han: saved.holders.luke, vader: { ...saved.holders.vader, standIn: 'cadet' } });
  expect(offered(new Screen(table, 'all'))).toEqual([]);
});
