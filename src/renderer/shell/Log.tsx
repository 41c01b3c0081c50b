import type { GameEvent } from '@shared/play';
import { memo, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { request } from './bridge';
import { rove } from './roving';
import { RuleMark } from './rules/RuleMark';
import { useAnimation, useApp } from './store';

const PAGE = 60;
const MORE = 480;
const NEAR_END = 40;

export type Illustrate = (event: GameEvent) => ReactNode;

interface LineProps {
  event: GameEvent;
  illustrate: Illustrate;
  place: number;
  isTabStop: boolean;
  onFocus: (place: number) => void;
}

const Line = memo(function Line({ event, illustrate, place, isTabStop, onFocus }: LineProps) {
  const isPlaying = useAnimation((shown) => shown.event === event);
  return (
    <li
      className={`${event.side ?? 'neutral'} ${isPlaying ? 'playing' : ''}`}
      data-event={event.type}
      onFocus={() => onFocus(place)}
    >
      {event.text} {illustrate(event)}
      <RuleMark event={event} isTabStop={isTabStop} />
    </li>
  );
});

export function Log({ illustrate }: { illustrate: Illustrate }) {
  const log = useApp((state) => state.log);
  const earlier = useApp((state) => state.earlier);
  const lines = useMemo(() => [...earlier.events, ...log].filter((event) => event.text), [earlier, log]);
  const [shown, setShown] = useState(PAGE);
  // The whole log is one Tab stop: the line that has the focus, or else the newest.
  const [focused, setFocused] = useState<number | null>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    // The decision panel above changes height, which must not leave the newest line out of sight.
    const follow = () => isFollowing.current && element.scrollTo({ top: element.scrollHeight });
    const observer = new ResizeObserver(follow);
    // It reports at once too, after this frame's own layout, so none is forced.
    observer.observe(element);
    return () => observer.disconnect();
  }, [lines]);

  const noteReading = () =>
    requestAnimationFrame(() => {
      const element = scroller.current;
      if (element) isFollowing.current = element.scrollHeight - element.scrollTop - element.clientHeight < NEAR_END;
    });

  const first = Math.max(0, lines.length - shown);
  const tabStop = focused !== null && focused >= first && focused < lines.length ? focused : lines.length - 1;
  const showEarlier = async () => {
    isFollowing.current = false;
    setShown(shown + MORE);
    const part = first === 0 && (await request('earlierLog', { before: earlier.from }));
    if (part && useApp.getState().earlier === earlier)
      useApp.setState({ earlier: { from: part.from, events: [...part.events, ...earlier.events] } });
  };
  return (
    <section className="panel log" aria-label="What happened">
      <h2 className="eyebrow">What happened</h2>
      <small className="log-keys" aria-hidden>
        ↑ ↓ pick a line, ↵ its rule
      </small>
      <div ref={scroller} className="scroll" onScroll={noteReading}>
        {(first > 0 || earlier.from > 0) && (
          <button className="link" onClick={() => void showEarlier()}>
            Show earlier
          </button>
        )}
        <ol onKeyDown={rove} onBlur={() => setFocused(null)}>
          {lines.slice(first).map((event, index) => (
            <Line
              key={first + index}
              event={event}
              illustrate={illustrate}
              place={first + index}
              isTabStop={first + index === tabStop}
              onFocus={setFocused}
            />
          ))}
        </ol>
      </div>
    </section>
  );
}
