// The side column in the replay of a finished game: the offer of a review, its progress, and then its pages.
import type { Update } from '@shared/protocol/table';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { reviewIn } from '../../client/review';
import { useApp } from '../../client/store';
import { platform } from '../../platform';
import { Tabs } from '../../ui/controls';
import { keepFocus, useKeys } from '../../ui/input';
import { Debriefs } from './Debriefs';
import { Luck } from './Luck';
import { goToStep, type ReviewProps } from './parts';
import { Progress } from './Progress';
import { TurningPoints } from './TurningPoints';

const PAGES = { 'Turning points': TurningPoints, Luck, Debrief: Debriefs };
const NAMES = ['Turning points', 'Luck', 'Debrief'] as const;

const CONTROLS = ':is(.review-pages, .review-progress) button';

const hide = () => useApp.setState({ isReviewHidden: true });

/** Any `children` are the column's usual panels, which get a tab of their own. */
export function Pages({ update, review, children }: ReviewProps & { children?: ReactNode }) {
  const [page, setPage] = useState<keyof typeof PAGES | 'Log'>('Turning points');
  const Page = page !== 'Log' && PAGES[page];
  useKeys(({ key }) => {
    const point = platform.isHost ? review.turningPoints[Number(key) - 1] : undefined;
    if (!point) return false;
    setPage('Turning points');
    goToStep(point.step);
    return true;
  });
  return (
    <>
      <section
        className={Page ? 'panel floating review-pages open' : 'panel floating review-pages'}
        aria-label="Review"
        onMouseDown={keepFocus}
      >
        <header>
          <Tabs label="Pages" values={children ? [...NAMES, 'Log' as const] : NAMES} picked={page} onPick={setPage}>
            {(name) => name}
          </Tabs>
          {children && platform.isHost && (
            <button className="quiet" aria-label="Hide the review" title="Hide the review" onClick={hide}>
              ×
            </button>
          )}
        </header>
        {Page && (
          <div key={page} className="scroll" role="group" aria-label={page} tabIndex={0}>
            <Page update={update} review={review} />
          </div>
        )}
      </section>
      {!Page && children}
    </>
  );
}

export function ReviewColumn({ update, children }: { update: Update; children: ReactNode }) {
  const review = useApp(reviewIn);

  // A replay that has not been touched has nothing better to show than the first turning point.
  useEffect(() => {
    const { update: now, busy } = useApp.getState();
    const first = review?.turningPoints[0];
    if (first && platform.isHost && now?.step === 0 && !busy) goToStep(first.step);
  }, [review]);

  // The offer and the pages take each other's place, and the focus passes from one to the other.
  const hadFocus = useRef(false);
  useEffect(
    () =>
      useApp.subscribe((now, before) => {
        if (reviewIn(now) !== reviewIn(before)) hadFocus.current = document.activeElement?.matches(CONTROLS) ?? false;
      }),
    [],
  );
  useEffect(() => {
    if (hadFocus.current) document.querySelector<HTMLElement>(CONTROLS)?.focus();
  }, [review]);

  return (
    <>
      <p className="visually-hidden" role="status">
        {review && 'The review is ready.'}
      </p>
      {review ? (
        <Pages update={update} review={review}>
          {children}
        </Pages>
      ) : (
        <>
          <Progress />
          {children}
        </>
      )}
    </>
  );
}
