import type { Decision, Suggestion } from '@shared/play';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { tryRequest } from '../client/requests';
import { choose } from '../client/playback';
import { firstClickOnly, useKeys } from './input';
import { showFailure, useApp } from '../client/store';

/** The suggestion on show and the decision that it answers, for the table to draw. */
export const useSuggested = create<{ shown: { decision: Decision; suggestion: Suggestion } | null }>(() => ({
  shown: null,
}));

/** `suggest` asks for one, or puts it away. One that comes after the game has moved on is dropped. */
export function useSuggestion(decision: Decision, onSuggestion?: (suggestion: Suggestion) => void) {
  // Others plan at the same time, and their steps leave this decision as it was.
  const step = useApp(({ update }) => (decision.secret ? update?.epoch : update?.step));
  const moment = `${step}:${decision.seat}:${decision.id}`;
  const [asked, setAsked] = useState<{ moment: string; suggestion: Suggestion | null } | null>(null);
  const awaited = useRef<string | null>(null);
  useEffect(
    () => () => {
      awaited.current = null;
      setAsked(null);
    },
    [moment],
  );

  const current = asked?.moment === moment ? asked : null;
  const fetchOne = async () => {
    awaited.current = moment;
    setAsked({ moment, suggestion: null });
    const reply = await tryRequest('suggest', { seat: decision.seat, decision: decision.id });
    if (awaited.current !== moment) return;
    setAsked(reply.ok ? { moment, suggestion: reply.value } : null);
    if (reply.ok) onSuggestion?.(reply.value);
    else showFailure(reply);
  };
  const suggest = () => {
    if (!current) void fetchOne();
    else if (current.suggestion) setAsked(null);
  };
  useKeys(({ key, repeat }) => {
    const isOurs = key.toLowerCase() === 'h';
    if (isOurs && !repeat) suggest();
    return isOurs;
  });
  return { suggestion: current?.suggestion ?? null, isThinking: current?.suggestion === null, suggest };
}

interface Props {
  decision: Decision;
  suggestion: Suggestion;
  children: ReactNode;
}

export function SuggestionBox({ decision, suggestion, children }: Props) {
  const { option, payload, label, reason, details = [] } = suggestion;
  const box = useRef<HTMLDivElement>(null);
  // The list scrolls to the option that a suggestion selects, so this has to come after it.
  useEffect(() => {
    const frame = requestAnimationFrame(() => box.current?.scrollIntoView({ block: 'nearest' }));
    return () => cancelAnimationFrame(frame);
  }, []);
  useEffect(() => {
    useSuggested.setState({ shown: { decision, suggestion } });
    return () => useSuggested.setState({ shown: null });
  }, [decision, suggestion]);
  return (
    <div ref={box} className="suggestion" role="status" aria-label="Suggestion">
      <p>
        <span className="muted">Ace suggests:</span> <strong>{label}</strong>
      </p>
      <button onClick={firstClickOnly(() => choose({ decision, option, payload }))}>Do that</button>
      <p>{reason}</p>
      {details.length > 0 && (
        <ul>
          {details.map((detail) => (
            <li key={detail}>{detail}</li>
          ))}
        </ul>
      )}
      {children}
    </div>
  );
}
