// What the editor may begin from.
import { SIDES } from '@shared/play';
import type { Scenario } from '@shared/x-wing/scenario';
import { USUAL_ROUNDS } from '@shared/x-wing/setup';
import { DEFAULT_MAP } from '../trench-run/maps';
import { readScenario } from './read';

const ONE_EACH = [
  { side: 'rebels', ships: [{ pilot: 'lukeskywalker', upgrades: ['protontorpedoes'], pose: { x: 60, y: 450 } }] },
  {
    side: 'imperials',
    ships: [
      { pilot: 'academypilot', pose: { x: 840, y: 420 } },
      { pilot: 'academypilot', pose: { x: 840, y: 480 } },
    ],
  },
];

export const templates = (): Scenario[] =>
  [
    {
      title: 'Open space',
      map: { width: 900, height: 900 },
      rounds: 8,
      squads: ONE_EACH,
      objectives: SIDES.map((side) => ({ type: 'destroy', side })),
    },
    {
      title: 'Over the trench',
      map: DEFAULT_MAP,
      rounds: USUAL_ROUNDS,
      squads: ONE_EACH,
      objectives: [{ type: 'port', side: 'rebels' }],
    },
  ].map(readScenario);
