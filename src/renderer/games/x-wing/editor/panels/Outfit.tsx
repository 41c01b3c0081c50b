// A ship's pilot and upgrades.
import { useState } from 'react';
import { useReply } from '../../../../client/requests';
import { ShipEntry, slotKey, type Place } from '../../builder/ShipEntry';
import { findShip, type DraftShip, type Enlisted } from '../draft';
import { factionOf } from '../words';
import { useWork } from '../work';
import { PilotDialog, UpgradeDialog } from './CardDialogs';
import { useThingActions } from './fields';

export function Outfit({ ship: { key, pilot, upgrades }, squad, number }: Enlisted) {
  const [work, { remove }] = [useWork(), useThingActions()];
  const sheet = useReply('shipSheet', { ship: { pilot, upgrades } });
  const [place, setPlace] = useState<Place | null>(null);
  if (!sheet) return <div className="editor-outfit" />;

  const change = (parts: Partial<DraftShip>) =>
    work.edit((draft) => Object.assign(findShip(draft, key)?.ship ?? {}, parts));
  const slot = sheet.slots.find((_, row) => slotKey(sheet, row) === place?.slot);
  const onClose = () => setPlace(null);
  return (
    <div className="editor-outfit squad-builder">
      <div className="squad-columns">
        <ShipEntry
          index={number - 1}
          ship={sheet}
          catalogue={work.catalogue}
          chosen={place}
          onChoose={setPlace}
          onRemove={() => remove({ kind: 'ship', id: key })}
          onRemoveUpgrade={(held) => change({ upgrades: upgrades.toSpliced(held, 1) })}
        />
      </div>
      {place && !slot && (
        <PilotDialog
          faction={factionOf(work, squad.side)}
          current={pilot}
          onPick={(id) => change({ pilot: id })}
          onClose={onClose}
        />
      )}
      {slot && (
        <UpgradeDialog
          ship={sheet}
          slot={slot}
          onPick={(id) => change({ upgrades: slot.held ? upgrades.with(slot.held.place, id) : [...upgrades, id] })}
          onClose={onClose}
        />
      )}
    </div>
  );
}
