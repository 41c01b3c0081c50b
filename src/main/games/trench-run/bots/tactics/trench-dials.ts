// Dials and lanes for the side's ships in the trench.
import { LANES, type Dial, type ShipId, type Slot } from '@shared/trench-run/table';
import { slotPose } from '@shared/trench-run/trench';
import { planTrench } from '../lanes';
import type { Flyer } from './flyers';
import { zoneInCombat } from './starts';
import type { Strategy } from './strategy';
import { TUNING } from './tuning';

const AT_THE_PORT = 10;
/** From units of danger to those in which a row is planned. */
const ROW_SCALE = 10;

/** Where an enemy in the trench will be in combat, if it keeps its lane. */
const expectedSlot = ({ ship }: Flyer): Slot | null =>
  ship.slot && { lane: ship.slot.lane, zone: zoneInCombat(ship, ship.slot) };

/** A small preference between lanes: behind the best target, and out from before the enemy's guns. */
export function laneWorth(strategy: Strategy, flyer: Flyer, { zone, lane }: Slot): number {
  const { view } = strategy;
  const isLast = zone === view.map.trench.zones;
  const portChanceOf = (rebel: Flyer) => strategy.berthsOf(rebel)[0]?.port ?? 0;
  const inZone = (wanted: number, isRebel: boolean) =>
    [...strategy.flyers.values()].filter((other) => other.isRebel === isRebel && expectedSlot(other)?.zone === wanted);
  const inLane = (ships: Flyer[]) => ships.filter((other) => expectedSlot(other)?.lane === lane);
  // Next round, a friend behind that moves first will need another lane than this one.
  const hinders = inLane(inZone(zone - 1, flyer.isRebel)).filter(({ ship }) => ship.skill < flyer.ship.skill).length;
  const courtesy = -hinders * (lane === LANES[1] ? 0.5 : 1);

  if (flyer.isRebel) {
    if (isLast && lane === 'middle') return AT_THE_PORT * portChanceOf(flyer);
    return TUNING.lane * (courtesy + inLane(inZone(zone + 1, false)).length * 0.7 - inLane(inZone(zone, false)).length);
  }
  const threat = (rebel: Flyer) => portChanceOf(rebel) + (rebel.screens ? 1 : 0) - rebel.ship.shields / 100;
  const [quarry] = inZone(zone, true).sort((a, b) => threat(b) - threat(a));
  const quarryLane = isLast && !quarry?.screens ? 'middle' : (quarry && expectedSlot(quarry)?.lane) || 'middle';
  const behindQuarry = quarryLane === lane ? flyer.later.volley.dice / 2 + flyer.ship.skill / 20 : 0;
  return TUNING.lane * (courtesy + behindQuarry - inLane(inZone(zone - 1, true)).length * 0.5);
}

/** What a ship gains by flying on, over exiting and making for a later wave. */
function worthOfStaying(strategy: Strategy, flyer: Flyer): number {
  const { view } = strategy;
  const { slot, side, tokens } = flyer.ship;
  if (!slot) return 0;
  const exit = { pose: slotPose(view.map, side, slot), stress: tokens.stress, round: view.round + 1 };
  const outside = (strategy.scoutFor(flyer)(exit)?.worth ?? 0) * TUNING.exitPays + TUNING.leastWorth;
  // Beside the port's slot a Rebel can do nothing but screen.
  if (flyer.isRebel && slot.zone + 1 === view.map.trench.zones) return (flyer.screens ? TUNING.screening : 0) - outside;
  return strategy.outlook(flyer) - strategy.outlook(flyer, []) - outside;
}

/** Those already set are kept. A ship that exits gives up its berth, which may make its wingman's worth keeping. */
export function trenchDials(strategy: Strategy): Record<ShipId, Dial> {
  const { view } = strategy;
  const staying = new Map<ShipId, number>();
  for (const flyer of strategy.flyers.values()) {
    if (flyer.ship.side !== view.side || !flyer.ship.slot || strategy.berthsOf(flyer).length === 0) continue;
    const worth = worthOfStaying(strategy, flyer);
    staying.set(flyer.ship.id, worth);
    const mayFire = flyer.isRebel && flyer.ship.slot.zone + 1 === view.map.trench.zones;
    if (worth < 0 && !mayFire && !view.dials[flyer.ship.id]) strategy.commit(flyer, null);
  }
  const dials = planTrench(view, ({ id }, slot) => {
    const worth = staying.get(id) ?? 0;
    const lane = laneWorth(strategy, strategy.flyer(id), slot);
    // A lane's small worth never decides whether to stay, unless it is the port's.
    return ROW_SCALE * (lane > 0.5 ? worth + lane : worth < 0 ? -1 : 0.2 + worth + lane);
  });
  for (const [id, dial] of Object.entries(dials)) if (dial === 'exit') strategy.commit(strategy.flyer(id), null);
  return dials;
}
