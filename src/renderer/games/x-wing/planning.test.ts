import { beforeEach, describe, expect, it, vi } from 'vitest';
import { useApp } from '../../client/store';
import { keepDrafting, pickShip } from './drafts';
import { shipsBeingPlanned } from './planning';
import { useUi } from './state';
import { peopleToAsk } from './teammates';

vi.mock('../../platform', () => ({ platform: { onMessage() {} } }));
vi.mock('../../client/playback', () => ({}));

/** Ada holds the first and third seats, and Ben the second and fourth. Their ships move turn about. */
const SEATS = { a: 'Ada', b: 'Ben', c: 'Ada', d: 'Ben' };
const SHIPS = ['b1', 'a1', 'd1', 'c1', 'a2', 'b2'];

function show({ committed = [], dials = {}, isPlaying = false, phase = 'planning', holders = {} } = {}) {
  const seats = Object.keys(SEATS);
  const update = {
    game: 'trench-run',
    seats,
    holders: { ...Object.fromEntries(seats.map((id) => [id, { type: 'person', name: SEATS[id] }])), ...holders },
    decisions: isPlaying
      ? []
      : seats.map((seat) => ({ seat, kind: 'plan', options: [], optional: committed.includes(seat) })),
    view: {
      phase,
      side: 'rebels',
      seats: seats.map((id) => ({ id, side: 'rebels' })),
      ships: SHIPS.map((id) => ({ id, seat: id[0] })),
      turrets: [],
      dials,
    },
    aids: { order: SHIPS, dials: Object.fromEntries(SHIPS.map((id) => [id, []])) },
  };
  useApp.setState({ update });
  return update;
}

/** The ships that are asked about, one after another, until the person with the panel has none left. */
function askedAbout(table = {}) {
  const dials = {};
  const next = () => shipsBeingPlanned(show({ ...table, dials }), [])[0];
  for (let ship = next(); ship; ship = next()) dials[ship] = 'straight-1';
  return Object.keys(dials);
}

const queue = (table = {}) => peopleToAsk(show(table), useUi.getState().planner);

describe('teammates who each hold two seats', () => {
  beforeEach(() => {
    useUi.setState(useUi.getInitialState());
    return keepDrafting();
  });

  it('plan all their own ships before the next is asked', () => {
    expect(queue()).toEqual(['Ada', 'Ben']);
    expect(askedAbout()).toEqual(['a1', 'c1', 'a2']);
    expect(queue({ committed: ['a', 'c'] })).toEqual(['Ben']);
    expect(askedAbout({ committed: ['a', 'c'] })).toEqual(['b1', 'd1', 'b2']);
  });

  it('keep the panel with one seat committed and another to go', () => {
    expect(askedAbout({ committed: ['a'] })).toEqual(['c1']);
    expect(askedAbout({ committed: ['b'] })).toEqual(['d1']);
  });

  it('keep the dials that they took out of turn until all their seats are in', () => {
    pickShip(show(), 'b2', false);
    expect(queue()).toEqual(['Ben', 'Ada']);
    expect(askedAbout()).toEqual(['b1', 'd1', 'b2']);
    expect(askedAbout({ committed: ['a', 'b'] })).toEqual(['d1']);
    expect(askedAbout({ committed: ['b', 'd'] })).toEqual(['a1', 'c1', 'a2']);
  });

  it('keep them while an event plays, but not into the next round', () => {
    pickShip(show(), 'd1', false);
    show({ isPlaying: true });
    expect(queue()).toEqual(['Ben', 'Ada']);
    show({ isPlaying: true, phase: 'activation' });
    expect(queue()).toEqual(['Ada', 'Ben']);
  });

  it('are not asked about a seat that they have left to the computer', () => {
    const holders = { a: { type: 'person', name: 'Ada', standIn: 'cadet' } };
    expect(queue({ holders })).toEqual(['Ben', 'Ada']);
    expect(askedAbout({ holders, committed: ['b', 'd'] })).toEqual(['c1']);
  });
});
