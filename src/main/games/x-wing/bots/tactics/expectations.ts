// Where a side takes every ship to be in this round's combat.
import type { Dial, Maneuver } from '@shared/x-wing/table';
import { endPose } from '../../rules/movement/templates';
import { baseOf, type Obstacle } from '../../rules/pieces';
import { LIKELY_MOVE } from '../dogfight';
import type { Spot } from '../lookahead';
import type { Prices } from './prices';
import type { ShipModel } from './ship-model';
import { placeOf, type Place } from './shots';
import type { Strategy } from './strategy';

export interface Guess extends Spot {
  place: Place;
  chance: number;
  /** Null once there is nothing left to guess. */
  maneuver: Maneuver | null;
}

/** Its guesses add up to less than 1 if it may enter the trench. */
export interface Foe {
  model: ShipModel;
  guesses: Guess[];
  /** Each dial that it may have set, with its chance. Empty if there is nothing to guess. */
  dials: Map<Dial, number>;
}

/** What a side knows and expects as it makes one decision. */
export interface Expectations {
  strategy: Strategy;
  prices: Prices;
  foes: Foe[];
  /** What a place would be worth to one of its ships once this round is over. */
  prospects: (model: ShipModel) => (spot: Spot) => number;
}

/** A ship, and where it is taken to be. */
export interface Stand {
  model: ShipModel;
  place: Place;
}

/** The side's own ships on the surface in this round's combat: where they are `planned` to be, or else straight on. */
export function expectedFriends({ view, models }: Strategy, planned: Obstacle[] = []): Stand[] {
  return [...models.values()].flatMap((model) => {
    const { id, side, pose, activated } = model.ship;
    if (side !== view.side || !pose) return [];
    const end =
      planned.find((base) => base.id === id)?.pose ?? (activated ? pose : endPose(baseOf(model.ship), LIKELY_MOVE));
    return [{ model, place: placeOf(view, model.ship, end) }];
  });
}
