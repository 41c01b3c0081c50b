// A whole squad to bring in: one of a person's own, or a ready-made one.
import type { Side } from '@shared/play';
import { count, listed } from '@shared/words';
import { USUAL_POINTS } from '@shared/x-wing/dogfight';
import type { Squad } from '@shared/x-wing/squad';
import { useReply } from '../../../../client/requests';
import { Modal } from '../../../../ui/Modal';
import { roomOn, shipsOn } from '../edits/forces';
import { factionOf } from '../words';
import { useWork } from '../work';

interface Props {
  side: Side;
  onPick: (squad: Squad) => void;
  onClose: () => void;
}

export function SquadDialog({ side, onPick, onClose }: Props) {
  const work = useWork();
  const { draft, catalogue } = work;
  const listings = [...(useReply('squads', {}) ?? []), ...(useReply('readyMade', { points: USUAL_POINTS }) ?? [])];
  const [isEmpty, room] = [shipsOn(draft, side).length === 0, roomOn(draft, side)];
  const squads = [...listings.map(({ squad }) => squad), ...catalogue.presets].filter(
    (squad) => squad.ships.length > 0 && (isEmpty || squad.side === factionOf(work, side)),
  );
  return (
    <Modal
      title="Bring in a squad"
      lead="Your own come first. The scenario takes a copy."
      width={620}
      closeLabel="Cancel"
      onClose={onClose}
    >
      <ul className="listing scroll">
        {squads.map((squad, place) => (
          <li key={place}>
            <p>
              <strong>
                <bdi>{squad.name}</bdi>
              </strong>
              <small>{listed(squad.ships.map(({ pilot }) => catalogue.pilots[pilot]?.name ?? pilot))}</small>
              {squad.ships.length > room && <small>The side has room for only {count(room, 'more ship')}.</small>}
            </p>
            <button
              aria-label={`Bring in ${squad.name}`}
              disabled={squad.ships.length > room}
              onClick={() => (onClose(), onPick(squad))}
            >
              Bring in
            </button>
          </li>
        ))}
      </ul>
    </Modal>
  );
}
