import { SIDES, type Side } from '@shared/play';
import { count } from '@shared/words';
import { RANDOM_OF } from '@shared/x-wing/dogfight';
import type { SeatSummary } from '@shared/x-wing/setup';
import { SIDE_NAMES } from '../../../ui/wording';
import { PointsMeter } from '../builder/parts';
import { Problems } from '../setup/SeatCard';
import { savedInWords } from '../setup/own-squads';
import { isRandom, type Shelf, type SquadPick } from './choices';

/** Each faction's ready-made squads, its random one, and those that have been built or imported. */
const optionsOf = (faction: Side, { saved, readyMade }: Shelf): [pick: SquadPick, words: string][] => [
  ...readyMade
    .filter(({ squad }) => squad.side === faction)
    .map(({ id, squad }): [string, string] => [id, `${squad.name} (${count(squad.ships.length, 'ship')})`]),
  [RANDOM_OF[faction], `A random ${SIDE_NAMES[faction]} squad`],
  ...saved
    .filter(({ squad }) => squad.side === faction)
    .map((own): [number, string] => [own.id, `Yours: ${savedInWords(own, own.points)}`]),
];

interface Props {
  side: Side;
  sideName: string;
  pick: SquadPick;
  shelf: Shelf;
  /** The squad as the main process has judged it. */
  own: SeatSummary['own'];
  limit: number;
  onPick: (pick: SquadPick) => void;
  onEdit: (id: number) => void;
}

export function SquadPanel({ side, sideName, pick, shelf, own, limit, onPick, onEdit }: Props) {
  const factions = SIDES.toSorted((faction) => (faction === side ? -1 : 1));
  const picks = factions.flatMap((faction) => optionsOf(faction, shelf).map(([each]) => each));
  const action = typeof pick === 'number' ? 'Edit' : isRandom(pick) ? 'Draw another' : null;
  return (
    <div className="panel sided side-squad">
      <select
        aria-label={`Squad for the ${sideName}`}
        value={pick}
        onChange={({ target }) => onPick(picks[target.selectedIndex] ?? pick)}
      >
        {factions.map((faction) => (
          <optgroup key={faction} label={`${SIDE_NAMES[faction]} squads`}>
            {optionsOf(faction, shelf).map(([each, words]) => (
              <option key={each} value={each}>
                {words}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <PointsMeter points={own?.points ?? 0} limit={limit} />
      <p className="muted">
        {shelf.readyMade.find(({ id }) => id === pick)?.blurb}
        {action && (
          <button
            type="button"
            className="link"
            aria-label={`${action} squad for the ${sideName}`}
            onClick={() => (typeof pick === 'number' ? onEdit(pick) : onPick(pick))}
          >
            {action} squad
          </button>
        )}
      </p>
      <Problems problems={own?.problems} />
    </div>
  );
}
