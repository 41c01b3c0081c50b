// DF-2 and DF-3: each side's squad, why it cannot be played, and how its seats share it.
import { Refusal } from '@engine/refusal';
import { nearestAmong, quoted } from '@engine/files/spelling';
import { sum } from '@engine/statistics';
import { SIDES, type Reason, type Side } from '@shared/play';
import { count, eitherOf } from '@shared/words';
import { RANDOM_OF, type DogfightSetup } from '@shared/x-wing/dogfight';
import { RANDOM } from '@shared/x-wing/setup';
import type { Member, Squad } from '@shared/x-wing/squad';
import { cheapestPilotOf, checkCardsExist, printedPointsOf, squadProblems } from '../../squads/legality';
import { drawDogfighters } from '../../squads/random';
import { SINGULAR, oneLine } from '../labels';
import { readyMadeAt } from './ready-made';

export interface Force {
  side: Side;
  name: string;
  /** Its `side` is its faction. */
  squad: Squad;
  /** A random squad has no ships until there is a seed. */
  isDrawn: boolean;
  problems: Reason[];
}

function readyMade(id: string, points: number): Squad {
  const all = readyMadeAt(points);
  const found = all.find((ready) => ready.id === id);
  if (found) return found.squad;
  const ids = [...all.map((ready) => ready.id), RANDOM, ...Object.values(RANDOM_OF)];
  const meant = nearestAmong(ids)(id);
  throw new Refusal(
    `There is no ready-made squad ${quoted(id)}. ${meant ? `Did you mean "${meant}"?` : `Give ${eitherOf(ids)}.`}`,
  );
}

/** DF-31. */
function seatProblems(seats: number, ships: number, has: string): Reason[] {
  const reason = `${has} ${count(ships, 'ship')}, but its side has ${seats} seats. Each seat needs a ship.`;
  return ships > 0 && seats > ships ? [{ reason, rule: 'DF-31' }] : [];
}

/** Names and problems never depend on the seed. */
export function forceOf(setup: DogfightSetup, side: Side, gameSeed?: number): Force {
  const { points, squadSeed: seed = gameSeed } = setup;
  const [given, seats] = [setup.squads[side], setup.seats[side]];
  const faction = given === RANDOM ? side : SIDES.find((other) => RANDOM_OF[other] === given);
  const nameFor = (squad: Squad) => oneLine(squad.name) || `${SINGULAR[squad.side]} squad`;
  if (faction) {
    const isDrawn = seed !== undefined;
    const squad = isDrawn
      ? drawDogfighters(seed, side, faction, points, seats)
      : { name: '', side: faction, ships: [] };
    const most = Math.floor(points / cheapestPilotOf(faction).points);
    const problems = seatProblems(seats, most, `At ${points} points the squad can have at most`);
    return { side, name: nameFor(squad), squad, isDrawn, problems };
  }
  const squad = typeof given === 'string' ? readyMade(given, points) : given;
  checkCardsExist(squad);
  const problems = [...squadProblems(squad, { points }), ...seatProblems(seats, squad.ships.length, 'The squad has')];
  return { side, name: nameFor(squad), squad, isDrawn: true, problems };
}

/** DF-31: the dearest ship first, each to a seat with the fewest ships and, of those, the fewest points. */
export function sharesOf({ ships }: Squad, seats: number): Member[][] {
  const shares = Array.from({ length: seats }, (): number[] => []);
  const costs = ships.map(printedPointsOf);
  const costOf = (share: number[]) => sum(share.map((place) => costs[place] ?? 0));
  for (const place of [...ships.keys()].sort((a, b) => costOf([b]) - costOf([a])))
    shares.toSorted((a, b) => a.length - b.length || costOf(a) - costOf(b))[0]?.push(place);
  return shares.map((share) => ships.filter((_, place) => share.includes(place)));
}
