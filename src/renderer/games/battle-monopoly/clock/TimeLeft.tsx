// What is left of the evening, by the host's clock.
import { briefDuration } from '@shared/clock';
import { useClock } from '../../../client/clock';
import { keepFocus } from '../../../ui/input';
import { useUi, type MonopolyUpdate } from '../state';
import './clock.css';

/** From here on it stands out, so that the last round surprises nobody. */
const SOON = 10;

export const openFinish = (): void => useUi.setState({ isTiming: true });

export const TimeLeft = ({ update: { view, result }, isButton }: { update: MonopolyUpdate; isButton?: boolean }) => {
  const finish = useClock((clock) => clock.finish);
  // A replay has no clock, but knows when the time came.
  if (result || (!finish && !view.isTimeUp)) return null;
  const left = view.isTimeUp ? 0 : (finish?.minutesLeft ?? 0);
  const words = (
    <>
      <svg viewBox="0 0 20 20" aria-hidden>
        <path d="M10 2a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM10 5.5V10l3 2" />
      </svg>
      <b>{left > 0 ? `${briefDuration(left)} left` : 'Last round'}</b>
      {left > 0 && <small> to {finish?.at}</small>}
    </>
  );
  const className = `time-left ${left === 0 ? 'up' : left <= SOON ? 'soon' : ''}`;
  return isButton && finish ? (
    <button className={className} title={`We stop at ${finish.at}`} onMouseDown={keepFocus} onClick={openFinish}>
      {words}
    </button>
  ) : (
    <span className={className}>{words}</span>
  );
};
