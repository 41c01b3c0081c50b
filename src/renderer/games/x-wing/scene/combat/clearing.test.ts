import { distance } from '@shared/geometry/plane';
import { expect, it } from 'vitest';
import { boxAround, centreOf, encloses, intersects } from '../../../../table/boxes';
import { seeded } from '../../../../table/painter';
import { Clearing, captionPlace } from './clearing';

const ROOM = { x: 12, y: 110, width: 920, height: 440 };
const DICE = { width: 190, height: 164 };
const MIDDLE = centreOf(ROOM);

it('finds room in the clear view that covers no ship, wherever the shot is', () => {
  for (let seed = 0; seed < 200; seed++) {
    const luck = seeded(seed);
    const about = { x: ROOM.x + luck() * ROOM.width, y: ROOM.y + luck() * ROOM.height };
    const ships = Array.from({ length: 12 }, () =>
      boxAround({ x: about.x + (luck() - 0.5) * 340, y: about.y + (luck() - 0.5) * 340 }, 60),
    );
    const box = new Clearing().claim('shot', DICE, about, ROOM, [...ships]);
    expect(encloses(ROOM, box), `seed ${seed}`).toBe(true);
    expect(
      ships.filter((ship) => intersects(ship, box)),
      `seed ${seed}`,
    ).toEqual([]);
  }
});

it('lies as near as it can, and keeps the next thing off itself', () => {
  const taken = [boxAround(MIDDLE, 50)];
  const dice = new Clearing().claim('shot', DICE, MIDDLE, ROOM, taken);
  expect(distance(centreOf(dice), MIDDLE)).toBeLessThan(140);
  expect(intersects(new Clearing().claim('card', DICE, MIDDLE, ROOM, taken), dice)).toBe(false);
});

it('stays by its shot as the camera moves and when a nearer place comes free, but gives way to a ship', () => {
  const clearing = new Clearing();
  const first = clearing.claim('shot', DICE, MIDDLE, ROOM, [boxAround(MIDDLE, 50)]);
  const panned = { x: MIDDLE.x + 30, y: MIDDLE.y + 10 };
  const second = clearing.claim('shot', DICE, panned, ROOM, []);
  expect([second.x - first.x, second.y - first.y]).toEqual([expect.closeTo(30), expect.closeTo(10)]);
  const ship = boxAround(centreOf(second), 50);
  expect(intersects(clearing.claim('shot', DICE, panned, ROOM, [ship]), ship)).toBe(false);
});

it('moves a caption off whatever is under it, and leaves it out when no place is clear', () => {
  const tray = boxAround(MIDDLE, DICE.width, DICE.height);
  const row = boxAround({ ...MIDDLE, y: MIDDLE.y + 27 }, 108, 54);
  const home = boxAround({ ...MIDDLE, y: MIDDLE.y + 68 }, 120, 24);
  const ships = [];
  for (let tries = 0; tries < 4; tries++) {
    const box = captionPlace(home, row, tray, ROOM, ships);
    expect(box === home).toBe(tries === 0);
    expect([row, ...ships].filter((other) => intersects(box, other))).toEqual([]);
    ships.push(boxAround(centreOf(box), 16));
  }
  expect(captionPlace(home, row, tray, ROOM, ships)).toBeUndefined();
});
