import { totalOf } from '@shared/parts';
import type { XWingOption } from '@shared/x-wing/decision';
import { lastRound } from '@shared/x-wing/mission';
import { PORT, PRIMARY, type Ship } from '@shared/x-wing/table';
import type { ShipView, View } from '@shared/x-wing/view';
import { splashVictims } from '../../rules/combat/splash';
import { weaponOf } from '../../rules/combat/targeting';
import { ionEffectOn } from '../attacks';
import { expectedLoss, type Damage, type Gunnery } from './gunnery';
import { pricesFor } from './prices';
import type { ShipModel } from './ship-model';
import { Strategy } from './strategy';
import { TUNING } from './tuning';
import type { Tactician } from './wave-book';

/** The shots that are worth a thought: the port with every token, or else any that keeps the last torpedo. */
export function sensibleShots(ship: ShipView, options: XWingOption[]): XWingOption[] {
  const atPort = options.filter(({ target }) => target === PORT);
  // A lock that is kept can reroll for the crit, which a focus cannot give.
  if (atPort.length > 0) return [...atPort.filter(({ byFocus }) => byFocus), ...atPort].slice(0, 1);
  return options.filter(
    ({ shot, weapon = PRIMARY }) => shot && !(weaponOf(ship, weapon).attacksPort && ship.torpedoes === 1),
  );
}

function damageFrom(
  gunnery: Gunnery,
  ship: Ship,
  target: Ship,
  { shot, weapon = PRIMARY, byFocus }: XWingOption,
): Damage {
  if (!shot) return [1];
  const lock = !byFocus && ship.locks.includes(target.id);
  const shooter = gunnery.kitOf(ship, [], { focus: ship.tokens.focus > 0, lock });
  const dodger = gunnery.kitOf(target, [], { focus: target.tokens.focus > 0, evade: target.tokens.evade > 0 });
  return gunnery.rolled(shooter, weapon, dodger, { red: totalOf(shot.parts.red), green: totalOf(shot.parts.green) });
}

/** The other ships that a hit would damage. */
export function splashOf(view: View, ship: Ship, { shot, target, weapon = PRIMARY }: XWingOption): Ship[] {
  if (!shot || !target || !weaponOf(ship, weapon).splashes) return [];
  return splashVictims(view, { attacker: ship.id, target, weapon, range: shot.range });
}

/** The cost to the enemy of each shot, with the rest of the round's fire still to come. */
export function shotWeigher(view: View, ship: ShipView, bot: Tactician): (option: XWingOption) => number {
  const ships = view.ships.map((other) => (other === ship ? { ...ship, hadCombatTurn: true } : other));
  const strategy = new Strategy({ ...view, ships }, { ...bot, isBroad: false });
  const prices = pricesFor(strategy);
  const ionWorth = (target: ShipModel) => {
    const effect = ionEffectOn(view, target.ship);
    if (effect === 'spoilsRun') {
      const stalled = strategy.assignmentsOf(target).map((assignment) => ({ ...assignment, port: 0 }));
      return Math.max(0, strategy.sideScore(target) - strategy.sideScore(target, stalled));
    }
    return target.ship.slot ? 0 : TUNING.ion * (effect === 'waits' ? 0.3 : 1) * (prices(target).at(-1) ?? 0);
  };
  return (option) => {
    const target = strategy.model(option.target ?? '');
    const chances = damageFrom(bot.gunnery, ship, target.ship, option);
    const lands = 1 - (chances[0] ?? 1);
    const token = weaponOf(ship, option.weapon ?? PRIMARY).ion ? ionWorth(target) : 0;
    const splash = splashOf(view, ship, option).reduce((sum, { id, side }) => {
      const loss = prices(strategy.model(id))[1] ?? 0;
      return sum + (side === ship.side ? -loss : loss);
    }, 0);
    const isSpent = weaponOf(ship, option.weapon ?? PRIMARY).discarded && view.round < lastRound(view);
    return (expectedLoss(chances, prices(target)) + lands * (token + splash)) * (isSpent ? TUNING.spentMissile : 1);
  };
}
