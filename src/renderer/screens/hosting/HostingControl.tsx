import { useApp } from '../../client/store';
import { keepFocus } from '../../ui/input';
import { showSheet, tableIn } from '../window/window-state';
import './control.css';

/** How many guests are connected. Null unless they are invited to what is on the screen. */
export const useHeadCount = (): number | null =>
  useApp(({ hosting }) => (hosting?.gathering ? hosting.guests.filter(({ isHere }) => isHere).length : null));

export const PhoneIcon = () => (
  <svg className="phone-icon" viewBox="0 0 10 16" aria-hidden>
    <rect x="1" y="1" width="8" height="14" rx="2" />
    <path d="M4 12h2" />
  </svg>
);

/** The top bar's way to the invitation. */
export function HostingControl() {
  const isGame = useApp((state) => tableIn(state) === 'game');
  const isFailing = useApp(({ hosting }) => hosting?.link === null);
  const here = useHeadCount();
  if (!isGame) return null;
  return (
    <button
      className={`quiet hosting-control ${isFailing ? 'failing' : ''}`}
      aria-label={here === null ? 'Invite players' : `Invite players: ${here} here`}
      title="Invite players"
      onMouseDown={keepFocus}
      onClick={() => showSheet('invite')}
    >
      {here !== null && <PhoneIcon />}
      {here === null ? 'Invite' : `${here} here`}
    </button>
  );
}
