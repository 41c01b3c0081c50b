import { expect, it, vi } from 'vitest';
import { killsBy } from './standing';
import { useUi } from './state';
import { questionFor, subjectOf } from './subject';

vi.mock('../../platform', () => ({ platform: { onMessage() {} } }));
vi.mock('../../client/playback', () => ({}));

const ships = [
  { id: 'wedge', side: 'rebels' },
  { id: 'near', side: 'imperials' },
  { id: 'far', side: 'imperials' },
];
const watching = (question, attack = null) => ({ decisions: [], question, view: { ships, turrets: [], attack } });
const shotAt = (target, range) => ({ verb: 'attack', target, weapon: 'primary', shot: { range } });
const ui = useUi.getInitialState();

it('shows a spectator the arc of the ship that is choosing a target, and measures its nearest shot', () => {
  const update = watching({ kind: 'attack', ship: 'wedge', options: [shotAt('far', 3), shotAt('near', 1), {}] });
  expect(subjectOf(update, ui)).toBe('wedge');
  expect(questionFor(update, ui)).toEqual({ type: 'shot', from: 'wedge', to: 'near', weapon: 'primary' });
});

it("keeps a spectator on the attacker's arc and shot while the defender decides", () => {
  const update = watching({ kind: 'dice', ship: 'far', options: [] }, { attacker: 'wedge', target: 'far' });
  expect(questionFor(update, ui)).toEqual({ type: 'shot', from: 'wedge', to: 'far' });
});

it('measures nothing for a spectator while dials are set', () => {
  expect(questionFor(watching(undefined), ui)).toBeNull();
});

it('counts a TIE as a kill each time that it is lost', () => {
  const lost = (ship) => ({ type: 'destroyed', ship });
  const events = [lost('near'), { type: 'deployed', ship: 'near' }, lost('near'), lost('wedge')];
  expect([killsBy('rebels', { ships }, events), killsBy('imperials', { ships }, events)]).toEqual([2, 1]);
});
