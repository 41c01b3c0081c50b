// The trench's board, stood upright with the port at the top, so that each slot has room for a name.
import { isRunAtPort } from '@shared/x-wing/mission';
import { LANES, type Slot } from '@shared/x-wing/table';
import { portSlot, sameSlot, trenchOf } from '@shared/x-wing/trench';
import { Health, ShipPortrait, Tokens } from '../panels/Glyphs';
import type { TrenchUpdate } from '../state';

/** Rebels fly in the front row, so theirs is on top. */
function Lane({ update: { view, aids }, slot }: { update: TrenchUpdate; slot: Slot }) {
  const ships = view.ships.filter((ship) => sameSlot(ship.slot, slot));
  const isPorts = isRunAtPort(view) && sameSlot(portSlot(view.map), slot);
  return (
    <td className={isPorts ? 'faces-port' : undefined}>
      {isPorts && ships.length === 0 && 'Fire here'}
      {ships
        .toSorted((a, b) => Number(b.side === 'rebels') - Number(a.side === 'rebels'))
        .map((ship) => (
          <button key={ship.id} className={ship.side} data-ship={ship.id}>
            <ShipPortrait view={view} ship={ship} />
            <strong className="clipped">{aids.ships[ship.id]?.callSign}</strong>
            <Health ship={ship} />
            <span className="line">
              <Tokens ship={ship} />
            </span>
          </button>
        ))}
    </td>
  );
}

export function TrenchBoard({ update }: { update: TrenchUpdate }) {
  const { map, turrets } = update.view;
  const zones = Array.from({ length: trenchOf(map).zones }, (_, before) => trenchOf(map).zones - before);
  return (
    <table className="trench-board" aria-label="The trench">
      <thead>
        <tr>
          <th>Zone</th>
          {LANES.map((lane) => (
            <th key={lane}>{lane}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {zones.map((zone) => {
          const turret = turrets.find(({ slot }) => slot?.zone === zone);
          const state = turret && (update.aids.ships[turret.id]?.silent ? 'silent' : 'armed');
          return (
            <tr key={zone}>
              <th scope="row">
                {zone}
                {state && <small className={state}>turret {state}</small>}
              </th>
              {LANES.map((lane) => (
                <Lane key={lane} update={update} slot={{ zone, lane }} />
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
