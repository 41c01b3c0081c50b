// The requests that are about saved squads, whatever is on the table.
import { Refusal } from '@engine/refusal';
import type { SavedSquad, Squad } from '@shared/trench-run/squad';
import { catalogue } from '../games/trench-run/squads/catalogue';
import { checkCardsExist } from '../games/trench-run/squads/legality';
import { summaryOf, worksheetFor } from '../games/trench-run/squads/worksheet';
import type { StoredSquad } from '../storage/squads';
import type { Handlers, Services } from './services';

type Methods = 'catalogue' | 'squads' | 'worksheet' | 'addSquads' | 'changeSquad' | 'deleteSquad';

export function whole({ name, side, ships }: StoredSquad): Squad {
  if (!ships) throw new Refusal('This squad is damaged, and cannot be opened.');
  const squad = { name, side, ships };
  checkCardsExist(squad);
  return squad;
}

/** One that cannot be opened is listed with no ships and the reason, so that it harms no other and can be deleted. */
function listed(stored: StoredSquad): SavedSquad {
  const { id, name, side } = stored;
  try {
    return { id, ...summaryOf(whole(stored)) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { id, ...summaryOf({ name, side, ships: [] }), problems: [error.message] };
  }
}

export function squadHandlers({ saves }: Services): Pick<Handlers, Methods> {
  const squads = () => saves.store.squads;
  const worksheet = ({ id }: { id: number }) => worksheetFor(id, whole(squads().get(id)));
  return {
    catalogue,
    squads: () => squads().list().map(listed),
    worksheet,
    addSquads({ squads: added }) {
      added.forEach(checkCardsExist);
      return squads().add(added);
    },
    changeSquad({ id, name, ships }) {
      const before = whole(squads().get(id));
      const after = { ...before, name: name ?? before.name, ships: ships ?? before.ships };
      checkCardsExist(after);
      squads().change(id, after);
      return worksheet({ id });
    },
    deleteSquad({ id }) {
      squads().delete(id);
      return null;
    },
  };
}
