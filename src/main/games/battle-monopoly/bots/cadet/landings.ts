// What it is worth to land somewhere, and so to have a turn at all.
import { SPACES, ahead, isProperty } from '@shared/battle-monopoly/board';
import { priceOf } from '@shared/battle-monopoly/edition';
import { deedIn, type Player, type Table } from '@shared/battle-monopoly/table';
import { raisable } from '../../rules/money/raising';
import { priceFor } from '../../rules/property/prices';
import { binds } from '../../rules/spans';
import { chargeAt } from '../common/charges';
import { STEP_WORTH, freeSpaceWorth, groundGained, territoryWorth, trapWorth } from '../common/landings';
import { mean } from '../common/scoring';
import { worthOfGaining } from './estate';

const STEPS_A_TURN = 6;
/** An Adventure that may be discarded, against a forced one and a slow turn to follow. */
const TERRITORY = { own: 15, enemy: -25 };
/** The rent that a new deed will earn, as a part of its price. */
const YIELD = 0.3;
/** Cash raised by selling and mortgaging costs this much again. */
const SHORTFALL_PENALTY = 0.5;

function unownedWorth(table: Table, { id, cash }: Player, space: number): number {
  const { claim } = deedIn(table, space);
  if (claim) return binds(claim, id) ? worthOfGaining(table, id, space) : 0;
  const price = priceFor(table, id, space).amount;
  if (price > cash && price > raisable(table, id)) return 0;
  const bargain = worthOfGaining(table, id, space) - price;
  return bargain < 0 ? 0 : bargain + YIELD * priceOf(table, space);
}

/** Leaves out the salary, which `STEP_WORTH` spreads over the lap. */
export function landingWorth(table: Table, player: Player, space: number): number {
  const territory = territoryWorth(table, TERRITORY, player, space);
  const free = freeSpaceWorth(table, player, space);
  if (free !== null) return territory + free;

  if (isProperty(space) && !deedIn(table, space).owner) return territory + unownedWorth(table, player, space);
  const charge = chargeAt(table, player.id, space);
  return territory + trapWorth(table, player, space) - charge - SHORTFALL_PENALTY * Math.max(0, charge - player.cash);
}

/** Negative steps go backwards. */
export const walkWorth = (table: Table, player: Player, steps: number): number =>
  steps * STEP_WORTH + landingWorth(table, player, ahead(player.space, steps));

export const jumpWorth = (table: Table, player: Player, to: number): number =>
  walkWorth(table, player, groundGained(player.space, to));

/** An average turn. It is negative once rents outweigh the salary. */
export const turnWorth = (table: Table, player: Player): number =>
  STEPS_A_TURN * STEP_WORTH + mean(SPACES.map((space) => landingWorth(table, player, space)));
