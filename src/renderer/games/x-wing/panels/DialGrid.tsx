import type { Reason } from '@shared/play';
import type { DialPreview } from '@shared/x-wing/aids';
import { BEARINGS, type Dial } from '@shared/x-wing/table';
import { memo, type FocusEvent, type KeyboardEvent, type ReactNode, type SyntheticEvent } from 'react';
import { RuleMark } from '../../../ui/rule-links';
import { centreOf } from '../../../table/boxes';
import { DialArrow, DialGlyph, arrowOf, type ArrowProps } from './DialGlyph';
import './DialGrid.css';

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

type Entry = Pick<DialPreview, 'maneuver'>;

/** A row for each speed, fastest first, and a column for each bearing. */
export function DialRows<E extends Entry>({ entries, cell }: { entries: E[]; cell: (entry: E) => ReactNode }) {
  const speeds = [...new Set(entries.flatMap(({ maneuver }) => maneuver?.speed ?? []))].sort((a, b) => b - a);
  return speeds.map((speed) => (
    <div key={speed} className="dial-row">
      <b aria-hidden>{speed}</b>
      {BEARINGS.map((bearing) => {
        const entry = entries.find(({ maneuver }) => maneuver?.speed === speed && maneuver.bearing === bearing);
        return entry ? cell(entry) : <span key={bearing} />;
      })}
    </div>
  ));
}

/** A dial to read, with no sign of which manoeuvre is set. */
export function DialChart({ previews }: { previews: DialPreview[] }) {
  const cell = (preview: DialPreview) => (
    <div
      key={preview.dial}
      className={`dial-mark ${preview.difficulty} ${preview.barred ? 'barred' : ''}`}
      role="img"
      aria-label={`${preview.label}, ${preview.barred ? 'not allowed' : preview.difficulty}`}
    >
      <DialGlyph preview={preview} />
      {!preview.maneuver && preview.label}
    </div>
  );
  return (
    <div className="dial small" role="group" aria-label="Its dial">
      <DialRows entries={previews} cell={cell} />
      <div className="dial-trench">{previews.filter(({ maneuver, barred }) => !maneuver && !barred).map(cell)}</div>
    </div>
  );
}

/** Plain values only, so that a choice redraws just the cells that it changes. The grid listens for them all. */
interface CellProps extends Omit<ArrowProps, 'speed'>, Partial<Reason> {
  dial: Dial;
  label: string;
  isWarned: boolean;
  isChosen: boolean;
  isSelected: boolean;
  /** Of the cells that one rule bars, only the first has its link in the tab order. */
  isTabStop: boolean;
}

const Cell = memo(function Cell({ dial, label, arrow, difficulty, reason, rule, ...is }: CellProps) {
  return (
    <div className="dial-place">
      <button
        className={`dial-cell ${difficulty} ${is.isWarned ? 'warned' : ''} ${is.isSelected ? 'selected' : ''}`}
        data-dial={dial}
        aria-label={`${label}, ${difficulty}`}
        aria-pressed={is.isChosen}
        aria-disabled={reason !== undefined}
        aria-description={reason}
      >
        <DialArrow arrow={arrow} difficulty={difficulty} />
        {arrow === dial && label}
      </button>
      {reason && rule && <RuleMark rule={rule} about={reason} isTabStop={is.isTabStop} />}
    </div>
  );
});

interface Props {
  previews: DialPreview[];
  chosen: Dial | undefined;
  /** The one that Enter would set. */
  selected: Dial | undefined;
  onSelect: (dial: Dial) => void;
  onPick: (preview: DialPreview) => void;
  onHover: (dial: Dial | null) => void;
}

export function DialGrid({ previews, chosen, selected, onSelect, onPick, onHover }: Props) {
  const previewAt = ({ target }: SyntheticEvent) => {
    const dial = target instanceof Element && target.closest('[data-dial]')?.getAttribute('data-dial');
    return previews.find((preview) => preview.dial === dial);
  };
  const pick = (event: SyntheticEvent) => {
    const preview = previewAt(event);
    if (preview && !preview.barred) onPick(preview);
  };
  const focus = (event: FocusEvent) => {
    const dial = previewAt(event)?.dial;
    if (dial && dial !== selected) onSelect(dial);
    if (dial && event.target.matches(':focus-visible')) onHover(dial);
  };
  const cell = (preview: DialPreview) => (
    <Cell
      key={preview.dial}
      dial={preview.dial}
      label={preview.label}
      arrow={arrowOf(preview).arrow}
      difficulty={preview.difficulty}
      {...preview.barred}
      isWarned={preview.warnings.length > 0 && !preview.barred}
      isChosen={preview.dial === chosen}
      isSelected={preview.dial === selected}
      isTabStop={previews.find(({ barred }) => barred && barred.rule === preview.barred?.rule) === preview}
    />
  );
  return (
    <div
      className="dial"
      role="group"
      aria-label="Dial"
      onKeyDown={moveFocus}
      onClick={pick}
      onFocus={focus}
      onBlur={() => onHover(null)}
      onPointerOver={(event) => onHover(previewAt(event)?.dial ?? null)}
      onPointerLeave={() => onHover(null)}
    >
      <DialRows entries={previews} cell={cell} />
      <div className="dial-trench">{previews.filter(({ maneuver }) => !maneuver).map(cell)}</div>
    </div>
  );
}
