// The squad builder's pickers, in dialogs. A scenario has no points limit, and its cards cost what is printed.
import { SIDES, type Side } from '@shared/play';
import { capitalised } from '@shared/words';
import type { ShipSheet, SlotSheet } from '@shared/x-wing/builder';
import { useState } from 'react';
import { Modal } from '../../../../ui/Modal';
import { Tabs } from '../../../../ui/controls';
import { PilotPicker, UpgradePicker } from '../../builder/Pickers';
import { ShipDetails } from '../../builder/ShipDetails';
import { useWork } from '../work';
import '../../builder/builder.css';
import '../../builder/editor.css';

interface Picking {
  onPick: (id: string) => void;
  onClose: () => void;
}

export function PilotDialog({ faction, current, onPick, onClose }: Picking & { faction: Side; current?: string }) {
  const { catalogue } = useWork();
  const [side, setSide] = useState(faction);
  const [previewed, setPreviewed] = useState<string | null>(null);
  const pilots = Object.values(catalogue.pilots).sort((one, other) => one.points - other.points);
  const firstShip = catalogue.ships.find((ship) => ship.side === side);
  const shown = previewed ?? (side === faction ? current : undefined);
  const factions = (
    <Tabs label="Faction" values={SIDES} picked={side} onPick={(next) => (setSide(next), setPreviewed(null))}>
      {capitalised}
    </Tabs>
  );
  return (
    <Modal title="Pilot" corner={factions} closeLabel="Cancel" onClose={onClose}>
      <div className={`squad-builder squad-editor editor-picker ${side}`}>
        <div className="squad-columns">
          <PilotPicker
            key={side}
            {...{ catalogue, side, current }}
            candidates={pilots.map(({ id }) => ({ id, whyNot: null }))}
            onPick={(id) => (onClose(), onPick(id))}
            onPreview={setPreviewed}
          />
          <ShipDetails
            catalogue={catalogue}
            pilot={pilots.find(({ id, chassis }) => (shown ? id === shown : chassis === firstShip?.id))}
            ship={undefined}
          />
        </div>
      </div>
    </Modal>
  );
}

export function UpgradeDialog({ ship, slot, onPick, onClose }: Picking & { ship: ShipSheet; slot: SlotSheet }) {
  const { catalogue } = useWork();
  return (
    <Modal title="Upgrade" closeLabel="Cancel" onClose={onClose}>
      <div className="squad-builder squad-editor editor-picker">
        <div className="squad-columns">
          <UpgradePicker {...{ catalogue, ship, slot }} onPick={(id) => (onClose(), onPick(id))} />
          <ShipDetails catalogue={catalogue} pilot={catalogue.pilots[ship.pilot.id]} ship={ship} />
        </div>
      </div>
    </Modal>
  );
}
