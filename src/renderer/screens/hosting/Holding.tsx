import type { Place } from '@shared/protocol/party';
import { DeviceTag, FreeTag } from '../../ui/seat-tags';

/** Who plays a seat. `screen` is the reader's name for the host's screen. */
export function Holding({ place, screen }: { place: Place; screen: string }) {
  const { heldBy, name, cover } = place;
  if (heldBy === 'computer') return <span className="holding muted">The computer</span>;
  return (
    <span className="holding">
      {heldBy === 'nobody' && <FreeTag />}
      {heldBy === 'guest' && <DeviceTag place={place} />}
      {heldBy === 'host' && <bdi className="clipped">{name}</bdi>}
      {heldBy === 'host' && <small>at {screen}</small>}
      {cover && <small>{cover === 'host' ? `played at ${screen}` : 'played by the computer'}</small>}
    </span>
  );
}
