// What each amount of damage to a ship would cost its side, on the same scale as the danger to the port.
import { remembered } from '@engine/memory';
import { isTurret } from '@shared/trench-run/table';
import { chassisOf } from '../../rules/stats';
import type { Flyer } from './flyers';
import { expectedLoss } from './gunnery';
import { zoneInCombat } from './starts';
import type { Strategy } from './strategy';
import { TUNING } from './tuning';

/** By damage, from 0 to the amount that destroys it. */
export type Losses = number[];

/** What the ship is worth apart from the trench. A TIE comes back, and a Rebel without a torpedo cannot win. */
function plainWorth({ ship, isRebel }: Flyer): number {
  if (!isRebel) return TUNING.pursuerWorth * (1 + ship.skill / 8 + ship.maxShields / 2) * (chassisOf(ship).attack / 2);
  return TUNING.runnerWorth * (ship.torpedoes > 0 ? 1 : 0.6);
}

const wear = (flyer: Flyer, damage: number) => (damage >= flyer.health ? 1 : (TUNING.wound * damage) / flyer.health);

function lossesOf(strategy: Strategy, flyer: Flyer): Losses {
  const { shields, slot, lastShot } = flyer.ship;
  if (lastShot || isTurret(flyer.ship)) return [0];
  const berths = strategy.berthsOf(flyer);
  const [berth] = berths;
  const whole = berth ? strategy.outlook(flyer) : 0;
  const lossWith = (changed: typeof berths) => (berth ? Math.max(0, whole - strategy.outlook(flyer, changed)) : 0);
  const stake = lossWith([]);

  const ejected = () => {
    if (!berth || !slot) return stake;
    const again = strategy.entryAt(zoneInCombat(flyer.ship, slot), strategy.view.round + 1);
    const sure = flyer.isRebel ? TUNING.runnerRejoins : TUNING.pursuerRejoins;
    return lossWith([{ ...strategy.berthFor(flyer, again, sure), shields: 0 }]);
  };
  const stripped = (lost: number) => lossWith(berths.map((held) => ({ ...held, shields: shields - lost })));
  let strategic = 0;
  return Array.from({ length: flyer.health + 1 }, (_, damage) => {
    if (damage === flyer.health) strategic = Math.max(strategic, stake);
    else if (damage > shields && !slot) strategic += ((stake - strategic) * TUNING.wound) / (flyer.health - damage + 1);
    else if (damage === shields + 1) strategic = Math.max(strategic, ejected());
    else if (damage > 0 && damage <= shields) strategic = Math.max(strategic, stripped(damage));
    return strategic + plainWorth(flyer) * wear(flyer, damage) * (slot ? TUNING.wearInTrench : 1);
  });
}

export type Prices = (flyer: Flyer) => Losses;

export function pricesFor(strategy: Strategy): Prices {
  const known = new Map<string, Losses>();
  return (flyer) => remembered(known, flyer.ship.id, () => lossesOf(strategy, flyer));
}

/** What it costs a ship to bring this much damage on itself, on average. Below 0 for damage that it escapes. */
export const costOfHarm = (prices: Prices, flyer: Flyer, damage: number): number =>
  damage === 0 ? 0 : damage * (TUNING.selfHarm + expectedLoss([0.3, 0.4, 0.3], prices(flyer)));
