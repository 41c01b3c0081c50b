// The bots' quick estimates, held against the rules' exact figures.
import { randomBelow, seededChance } from '@engine/chance';
import { expect, it } from 'vitest';
import { barePortChance } from '../../odds/bare-dice';
import { aim } from '../../rules/combat/targeting';
import { scenario } from '../../testing/scenario';
import { finePortChance, roughPortChance } from '../port';
import { isInArc, placeOf, rangeBetween } from './arcs';
import { AIM, DODGE, damageChances } from './damage-estimates';
import { ReachTables } from './reach';

it('reckons plain damage exactly', () => {
  const chances = damageChances({ dice: 2, aim: AIM.plain }, { dice: 1, dodge: DODGE.plain, evades: 0, table: [] });
  expect(chances).toEqual([1 / 4 + (1 / 2) * (3 / 8), (1 / 2) * (5 / 8) + (1 / 4) * (3 / 8), (1 / 4) * (5 / 8)]);
});

it.each([0, 1, 2, 3, 4, 5])('has the chance at the port with %i tokens', (tokens) => {
  expect(roughPortChance(tokens)).toBeCloseTo(barePortChance(tokens), 2);
  expect(finePortChance(tokens + 1)).toBeCloseTo(barePortChance(tokens + 1), 3);
});

it('judges range and arc as the rules do at least nine times in ten', () => {
  const chance = seededChance(1);
  const somewhere = (x: number): [number, number, number] => [
    x,
    300 + randomBelow(chance, 300),
    randomBelow(chance, 360),
  ];
  let [agreed, shots] = [0, 0];
  for (let pair = 0; pair < 1000; pair++) {
    const { table } = scenario()
      .add('red', 'redsquadronpilot', { at: somewhere(800) })
      .add('tie', 'academypilot', { at: somewhere(860 + randomBelow(chance, 250)) }).play;
    const [, red, tie] = table.ships;
    const [from, to] = [placeOf(table, red!.pose!, 40), placeOf(table, tie!.pose!, 40)];
    const scoreAt = isInArc(from, to) && rangeBetween(from, to) <= 3 ? rangeBetween(from, to) : null;
    const { range } = aim(table, red!, 'tie', 'primary');
    if (range === null && scoreAt === null) continue;
    shots++;
    if (range === scoreAt) agreed++;
  }
  expect(shots).toBeGreaterThan(200);
  expect(agreed / shots).toBeGreaterThan(0.9);
});

it('knows the clock of MAP-7', () => {
  const { table } = scenario().add('red', 'redsquadronpilot', { at: [130, 450, 0] }).play;
  const reach = new ReachTables().of(table, table.ships[1]!);
  const canReach = (zone: number, moves: number) =>
    reach.chance({ pose: table.ships[1]!.pose!, stress: 0 }, zone, moves) > 0;
  expect([canReach(1, 1), canReach(1, 2), canReach(2, 2), canReach(2, 3)]).toEqual([false, true, false, true]);
});
