// The buttons that open the invitation.
import { useApp } from '../../client/store';
import { keepFocus } from '../../ui/input';
import { PhoneIcon } from '../../ui/seat-tags';
import { showSheet, tableIn } from '../window/window-state';
import './control.css';

/** Once guests are invited to what is on the screen, it says how many are here. */
export function InviteButton({ isBrief = false }) {
  const isFailing = useApp(({ hosting }) => hosting?.link === null);
  const here = useApp(({ hosting, update }) =>
    hosting && (hosting.gathering || !update) ? hosting.guests.filter(({ isHere }) => isHere).length : null,
  );
  const label = here === null ? 'Invite players' : `Invite players: ${here} here`;
  return (
    <button
      type="button"
      className={`hosting-control ${isBrief ? 'quiet' : ''}`}
      aria-label={label}
      title={here === null ? 'Play on phones and laptops' : label}
      data-status={here === null ? 'free' : isFailing ? 'away' : 'here'}
      onMouseDown={keepFocus}
      onClick={() => showSheet('invite')}
    >
      {(here !== null || !isBrief) && <PhoneIcon />}
      {isBrief ? (here ?? 'Invite') : label}
    </button>
  );
}

/** For the top bar. A lesson or a replay has no guests. */
export const HostingControl = () => useApp((state) => tableIn(state) === 'game') && <InviteButton isBrief />;
