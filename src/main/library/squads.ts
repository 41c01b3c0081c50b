// The requests that are about saved squads, whatever is on the table.
import { Refusal } from '@engine/refusal';
import type { Budget, SavedSquad, Squad } from '@shared/x-wing/squad';
import { readyMadeAt } from '../games/x-wing/scenarios/dogfight/ready-made';
import { catalogue } from '../games/x-wing/squads/catalogue';
import { checkCardsExist } from '../games/x-wing/squads/legality';
import { loneShipSheet, summaryOf, worksheetFor } from '../games/x-wing/squads/worksheet';
import type { StoredSquad } from '../storage/squads';
import type { Handlers, Services } from './services';

/** Throws a `Refusal` if it is damaged, or has a card that this version lacks. */
export function openable({ name, side, ships }: StoredSquad): Squad {
  if (!ships) throw new Refusal('This squad is damaged, and cannot be opened.');
  const squad = { name, side, ships };
  checkCardsExist(squad);
  return squad;
}

/** One that cannot be opened is listed with no ships and the reason, so that it harms no other and can be deleted. */
function listEntry(stored: StoredSquad, budget: Budget): SavedSquad {
  const { id, name, side } = stored;
  try {
    return { id, ...summaryOf(openable(stored), budget) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { id, ...summaryOf({ name, side, ships: [] }), problems: [error.message] };
  }
}

export function squadHandlers({ saves }: Services) {
  const squads = () => saves.store.squads;
  const worksheet = ({ id, points }: Budget & { id: number }) =>
    worksheetFor(id, openable(squads().get(id)), { points });
  return {
    catalogue,
    readyMade: ({ points }) => readyMadeAt(points),
    squads: (budget) =>
      squads()
        .list()
        .map((stored) => listEntry(stored, budget)),
    worksheet,
    shipSheet: ({ ship }) => loneShipSheet(ship),
    addSquads({ squads: added }) {
      added.forEach(checkCardsExist);
      return squads().add(added);
    },
    changeSquad({ id, name, ships, points }) {
      const before = openable(squads().get(id));
      const after = { ...before, name: name ?? before.name, ships: ships ?? before.ships };
      checkCardsExist(after);
      squads().change(id, after);
      return worksheet({ id, points });
    },
    deleteSquad: ({ id }) => squads().delete(id),
  } satisfies Partial<Handlers>;
}
