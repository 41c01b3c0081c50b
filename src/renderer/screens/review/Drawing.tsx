// All of the graph that does not depend on the step: the lines, who each is, the rounds and the turning points.
import { percent } from '@shared/words';
import { memo } from 'react';
import { at, ceilingOf, fewOf, lastOf, pointAt, roomiestFor, stretchesOf } from './chances';
import { Lane, Lines } from './Graph';
import { Face, tintOf, useFollowed, type ReviewProps } from './parts';

/** As shares of the graph's width. Pins that are closer than this are stacked. */
const PIN_ROOM = 0.03;
const NAME_PLACES = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];
/** The least chance whose band has room for a name. */
const NAME_ROOM = 0.2;

/** Faces ride on the lines at even spaces, in the order of their peaks, so that each is high and covers no other. */
function Riders({ update, review }: ReviewProps) {
  const [{ contenders }, ceiling] = [review, ceilingOf(review)];
  return contenders
    .map((contender, place) => ({ contender, place, peak: roomiestFor(review, place, NAME_PLACES).place }))
    .sort((one, other) => one.peak - other.peak)
    .map(({ contender, place }, rank) => {
      const step = (lastOf(review) * (rank + 0.7)) / (contenders.length + 0.4);
      const height = (pointAt(review, step)?.chances[place] ?? 0) / ceiling;
      const { className, style } = tintOf(update, contender);
      return (
        <span
          key={contender.id}
          className={`rider ${className}`}
          style={{ ...style, ...at(review, step), bottom: `${100 * height}%` }}
        >
          <Face update={update} seat={contender.seats[0]} />
        </span>
      );
    });
}

/** Each of two contenders is named in the middle of their own band, where it is widest. */
function BandNames({ review, followed }: Pick<ReviewProps, 'review'> & { followed: number }) {
  return review.contenders.map(({ id, label }, contender) => {
    const { place, chance } = roomiestFor(review, contender, NAME_PLACES);
    const height = contender === followed ? chance / 2 : 1 - chance / 2;
    return (
      chance >= NAME_ROOM && (
        <bdi key={id} className="band-name" style={{ left: `${100 * place}%`, bottom: `${100 * height}%` }}>
          {label}
        </bdi>
      )
    );
  });
}

export const Drawing = memo(
  function Drawing({ update, review }: ReviewProps) {
    const { contenders, turningPoints } = review;
    const [followed, last] = [useFollowed(review), lastOf(review)];
    const stretches = stretchesOf(review, followed);
    const tints = contenders.map((contender) => tintOf(update, contender));
    const crowding = (place: number, step: number) =>
      turningPoints.slice(0, place).filter((other) => step - other.step < last * PIN_ROOM).length;
    return (
      <>
        <div className="lines">
          <Lines review={review} last={last} followed={followed} tints={tints} />
          {fewOf(update.replay?.rounds ?? [])
            .filter(({ step }) => step > last * 0.05 && step < last * 0.97)
            .map(({ round, step }) => (
              <span key={step} className="round-mark" style={at(review, step)}>
                <span>{round}</span>
              </span>
            ))}
          {contenders.length > 2 ? (
            <>
              <span className="ceiling">Top: {percent(ceilingOf(review))}</span>
              <Riders update={update} review={review} />
            </>
          ) : (
            <BandNames review={review} followed={followed} />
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
