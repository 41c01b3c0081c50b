// The requests that are about saved squads, whatever is on the table.
import { Refusal } from '@engine/refusal';
import type { SavedSquad, Squad } from '@shared/x-wing/squad';
import { catalogue } from '../games/x-wing/squads/catalogue';
import { checkCardsExist } from '../games/x-wing/squads/legality';
import { summaryOf, worksheetFor } from '../games/x-wing/squads/worksheet';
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
function listEntry(stored: StoredSquad): SavedSquad {
  const { id, name, side } = stored;
  try {
    return { id, ...summaryOf(openable(stored)) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { id, ...summaryOf({ name, side, ships: [] }), problems: [error.message] };
  }
}

export function squadHandlers({ saves }: Services) {
  const squads = () => saves.store.squads;
  const worksheet = ({ id }: { id: number }) => worksheetFor(id, openable(squads().get(id)));
  return {
    catalogue,
    squads: () => squads().list().map(listEntry),
    worksheet,
    addSquads({ squads: added }) {
      added.forEach(checkCardsExist);
      return squads().add(added);
    },
    changeSquad({ id, name, ships }) {
      const before = openable(squads().get(id));
      const after = { ...before, name: name ?? before.name, ships: ships ?? before.ships };
      checkCardsExist(after);
      squads().change(id, after);
      return worksheet({ id });
    },
    deleteSquad: ({ id }) => squads().delete(id),
  } satisfies Partial<Handlers>;
}
