// The action that a ship's orders take for it, or why they leave it to the player.
import type { XWingDecision } from '@shared/x-wing/decision';
import { isRunAtPort } from '@shared/x-wing/mission';
import type { Order } from '@shared/x-wing/orders';
import { PORT } from '@shared/x-wing/table';
import { trenchOf } from '@shared/x-wing/trench';
import type { ShipView, View } from '@shared/x-wing/view';
import { outcomeOf } from '../aids/forecast';
import { bombWarnings } from '../aids/hazards';
import { card } from '../cards/registry';
import { isStuck } from '../rules/asteroids/overlap';
import { STAY_ON_TARGET } from '../scenarios/terms';
import { hasImperialIn } from '../scenarios/trench-run/zones';

/** Every dial has a straight 2. A boost or a roll now could clear the way for the next move. */
function asteroidAhead(view: View, ship: ShipView): string | undefined {
  if (view.asteroids.length === 0) return undefined;
  const ahead = outcomeOf({ ...view, ships: [ship] }, ship, 'straight-2');
  return ahead.type === 'surface' && ahead.passage.asteroids ? 'An asteroid is straight ahead.' : undefined;
}

/** Reasons to ask, whichever action is ordered. */
function commonRisk(view: View, ship: ShipView, { options }: XWingDecision): string | undefined {
  if (ship.torpedoes > 0 && ship.slot?.zone === trenchOf(view.map).zones) {
    const needsLock = options.some(({ target }) => target === PORT) && !ship.locks.includes(PORT);
    return needsLock ? 'It needs a lock on the exhaust port.' : 'It is in the last zone.';
  }
  const damage = ship.faceUp.find((dealt) => options.some((option) => option.card === dealt.card));
  if (damage) return `An action could repair ${card(damage.card).name}.`;
  if (ship.tokens.stress > 0) return 'It is stressed.';
  if (isStuck(view, ship)) return 'It is on an asteroid, and cannot attack from there.';
  if (!ship.pose || !options.some(({ pose }) => pose)) return undefined;
  return bombWarnings(view, ship, ship.pose, [])[0]?.reason ?? asteroidAhead(view, ship);
}

function riskOfStaying(view: View, ship: ShipView): string | undefined {
  if (ship.torpedoes === 0) return 'It has no torpedo for the port.';
  const isExposed = ship.shields === 0 && ship.slot && hasImperialIn(view, ship.slot.zone);
  return isExposed ? 'It has no shields and an enemy is in its zone: one hit would eject it.' : undefined;
}

const riskOfFocusing = ({ tokens }: ShipView) => (tokens.focus > 0 ? 'It already has a focus token.' : undefined);

/** Null if no order covers this action. Stay on Target comes before focus, even while it is paused. */
export function orderedAction(
  view: View,
  ship: ShipView,
  decision: XWingDecision,
  has: (order: Order) => boolean,
): { option: string } | { pause: string } | null {
  const stays = has('lane') && isRunAtPort(view) && ship.side === 'rebels' && ship.area === 'trench';
  if (!stays && !has('focus')) return null;
  const wanted = stays ? STAY_ON_TARGET : 'focus';
  const option = decision.options.find(({ id }) => id === wanted);
  const risk = commonRisk(view, ship, decision);
  if (risk) return { pause: risk };
  if (!option) {
    const barred = decision.barred.find(({ id }) => id === wanted);
    return { pause: barred ? `${barred.label}: ${barred.reason}` : 'The ordered action is not on offer.' };
  }
  // A card's free action may have a price, as Push the Limit's has.
  const price = option.card && !decision.routine ? `This action comes from ${card(option.card).name}.` : undefined;
  const pause = option.warning?.reason ?? price ?? (stays ? riskOfStaying(view, ship) : riskOfFocusing(ship));
  return pause ? { pause } : { option: option.id };
}
