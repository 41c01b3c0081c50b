import { toDegrees } from '@shared/geometry/plane';
import { describe, expect, it, vi } from 'vitest';
import { drawTower } from './towers';

vi.mock('../../../../client/store', () => ({ whenTableIsCleared: () => {} }));

const piece = (id, side, x, y) => ({ id, side, slot: null, pose: { x, y, heading: 0 } });
const ships = [piece('east', 'rebels', 100, 0), piece('north', 'rebels', 0, 200), piece('tie', 'imperials', -50, 0)];

/** The head that a tower at the origin is drawn with, and its turn in degrees clockwise from the east. */
function headOf(id, { view = {}, silent = false, ...moment } = {}) {
  const update = {
    view: { phase: 'planning', attack: null, map: { trench: {} }, ships, ...view },
    aids: { ships: { [id]: { silent } } },
  };
  const put = vi.fn();
  const frame = { update, ui: { placements: [] }, event: null, progress: 1, ...moment };
  drawTower(frame, { put }, piece(id, 'imperials', 0, 0), { x: 0, y: 0, size: 10 }, id);
  const [{ key }, { rotation }] = put.mock.lastCall;
  return { key, degrees: Math.round(toDegrees(rotation)) };
}

describe("a tower's head", () => {
  it('watches the nearest Rebel', () => {
    expect(headOf('a').degrees).toBe(0);
    expect(headOf('a', { view: { ships: ships.slice(1) } }).degrees).toBe(-90);
  });

  it('turns smoothly to its target, and stays there for the rest of the combat', () => {
    headOf('b');
    const attack = { attacker: 'b', target: 'north' };
    const firing = { view: { phase: 'combat', attack }, event: { type: 'attackDeclared', attack } };
    expect([0, 0.35, 1].map((progress) => headOf('b', { ...firing, progress }).degrees)).toEqual([0, -45, -90]);
    expect(headOf('b', { view: { phase: 'combat' } }).degrees).toBe(-90);
  });

  it('looks different while it is silent', () => {
    expect(headOf('c', { silent: true }).key).not.toBe(headOf('c').key);
  });
});
