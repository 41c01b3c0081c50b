import { request } from '../../client/requests';
import { useApp } from '../../client/store';
import { platform } from '../../platform';
import { firstClickOnly } from '../../ui/input';
import { REVIEW } from '../../ui/wording';

const start = () => void request('startReview', {});

const STAGES = {
  offered: { says: REVIEW, label: 'Review this game', act: start },
  running: { says: 'Reviewing the game', label: 'Stop', act: () => void request('stopReview', {}) },
  stopped: { says: 'The review was stopped.', label: 'Review again', act: start },
  failed: { says: 'The review failed.', label: 'Review again', act: start },
  done: {
    says: 'The review is ready.',
    label: 'Show the review',
    act: () => useApp.setState({ isReviewHidden: false }),
  },
};

/** Offers a review, and says how it is getting on. One button does it all, so the focus stays on it. */
export function Progress() {
  const state = useApp(({ review }) => review);
  const { says, label, act } = STAGES[state?.status ?? 'offered'];
  const isRunning = state?.status === 'running';
  if (!platform.isHost && !isRunning) return null;
  return (
    <section className="panel floating review-progress" aria-label="Review">
      <p role="status">
        {says} {state?.status === 'failed' && <span className="selectable why">{state.message}</span>}
      </p>
      {isRunning && <b aria-hidden>{Math.floor(state.done * 100)}%</b>}
      {isRunning && <progress aria-label="Progress of the review" value={state.done} />}
      {platform.isHost && (
        <button className={isRunning ? '' : 'primary'} onClick={firstClickOnly(act)}>
          {label}
        </button>
      )}
    </section>
  );
}
