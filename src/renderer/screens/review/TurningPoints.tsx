import type { Update } from '@shared/protocol/table';
import type { ReviewedMove, TurningPoint } from '@shared/review';
import { capitalised, count, percent } from '@shared/words';
import { useState, type ReactNode } from 'react';
import { sitDown } from '../../client/navigation';
import { platform } from '../../platform';
import { signed } from './chances';
import { Face, goToStep, nameHere, tintOf, useReviewUi, type ReviewProps } from './parts';

interface PointProps {
  update: Update;
  point: TurningPoint;
}

const changeAt = ({ better, difference }: TurningPoint) => (better ? -difference : difference);

function Move({ move, word, children }: { move: ReviewedMove; word: string; children: ReactNode }) {
  return (
    <div className={`move ${word.toLowerCase()}`}>
      <span className="eyebrow">{word}</span>
      <strong>{move.label}</strong>
      {children}
    </div>
  );
}

/** The seat's chance, with the part of it that the move cost, or that the swing gave or took. */
function Difference({ point }: { point: TurningPoint }) {
  const [{ chance, better }, change] = [point, changeAt(point)];
  const style = { '--low': Math.min(chance, chance + change), '--high': Math.max(chance, chance + change) };
  return (
    <p className={change < 0 ? 'difference lost' : 'difference'}>
      <span>
        At <b>{percent(chance)}</b> to win, {better ? 'it cost' : change < 0 ? 'they then lost' : 'they then gained'}{' '}
        <b className="change">{count(Math.round(Math.abs(change) * 100), 'point')}</b>.
      </span>
      <i style={style} />
    </p>
  );
}

function Details({ update, point }: PointProps) {
  const { about, chosen, better, step } = point;
  const ui = useReviewUi(update.game);
  const termsOf = (move: ReviewedMove) => ui?.Terms && <ui.Terms view={update.view} move={move} />;
  // To accept an offer and to refuse it have the same terms.
  const hasOwnTerms = JSON.stringify(better?.trade) !== JSON.stringify(chosen.trade);
  return (
    <>
      {about && <small>{capitalised(about)}</small>}
      <Move move={chosen} word="Played">
        {termsOf(chosen)}
        {!better && <small>No clearly better move was found.</small>}
      </Move>
      {better && (
        <Move move={better} word="Better">
          {hasOwnTerms && termsOf(better)}
          <small>{better.reason}</small>
        </Move>
      )}
      <Difference point={point} />
      {platform.isHost && (
        <button
          className="primary"
          title="Starts a new branch at this decision. What was played is kept."
          onClick={() => void sitDown('tryAgain', { step })}
        >
          Try again from here
        </button>
      )}
    </>
  );
}

interface CardProps extends PointProps {
  number: number;
  isOpen: boolean;
  onOpen?: () => void;
}

export function TurningPointCard({ update, point, number, isOpen, onOpen }: CardProps) {
  const { seat, person, round, better } = point;
  const { label = '', side = 'rebels' } = update.view.seats.find(({ id }) => id === seat) ?? {};
  const { className, style } = tintOf(update, { side, seats: [seat] });
  return (
    <section className={`turning-point ${className}`} style={style} aria-label={`Turning point ${number}`}>
      <button className="review-head" aria-expanded={isOpen} aria-keyshortcuts={String(number)} onClick={onOpen}>
        <b className="pin">{number}</b>
        <Face update={update} seat={seat} />
        <span className="who">
          <bdi className="clipped">{nameHere(person ?? 'The computer')}</bdi>
          <small className="clipped">
            Round {round} · <bdi>{label}</bdi>
          </small>
        </span>
        <span className={better ? 'points lost' : 'points'}>
          <b>{signed(changeAt(point))}</b> <small>{better ? 'points' : 'swing'}</small>
        </span>
      </button>
      {isOpen ? (
        <Details update={update} point={point} />
      ) : (
        <small className="clipped">
          {point.chosen.label} {point.about}
        </small>
      )}
    </section>
  );
}

/** The one that the replay last stood at stays open, to be read while what followed is played. */
export function TurningPoints({ update, review: { turningPoints } }: ReviewProps) {
  const here = turningPoints.findIndex(({ step }) => step === update.step);
  const [{ open, seen }, setOpen] = useState({ open: Math.max(0, here), seen: here });
  if (here !== seen) setOpen({ open: here < 0 ? open : here, seen: here });
  if (turningPoints.length === 0) return <p className="muted">The game ended before anyone had a choice to make.</p>;
  return turningPoints.map((point, place) => (
    <TurningPointCard
      key={place}
      update={update}
      point={point}
      number={place + 1}
      isOpen={place === open}
      onOpen={() => {
        setOpen({ open: place, seen });
        if (platform.isHost) goToStep(point.step);
      }}
    />
  ));
}
