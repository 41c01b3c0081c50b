// A review on the screens that follow the host's replay: a phone and the TV.
import type { Update } from '@shared/protocol/table';
import { useState, type ReactNode } from 'react';
import { reviewIn, turningPointIn } from '../../client/review';
import { useApp } from '../../client/store';
import { Modal } from '../../ui/Modal';
import { Debriefs } from './Debriefs';
import { Progress } from './Progress';
import { Pages } from './ReviewColumn';
import { Timeline } from './Timeline';
import { TurningPointCard } from './TurningPoints';
import './onlookers.css';

export function PhoneReview({ update }: { update: Update }) {
  const [review, point] = [useApp(reviewIn), useApp(turningPointIn)];
  const [isOpen, setOpen] = useState(false);
  if (!review) return <Progress />;
  return (
    <div className="phone-review">
      <button className="primary" onClick={() => setOpen(true)}>
        {point ? `See turning point ${review.turningPoints.indexOf(point) + 1}` : 'See the review'}
      </button>
      {isOpen && (
        <Modal title="Review" onClose={() => setOpen(false)}>
          <Timeline update={update} review={review} />
          <Pages update={update} review={review} />
        </Modal>
      )}
    </div>
  );
}

/** Nobody can press anything here, so it shows the turning point that the replay is at, and the debriefs at the end. */
export function TvReview({ update, children }: { update: Update; children: ReactNode }) {
  const [review, point] = [useApp(reviewIn), useApp(turningPointIn)];
  if (review && (point || update.result))
    return (
      <div className="tv-review">
        {point ? (
          <TurningPointCard update={update} point={point} number={review.turningPoints.indexOf(point) + 1} isOpen />
        ) : (
          <Debriefs update={update} review={review} />
        )}
      </div>
    );
  return (
    <>
      <Progress />
      {children}
    </>
  );
}
