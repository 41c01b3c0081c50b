// What the bots ask of the rules, held against the rules' own answers.
import { pickOne, randomBelow, seededChance } from '@engine/chance';
import { expect, it } from 'vitest';
import { barePortChance } from '../../odds/bare-dice';
import { optionOdds } from '../../odds/shot';
import { aim, weaponOf } from '../../rules/combat/targeting';
import { rangeWith } from '../../rules/quick-range';
import { scenario } from '../../testing/scenario';
import { tablesIn } from '../model';
import { roughPortChance } from '../port';
import { meanOf } from './gunnery';
import { ReachTables } from './reach';
import { ShipModel } from './ship-model';
import { placeOf, shotBetween } from './shots';

it.each([0, 1, 2, 3, 4, 5])('has the chance at the port with %i tokens', (tokens) => {
  expect(roughPortChance(tokens)).toBeCloseTo(barePortChance(tokens), 2);
  expect(tablesIn({}).gunnery.portChance(tokens)).toBe(barePortChance(tokens));
});

it('finds the range that the rules measure, for every kind of arc and base', () => {
  const chance = seededChance(1);
  const somewhere = (x) => [x, 300 + randomBelow(chance, 300), randomBelow(chance, 360)];
  const ranges = new Set();
  for (let pair = 0; pair < 1500; pair++) {
    const { table } = scenario()
      .add('rebel', pickOne(chance, ['redsquadronpilot', 'hansolo']), { at: somewhere(800) })
      .add('imperial', pickOne(chance, ['academypilot', 'bobafett']), {
        at: somewhere(915 + randomBelow(chance, 300)),
      }).play;
    const [, ...ships] = table.ships;
    const [from, to] = pair % 2 === 0 ? ships : ships.toReversed();
    const { range } = aim(table, from, to.id, 'primary');
    expect(rangeWith(from, to, weaponOf(from, 'primary'))).toBe(range);
    ranges.add(range);
  }
  expect(ranges).toEqual(new Set([null, 1, 2, 3]));
});

it.each([
  ['wedgeantilles', {}, 80],
  ['redsquadronpilot', { focus: 1, locks: ['target'] }, 200],
  ['hansolo', {}, 330],
])('expects of a shot by %s what the exact odds give', (pilot, spec, gap) => {
  const game = scenario()
    .add('shooter', pilot, { at: [900, 150, 0], ...spec })
    .add('target', 'darthvader', { at: [900 + gap, 150, 0], evade: 1, shields: 2 })
    .fight('shooter');
  const [view, bot] = [game.view(), tablesIn({})];
  const [from, to] = ['shooter', 'target'].map((id) => view.ships.find((ship) => ship.id === id));
  const stanceOf = (ship) => new ShipModel(view, ship, bot.gunnery).idle;
  const damage = shotBetween(
    { view, bot },
    stanceOf(from),
    placeOf(view, from, from.pose),
    stanceOf(to),
    placeOf(view, to, to.pose),
  );
  const exact = optionOdds(
    view,
    game.decision.options.find(({ id }) => id === 'primary:target'),
  );
  expect(damage[0]).toBeCloseTo(exact.damage[0], 9);
  // A crit that gets past the shields can do more, which only a playout sees.
  expect(meanOf(damage)).toBeCloseTo(exact.mean, 1);
});

it('knows the clock of MAP-7', () => {
  const { table } = scenario().add('red', 'redsquadronpilot', { at: [130, 450, 0] }).play;
  const reach = new ReachTables().of(table, table.ships[1]);
  const canReach = (zone, moves) => reach.chance({ pose: table.ships[1].pose, stress: 0 }, zone, moves) > 0;
  expect([canReach(1, 1), canReach(1, 2), canReach(2, 2), canReach(2, 3)]).toEqual([false, true, false, true]);
});
