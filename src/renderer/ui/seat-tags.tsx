// The marks that say that a seat is on a guest's own device.
import type { Place } from '@shared/protocol/party';
import './seat-tags.css';

export const PhoneIcon = () => (
  <svg className="phone-icon" viewBox="0 0 10 16" aria-hidden>
    <rect x="1" y="1" width="8" height="14" rx="2" />
    <path d="M4 12h2" />
  </svg>
);

export const DeviceTag = ({ place: { name, isAway } }: { place: Pick<Place, 'name' | 'isAway'> }) => (
  <span className="seat-tag" data-status={isAway ? 'away' : 'here'} title="On their own device">
    <PhoneIcon />
    <bdi className="clipped">{name}</bdi>
    {isAway && <small>away</small>}
  </span>
);

export const FreeTag = () => (
  <span className="seat-tag" data-status="free">
    Free
  </span>
);
