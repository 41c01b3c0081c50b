import type { GameEvent } from '@shared/play';
import { memo, useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { request } from '../../client/requests';
import { keepFocus, moveFocusInList } from '../../ui/input';
import { RuleMark } from '../../ui/rule-links';
import { useAnimation, useApp } from '../../client/store';
import { useFollowing } from './use-following';

const PAGE = 60;
const MORE = 480;

type Illustrate = (event: GameEvent) => ReactNode;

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
      <RuleMark rule={event.rule} about={event.text} isTabStop={isTabStop} />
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
  const { scroller, onScroll, isBehind, setFollowing } = useFollowing(lines);
  // After Show earlier the reader's place is kept, and the lines just before it come into sight.
  const fromEnd = useRef<number | null>(null);
  const showLatest = () => {
    fromEnd.current = null;
    setShown(PAGE);
    setFollowing(true);
  };
  // Making a choice puts the earlier lines away again.
  const onChoice = useEffectEvent(() => shown > PAGE && showLatest());
  useEffect(() => useApp.subscribe((now, before) => now.choicesMade !== before.choicesMade && onChoice()), []);

  const first = Math.max(0, lines.length - shown);
  const tabStop = focused !== null && focused >= first && focused < lines.length ? focused : lines.length - 1;
  useLayoutEffect(() => {
    const element = scroller.current;
    if (element && fromEnd.current !== null) element.scrollTop = element.scrollHeight - fromEnd.current;
  }, [scroller, shown, earlier]);
  const showEarlier = async () => {
    const { scrollHeight = 0, clientHeight = 0 } = scroller.current ?? {};
    fromEnd.current = scrollHeight + clientHeight / 2;
    setFollowing(false);
    setShown(shown + MORE);
    const part = first === 0 && (await request('earlierLog', { before: earlier.from }));
    if (part && useApp.getState().earlier === earlier)
      useApp.setState({ earlier: { from: part.from, events: [...part.events, ...earlier.events] } });
  };
  return (
    <section className="panel floating log" aria-label="What happened">
      <h2 className="eyebrow">What happened</h2>
      <small className="log-keys" aria-hidden>
        ↑ ↓ pick a line, ↵ its rule
      </small>
      <div ref={scroller} className="scroll" onScroll={onScroll}>
        {(first > 0 || earlier.from > 0) && (
          <button className="link" onMouseDown={keepFocus} onClick={() => void showEarlier()}>
            Show earlier
          </button>
        )}
        <ol onKeyDown={moveFocusInList} onBlur={() => setFocused(null)}>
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
      {isBehind && (
        <button className="log-latest" onMouseDown={keepFocus} onClick={showLatest}>
          Show the latest
        </button>
      )}
    </section>
  );
}
