import { pickOne, randomBelow, seededChance } from '@engine/chance';
import { clipToWedge } from '@shared/geometry/polygon';
import { cornersOf } from '@shared/geometry/square';
import { ARC_DEGREES, LANES, type Ship, type Table } from '@shared/x-wing/table';
import { expect, it } from 'vitest';
import { EMPTY_TABLE } from '../../scenarios/trench-run/setup/opening';
import { partInArc, rangeOf, reaches, spanBetween } from '../measuring';
import { baseOf, poseOf } from '../pieces';
import { freshShip } from '../roster';
import { aim, legalShots, weaponIdsOf } from './targeting';

const PILOTS = ['rookiepilot', 'academypilot', 'hansolo', 'bountyhunter'];

it('rules out by its quick tests only what measuring would', () => {
  const chance = seededChance(1);
  function anyShip(side: Ship['side']): Ship {
    const pilot = pickOne(chance, PILOTS);
    const ship = freshShip({ id: side, name: side, number: 1, seat: side, side, pilot, upgrades: [] });
    if (ship.base === 'small' && randomBelow(chance, 4) === 0)
      return { ...ship, area: 'trench', slot: { zone: 1 + randomBelow(chance, 3), lane: pickOne(chance, LANES) } };
    const [x, y] = [300 + randomBelow(chance, 450), 250 + randomBelow(chance, 450)];
    return { ...ship, area: 'surface', pose: { x, y, heading: randomBelow(chance, 360) } };
  }

  let shots = 0;
  for (let tried = 0; tried < 3000; tried++) {
    const [one, other] = [anyShip('rebels'), anyShip('imperials')];
    const table: Table = { ...EMPTY_TABLE, ships: [one, other] };
    for (const [ship, target] of [
      [one, other],
      [other, one],
    ] as const) {
      const aimed = weaponIdsOf(ship).filter((weapon) => aim(table, ship, target.id, weapon).range !== null);
      expect(legalShots(table, ship).map(({ weapon }) => weapon)).toEqual(aimed);
      shots += aimed.length;
    }
    if (!one.pose || !other.pose) continue;
    const inArc = clipToWedge(cornersOf(baseOf(other)), poseOf(one), ARC_DEGREES[one.base]);
    expect(partInArc(one, other, 'front')).toEqual(inArc);
    expect(reaches(one, other, 2)).toBe(rangeOf(spanBetween(one, other).length) <= 2);
  }
  expect(shots).toBeGreaterThan(500);
});
