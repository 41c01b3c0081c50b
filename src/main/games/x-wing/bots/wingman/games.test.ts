// Each order against none, in the same few seeded games.
import { sum } from '@engine/statistics';
import { distance } from '@shared/geometry/plane';
import { defaultSetup } from '@shared/x-wing/setup';
import type { Ship } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { describe, expect, it } from 'vitest';
import { dogfight, trenchRun } from '../..';
import { centreOf } from '../../rules/measuring';
import { piece, shipsInPlay } from '../../rules/pieces';
import { fly, type Sortie, type Squads } from './testing/sorties';

type Flown = ReturnType<typeof fly>;

const TRENCH_RUN = { game: trenchRun, setup: defaultSetup(2, 2), rounds: 5, isShy: true } as const;
const DOGFIGHT = { game: dogfight, setup: dogfight.defaultSetup(4), rounds: 5 } as const;

const mean = (values: number[]) => sum(values) / values.length;
const games = (sortie: Omit<Sortie, 'seed'>) => [1, 2].map((seed) => fly({ ...sortie, seed }));
const measure = (sortie: Omit<Sortie, 'seed'>, of: (flown: Flown) => number[]) => games(sortie).flatMap(of);
let unordered: Flown[] | undefined;
const withNoOrder = (of: (flown: Flown) => number[]) => mean((unordered ??= games(TRENCH_RUN)).flatMap(of));

/** From each of the wingman's ships to the nearest of these, at each Planning once it has had time to get there. */
const distancesTo =
  (pick: (view: View, squads: Squads) => Ship[]) =>
  ({ plannings, ...squads }: Flown) =>
    plannings.slice(3).flatMap((view) => {
      const others = pick(view, squads).map((other) => centreOf(view, other));
      const own = shipsInPlay(view).filter(({ seat }) => seat === squads.wingman && others.length > 0);
      return own.map((ship) => Math.min(...others.map((other) => distance(centreOf(view, ship), other))));
    });

const wardIn = (view: View, { person }: Squads) =>
  shipsInPlay(view)
    .filter(({ seat }) => seat === person)
    .slice(0, 1);
const enemiesIn = (view: View) => shipsInPlay(view).filter(({ side }) => side !== view.side);

describe('a cadet that is ordered to', () => {
  it('run the trench enters it sooner', () => {
    const rounds = ({ log, wingman, plannings }: Flown) =>
      plannings[0]!.ships
        .filter(({ seat }) => seat === wingman)
        .map(({ id }) => log.find(({ event }) => event.type === 'enteredTrench' && event.ship === id)?.view.round ?? 6);
    const free = withNoOrder(rounds);
    const ordered = mean(measure({ ...TRENCH_RUN, order: () => ({ type: 'trench' }) }, rounds));
    expect(ordered).toBeLessThan(free - 0.4);
  });

  it('cover a ship stays near it', () => {
    const order: Sortie['order'] = (view, squads) => ({ type: 'cover', ship: wardIn(view, squads)[0]!.id });
    const free = withNoOrder(distancesTo(wardIn));
    const ordered = mean(measure({ ...TRENCH_RUN, order }, distancesTo(wardIn)));
    expect(ordered).toBeLessThan(Math.min(280, free * 0.7));
  });

  it('hunt a ship fires at it more', () => {
    const quarryIn = (view: View) => enemiesIn(view).at(-1)!.id;
    const atQuarry = ({ log, wingman, plannings }: Flown) =>
      log.flatMap(({ event, view }) =>
        event.type === 'attackDeclared' &&
        piece(view, event.ship).seat === wingman &&
        piece(view, quarryIn(plannings[0]!)).pose
          ? Number(event.attack.target === quarryIn(plannings[0]!))
          : [],
      );
    const free = measure(DOGFIGHT, atQuarry);
    const ordered = measure({ ...DOGFIGHT, order: (view) => ({ type: 'hunt', ship: quarryIn(view) }) }, atQuarry);
    expect(sum(ordered)).toBeGreaterThan(sum(free));
    expect(mean(ordered)).toBeGreaterThan(0.6);
  });

  it('hold back keeps out of range', () => {
    const free = withNoOrder(distancesTo(enemiesIn));
    const ordered = mean(measure({ ...TRENCH_RUN, order: () => ({ type: 'hold' }) }, distancesTo(enemiesIn)));
    expect(ordered).toBeGreaterThan(Math.max(380, free * 1.5));
  });
});

it('a wingman meets no person in a crowd, where a cadet that is not told of them does', () => {
  /** A person who flies into a ship that has yet to move was warned of it. */
  const meetings = ({ log, person, wingman }: Flown) =>
    log.flatMap(({ event, view }) => {
      if (event.type !== 'moved' && event.type !== 'crashed') return [];
      const { seat } = piece(view, event.ship);
      const met = (event.type === 'moved' ? event.touching : [event.target]).map((id) => piece(view, id));
      const isMet = (other: Ship) =>
        seat === wingman ? other.seat === person : seat === person && other.seat === wingman && other.activated;
      return met.some(isMet) ? view.round : [];
    });
  const crowded = { ...TRENCH_RUN, rounds: 4, isShy: false };
  expect(measure({ ...crowded, isDeaf: true }, meetings)).not.toEqual([]);
  expect(measure(crowded, meetings)).toEqual([]);
});
