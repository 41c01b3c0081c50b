// How much of each contender's result the dice made, and how much the choices.
import { percent } from '@shared/words';
import { signed, swingsOf } from './chances';
import { Face, Moment, follow, tintOf, useFollowed, type ReviewProps } from './parts';

const STROKES = 3;
/** A smaller one would read as 0. */
const LEAST_STROKE = 0.005;

/** The steps at which the dice or cards did most for the followed contender, or against them. */
function Strokes({ review }: Pick<ReviewProps, 'review'>) {
  const followed = useFollowed(review);
  const strokes = swingsOf(review, followed)
    .filter(({ luck }) => Math.abs(luck) >= LEAST_STROKE)
    .sort((one, other) => Math.abs(other.luck) - Math.abs(one.luck))
    .slice(0, STROKES)
    .sort((one, other) => one.to - other.to);
  if (strokes.length === 0) return null;
  return (
    <section className="strokes">
      <h3 className="eyebrow">
        <span>
          Biggest strokes of luck: <bdi>{review.contenders[followed]?.label}</bdi>
        </span>
      </h3>
      {strokes.map(({ to, round, luck }) => (
        <Moment key={to} step={to}>
          <b className="by-luck">{signed(luck)}</b> <small>Round {round}</small>
        </Moment>
      ))}
    </section>
  );
}

export function Luck({ update, review }: ReviewProps) {
  const { contenders, chances } = review;
  const followed = useFollowed(review);
  const most = Math.max(0.25, ...contenders.flatMap(({ luck, choices }) => [luck, choices].map(Math.abs)));
  const share = (label: string, change: number) => (
    <span className={`share by-${label.toLowerCase()}`}>
      {label} <i style={{ '--share': change / most }} /> <b>{signed(change)}</b>
    </span>
  );
  return (
    <>
      <small>The points of chance that came from dice and cards, and from everyone’s choices.</small>
      {contenders.map((contender, place) => {
        const { className, style } = tintOf(update, contender);
        const [first, last] = [chances[0], chances.at(-1)].map((point) => percent(point?.chances[place] ?? 0));
        return (
          <button
            key={contender.id}
            className={`fortune ${className}`}
            style={style}
            aria-pressed={place === followed}
            onClick={() => follow(place)}
          >
            <Face update={update} seat={contender.seats[0]} />
            <bdi className="clipped">{contender.label}</bdi>{' '}
            <small>
              {first} → {last}
            </small>{' '}
            {share('Luck', contender.luck)} {share('Choices', contender.choices)}
          </button>
        );
      })}
      <Strokes review={review} />
    </>
  );
}
