// The tables on which the computer's dogfighting and its pursuit of each objective are measured.
import type { Side } from '@shared/play';
import type { Objective } from '@shared/x-wing/mission';
import type { ScenarioSetup } from '@shared/x-wing/scenario';
import { dogfight } from '../src/main/games/x-wing';
import { readScenario } from '../src/main/games/x-wing/scenarios/file/read';
import { DEFAULT_MAP } from '../src/main/games/x-wing/scenarios/trench-run/maps';
import { drawSquads } from '../src/main/games/x-wing/squads/random';

/** Above any random squad, whose torpedoes cost nothing when it is drawn. */
const ANY_SQUAD = 150;

/** Both sides fly one random squad. Each is flown in two games running, and the factions take turns. */
export function mirrorMatch(index: number): unknown {
  const pair = index >> 1;
  const [squad] = drawSquads(pair, pair % 2 === 0 ? 'rebels' : 'imperials', ['random']);
  return Object.assign({}, dogfight.defaultSetup(2), { squads: { rebels: squad, imperials: squad }, points: ANY_SQUAD });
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
  survive: mission({ type: 'survive' }, 8, [
    squad('rebels', 'greensquadronpilot', 'rookiepilot'),
    squad('imperials', ...ties(5)),
  ]),
  protect: mission({ type: 'protect', ships: ['Dutch'] }, 8, [
    squad('rebels', 'dutchvander', 'rookiepilot', 'rookiepilot'),
    squad('imperials', ...ties(6)),
  ]),
  leave: mission({ type: 'leave', count: 2, edge: 'right' }, 7, [
    squad('rebels', 'goldsquadronpilot', 'rookiepilot', 'rookiepilot'),
    squad('imperials', ...ties(5)),
  ]),
  port: mission({ type: 'port' }, 12, [{ side: 'rebels', ships: [ARMED, ARMED, ARMED] }, squad('imperials', ...ties(3))], {
    map: DEFAULT_MAP,
    asteroids: [{ shape: 6, pose: { x: 280, y: 450, heading: 0 } }],
  }),
};
