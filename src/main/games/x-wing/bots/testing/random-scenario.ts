// Playable tables of every kind, each from a seed.
import { pickOne, randomBelow, seededChance, shuffled, type Chance } from '@engine/chance';
import { SIDES, type Side } from '@shared/play';
import { EDGES } from '@shared/x-wing/mission';
import { sideNamedBy, type Scenario, type ScenarioObjective, type ScenarioSquad } from '@shared/x-wing/scenario';
import { TURRET_CHOICES, defaultSetup } from '@shared/x-wing/setup';
import { LANES, type TableMap } from '@shared/x-wing/table';
import { HOME_LINE } from '../../rules/deployment/formations';
import { problemsOf } from '../../scenarios/file/problems';
import { shipsOf } from '../../scenarios/opening';
import { randomMap } from '../../scenarios/trench-run/map-file/testing/random-map';
import { drawSquads } from '../../squads/random';

const between = (chance: Chance, least: number, most: number) => least + randomBelow(chance, most - least + 1);
const isOneIn = (chance: Chance, odds: number) => randomBelow(chance, odds) === 0;

const anywhere = (chance: Chance, { width, height }: TableMap) => ({
  x: between(chance, 60, width - 60),
  y: between(chance, 60, height - 60),
  heading: randomBelow(chance, 360),
});

/** Up to three ships of either faction, each a squad of its own: placed, in the trench, deployed or late. */
function squadsFor(chance: Chance, map: TableMap, side: Side): ScenarioSquad[] {
  const faction = isOneIn(chance, 4) ? pickOne(chance, SIDES) : side;
  const members = drawSquads(randomBelow(chance, 1000), faction, ['random'])[0]!.ships.slice(0, between(chance, 1, 3));
  return members.map((member, place) => {
    const start = pickOne(chance, ['pose', 'pose', 'slot', 'line', 'late']);
    const slot = start === 'slot' &&
      map.trench && { zone: between(chance, 1, map.trench.zones), lane: pickOne(chance, LANES) };
    return {
      side,
      label: `${side} ${place + 1}`,
      round: start === 'late' ? between(chance, 2, 3) : 1,
      station: pickOne(chance, [HOME_LINE[side], HOME_LINE[side], 'eitherLine', 'patrol'] as const),
      ships: [{ ...member, ...(start === 'pose' && { pose: anywhere(chance, map) }), ...(slot && { slot }) }],
    };
  });
}

function objectiveFor(
  chance: Chance,
  squads: ScenarioSquad[],
  side: Side,
  type: ScenarioObjective['type'],
): ScenarioObjective {
  if (type === 'port') return { type, side: 'rebels' };
  const objective = type === 'leave' ? { type, side, edge: pickOne(chance, EDGES) } : { type, side };
  const names = shipsOf({ squads }).flatMap(({ ship }) => (ship.side === sideNamedBy(objective) ? ship.name : []));
  return { ...objective, ships: shuffled(chance, names).slice(0, between(chance, 1, names.length)) };
}

const TYPES = ['destroy', 'survive', 'protect', 'leave', 'port'] as const;

/** Seeds in a row lead with each kind of objective in turn. */
export function randomScenario(seed: number): Scenario {
  const chance = seededChance(seed);
  const lead = TYPES[seed % TYPES.length]!;
  for (;;) {
    const { trench, port, ...ground } = randomMap(randomBelow(chance, 1000));
    const hasTrench = lead === 'port' || isOneIn(chance, 2);
    const turrets = ground.turrets.slice(0, randomBelow(chance, 3));
    const map = { ...ground, turrets, ...(hasTrench && { trench, port }) };
    const squads = SIDES.flatMap((side) => squadsFor(chance, map, side));
    const others = Array.from({ length: randomBelow(chance, 3) }, () => pickOne(chance, TYPES.slice(0, -1)));
    const scenario: Scenario = {
      title: `Table ${seed}`,
      map,
      asteroids: Array.from({ length: randomBelow(chance, 7) }, () => ({
        shape: between(chance, 1, 6),
        pose: anywhere(chance, map),
      })),
      rounds: isOneIn(chance, 4) ? null : between(chance, 3, 12),
      initiative: pickOne(chance, SIDES),
      squads,
      objectives: [lead, ...others].map((type) => objectiveFor(chance, squads, pickOne(chance, SIDES), type)),
      trenchTurrets: hasTrench && isOneIn(chance, 2),
      hardTurrets: isOneIn(chance, 4),
      tiesReturn: isOneIn(chance, 4),
    };
    if (problemsOf(scenario).length === 0) return scenario;
  }
}

/** A Trench Run on the usual map, where a torpedo needs eight rounds. */
export function randomHouseRules(seed: number) {
  const chance = seededChance(seed);
  const rounds = between(chance, 8, 20);
  const [turrets, hanRound] = [pickOne(chance, TURRET_CHOICES), between(chance, 1, rounds)];
  return { ...defaultSetup(3, 2), rounds, turrets, hanRound, tiesReturn: isOneIn(chance, 2) };
}
