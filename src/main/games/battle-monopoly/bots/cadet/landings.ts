// What it is worth to land somewhere, and so to have a turn at all.
import { SPACES, ahead, spaceAt } from '@shared/battle-monopoly/board';
import { sideOf } from '@shared/battle-monopoly/characters';
import { deedIn, type Player, type Table } from '@shared/battle-monopoly/table';
import { GO_LANDING, GO_PASSING } from '../../rules/moving';
import { priceFor } from '../../rules/prices';
import { raisable } from '../../rules/raising';
import { binds } from '../../rules/spans';
import { chargeAt } from '../common/charges';
import { HELD_BY_THE_EMPIRE, STEP, groundGained, isTrap, jailingWorth } from '../common/ground';
import { mean } from '../common/scoring';
import { worthOfGaining } from './estate';

const STEPS_A_TURN = 6;
const CARD_SPACE = { own: 70, enemy: 15 };
/** An Adventure that may be discarded, against a forced one and a slow turn to follow. */
const TERRITORY = { own: 15, enemy: -25 };
/** The rent that a new deed will earn, as a part of its price. */
const YIELD = 0.3;
/** Cash raised by selling and mortgaging costs this much again. */
const SHORTFALL_PENALTY = 0.5;

function unownedWorth(table: Table, { id, cash }: Player, space: number): number {
  const { claim } = deedIn(table, space);
  if (claim) return binds(claim, id) ? worthOfGaining(table, id, space) : 0;
  const price = priceFor(id, space).amount;
  if (price > cash && price > raisable(table, id)) return 0;
  const bargain = worthOfGaining(table, id, space) - price;
  return bargain < 0 ? 0 : bargain + YIELD * spaceAt(space).price;
}

/** Leaves out the salary, which `STEP` spreads over the lap. */
export function landingWorth(table: Table, player: Player, space: number): number {
  const { kind, alignment, price } = spaceAt(space);
  if (kind === 'go') return GO_LANDING - GO_PASSING;
  if (kind === 'goToJail') return jailingWorth(player, space);
  if (kind === 'freeParking') return table.pot;

  const whose = alignment === sideOf(player.id) ? 'own' : 'enemy';
  const territory = alignment === 'neutral' ? 0 : TERRITORY[whose];
  if (kind === 'card') return territory + CARD_SPACE[whose];
  if (price > 0 && !deedIn(table, space).owner) return territory + unownedWorth(table, player, space);
  const charge = chargeAt(table, player.id, space);
  const trap = isTrap(table, player, space) ? HELD_BY_THE_EMPIRE : 0;
  return territory + trap - charge - SHORTFALL_PENALTY * Math.max(0, charge - player.cash);
}

/** Negative steps go backwards. */
export const walkWorth = (table: Table, player: Player, steps: number): number =>
  steps * STEP + landingWorth(table, player, ahead(player.space, steps));

export const jumpWorth = (table: Table, player: Player, to: number): number =>
  walkWorth(table, player, groundGained(player.space, to));

/** An average turn. It is negative once rents outweigh the salary. */
export const turnWorth = (table: Table, player: Player): number =>
  STEPS_A_TURN * STEP + mean(SPACES.map((space) => landingWorth(table, player, space)));
