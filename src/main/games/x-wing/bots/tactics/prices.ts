// What each amount of damage to a ship would cost its side, on the same scale as the danger to the port.
import { remembered } from '@engine/memory';
import { lastRound } from '@shared/x-wing/mission';
import { isTurret } from '@shared/x-wing/table';
import { chassisOf } from '../../rules/stats';
import { printedPointsOf } from '../../squads/legality';
import { goalOf } from '../goals';
import { expectedLoss } from './gunnery';
import type { ShipModel } from './ship-model';
import { zoneInCombat } from './starts';
import type { Strategy } from './strategy';
import { TUNING } from './tuning';

/** By damage, from 0 to the amount that destroys it. */
export type Losses = number[];

/** What the ship is worth apart from the trench. A TIE may come back, and a Rebel without a torpedo cannot win. */
export function plainWorth({ view, isRun }: Strategy, { ship, isRebel }: ShipModel): number {
  if (!isRun) return TUNING.point * printedPointsOf(ship);
  const pursuer = TUNING.pursuerWorth * (view.mission.tiesReturn ? 1 : TUNING.staysLost);
  if (!isRebel) return pursuer * (1 + ship.skill / 8 + ship.maxShields / 2) * (chassisOf(ship).attack / 2);
  return TUNING.runnerWorth * (ship.torpedoes > 0 ? 1 : 0.6);
}

/** In the last round a wound counts only for the shots still to come. */
const wear = ({ view }: Strategy, { health }: ShipModel, damage: number) =>
  damage >= health ? 1 : ((view.round < lastRound(view) ? TUNING.wound : TUNING.lastWound) * damage) / health;

function lossesOf(strategy: Strategy, model: ShipModel): Losses {
  const { shields, slot, lastShot } = model.ship;
  if (lastShot || isTurret(model.ship)) return [0];
  const assignments = strategy.assignmentsOf(model);
  const [assignment] = assignments;
  const whole = assignment ? strategy.sideScore(model) : 0;
  const lossWith = (changed: typeof assignments) =>
    assignment ? Math.max(0, whole - strategy.sideScore(model, changed)) : 0;
  const stake = lossWith([]);

  const ejected = () => {
    if (!assignment || !slot) return stake;
    const again = strategy.entryAt(zoneInCombat(model.ship, slot), strategy.view.round + 1);
    const sure = model.isRebel ? TUNING.runnerRejoins : TUNING.pursuerRejoins;
    return lossWith([strategy.assignmentFor(model, again, sure, 0)]);
  };
  const stripped = (lost: number) =>
    lossWith(
      assignments.map((held) => ({ ...held, toughness: (held.toughness * (shields + 1 - lost)) / (shields + 1) })),
    );
  const worth = plainWorth(strategy, model) * goalOf(strategy.view, model.ship).stake;
  let strategic = 0;
  return Array.from({ length: model.health + 1 }, (_, damage) => {
    if (damage === model.health) strategic = Math.max(strategic, stake);
    else if (damage > shields && !slot) strategic += ((stake - strategic) * TUNING.wound) / (model.health - damage + 1);
    else if (damage === shields + 1) strategic = Math.max(strategic, ejected());
    else if (damage > 0 && damage <= shields) strategic = Math.max(strategic, stripped(damage));
    return strategic + worth * wear(strategy, model, damage) * (slot && strategy.isRun ? TUNING.wearInTrench : 1);
  });
}

export type Prices = (model: ShipModel) => Losses;

export function pricesFor(strategy: Strategy): Prices {
  const known = new Map<string, Losses>();
  return (model) => remembered(known, model.ship.id, () => lossesOf(strategy, model));
}

/** What it costs a ship to bring this much damage on itself, on average. Below 0 for damage that it escapes. */
export const costOfHarm = (prices: Prices, model: ShipModel, damage: number): number =>
  damage === 0 ? 0 : damage * (TUNING.selfHarm + expectedLoss([0.3, 0.4, 0.3], prices(model)));
