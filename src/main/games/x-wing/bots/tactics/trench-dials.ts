// Dials and lanes for the side's ships in the trench.
import { LANES, type Dial, type ShipId, type Slot } from '@shared/x-wing/table';
import { slotPose, trenchOf } from '@shared/x-wing/trench';
import { planTrench } from '../lanes';
import { isExitTaken } from './friends';
import type { ShipModel } from './ship-model';
import { zoneInCombat } from './starts';
import type { Strategy } from './strategy';
import { TUNING } from './tuning';

const AT_THE_PORT = 10;
/** Converts the run model's units of danger to the scores that `planTrench` compares. */
const ROW_SCALE = 10;

/** Where an enemy in the trench will be in combat, if it keeps its lane. */
const expectedSlot = ({ ship }: ShipModel): Slot | null =>
  ship.slot && { lane: ship.slot.lane, zone: zoneInCombat(ship, ship.slot) };

/** A small preference between lanes: behind the best target, and away from the enemy's guns. */
export function laneWorth(strategy: Strategy, model: ShipModel, { zone, lane }: Slot): number {
  const { view } = strategy;
  const isLast = zone === trenchOf(view.map).zones;
  const portChanceOf = (rebel: ShipModel) => strategy.assignmentsOf(rebel)[0]?.port ?? 0;
  const inZone = (wanted: number, isRebel: boolean) =>
    [...strategy.models.values()].filter((other) => other.isRebel === isRebel && expectedSlot(other)?.zone === wanted);
  const inLane = (ships: ShipModel[]) => ships.filter((other) => expectedSlot(other)?.lane === lane);
  // Next round, a friend behind that moves first will need another lane than this one.
  const hinders = inLane(inZone(zone - 1, model.isRebel)).filter(({ ship }) => ship.skill < model.ship.skill).length;
  const roomForFriends = -hinders * (lane === LANES[1] ? 0.5 : 1);

  if (model.isRebel) {
    if (isLast && lane === 'middle') return AT_THE_PORT * portChanceOf(model);
    return (
      TUNING.lane * (roomForFriends + inLane(inZone(zone + 1, false)).length * 0.7 - inLane(inZone(zone, false)).length)
    );
  }
  const threat = (rebel: ShipModel) => portChanceOf(rebel) + (rebel.screens ? 1 : 0) - rebel.ship.shields / 100;
  const [prey] = inZone(zone, true).sort((a, b) => threat(b) - threat(a));
  const targetLane = isLast && !prey?.screens ? 'middle' : (prey && expectedSlot(prey)?.lane) || 'middle';
  const behindTarget = targetLane === lane ? model.rating.gun + model.ship.skill / 20 : 0;
  return TUNING.lane * (roomForFriends + behindTarget - inLane(inZone(zone - 1, true)).length * 0.5);
}

/** What a ship gains by flying on, over exiting and making for a later wave. */
function worthOfStaying(strategy: Strategy, model: ShipModel): number {
  const { view } = strategy;
  const { slot, side, tokens } = model.ship;
  if (!slot) return 0;
  const exit = { pose: slotPose(view.map, side, slot), stress: tokens.stress, round: view.round + 1 };
  const outside = (strategy.entryFinderFor(model)(exit)?.worth ?? 0) * TUNING.exitPays + TUNING.leastWorth;
  // Beside the port's slot a Rebel can do nothing but screen.
  if (model.isRebel && slot.zone + 1 === trenchOf(view.map).zones)
    return (model.screens ? TUNING.screening : 0) - outside;
  return strategy.sideScore(model) - strategy.sideScore(model, []) - outside;
}

/** Dials already set are kept. A ship that exits gives up its assignment, so a wingman may then stay. */
export function trenchDials(strategy: Strategy): Record<ShipId, Dial> {
  const { view } = strategy;
  if (!strategy.isRun) return planTrench(view);
  const staying = new Map<ShipId, number>();
  for (const model of strategy.models.values()) {
    if (model.ship.side !== view.side || !model.ship.slot || strategy.assignmentsOf(model).length === 0) continue;
    const worth = Math.max(worthOfStaying(strategy, model), isExitTaken(view, model.ship) ? 0 : -Infinity);
    staying.set(model.ship.id, worth);
    const mayFire = model.isRebel && model.ship.slot.zone + 1 === trenchOf(view.map).zones;
    if (worth < 0 && !mayFire && !view.dials[model.ship.id]) strategy.commit(model, null);
  }
  const dials = planTrench(view, ({ id }, slot) => {
    const worth = staying.get(id) ?? 0;
    const lane = laneWorth(strategy, strategy.model(id), slot);
    // A lane's small worth never decides whether to stay, unless it is the port's.
    return ROW_SCALE * (lane > 0.5 ? worth + lane : worth < 0 ? -1 : 0.2 + worth + lane);
  });
  for (const [id, dial] of Object.entries(dials)) if (dial === 'exit') strategy.commit(strategy.model(id), null);
  return dials;
}
