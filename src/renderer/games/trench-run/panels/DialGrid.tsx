import type { DialPreview } from '@shared/trench-run/aids';
import { BEARINGS, type Bearing, type Dial, type TrenchMove } from '@shared/trench-run/table';
import type { KeyboardEvent } from 'react';
import { RuleMark } from '../../../shell/rules/RuleMark';
import { centreOf } from '../../../table/boxes';
import './DialGrid.css';

/** A shaft and a head. Right-hand arrows are the left-hand ones mirrored. */
const ARROWS = {
  straight: ['M0 9V-3', 'M0 -10l5.5 8h-11z'],
  bank: ['M3 9V4Q3 0 -1 -3.5', 'M-7 -9l9.2 2.2l-7 7.4z'],
  turn: ['M5 9V0Q5 -3 2 -3H-3', 'M-10 -3l8 -5.5v11z'],
  kTurn: ['M-5 9V-3a4.5 4.5 0 0 1 9 0V1', 'M4 8l5.5 -8h-11z'],
  enter: ['M0 -10V-2M-9 -1V8H9V-1', 'M0 5l5 -7h-10z'],
  exit: ['M0 4V-4M-9 -1V8H9V-1', 'M0 -11l5 7h-10z'],
} as const;

const ARROW_OF: Record<Bearing | TrenchMove, keyof typeof ARROWS> = {
  straight: 'straight',
  'bank-left': 'bank',
  'bank-right': 'bank',
  'turn-left': 'turn',
  'turn-right': 'turn',
  'k-turn': 'kTurn',
  left: 'turn',
  right: 'turn',
  enter: 'enter',
  exit: 'exit',
};

/** Green arrows stand on a dot and red ones on a cross, so that colour is not the only sign. */
const COLOUR_MARKS = { green: '●', white: '', red: '✕' };

type Glyph = Pick<DialPreview, 'maneuver' | 'difficulty' | 'label'> & Partial<Pick<DialPreview, 'dial'>>;

export function DialGlyph({ preview, withSpeed = false }: { preview: Glyph; withSpeed?: boolean }) {
  const move = preview.maneuver?.bearing ?? (preview.dial as TrenchMove);
  const [shaft, head] = ARROWS[ARROW_OF[move]];
  return (
    <span className={`dial-glyph ${preview.difficulty}`} title={withSpeed ? preview.label : undefined}>
      <svg viewBox="-12 -12 24 24" aria-hidden>
        <g transform={move.endsWith('right') ? 'scale(-1 1)' : undefined}>
          <path d={shaft} fill="none" stroke="currentColor" strokeWidth="3" />
          <path d={head} fill="currentColor" />
        </g>
      </svg>
      {withSpeed ? preview.maneuver?.speed : <i aria-hidden>{COLOUR_MARKS[preview.difficulty]}</i>}
    </span>
  );
}

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Arrow keys go to the nearest button in that direction. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  if (!step || !(event.target instanceof HTMLElement)) return;
  event.preventDefault();
  const { x, y } = centreOf(event.target.getBoundingClientRect());
  const ahead = [...event.currentTarget.querySelectorAll<HTMLElement>('.dial-cell')].flatMap((button) => {
    const { x: toX, y: toY } = centreOf(button.getBoundingClientRect());
    const forward = (toX - x) * step[0] + (toY - y) * step[1];
    const aside = Math.abs((toX - x) * step[1]) + Math.abs((toY - y) * step[0]);
    return forward > 4 ? [{ button, cost: forward + aside * (step[0] ? 20 : 0.3) }] : [];
  });
  ahead.sort((a, b) => a.cost - b.cost)[0]?.button.focus();
}

interface Props {
  previews: DialPreview[];
  chosen: Dial | undefined;
  onPick: (preview: DialPreview) => void;
  onHover: (dial: Dial | null) => void;
}

export function DialGrid({ previews, chosen, onPick, onHover }: Props) {
  const cell = (preview: DialPreview) => (
    <div key={preview.dial} className="dial-place">
      <button
        className={preview.warnings.length > 0 && !preview.barred ? 'dial-cell warned' : 'dial-cell'}
        data-dial={preview.dial}
        aria-label={`${preview.label}, ${preview.difficulty}`}
        aria-pressed={preview.dial === chosen}
        aria-disabled={preview.barred !== null}
        aria-description={preview.barred ?? undefined}
        onClick={() => !preview.barred && onPick(preview)}
        onPointerEnter={() => onHover(preview.dial)}
        onPointerLeave={() => onHover(null)}
        onFocus={(event) => event.target.matches(':focus-visible') && onHover(preview.dial)}
        onBlur={() => onHover(null)}
      >
        <DialGlyph preview={preview} />
        {!preview.maneuver && preview.label}
      </button>
      {preview.barred && (
        <RuleMark
          reason={preview.barred}
          isTabStop={previews.find(({ barred }) => barred === preview.barred) === preview}
        />
      )}
    </div>
  );
  const speeds = [...new Set(previews.flatMap(({ maneuver }) => maneuver?.speed ?? []))].sort((a, b) => b - a);
  return (
    <div className="dial" role="group" aria-label="Dial" onKeyDown={moveFocus}>
      {speeds.map((speed) => (
        <div key={speed} className="dial-row">
          <b>{speed}</b>
          {BEARINGS.map((bearing) => {
            const preview = previews.find(({ maneuver }) => maneuver?.speed === speed && maneuver.bearing === bearing);
            return preview ? cell(preview) : <span key={bearing} />;
          })}
        </div>
      ))}
      <div className="dial-trench">{previews.filter(({ maneuver }) => !maneuver).map(cell)}</div>
    </div>
  );
}
