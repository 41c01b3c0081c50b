// Anything on the table that can be selected, and moved by the pointer or the keys.
import type { Point } from '@shared/geometry/plane';
import type { Edge } from '@shared/x-wing/mission';
import type { CSSProperties, KeyboardEvent, ReactNode } from 'react';
import { isSame, type Draft, type Thing } from '../draft';
import { turnPiece } from '../edits/pieces';
import { focusOnFigures, markOf } from '../focus';
import { useThingActions } from '../panels/fields';
import { problemsOf, useWork } from '../work';
import { STEP, useSurface, type Aim } from './surface';

/** The letters are those that place a ship in a game. */
const MOVES: Record<string, Point> = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: 1 },
  arrowdown: { x: 0, y: -1 },
  a: { x: -1, y: 0 },
  d: { x: 1, y: 0 },
  w: { x: 0, y: 1 },
  s: { x: 0, y: -1 },
};
const TURNS: Record<string, number> = { q: 1, e: -1 };

export const KEYS_HINT = 'editor-keys';

interface Props {
  thing: Thing;
  label: string;
  /** The point that it stands for, or null for one that is wherever the pointer is. */
  at: Point | null;
  /** A key gives no `aim`. */
  move(draft: Draft, to: Point, aim?: Aim): void;
  /** The edge of the table that it drags. */
  edge?: Edge;
  /** It is one of several handles of its thing, and carries no mark of a problem. */
  isPart?: boolean;
  className: string;
  style?: CSSProperties;
  children?: ReactNode;
}

export function Grip({ thing, label, at, move, edge, isPart, className, style, children }: Props) {
  const work = useWork();
  const { grab, reveal } = useSurface();
  const { copy, remove } = useThingActions();
  const name = markOf(thing);
  const problems = isPart ? [] : problemsOf(work, thing);

  function follow(aim: Aim) {
    const { x, y } = at ? { x: at.x + aim.by.x, y: at.y + aim.by.y } : aim.at;
    work.drag((draft) => move(draft, { x: aim.snap(x), y: aim.snap(y) }, aim));
  }

  function onKey(event: KeyboardEvent) {
    // Tab moves the focus and selects nothing, and these keys must not act on another thing that is selected.
    const isCopy = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'd';
    if (isCopy || event.key === 'Delete' || event.key === 'Backspace') {
      event.preventDefault();
      return (isCopy ? copy : remove)(thing);
    }
    const [way, turn] = [MOVES[event.key.toLowerCase()], TURNS[event.key.toLowerCase()]];
    if (!at || !(way || turn) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    work.select(thing);
    const [length, angle] = event.shiftKey ? [1, 1] : [STEP.length, STEP.angle];
    const run = `${name} ${className}`;
    if (way) work.edit((draft) => move(draft, { x: at.x + way.x * length, y: at.y + way.y * length }), run);
    if (turn) work.edit((draft) => turnPiece(draft, thing, (heading) => heading + turn * angle), run);
  }

  return (
    <button
      className={`grip ${className} ${problems.length > 0 ? 'faulty' : ''}`}
      style={style}
      data-thing={isPart ? undefined : name}
      aria-label={[`${label}.`, ...problems].join(' ')}
      aria-describedby={KEYS_HINT}
      aria-current={isSame(work.selected, thing)}
      title={problems.join('\n') || undefined}
      onPointerDown={(press) => {
        work.select(thing);
        grab(press, follow, edge);
      }}
      onClick={({ detail }) => {
        if (detail > 0) return;
        work.select(thing);
        focusOnFigures();
      }}
      onFocus={() => at && reveal(at)}
      onKeyDown={onKey}
    >
      {children}
      {problems.length > 0 && <b className="fault-mark">!</b>}
    </button>
  );
}
