// What the editor may begin from.
import type { Point } from '@shared/geometry/plane';
import { SIDES } from '@shared/play';
import type { Scenario } from '@shared/x-wing/scenario';
import { USUAL_ROUNDS } from '@shared/x-wing/setup';
import { DEFAULT_MAP } from '../trench-run/maps';
import { readScenario } from './read';

const lukeAgainst = (x: number, ties: Point[]) => [
  { side: 'rebels', ships: [{ pilot: 'lukeskywalker', upgrades: ['protontorpedoes'], pose: { x, y: 450 } }] },
  { side: 'imperials', ships: ties.map((pose) => ({ pilot: 'academypilot', pose })) },
];

export const templates = (): Scenario[] =>
  [
    {
      title: 'Open space',
      map: { width: 900, height: 900 },
      rounds: 8,
      squads: lukeAgainst(60, [
        { x: 840, y: 420 },
        { x: 840, y: 480 },
      ]),
      objectives: SIDES.map((side) => ({ type: 'destroy', side })),
    },
    {
      title: 'Over the trench',
      map: DEFAULT_MAP,
      rounds: USUAL_ROUNDS,
      // The turrets do the rest of the guarding.
      squads: lukeAgainst(110, [{ x: 1720, y: 650 }]),
      objectives: [{ type: 'port', side: 'rebels' }],
    },
  ].map(readScenario);
