import type { Update } from '@shared/protocol/table';
import { useState } from 'react';
import { Select } from '../../ui/controls';
import { goTo, sitDown } from '../../client/navigation';
import { jump, setPaused } from '../../client/playback';
import { reviewIn, turningPointIn } from '../../client/review';
import { keepFocus, useKeys } from '../../ui/input';
import { useApp } from '../../client/store';
import { Timeline } from '../review';

const stepBy = (direction: 1 | -1) => jump('replayBy', { direction });
const goToStep = (step: number) => jump('replayTo', { step });

interface Props {
  update: Update;
  replay: NonNullable<Update['replay']>;
}

export function ReplayBar({ update, replay: { last, rounds } }: Props) {
  const { step, save, result } = update;
  const [review, point] = [useApp(reviewIn), useApp(turningPointIn)];
  const paused = useApp((state) => state.paused);
  const busy = useApp((state) => state.busy);
  // The thumb stays under the pointer while the table catches up.
  const [scrubbed, setScrubbed] = useState<number | null>(null);
  if (scrubbed !== null && !busy) setScrubbed(null);

  const starts = rounds.map((start) => start.step);
  const playOrPause = () => {
    if (paused && step === last) goToStep(0);
    setPaused(!paused);
  };
  useKeys(({ key, target }) => {
    const act = {
      ArrowRight: () => stepBy(1),
      ArrowLeft: () => stepBy(-1),
      ' ': target instanceof HTMLButtonElement ? undefined : playOrPause,
    }[key];
    act?.();
    return act !== undefined;
  });

  return (
    <footer className={`panel floating row replay-bar ${review ? 'reviewed' : ''}`} role="group" aria-label="Replay">
      <span className="eyebrow">Replay</span>
      <span className="row transport" onMouseDown={keepFocus}>
        <button title="Left arrow" disabled={step === 0} onClick={() => stepBy(-1)}>
          Back
        </button>
        <button className="primary" title="Space" onClick={playOrPause}>
          {paused ? 'Play' : 'Pause'}
        </button>
        <button title="Right arrow" disabled={step === last} onClick={() => stepBy(1)}>
          Forward
        </button>
      </span>
      {review && <Timeline update={update} review={review} />}
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={point && `${step}, a turning point`}
        min={0}
        max={last}
        value={scrubbed ?? step}
        onChange={({ target: { valueAsNumber } }) => {
          goToStep(valueAsNumber);
          setScrubbed(valueAsNumber);
        }}
      />
      <output>
        Choice {step} of {last}
      </output>
      <Select
        label="Jump to a round"
        values={starts}
        picked={starts.findLast((start) => start <= step)}
        onPick={goToStep}
      >
        {(start) => `Round ${rounds[starts.indexOf(start)]?.round}`}
      </Select>
      <span className="row ways-out">
        <button
          disabled={busy || result !== null}
          title="Starts a new branch. What was played is kept."
          onClick={() => void sitDown('playOn', {})}
        >
          Play on from here
        </button>
        {save && <button onClick={() => void sitDown('openGame', { id: save.branch })}>Back to the game</button>}
        {save && <button onClick={() => void goTo({ name: 'campaign', id: save.campaign })}>Campaign</button>}
      </span>
    </footer>
  );
}
