import type { DialPreview } from '@shared/x-wing/aids';
import type { Bearing, Dial, Difficulty } from '@shared/x-wing/table';
import { memo } from 'react';
import './DialGlyph.css';

/** A shaft and a head. Right-hand arrows are the left-hand ones mirrored. */
const ARROWS = {
  straight: ['M0 9V-3', 'M0 -10l5.5 8h-11z'],
  bank: ['M3 9V4Q3 0 -1 -3.5', 'M-7 -9l9.2 2.2l-7 7.4z'],
  turn: ['M5 9V0Q5 -3 2 -3H-3', 'M-10 -3l8 -5.5v11z'],
  kTurn: ['M-5 9V-3a4.5 4.5 0 0 1 9 0V1', 'M4 8l5.5 -8h-11z'],
  enter: ['M0 -10V-2M-9 -1V8H9V-1', 'M0 5l5 -7h-10z'],
  exit: ['M0 4V-4M-9 -1V8H9V-1', 'M0 -11l5 7h-10z'],
} as const;

const ARROW_OF: Partial<Record<Bearing | Dial, [arrow: keyof typeof ARROWS, isMirrored?: true]>> = {
  'bank-left': ['bank'],
  'bank-right': ['bank', true],
  'turn-left': ['turn'],
  'turn-right': ['turn', true],
  'k-turn': ['kTurn'],
  left: ['turn'],
  right: ['turn', true],
  enter: ['enter'],
  exit: ['exit'],
};

/** Green arrows stand on a dot and red ones on a cross, so that colour is not the only sign. */
const COLOUR_MARKS = { green: '●', white: '', red: '✕' };

type Glyph = Pick<DialPreview, 'maneuver' | 'difficulty'> & Partial<Pick<DialPreview, 'dial'>>;

export interface ArrowProps {
  arrow: Bearing | Dial;
  difficulty: Difficulty;
  /** Shown after the arrow. Without it, the arrow has its colour's mark. */
  speed?: number | null;
}

export const arrowOf = ({ maneuver, dial, difficulty }: Glyph): ArrowProps => ({
  arrow: maneuver?.bearing ?? dial ?? 'straight',
  difficulty,
  speed: maneuver?.speed ?? null,
});

export const DialArrow = memo(function DialArrow({ arrow, difficulty, speed }: ArrowProps) {
  const [shape, isMirrored] = ARROW_OF[arrow] ?? ['straight'];
  const [shaft, head] = ARROWS[shape];
  return (
    <span className={`dial-glyph ${difficulty}`}>
      <svg viewBox="-12 -12 24 24" aria-hidden>
        <g transform={isMirrored ? 'scale(-1 1)' : undefined}>
          <path d={shaft} fill="none" stroke="currentColor" strokeWidth="3" />
          <path d={head} fill="currentColor" />
        </g>
      </svg>
      {speed === undefined ? <i aria-hidden>{COLOUR_MARKS[difficulty]}</i> : speed}
    </span>
  );
});

export const DialGlyph = ({ preview, withSpeed = false }: { preview: Glyph; withSpeed?: boolean }) => (
  <DialArrow {...arrowOf(preview)} {...(!withSpeed && { speed: undefined })} />
);
