// The tables on which the computer's dogfighting and its pursuit of each objective are measured.
import type { Side } from '@shared/play';
import { USUAL_POINTS } from '@shared/x-wing/dogfight';
import type { Objective } from '@shared/x-wing/mission';
import type { ScenarioSetup } from '@shared/x-wing/scenario';
import { dogfight } from '../src/main/games/x-wing';
import { readyMadeAt } from '../src/main/games/x-wing/scenarios/dogfight/ready-made';
import { readScenario } from '../src/main/games/x-wing/scenarios/file/read';
import { DEFAULT_MAP } from '../src/main/games/x-wing/scenarios/trench-run/maps';

const SQUADS = readyMadeAt(USUAL_POINTS).map(({ id }) => id);

/** Both sides fly the same ready-made squad. Each has two games running, so that the levels can change sides. */
export function mirrorMatch(index: number): unknown {
  const squad = SQUADS[(index >> 1) % SQUADS.length];
  return dogfight.defaultSetup(2, { rebels: squad, imperials: squad });
}

const ROCKS = [
  [450, 450],
  [300, 620],
  [600, 280],
  [640, 620],
  [280, 280],
].map(([x, y], place) => ({ shape: 6 - place, pose: { x, y, heading: 40 * place } }));

const squad = (side: Side, ...pilots: string[]) => ({ side, ships: pilots.map((pilot) => ({ pilot })) });
const ties = (count: number) => Array.from({ length: count }, () => 'academypilot');

const mission = (objective: object, rounds: number, squads: object[], more = {}): ScenarioSetup => ({
  scenario: readScenario({
    title: 'Trial',
    map: { width: 900, height: 900 },
    asteroids: ROCKS,
    rounds,
    squads,
    objectives: [{ side: 'rebels', ...objective }],
    ...more,
  }),
});

const ARMED = { pilot: 'redsquadronpilot', upgrades: ['protontorpedoes'] };

/** In each the Rebels have the one objective, and the Imperials have only to stop them. */
export const MISSIONS: Record<Objective['type'], ScenarioSetup> = {
  destroy: mission({ type: 'destroy', ships: ['Vader'] }, 10, [
    squad('rebels', 'wedgeantilles', 'redsquadronpilot', 'redsquadronpilot'),
    squad('imperials', 'darthvader', ...ties(2)),
  ]),
  survive: mission({ type: 'survive' }, 7, [
    squad('rebels', 'greensquadronpilot', 'greensquadronpilot'),
    squad('imperials', ...ties(3)),
  ]),
  protect: mission({ type: 'protect', ships: ['Dutch'] }, 8, [
    squad('rebels', 'dutchvander', 'rookiepilot', 'rookiepilot'),
    squad('imperials', ...ties(3)),
  ]),
  leave: mission({ type: 'leave', count: 2, edge: 'right' }, 7, [
    squad('rebels', 'goldsquadronpilot', 'rookiepilot', 'rookiepilot'),
    squad('imperials', ...ties(5)),
  ]),
  port: mission(
    { type: 'port' },
    12,
    [{ side: 'rebels', ships: [ARMED, ARMED, ARMED] }, squad('imperials', ...ties(3))],
    {
      map: DEFAULT_MAP,
      asteroids: [{ shape: 6, pose: { x: 280, y: 450, heading: 0 } }],
    },
  ),
};
