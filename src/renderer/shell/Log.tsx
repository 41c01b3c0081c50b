import type { GameEvent } from '@shared/play';
import { memo, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useApp } from './store';

const PAGE = 120;
const NEAR_END = 40;

export type Illustrate = (event: GameEvent) => ReactNode;

const Line = memo(function Line({ event, illustrate }: { event: GameEvent; illustrate: Illustrate }) {
  return (
    <li className={event.side ?? 'neutral'} data-event={event.type}>
      {event.text} {illustrate(event)}
    </li>
  );
});

export function Log({ illustrate }: { illustrate: Illustrate }) {
  const log = useApp((state) => state.log);
  const lines = useMemo(() => log.filter((event) => event.text), [log]);
  const [shown, setShown] = useState(PAGE);
  const scroller = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    // The decision panel above changes height, which must not leave the newest line out of sight.
    const follow = () => isFollowing.current && element.scrollTo({ top: element.scrollHeight });
    const observer = new ResizeObserver(follow);
    observer.observe(element);
    follow();
    return () => observer.disconnect();
  }, [lines]);

  const noteReading = () =>
    requestAnimationFrame(() => {
      const element = scroller.current;
      if (element) isFollowing.current = element.scrollHeight - element.scrollTop - element.clientHeight < NEAR_END;
    });

  const first = Math.max(0, lines.length - shown);
  return (
    <section className="panel log" aria-label="What happened">
      <h2 className="eyebrow">What happened</h2>
      <div ref={scroller} className="scroll" tabIndex={0} onScroll={noteReading}>
        {first > 0 && (
          <button className="link" onClick={() => setShown(shown + PAGE * 4)}>
            Show earlier
          </button>
        )}
        <ol>
          {lines.slice(first).map((event, index) => (
            <Line key={first + index} event={event} illustrate={illustrate} />
          ))}
        </ol>
      </div>
    </section>
  );
}
