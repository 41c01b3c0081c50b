// The way in and the seats, to be scanned and read from the sofa.
import type { Gathering } from '@shared/protocol/party';
import { Holding } from '../hosting/Holding';
import { LinkText, QrCode } from '../hosting/QrCode';
import '../hosting/invitation.css';
import './tv-invitation.css';

interface Props {
  link: string;
  gathering: Gathering | null;
  /** Once the game has begun it lies over the table. Unless the host is showing it, it lists only the free seats. */
  size: 'whole' | 'over-table' | 'corner';
}

export function TvInvitation({ link, gathering, size }: Props) {
  const places = gathering?.places.filter(({ heldBy }) => size !== 'corner' || heldBy === 'nobody');
  return (
    <section
      className={`tv-invitation ${size === 'whole' ? '' : 'panel over-table'}`}
      data-size={size}
      aria-label="Invitation"
    >
      <div className="tv-way">
        <div className="qr-code">
          <QrCode link={link} />
        </div>
        <p>
          <LinkText link={link} />
        </p>
      </div>
      <div className="tv-seats">
        {gathering && (
          <p className="eyebrow">
            <bdi className="clipped">{gathering.title}</bdi>
          </p>
        )}
        <h2>Scan to take a seat</h2>
        <p className="muted">Join the same Wi-Fi, then point your phone's camera at the code.</p>
        {places && (
          <ul aria-label="Seats">
            {places.map((place) => (
              <li key={place.id} className={`panel sided ${place.side}`}>
                <strong className="clipped">{place.label}</strong>
                <Holding place={place} screen="the host's screen" />
              </li>
            ))}
          </ul>
        )}
      </div>
    </section>
  );
}
