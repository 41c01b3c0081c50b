// Why a decision leaves out what has a screen of its own.
import type { Aids } from '@shared/battle-monopoly/aids';
import { FLEET_NEEDED } from '../rules/battle/battle-options';

export const WHY_CLOSED: Aids['whyClosed'] = {
  build: 'Units are bought before your roll, on lots that you own.',
  mortgage: 'You own no property.',
  trade: 'You cannot trade just now.',
  attack: `Property Combat comes last in your turn, and needs ${FLEET_NEEDED}.`,
  roundLimit: 'You can propose that before your roll, or before ending your turn.',
};
