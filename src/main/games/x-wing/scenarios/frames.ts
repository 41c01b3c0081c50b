// The frames that scenarios add to the base rules'. These shapes are part of the save format.
import { kind, side } from '@shared/schema-parts';
import { EDGES } from '@shared/x-wing/mission';
import type { Terms } from '@shared/x-wing/table';
import { z } from 'zod';

export const scenarioQuestions = ({ ship, seat, zone }: Terms) =>
  [
    kind('pickPatrol', { seat }),
    kind('pickSlot', { ship, zone }),
    kind('pickInitiative', { side }),
    kind('pickAsteroid'),
    kind('pickEdge'),
  ] as const;

export const scenarioEffects = ({ ship, slot, dial, asteroid }: Terms) =>
  [
    kind('trenchMove', { ship, dial }),
    kind('takeSlot', { ship, slot }),
    kind('placeCrashedPair', { struck: ship, mover: ship, slot }),
    kind('hitPort', { ship }),
    kind('takeInitiative', { side }),
    kind('placeAsteroid', { asteroid }),
    kind('clearAsteroids'),
    kind('takeEdge', { edge: z.enum(EDGES) }),
  ] as const;
