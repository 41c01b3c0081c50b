// The lines of the chances, and under them a lane of bars for luck and another for choices.
import { clamp } from '@shared/geometry/plane';
import type { Review } from '@shared/review';
import type { CSSProperties } from 'react';
import { ceilingOf, type Swing } from './chances';

/** By a contender's place, so that no line depends on its colour. */
const DASHES = ['', '6 3', '1.5 3', '9 3 2 3', '3 3', '12 4', '6 3 1.5 3 1.5 3', '1.5 6'];

/** Each chance holds until the next point. */
const lineOf = ({ chances }: Review, contender: number, ceiling: number): string =>
  chances
    .map(({ step, chances: all }, place) => {
      const y = (100 - 100 * Math.min(1, (all[contender] ?? 0) / ceiling)).toFixed(1);
      return place === 0 ? `M${step} ${y}` : `H${step}V${y}`;
    })
    .join('');

interface LinesProps {
  review: Review;
  last: number;
  followed: number;
  tints: { className: string; style: CSSProperties }[];
}

/** Two contenders share one line, with a colour on each side of it. */
export function Lines({ review, last, followed, tints }: LinesProps) {
  const ceiling = ceilingOf(review);
  const line = lineOf(review, followed, ceiling);
  const others = tints.map((tint, place) => {
    if (place === followed) return null;
    return (
      <g key={place} {...tint}>
        {tints.length === 2 ? (
          <path className="area" d={`${line}V0H0z`} />
        ) : (
          <path className="other" d={lineOf(review, place, ceiling)} strokeDasharray={DASHES[place]} />
        )}
      </g>
    );
  });
  return (
    <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" aria-hidden>
      {others}
      <path className="even" d={`M0 50H${last}`} />
      <g {...tints[followed]}>
        <path className="area" d={`${line}V100H0z`} />
        <path className="own" d={line} />
      </g>
    </svg>
  );
}

const GREAT_SWING = 0.15;

interface LaneProps {
  cause: 'luck' | 'choices';
  stretches: Swing[];
  last: number;
}

/** Both lanes have one scale. It goes by the square root and stops at a great swing, or that would flatten all the rest. */
export function Lane({ cause, stretches, last }: LaneProps) {
  const most = clamp(
    Math.max(...stretches.flatMap(({ luck, choices }) => [luck, choices].map(Math.abs))),
    0.05,
    GREAT_SWING,
  );
  const bars = stretches.map(({ from, to, [cause]: change }) => {
    const [gap, height] = [(to - from) * 0.14, -Math.sign(change) * Math.sqrt(Math.min(1, Math.abs(change) / most))];
    return `M${from + gap} 0V${height.toFixed(2)}H${to - gap}V0z`;
  });
  return (
    <svg className={`lane by-${cause}`} viewBox={`0 -1 ${last} 2`} preserveAspectRatio="none" aria-hidden>
      <path className="even" d={`M0 0H${last}`} />
      <path className="bars" d={bars.join('')} />
    </svg>
  );
}
