// Where a new branch starts, from a replay or from a save point.
import { Refusal } from '@engine/refusal';
import type { Branch } from '../../storage/branch';
import { refuseIfDamaged } from '../../storage/failures';
import type { SavePointRow } from '../../storage/rows';
import type { SavedGame } from '../../storage/saved-game';
import type { SavedGames } from '../../storage/saved-games';
import type { Link } from '../../storage/steps';

/** Never in the middle of secret planning, which would hand over the dials that were set. */
export function startFor(branch: Branch, step: number): Link {
  const isPlanning = ({ id }: Link) => branch.origin.game.decisions(branch.stateAt(id)).some(({ secret }) => secret);
  return refuseIfDamaged(() => {
    let link = branch.steps.link(step);
    while (link.isSecret && link.parent !== null && link.parent < link.id && isPlanning(link)) {
      const before = branch.steps.link(link.parent);
      if (before.round !== link.round) break;
      link = before;
    }
    return link;
  });
}

export function loadSavePoint(store: SavedGames, id: number): SavedGame {
  const point = store.sql.get<SavePointRow>('SELECT * FROM save_points WHERE id = ?', id);
  if (!point) throw new Refusal('That save point no longer exists.');
  const branch = store.read(point.branch_id);
  return store.branchOff(branch, startFor(branch, point.step_id).id, `From ${point.name}`);
}
