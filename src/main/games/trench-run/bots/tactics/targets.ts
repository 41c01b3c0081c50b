import { totalOf } from '@shared/parts';
import type { TrenchOption } from '@shared/trench-run/decision';
import { PORT, PRIMARY } from '@shared/trench-run/table';
import type { ShipView, View } from '@shared/trench-run/view';
import { weaponOf } from '../../rules/targeting';
import { flyerOf } from './flyers';
import { damageChances, expectedLoss } from './gunnery';
import { pricesFor } from './prices';
import { Strategy } from './strategy';
import { TUNING, type Temper } from './tuning';

/** The shots that are worth a thought: the port with every token, or else any that keeps the last torpedo. */
export function sensibleShots(ship: ShipView, options: TrenchOption[]): TrenchOption[] {
  const atPort = options.filter(({ target }) => target === PORT);
  if (atPort.length > 0) return atPort.slice(0, 1);
  return options.filter(
    ({ shot, weapon = PRIMARY }) => shot && !(weaponOf(ship, weapon).attacksPort && ship.torpedoes === 1),
  );
}

export function damageFrom(
  ship: ShipView,
  target: ShipView,
  { shot, weapon = PRIMARY }: TrenchOption,
): readonly number[] {
  if (!shot) return [1];
  const { ion, lock } = weaponOf(ship, weapon);
  const locks = lock === 'spend' ? [] : ship.locks.filter((id) => id === target.id);
  const { aim } = flyerOf({ ...ship, locks, slot: null }).idle.volley;
  const guard = { ...flyerOf(target).idle.guard, dice: totalOf(shot.parts.green) };
  const chances = damageChances({ dice: totalOf(shot.parts.red), aim }, guard);
  const [miss = 1] = chances;
  return ion ? [miss, 1 - miss] : chances;
}

/** The cost to the enemy of each shot, with the rest of the round's fire still to come. */
export function shotWeigher(view: View, ship: ShipView, temper: Temper): (option: TrenchOption) => number {
  const ships = view.ships.map((other) => (other === ship ? { ...ship, hadCombatTurn: true } : other));
  const strategy = new Strategy({ ...view, ships }, temper, ship.seat);
  const prices = pricesFor(strategy);
  return (option) => {
    const target = strategy.flyer(option.target ?? '');
    const chances = damageFrom(ship, target.ship, option);
    const ionises = weaponOf(ship, option.weapon ?? PRIMARY).ion && !target.ship.slot ? (chances[1] ?? 0) : 0;
    const losses = prices(target);
    return expectedLoss(chances, losses) + ionises * TUNING.ion * (losses.at(-1) ?? 0);
  };
}
