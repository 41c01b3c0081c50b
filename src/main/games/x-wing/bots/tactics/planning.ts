// A seat's dials: the trench first, then each ship on the surface in the order that they will move.
import type { SeatId } from '@shared/play';
import type { Dial, ShipId } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { choosesDial } from '../../rules/dials';
import { activationQueue } from '../../rules/turn-order';
import { expectationsOf } from './appraisal';
import { guessEnemyMoves, type EnemyPlan } from './enemy-moves';
import type { Expectations } from './expectations';
import { Strategy } from './strategy';
import { surfaceDials, type PlannedDial } from './surface-dials';
import { trenchDials } from './trench-dials';
import type { Tactician } from './wave-book';

export interface Plan {
  expectations: Expectations;
  dials: Record<ShipId, Dial>;
  /** The best dials of each ship on the surface, with the chosen one first. */
  surface: Map<ShipId, PlannedDial[]>;
}

export const squadOf = (view: View, seat: SeatId) =>
  activationQueue(view).filter((ship) => ship.seat === seat && choosesDial(view, ship));

/** The dials in the view are taken as given. `choices` is how many to rank for each ship. */
export function planSeat(view: View, seat: SeatId, bot: Tactician, plans: EnemyPlan[] = [], choices = 1): Plan {
  const squad = squadOf(view, seat);
  const strategy = new Strategy(view, bot);
  const dials = { ...view.dials, ...trenchDials(strategy) };
  const surface = new Map<ShipId, PlannedDial[]>();

  const onSurface = squad.filter((ship) => ship.pose);
  const expectations = expectationsOf(
    strategy,
    guessEnemyMoves(strategy, plans, () => onSurface.length > 0),
  );
  for (const { id } of onSurface) {
    const ranked = surfaceDials(expectations, { ...view, dials }, strategy.model(id), choices);
    const [planned] = ranked;
    if (!planned) continue;
    strategy.commit(strategy.model(id), planned.plannedEntry);
    surface.set(id, ranked);
    dials[id] = planned.dial;
  }
  return { expectations, surface, dials: Object.fromEntries(squad.map(({ id }) => [id, dials[id] ?? 'exit'])) };
}

/** Every dial of the viewing side: those that are set, and each other seat's in turn. */
export function planSide(view: View, planOf: (view: View, seat: SeatId) => Record<ShipId, Dial>): Record<ShipId, Dial> {
  let { dials } = view;
  for (const { id, side } of view.seats)
    if (side === view.side && squadOf(view, id).some((ship) => !dials[ship.id]))
      dials = { ...planOf({ ...view, dials }, id), ...dials };
  return dials;
}
