// What it is worth to a player to land somewhere, and so to have a turn at all.
import { SPACES, isProperty } from '@shared/battle-monopoly/board';
import { deedIn, type Player } from '@shared/battle-monopoly/table';
import { raisable } from '../../rules/money/raising';
import { chargeAt } from '../common/charges';
import { STEP_WORTH, freeSpaceWorth, territoryWorth, trapWorth } from '../common/landings';
import { fundsOf } from './estate';
import { hasFleet, type IncomeForecast } from './income-forecast';
import type { PerSpace } from '../../odds/landings';
import { rentSwing } from './projects';

const STEPS_A_TURN = 6.5;
/** An Adventure that may be discarded, against a forced one. */
const TERRITORY = { own: 15, enemy: -15 };
/** The chance to buy an average property. */
export const FOR_SALE = 30;
/** Units sell for half, so each dollar raised by selling them loses another. */
const FORCED_SALE = 1;
const RUIN = -1500;
/** A lost turn is also one without building, or without a raid. */
const IDLENESS = { least: 20, withFleet: 50 };

/** For every space. It leaves out the salary, which `STEP_WORTH` spreads over the lap. */
export function landingWorths(forecast: IncomeForecast, player: Player): PerSpace {
  const { table } = forecast;
  const [funds, everything] = [fundsOf(table, player.id), raisable(table, player.id)];
  return SPACES.map((space) => {
    const territory = territoryWorth(table, TERRITORY, player, space);
    const free = freeSpaceWorth(table, player, space);
    if (free !== null) return territory + free;

    const { owner } = deedIn(table, space);
    if (isProperty(space) && !owner) return territory + FOR_SALE;
    const charge = chargeAt(table, player.id, space);
    const weight = !owner ? 1 : forecast.areAllies(player.id, owner) ? 0 : rentSwing(forecast);
    const distress = FORCED_SALE * Math.max(0, charge - funds) - (charge > everything ? RUIN : 0);
    return territory + trapWorth(table, player, space) - weight * charge - distress;
  });
}

/** An average move. It is negative once rents outweigh the salary. */
export function moveWorth(forecast: IncomeForecast, player: Player): number {
  const odds = forecast.landingOdds(player.id);
  return landingWorths(forecast, player).reduce(
    (total, worth, space) => total + worth * (odds[space] ?? 0),
    STEPS_A_TURN * STEP_WORTH,
  );
}

/** What a player loses with a turn. It is negative if he is safer standing still. */
export const turnWorth = (forecast: IncomeForecast, player: Player): number =>
  forecast.roundsLeft === 0
    ? 0
    : moveWorth(forecast, player) + (hasFleet(forecast.table, player.id) ? IDLENESS.withFleet : IDLENESS.least);
