import { memo, useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import { request } from '../../../client/requests';
import { useApp } from '../../../client/store';
import { keepFocus, moveFocusInList } from '../../../ui/input';
import { toggled } from '../../../ui/lists';
import { linesUpTo, type Line, type LogUi } from '../../../ui/log-lines';
import { LogLine } from './LogLine';
import { useLastLine } from './use-lines';

/** A little more than the tallest window has room for. */
const PAGE = 20;
const MORE = 160;
/** In pixels. A reader who has scrolled up less than this is still following. */
const NEAR_END = 40;

/** Which lines are open, by their starts. */
export function useOpened() {
  const [opened, setOpened] = useState<number[]>([]);
  const onToggle = useCallback((start: number) => setOpened((starts) => toggled(starts, start)), []);
  return { opened, onToggle, closeAll: () => setOpened([]) };
}

interface LinesProps extends Omit<ReturnType<typeof useOpened>, 'closeAll'> {
  ui: LogUi;
  lines: Line[];
}

/** They are one Tab stop: the line that has the focus, or else the newest. */
export function Lines({ ui, lines, opened, onToggle }: LinesProps) {
  const [focused, setFocused] = useState<number | null>(null);
  const tabStop = lines.find(({ start }) => start === focused) ?? lines.at(-1);
  return (
    <ol className={lines.length > PAGE ? 'long' : ''} onKeyDown={moveFocusInList} onBlur={() => setFocused(null)}>
      {lines.map((line) => (
        <LogLine
          key={line.start}
          ui={ui}
          events={line.events}
          start={line.start}
          isOpen={opened.includes(line.start)}
          onToggle={onToggle}
          isTabStop={line === tabStop}
          onFocus={setFocused}
        />
      ))}
    </ol>
  );
}

/** It scrolls from its end, so the newest line stays in sight with nothing measured. */
export const Log = memo(function Log({ ui }: { ui: LogUi }) {
  const earlier = useApp((state) => state.earlier);
  const scroller = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(PAGE);
  // While the reader has scrolled up, no line from this one on is dropped.
  const [readingFrom, setReadingFrom] = useState<number>();
  const { opened, onToggle, closeAll } = useOpened();
  const lines = linesUpTo(useLastLine(ui), shown, readingFrom);
  const hasMore = linesUpTo(lines[0]?.before ?? null, 1).length > 0;

  const showLatest = () => {
    setShown(PAGE);
    closeAll();
    scroller.current?.scrollTo({ top: 0 });
  };
  // Making a choice, or going elsewhere in the game, puts the earlier lines and the opened parts away again.
  const putAway = useEffectEvent(() => (shown > PAGE || opened.length > 0) && showLatest());
  useEffect(
    () =>
      useApp.subscribe((now, before) => {
        if (now.choicesMade !== before.choicesMade || now.update?.epoch !== before.update?.epoch) putAway();
      }),
    [],
  );

  const showEarlier = async () => {
    setShown(lines.length + MORE);
    const part = !hasMore && (await request('earlierLog', { before: earlier.from }));
    if (part && useApp.getState().earlier === earlier)
      useApp.setState({ earlier: { from: part.from, events: [...part.events, ...earlier.events] } });
  };
  return (
    <section className={`panel floating log ${opened.length > 0 ? 'opened' : ''}`} aria-label="What happened">
      <h2 className="eyebrow">What happened</h2>
      <small className="log-keys" aria-hidden>
        ↑ ↓ pick, ↵ open
      </small>
      <div
        ref={scroller}
        className="scroll"
        onScroll={({ currentTarget }) =>
          setReadingFrom(currentTarget.scrollTop < -NEAR_END ? lines[0]?.start : undefined)
        }
      >
        <div>
          {(hasMore || earlier.from > 0) && (
            <button className="link" onMouseDown={keepFocus} onClick={() => void showEarlier()}>
              Show earlier
            </button>
          )}
          <Lines ui={ui} lines={lines} opened={opened} onToggle={onToggle} />
        </div>
      </div>
      {readingFrom !== undefined && (
        <button className="log-latest" onMouseDown={keepFocus} onClick={showLatest}>
          Show the latest
        </button>
      )}
    </section>
  );
});
