// Pointing for teammates, by a button or a key, and in words.
import { distance, type Point } from '@shared/geometry/plane';
import type { View } from '@shared/x-wing/view';
import { millimetres } from '@shared/words';
import { useKeys } from '../../../ui/input';
import { canPoint, mouse, pointAt, usePointing } from '../pointing';
import { poseOf } from '../scene/places';
import { findShip, useUi, type TrenchUpdate } from '../state';

const aim = (isAiming: boolean) => usePointing.setState({ isAiming });

function Button({ update }: { update: TrenchUpdate }) {
  const isAiming = usePointing((state) => state.isAiming);
  useKeys(({ key, repeat }) => {
    if (key === 'Escape') aim(false);
    if (key.toLowerCase() !== 'p' || repeat) return false;
    // With the keyboard alone, it is the ship whose tile has the focus.
    const ship = findShip(update.view, useUi.getState().hovered);
    const at = (ship && poseOf(update.view.map, ship)) ?? mouse.at;
    if (at) pointAt(update, at);
    else aim(!isAiming);
    return true;
  });
  return (
    <button
      className="quiet"
      aria-pressed={isAiming}
      aria-keyshortcuts="P"
      title="Then click a place on the table to show it to your side. Or press P, or hold the mouse button, over it."
      onClick={() => aim(!isAiming)}
    >
      Point
    </button>
  );
}

export const PointButton = ({ update }: { update: TrenchUpdate }) => canPoint(update) && <Button update={update} />;

/** In millimetres: about a small base. */
const ON_A_SHIP = 40;

function placeInWords({ map, ships, turrets }: View, at: Point): string {
  const [nearest] = [...ships, ...turrets]
    .flatMap((ship) => {
      const pose = poseOf(map, ship);
      return pose ? { name: ship.name, away: distance(pose, at) } : [];
    })
    .sort((one, other) => one.away - other.away);
  if (!nearest) return 'the table';
  return nearest.away < ON_A_SHIP ? nearest.name : `a place ${millimetres(nearest.away)} from ${nearest.name}`;
}

export function PointedAloud({ update: { view } }: { update: TrenchUpdate }) {
  const pulses = usePointing((state) => state.pulses).filter(({ side }) => side === view.side);
  return (
    <div className="visually-hidden pointed" aria-live="polite" aria-relevant="additions">
      {pulses.map(({ at, by, isOwn, since }) => (
        <p key={`${since} ${by}`}>
          {isOwn ? 'You point' : `${by} points`} at {placeInWords(view, at)}.
        </p>
      ))}
    </div>
  );
}
