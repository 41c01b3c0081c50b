// What it is worth to land somewhere, and so to have a turn at all.
import { AT, BOARD, SPACES, ahead, spaceAt } from '@shared/battle-monopoly/board';
import { hasAbility, sideOf, type Ability } from '@shared/battle-monopoly/characters';
import { deedIn, type Player, type Table } from '@shared/battle-monopoly/table';
import { BAIL } from '../../rules/jail';
import { GO_LANDING, GO_PASSING } from '../../rules/moving';
import { isWanted } from '../../rules/players';
import { priceFor } from '../../rules/prices';
import { raisable } from '../../rules/raising';
import { binds } from '../../rules/spans';
import { worthOfGaining } from './estate';
import { kitWorth } from '../common/kit';
import { mean } from '../common/scoring';
import { chargeAt } from '../common/charges';

/** Each step earns its part of the next salary. */
export const STEP = GO_PASSING / BOARD.length;
const STEPS_A_TURN = 6;
const CARD_SPACE = { own: 70, enemy: 15 };
/** An Adventure that may be discarded, against a forced one and a slow turn to follow. */
const TERRITORY = { own: 15, enemy: -25 };
/** The rent that a new deed will earn, as a part of its price. */
const YIELD = 0.3;
/** Cash raised by selling and mortgaging costs this much again. */
const SHORTFALL_PENALTY = 0.5;
const HELD_BY_THE_EMPIRE = -250;

/** What being sent to Jail costs, apart from the ground lost. */
export function jailCost(player: Player): number {
  const onlyVisits = hasAbility(player.id, 'droid') || (hasAbility(player.id, 'jailer') && !isWanted(player));
  return onlyVisits ? 0 : BAIL + kitWorth(player, player.items);
}

export const jailingWorth = (player: Player, from = player.space): number => (AT.jail - from) * STEP - jailCost(player);

function unownedWorth(table: Table, { id, cash }: Player, space: number): number {
  const { claim } = deedIn(table, space);
  if (claim) return binds(claim, id) ? worthOfGaining(table, id, space) : 0;
  const price = priceFor(id, space).amount;
  if (price > cash && price > raisable(table, id)) return 0;
  const bargain = worthOfGaining(table, id, space) - price;
  return bargain < 0 ? 0 : bargain + YIELD * spaceAt(space).price;
}

function trapWorth(table: Table, { id }: Player, space: number): number {
  const { owner } = deedIn(table, space);
  const springs = (ability: Ability, at: number) => space === at && hasAbility(id, ability);
  const isTrap = springs('captured', AT.starDestroyer) || springs('carbonFreezing', AT.carbonChamber);
  return isTrap && owner && sideOf(owner) === 'imperials' ? HELD_BY_THE_EMPIRE : 0;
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
  return territory + trapWorth(table, player, space) - charge - SHORTFALL_PENALTY * Math.max(0, charge - player.cash);
}

/** Negative steps go backwards. */
export const walkWorth = (table: Table, player: Player, steps: number): number =>
  steps * STEP + landingWorth(table, player, ahead(player.space, steps));

/** A jump passes nothing, so going back gives up ground. Go itself pays, and so counts as the end of the lap. */
export const jumpWorth = (table: Table, player: Player, to: number): number =>
  walkWorth(table, player, (to === AT.go ? BOARD.length : to) - player.space);

/** An average turn. It is negative once rents outweigh the salary. */
export const turnWorth = (table: Table, player: Player): number =>
  STEPS_A_TURN * STEP + mean(SPACES.map((space) => landingWorth(table, player, space)));
