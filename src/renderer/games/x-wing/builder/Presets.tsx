import type { Side } from '@shared/play';
import type { Catalogue } from '@shared/x-wing/builder';
import { USUAL_POINTS } from '@shared/x-wing/dogfight';
import type { Squad } from '@shared/x-wing/squad';
import type { MouseEventHandler } from 'react';
import { useReply } from '../../../client/requests';
import { Modal } from '../../../ui/Modal';
import { Portrait } from '../panels/Glyphs';
import { tallied } from '../wording';
import { usePurpose } from './purpose';

export const Fleet = ({ squad, catalogue }: { squad: Squad; catalogue: Catalogue }) => (
  <span className="squad-fleet">
    {squad.ships.map(({ pilot }, place) => (
      <Portrait key={place} chassis={catalogue.pilots[pilot]?.chassis} />
    ))}
  </span>
);

interface Props {
  sides: Side[];
  catalogue: Catalogue;
  start: (squad: Squad) => MouseEventHandler;
  onClose: () => void;
}

/** The Trench Run's own squads, or the dogfight's ready-made ones. */
export function Presets({ sides, catalogue, start, onClose }: Props) {
  const { points } = usePurpose();
  const readyMade = useReply('readyMade', { points: points ?? USUAL_POINTS }) ?? [];
  const presets = points === undefined ? catalogue.presets : readyMade.map(({ squad }) => squad);
  const caveat = 'The Trench Run’s own squads are not bound by the points limit, so some need trimming.';
  return (
    <Modal
      title="Start from a preset"
      lead={`You get a copy to change. ${points === undefined ? caveat : ''}`}
      closeLabel="Cancel"
      onClose={onClose}
    >
      <div className="squad-presets scroll">
        {presets
          .filter((preset) => sides.includes(preset.side))
          .map((preset) => (
            <button key={preset.name} className={preset.side} onClick={start(preset)}>
              {preset.name}
              <Fleet squad={preset} catalogue={catalogue} />
              <small>
                {tallied(preset.ships.flatMap(({ pilot }) => catalogue.pilots[pilot]?.name ?? [])).join(', ')}
              </small>
            </button>
          ))}
      </div>
    </Modal>
  );
}
