// The schemas that check an imported game, completed with the cards and dials that exist.
import { stateFor } from '@engine/format-parts';
import type { Formats } from '@engine/game';
import { eventOf } from '@shared/x-wing/events';
import { PRIMARY, TRENCH_MOVES, termsOf, type Terms } from '@shared/x-wing/table';
import { z } from 'zod';
import type { AnyCard } from './cards/card';
import { allCards } from './cards/registry';
import { chassis } from './cards/ships';
import { machine } from './phases/machine';
import { BLANK_CARD } from './rules/damage/damage-deck';
import { dialFor } from './rules/maneuvers';
import { playOf } from './rules/state';
import { STATE_VERSION } from './stepping';

const idOf = (holds: (card: AnyCard) => boolean, ...others: string[]) =>
  z.enum([...others, ...[...allCards().values()].filter(holds).map(({ id }) => id)]);

export const storedTerms = (): Terms =>
  termsOf({
    card: idOf(() => true),
    pilot: idOf(({ type }) => type === 'pilot'),
    upgrade: idOf(({ type }) => type === 'upgrade'),
    damageCard: idOf(({ type }) => type === 'damage'),
    dealtCard: idOf(({ type }) => type === 'damage', BLANK_CARD),
    weapon: idOf((card) => 'weapon' in card, PRIMARY),
    dial: z.enum([...Object.values(chassis).flatMap(({ dial }) => dial.map(dialFor)), ...TRENCH_MOVES]),
  });

/** Built on first use, since only an import needs them. */
export const formats: Formats = {
  state: z.lazy(() => stateFor(machine, STATE_VERSION, playOf(storedTerms()))),
  event: z.lazy(() => eventOf(storedTerms())),
};
