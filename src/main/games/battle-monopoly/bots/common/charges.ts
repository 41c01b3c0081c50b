import type { Quote } from '@shared/battle-monopoly/aids';
import { spaceAt } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import type { Table } from '@shared/battle-monopoly/table';
import { REPAIR_PER_PIP } from '../../rules/abilities/sabotage';
import { ownerOf } from '../../rules/property/holdings';
import { dockingTaxOn, rentFor } from '../../rules/property/prices';
import { MEAN_FACE } from './odds';

export const MEAN_REPAIR = REPAIR_PER_PIP * MEAN_FACE;
/** Rent leaps at the third fighter, so the first two are judged by where they lead. */
export const RENT_LEAP = 3;

/** The number of fighters at which a lot next earns a good rent. */
export const fighterGoal = (fighters: number): number => Math.max(RENT_LEAP, fighters + 1);

/** A utility's is taken at the average roll. */
const meanRent = ({ amount, timesDice = 0 }: Quote): number => amount + timesDice * 2 * MEAN_FACE;

/**
 * The rent or tax by which the bots weigh a landing. It ignores Boba's exemption and cards that cancel a Docking Tax,
 * so any figure that a player will read must come from `landingCharge` instead.
 */
export function chargeAt(table: Table, id: CharacterId, space: number): number {
  const { kind } = spaceAt(space);
  if (kind === 'dockingTax') return dockingTaxOn(table, id);
  if (kind === 'bounty') return table.settings.bounty;
  if ((ownerOf(table, space) ?? id) === id) return 0;
  return meanRent(rentFor(table, id, space));
}
