// What is wrong with a scenario's squads and ships.
import { isInside, overlaps } from '@shared/geometry/square';
import { SIDES, isSameName, type Side } from '@shared/play';
import { capitalised, count } from '@shared/words';
import { asteroidAt } from '@shared/x-wing/asteroids';
import { MAX_ROUND_LIMIT } from '@shared/x-wing/mission';
import { SCENARIO_LIMITS, type Scenario, type ScenarioProblem, type ScenarioShip } from '@shared/x-wing/scenario';
import { BASE_SIZE } from '@shared/x-wing/table';
import { sameSlot } from '@shared/x-wing/trench';
import { pilot } from '../../cards/registry';
import { isOnAsteroid } from '../../rules/asteroids/overlap';
import { baseOf } from '../../rules/pieces';
import { chassisOf } from '../../rules/stats';
import { repeatedNames, sideOf, squadProblems, uniqueNamesIn } from '../../squads/legality';
import { shipsOf } from '../opening';
import { placeInFile } from './plain-words';
import { problemsAt, whyUnknown } from './problem';

const MOST_TOKENS = 9;

type Fleet = ReturnType<typeof shipsOf>;

export const hasTurrets = ({ map, trenchTurrets }: Scenario): boolean =>
  map.turrets.length > 0 || (trenchTurrets && map.trench !== undefined);

const isPlaced = ({ pose, slot }: ScenarioShip) => Boolean(pose ?? slot);

function placeCauses({ map, asteroids }: Scenario, { ship, given: { pose, slot } }: Fleet[number], earlier: Fleet) {
  if (pose && slot) return ['has both a pose and a slot. Give one.'];
  if (pose) {
    const base = baseOf(ship, pose);
    const under = earlier.find((other) => other.given.pose && overlaps(base, baseOf(other.ship, other.given.pose)));
    const turret = map.turrets.findIndex((point) =>
      overlaps(base, { pose: { ...point, heading: 0 }, size: BASE_SIZE.small }),
    );
    const rocks = { asteroids: asteroids.map((rock) => asteroidAt(rock.shape, rock.pose)) };
    return [
      !isInside(base, { minX: 0, maxX: map.width, minY: 0, maxY: map.height }) && 'is not wholly on the table.',
      under && `overlaps ${under.ship.name}.`,
      turret >= 0 && `overlaps turret ${turret + 1}.`,
      isOnAsteroid(rocks, base) && 'is on an asteroid.',
    ];
  }
  if (!slot) return [];
  if (!map.trench) return ['has a slot, but the map has no trench.'];
  const occupant = earlier.find((other) => other.ship.side === ship.side && sameSlot(other.given.slot ?? null, slot));
  return [
    ship.base === 'large' && 'is a large ship, which cannot be in the trench.',
    (slot.zone < 1 || slot.zone > map.trench.zones) &&
      `is in zone ${slot.zone}, but the trench has zones 1 to ${map.trench.zones}.`,
    occupant && `is in the same slot as ${occupant.ship.name}.`,
  ];
}

function conditionCauses({ ship, given }: Fleet[number], fleet: Fleet) {
  const { shields = 0, damage = 0, tokens = {}, lock, slot } = given;
  const { hull } = chassisOf(ship);
  const targets = fleet.flatMap((other) =>
    other.ship.side !== ship.side && isPlaced(other.given) ? [other.ship] : [],
  );
  const amounts = Object.values(tokens).filter(Boolean);
  const lockFault = lock !== undefined && whyUnknown(lock, targets, 'the enemy ships that start on the table');
  return [
    shields > ship.shields && `has ${count(shields, 'shield')}, but can have at most ${ship.shields}.`,
    damage >= hull && `has ${damage} damage, which would destroy it: its hull is ${hull}.`,
    amounts.some((amount) => amount > MOST_TOKENS) && `has more than ${MOST_TOKENS} tokens of a kind.`,
    (amounts.length > 0 || lock !== undefined) &&
      !isPlaced(given) &&
      'has tokens or a lock, so it must start on the table.',
    Boolean(tokens.stayOnTarget) &&
      !(slot && ship.side === 'rebels') &&
      'has Stay on Target tokens, which only a Rebel in the trench can.',
    Boolean(tokens.ion) && slot && 'has ion tokens, which a ship in the trench cannot.',
    lockFault && `has a lock that ${lockFault}`,
  ];
}

function cardCauses({ ship, given }: Fleet[number], earlier: Fleet) {
  const allies = earlier.filter((other) => other.ship.side === ship.side).map((other) => other.given);
  const [first] = allies;
  const repeated = repeatedNames([...allies, given]).filter((name) => uniqueNamesIn([given]).includes(name));
  // The points limit is the author's to ignore.
  const fitting = squadProblems({ name: '', side: sideOf(pilot(given.pilot)), ships: [given] }).filter(
    ({ rule, reason }) => rule === 'XW-37' && !repeated.some((name) => reason.startsWith(`${name} is unique`)),
  );
  return [
    first &&
      sideOf(pilot(first.pilot)) !== sideOf(pilot(given.pilot)) &&
      "is of another faction than the rest of its side's ships.",
    ...repeated.map((name) => `has ${name}, which is unique and is on its side already.`),
    ...fitting.map(({ reason }) => `cannot have those upgrades. ${reason}`),
    earlier.some((other) => isSameName(other.ship.name, ship.name)) && 'has the same name as another ship.',
  ];
}

function sideProblems({ squads }: Scenario, side: Side): ScenarioProblem[] {
  const own = squads.filter((squad) => squad.side === side);
  const ships = own.flatMap((squad) => squad.ships).length;
  const who = `the ${capitalised(side)}`;
  return problemsAt(
    ['squads'],
    own.length === 0 && `has none for ${who}, and each side needs one.`,
    own.length > SCENARIO_LIMITS.squadsASide &&
      `has ${own.length} for ${who}, but a side can have at most ${SCENARIO_LIMITS.squadsASide}.`,
    ships > SCENARIO_LIMITS.shipsASide &&
      `has ${ships} ships for ${who}, but a side can have at most ${SCENARIO_LIMITS.shipsASide}.`,
  );
}

export function forceProblems(scenario: Scenario): ScenarioProblem[] {
  const { squads, rounds } = scenario;
  const fleet = shipsOf(scenario);
  const gunners = hasTurrets(scenario) ? squads.find(({ side }) => side === 'imperials') : undefined;
  const ofSquads = squads.flatMap((squad, place) => [
    ...problemsAt(
      ['squads', place],
      squad.ships.length === 0 && squad !== gunners && 'has no ships.',
      squad.round > (rounds ?? MAX_ROUND_LIMIT) &&
        `arrives in round ${squad.round}, after the last, which is ${rounds ?? MAX_ROUND_LIMIT}.`,
    ),
    ...fleet.flatMap((member, index) => {
      if (!squad.ships.includes(member.given)) return [];
      const earlier = fleet.slice(0, index);
      const causes = [
        ...cardCauses(member, earlier),
        squad.round > 1 &&
          isPlaced(member.given) &&
          `starts on the table, but its squad arrives in round ${squad.round}.`,
        ...placeCauses(scenario, member, earlier),
        ...conditionCauses(member, fleet),
      ];
      const field = ['squads', place, 'ships', squad.ships.indexOf(member.given)];
      const subject = member.ship.name + placeInFile(field);
      return causes.flatMap((cause) => (cause ? [{ field, reason: `${subject} ${cause}` }] : []));
    }),
  ]);
  return [...SIDES.flatMap((side) => sideProblems(scenario, side)), ...ofSquads];
}
