// The graph of the chances, with its key and its marks. In the host's window it stands on the replay's slider.
import type { Review } from '@shared/review';
import { percent } from '@shared/words';
import { memo } from 'react';
import { platform } from '../../platform';
import { inStretches, pointAt, signed, swingsOf } from './chances';
import { Lane, Lines } from './Graph';
import { Face, follow, tintOf, useFollowed, type ReviewProps } from './parts';
import { useScrubbing } from './use-scrubbing';
import './timeline.css';

const MOST_BARS = 90;
const MOST_ROUND_MARKS = 12;
/** As a share of the graph's width. Pins that are closer than this are stacked. */
const PIN_ROOM = 0.03;

const lastOf = ({ chances }: Review) => Math.max(1, chances.at(-1)?.step ?? 1);
const at = (review: Review, step: number) => ({ left: `${(100 * step) / lastOf(review)}%` });

/** Each contender's chance at this step. A press brings out their line and their luck. */
function Key({ update, review, step }: ReviewProps & { step: number }) {
  const { contenders } = review;
  const [followed, chances] = [useFollowed(review), pointAt(review, step)?.chances];
  return (
    <div
      className="chance-key"
      role="group"
      aria-label="Chances of winning"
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

/** Faces ride on the lines at even spaces, in the order of their peaks, so that each is high and covers no other. */
function Riders({ update, review }: ReviewProps) {
  const { contenders, chances } = review;
  const peakOf = (place: number) =>
    chances.reduce((best, point) => ((point.chances[place] ?? 0) > (best.chances[place] ?? 0) ? point : best)).step;
  return contenders
    .map((contender, place) => ({ contender, place, peak: peakOf(place) }))
    .sort((one, other) => one.peak - other.peak)
    .map(({ contender, place }, rank) => {
      const step = (lastOf(review) * (rank + 0.7)) / (contenders.length + 0.4);
      const style = { ...at(review, step), bottom: `${100 * (pointAt(review, step)?.chances[place] ?? 0)}%` };
      return (
        <span key={contender.id} className="rider" style={style}>
          <Face update={update} seat={contender.seats[0]} />
        </span>
      );
    });
}

/** None of it depends on the step, so it is not drawn again as the replay moves. */
const Drawing = memo(
  function Drawing({ update, review }: ReviewProps) {
    const { contenders, turningPoints } = review;
    const [followed, last, rounds] = [useFollowed(review), lastOf(review), update.replay?.rounds ?? []];
    const stretches = inStretches(swingsOf(review, followed), last, MOST_BARS);
    const every = Math.ceil(rounds.length / MOST_ROUND_MARKS);
    const tints = contenders.map((contender) => tintOf(update, contender));
    const crowding = (place: number, step: number) =>
      turningPoints.slice(0, place).filter((other) => step - other.step < last * PIN_ROOM).length;
    return (
      <>
        <div className="lines">
          <Lines review={review} last={last} followed={followed} tints={tints} />
          {rounds
            .filter(({ round, step }) => round > 0 && round % every === 0 && step < last * 0.97)
            .map(({ round, step }) => (
              <span key={step} className="round-mark" style={at(review, step)}>
                {round}
              </span>
            ))}
          {contenders.length > 2 ? (
            <Riders update={update} review={review} />
          ) : (
            contenders.map(({ id, label }, place) => (
              <bdi key={id} className={place === followed ? 'region clipped below' : 'region clipped'}>
                {label}
              </bdi>
            ))
          )}
        </div>
        <Lane cause="luck" stretches={stretches} last={last} />
        <Lane cause="choices" stretches={stretches} last={last} />
        {turningPoints.map(({ step }, place) => (
          <span key={place} className="turning-mark" style={{ ...at(review, step), '--below': crowding(place, step) }}>
            <b className="pin">{place + 1}</b>
          </span>
        ))}
      </>
    );
  },
  (before, now) => before.review === now.review,
);

function Readout({ review, step }: { review: Review; step: number }) {
  const [followed, point] = [useFollowed(review), pointAt(review, step)];
  const stretch = inStretches(swingsOf(review, followed), lastOf(review), MOST_BARS).find(
    ({ from, to }) => from < step && step <= to,
  );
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
  const rounds = update.replay?.rounds ?? [];
  const every = Math.ceil(rounds.length / MOST_ROUND_MARKS);
  const chanceAt = (step: number) => percent(pointAt(review, step)?.chances[followed] ?? 0);
  const stages = rounds
    .filter((_, place) => place % every === 0)
    .map(({ round, step }) => `round ${round}, ${chanceAt(step)}`);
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
