import { describe, expect, it, vi } from 'vitest';
import { trenchRun } from '../../../../main/games/x-wing';
import { eager, midGame, turnsOf } from '../../../../main/games/x-wing/testing/drivers';
import { viewAfter, viewDuring } from '../interim-view';
import { findShip } from '../state';
import { BEATS } from '../timing';
import { slotSpot, spotOf } from './frame';
import { movingSlotSpot, movingSpot } from './motion';

vi.mock('../../../platform', () => ({ platform: { onMessage() {} } }));

const camera = { scale: 1.25, toScreen: ({ x, y }) => ({ x: x * 1.25 - 70, y: 900 - y * 1.25 }) };
const board = {
  slotBox: (side, { zone, lane }) => ({ x: zone * 200 + side.length, y: lane.length * 40, width: 90, height: 36 }),
};
const frameOf = (view, event = null) => ({
  camera,
  board,
  update: { view },
  ui: { placements: [] },
  event,
  textScale: 1,
});

/** Each event about a ship in some whole games, with the ship and the frame as it plays and once it has. */
const played = [1, 2, 3].flatMap((seed) =>
  [...turnsOf(midGame(seed), eager)].flatMap(({ before, events }) => {
    let view = trenchRun.view(before, null);
    return events.map((event) => {
      const during = viewDuring(view, event);
      view = viewAfter(during, event);
      const [ship, after] = [findShip(during, event.ship), findShip(view, event.ship)];
      return { event, ship, after, frame: frameOf(during, event), next: frameOf(view) };
    });
  }),
);
const ejections = played.filter(({ event }) => event.type === 'leftTrench' && event.ejected);

const placeOf = ({ x, y, size, rotation }) => [x, y, size, Math.cos(rotation), Math.sin(rotation)];
const near = (spot) => placeOf(spot).map((figure) => expect.closeTo(figure, 6));

it.each(['moved', 'barrelRolled', 'enteredTrench', 'advanced', 'leftTrench'])(
  '%s starts where the ship is, and ends level on the pose that the event gives',
  (type) => {
    const moves = played.filter(({ event }) => event.type === type);
    expect(moves.length).toBeGreaterThan(0);
    for (const { frame, next, ship, after } of moves) {
      expect(placeOf(movingSpot(frame, ship, 0))).toEqual(near(spotOf(frame, ship)));
      const last = movingSpot(frame, ship, 1);
      expect(placeOf(last)).toEqual(near(spotOf(next, after)));
      expect(Math.abs(last.roll ?? 0)).toBe(0);
      if (last.lift !== undefined) expect(last.lift).toBe(after.slot ? 0 : 1);
      if (after.slot) expect(placeOf(movingSlotSpot(frame, ship, 1))).toEqual(near(slotSpot(next, after, after.slot)));
    }
  },
);

describe('an ejection', () => {
  it('lifts the ship toward the viewer, tumbling', () => {
    expect(ejections.length).toBeGreaterThan(0);
    for (const { frame, next, ship, after } of ejections) {
      const top = movingSpot(frame, ship, BEATS.landing / 2);
      expect(top.size).toBeGreaterThan(spotOf(next, after).size * 1.5);
      expect(movingSpot(frame, ship, 0).lift).toBe(ship.slot ? 0 : 1);
      expect(top.lift).toBeGreaterThan(5);
      expect(top.roll).toBeCloseTo(Math.PI);
    }
  });

  it('has it on exactly its measured place from the landing on, and off the board', () => {
    for (const { frame, next, ship, after } of ejections) {
      const { x, y, size, rotation } = spotOf(next, after);
      for (const progress of [BEATS.landing, 1])
        expect(movingSpot(frame, ship, progress)).toMatchObject({ x, y, size, rotation: rotation + 0 });
      if (ship.slot) expect(movingSlotSpot(frame, ship, 1).alpha).toBe(0);
      else expect(movingSlotSpot(frame, ship, 1)).toBeNull();
    }
  });
});

it("an attack's dice stay in the view while its damage is dealt, and are gone once a ship moves", () => {
  played.forEach(({ event, frame }, place) => {
    const { attack } = frame.update.view;
    const last = played[place - 1]?.event;
    if (event.attack) expect(attack).toBe(event.attack);
    else if (event.type === 'cardDealt' && last.type === 'attackResolved') expect(attack).toEqual(last.attack);
    else if (['moved', 'advanced', 'leftTrench', 'roundEnded'].includes(event.type)) expect(attack).toBeNull();
  });
});
