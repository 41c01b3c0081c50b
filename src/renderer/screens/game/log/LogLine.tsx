import type { GameEvent } from '@shared/play';
import { memo, useEffect, useId, useRef } from 'react';
import { useApp } from '../../../client/store';
import { keepFocus } from '../../../ui/input';
import { summaryOf, type LogUi, type Summary } from '../../../ui/log-lines';
import { RuleMark } from '../../../ui/rule-links';
import './log.css';

interface Props {
  ui: LogUi;
  events: GameEvent[];
}

/** Names do not change, so a line need not be drawn again with each view. */
export function summaryNow({ ui, events }: Props): Summary {
  const view = useApp.getState().update?.view;
  return view ? summaryOf(ui, events, view) : { headline: '' };
}

export const classOf = ({ side, isHeading }: Summary): string => `log-line ${isHeading ? 'heading' : (side ?? '')}`;

export function Face({ ui, events, summary: { headline, detail } }: Props & { summary: Summary }) {
  return (
    <>
      <span className="emblem" aria-hidden>
        {ui.emblem?.(events)}
      </span>
      <span className="words">
        <strong>{headline}</strong> {detail && <small>{detail}</small>}
      </span>
    </>
  );
}

function Parts({ ui, events }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => void list.current?.previousElementSibling?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <ol ref={list} className="parts">
      {events.map((event, place) => (
        <li key={place} className="ruled">
          <div>
            {event.text} {ui.illustrate(event)}
          </div>
          <RuleMark rule={event.rule} about={event.text} isTabStop={false} />
        </li>
      ))}
    </ol>
  );
}

interface LineProps extends Props {
  start: number;
  isOpen: boolean;
  isTabStop: boolean;
  onToggle: (start: number) => void;
  onFocus: (start: number) => void;
}

/** One thing that happened, which opens into its parts. */
export const LogLine = memo(function LogLine({ ui, events, start, isOpen, isTabStop, onToggle, onFocus }: LineProps) {
  const id = useId();
  const told = events.filter(({ text }) => text);
  const summary = summaryNow({ ui, events });
  return (
    <li className={classOf(summary)} onFocus={() => onFocus(start)}>
      <button
        className="log-face"
        aria-expanded={isOpen}
        aria-describedby={isOpen ? undefined : id}
        tabIndex={isTabStop ? 0 : -1}
        onMouseDown={keepFocus}
        onClick={() => onToggle(start)}
      >
        <Face ui={ui} events={events} summary={summary} />
      </button>
      {isOpen ? (
        <Parts ui={ui} events={told} />
      ) : (
        <p id={id} hidden>
          {told.map(({ text }) => text).join(' ')}
        </p>
      )}
    </li>
  );
});
