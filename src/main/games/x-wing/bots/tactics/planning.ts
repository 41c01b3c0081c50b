// A seat's dials: the trench first, then each ship on the surface in the order that they will move.
import type { SeatId } from '@shared/play';
import type { Dial, ShipId } from '@shared/x-wing/table';
import type { View } from '@shared/x-wing/view';
import { choosesDial } from '../../rules/dials';
import { piece } from '../../rules/pieces';
import { activationQueue } from '../../rules/turn-order';
import { guessEnemyMoves } from './enemy-moves';
import { pricesFor } from './prices';
import { Strategy, type Tactician } from './strategy';
import { surfaceDial, type PlannedDial } from './surface-dials';
import { trenchDials } from './trench-dials';

export interface Plan {
  strategy: Strategy;
  dials: Record<ShipId, Dial>;
  /** Why each ship on the surface has its dial. */
  surface: Map<ShipId, PlannedDial>;
}

/** The other seats' dials are taken as given, and this seat's are planned afresh. */
export function planSeat(shown: View, seat: SeatId, bot: Tactician): Plan {
  const squad = activationQueue(shown).filter((ship) => ship.seat === seat && choosesDial(shown, ship));
  const given = Object.entries(shown.dials).filter(([id]) => !squad.includes(piece(shown, id)));
  const view = { ...shown, dials: Object.fromEntries(given) };
  const strategy = new Strategy(view, bot, seat);
  const dials = { ...view.dials, ...trenchDials(strategy) };
  const surface = new Map<ShipId, PlannedDial>();

  const onSurface = squad.filter((ship) => ship.pose);
  const expectations = {
    strategy,
    prices: pricesFor(strategy),
    foes: onSurface.length > 0 ? guessEnemyMoves(strategy) : [],
  };
  for (const { id } of onSurface) {
    const planned = surfaceDial(expectations, { ...view, dials }, strategy.model(id));
    strategy.commit(strategy.model(id), planned.plannedEntry);
    surface.set(id, planned);
    dials[id] = planned.dial;
  }
  return { strategy, surface, dials: Object.fromEntries(squad.map(({ id }) => [id, dials[id] ?? 'exit'])) };
}
