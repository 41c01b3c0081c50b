// The graph of the chances, with its key and its marks. In the host's window it stands on the replay's slider.
import type { Review } from '@shared/review';
import { percent } from '@shared/words';
import { platform } from '../../platform';
import { keepFocus } from '../../ui/input';
import { at, fewOf, lastOf, pointAt, signed, stretchesOf } from './chances';
import { Drawing } from './Drawing';
import { Face, follow, tintOf, useFollowed, type ReviewProps } from './parts';
import { useScrubbing } from './use-scrubbing';
import './timeline.css';

/** Each contender's chance at this step. A press brings out their line and their luck. */
function Key({ update, review, step }: ReviewProps & { step: number }) {
  const { contenders } = review;
  const [followed, chances] = [useFollowed(review), pointAt(review, step)?.chances];
  return (
    <div
      className="chance-key"
      role="group"
      aria-label="Chances of winning"
      onMouseDown={keepFocus}
      data-rows={Math.ceil(contenders.length / 2)}
    >
      {contenders.map((contender, place) => (
        <button
          key={contender.id}
          {...tintOf(update, contender)}
          title={contender.label}
          aria-pressed={place === followed}
          onClick={() => follow(place)}
        >
          <Face update={update} seat={contender.seats[0]} />
          <bdi className={contenders.length > 2 ? 'visually-hidden' : 'clipped'}>{contender.label}</bdi>{' '}
          <b>{percent(chances?.[place] ?? 0)}</b>
        </button>
      ))}
    </div>
  );
}

function Readout({ review, step }: { review: Review; step: number }) {
  const [followed, point] = [useFollowed(review), pointAt(review, step)];
  const stretch = stretchesOf(review, followed).find(({ from, to }) => from < step && step <= to);
  return (
    <span className="pointed" style={at(review, step)}>
      <span className="panel readout" style={{ '--along': step / lastOf(review) }}>
        <strong>
          Round {point?.round} · <bdi>{review.contenders[followed]?.label}</bdi>{' '}
          {percent(point?.chances[followed] ?? 0)}
        </strong>
        <span className="by-luck">Luck {signed(stretch?.luck ?? 0)}</span>
        <span className="by-choices">Choices {signed(stretch?.choices ?? 0)}</span>
      </span>
    </span>
  );
}

/** The chance as each round began, for those who cannot see the graph. */
function inWords({ update, review }: ReviewProps, followed: number): string {
  const chanceAt = (step: number) => percent(pointAt(review, step)?.chances[followed] ?? 0);
  const stages = fewOf(update.replay?.rounds ?? []).map(({ round, step }) => `round ${round}, ${chanceAt(step)}`);
  const label = review.contenders[followed]?.label;
  return `Chance of winning for ${label}: ${stages.join('; ')}; at the end, ${chanceAt(lastOf(review))}`;
}

export function Timeline({ update, review }: ReviewProps) {
  const followed = useFollowed(review);
  const { luck = 0, choices = 0 } = review.contenders[followed] ?? {};
  const { pointed, handlers } = useScrubbing(
    lastOf(review),
    review.turningPoints.map(({ step }) => step),
  );
  return (
    <div className={platform.isHost ? 'timeline' : 'timeline alone panel floating'}>
      <Key update={update} review={review} step={pointed ?? update.step} />
      <p className="total by-luck">
        Luck <b>{signed(luck)}</b>
      </p>
      <p className="total by-choices">
        Choices <b>{signed(choices)}</b>
      </p>
      <div className="plot" role="img" aria-label={inWords({ update, review }, followed)} {...handlers}>
        <Drawing update={update} review={review} />
        <span className="now" style={at(review, update.step)} />
        {pointed !== null && <Readout review={review} step={pointed} />}
      </div>
    </div>
  );
}
