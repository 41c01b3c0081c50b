// What it is worth to land somewhere, and so to have a turn at all.
import { AT, BOARD, SPACES, ahead, isProperty, spaceAt } from '@shared/battle-monopoly/board';
import { sideOf } from '@shared/battle-monopoly/characters';
import { priceOf } from '@shared/battle-monopoly/edition';
import { GO_LANDING, GO_PASSING } from '@shared/battle-monopoly/figures';
import { deedIn, type Player, type Table } from '@shared/battle-monopoly/table';
import { trapAt } from '../../rules/abilities/traps';
import { raisable } from '../../rules/money/raising';
import { BAIL, onlyVisitsJail } from '../../rules/movement/jail';
import { priceFor } from '../../rules/property/prices';
import { binds } from '../../rules/spans';
import { itemsWorth } from '../common/items';
import { mean } from '../common/scoring';
import { worthOfGaining } from './estate';
import { chargeAt } from './planning';

/** Each step earns its part of the next salary. */
const STEP_WORTH = GO_PASSING / BOARD.length;

/** A jump passes nothing, so going back gives up ground. Go itself pays, and so counts as the end of the lap. */
const groundGained = (from: number, to: number): number => (to === AT.go ? BOARD.length : to) - from;

/** Counts the ground lost, and the Items. */
export const jailingWorth = (table: Table, player: Player, from = player.space): number =>
  (AT.jail - from) * STEP_WORTH - (onlyVisitsJail(player) ? 0 : BAIL + itemsWorth(table, player, player.items));

const CARD_SPACE = { own: 70, enemy: 15 };
const HELD_BY_THE_EMPIRE = -250;

const whoseIs = ({ id }: Player, space: number) => (spaceAt(space).alignment === sideOf(id) ? 'own' : 'enemy');

/** For a space that neither charges nor can be owned, and null for any other. Go's salary is left to `STEP_WORTH`. */
function freeSpaceWorth(table: Table, player: Player, space: number): number | null {
  switch (spaceAt(space).kind) {
    case 'go':
      return GO_LANDING - GO_PASSING;
    case 'goToJail':
      return jailingWorth(table, player, space);
    case 'freeParking':
      return table.pot;
    case 'card':
      return CARD_SPACE[whoseIs(player, space)];
    case 'jail':
      return 0;
    default:
      return null;
  }
}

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
  const territory =
    spaceAt(space).alignment === 'neutral' || !table.settings.adventures ? 0 : TERRITORY[whoseIs(player, space)];
  const free = freeSpaceWorth(table, player, space);
  if (free !== null) return territory + free;

  if (isProperty(space) && !deedIn(table, space).owner) return territory + unownedWorth(table, player, space);
  const charge = chargeAt(table, player.id, space);
  const trap = trapAt(table, player.id, space) ? HELD_BY_THE_EMPIRE : 0;
  return territory + trap - charge - SHORTFALL_PENALTY * Math.max(0, charge - player.cash);
}

/** Negative steps go backwards. */
export const walkWorth = (table: Table, player: Player, steps: number): number =>
  steps * STEP_WORTH + landingWorth(table, player, ahead(player.space, steps));

export const jumpWorth = (table: Table, player: Player, to: number): number =>
  walkWorth(table, player, groundGained(player.space, to));

/** An average turn. It is negative once rents outweigh the salary. */
export const turnWorth = (table: Table, player: Player): number =>
  STEPS_A_TURN * STEP_WORTH + mean(SPACES.map((space) => landingWorth(table, player, space)));
