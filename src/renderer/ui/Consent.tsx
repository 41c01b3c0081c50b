// Asks whether someone may undo or redo this screen's choices, and tells everyone else what the table is waiting for.
import type { ConsentView } from '@shared/protocol/table';
import { count, listed } from '@shared/words';
import { useEffect, useState } from 'react';
import { request } from '../client/requests';
import { useApp } from '../client/store';
import { firstClickOnly, keepFocus, useWindowEvent } from './input';
import './Consent.css';

/** In milliseconds. Until it has been seen, a press goes through it to whatever that was meant for. */
const TIME_TO_SEE = 800;
const OUTCOME_SHOWN = 5_000;

const ANSWER_KEYS: Record<string, boolean> = { KeyY: true, KeyN: false };

function useHasPassed(time: number): boolean {
  const [hasPassed, setHasPassed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setHasPassed(true), time);
    return () => clearTimeout(timer);
  }, [time]);
  return hasPassed;
}

function Open({ consent: { id, way, by, about, role, yours, awaited } }: { consent: ConsentView }) {
  const takesPresses = useHasPassed(TIME_TO_SEE) && role !== 'onlooker';
  // Not through the queue of commands, whose failures pause the game.
  const answer = (agrees: boolean) => void request('consent', { request: id, agrees }, useApp.getState().update?.epoch);
  useWindowEvent('keydown', (event) => {
    const agrees = ANSWER_KEYS[event.code];
    if (!event.altKey || event.repeat || agrees === undefined || !takesPresses || (agrees && role !== 'asked')) return;
    event.preventDefault();
    answer(agrees);
  });
  const button = (agrees: boolean, label: string) => (
    <button
      className={agrees ? 'primary' : undefined}
      aria-keyshortcuts={agrees ? 'Alt+Y' : 'Alt+N'}
      title={`Shortcut: Alt+${agrees ? 'Y' : 'N'}`}
      onMouseDown={keepFocus}
      onClick={firstClickOnly(() => answer(agrees))}
    >
      {label}
    </button>
  );
  return (
    <section className={`panel consent ${role} ${takesPresses ? 'ready' : ''}`} aria-label={`Request to ${way}`}>
      <div>
        <strong>
          {role === 'asker' ? (
            'You have asked'
          ) : (
            <>
              <bdi>{by}</bdi> asks
            </>
          )}{' '}
          to {way}
        </strong>
        {about && <q>{about}</q>}
        <p className="muted">
          {role === 'asked' ? (
            `That ${way === 'undo' ? 'takes back' : 'restores'} ${count(yours, 'choice')} of yours.`
          ) : (
            <>
              Waiting for <bdi>{listed(awaited)}</bdi> to agree.
            </>
          )}
        </p>
      </div>
      {role !== 'onlooker' && (
        <div className="row">
          {button(false, role === 'asked' ? 'Refuse' : 'Withdraw')}
          {role === 'asked' && button(true, 'Agree')}
        </div>
      )}
    </section>
  );
}

function Outcome({ consent: { way, awaited, outcome } }: { consent: ConsentView }) {
  if (useHasPassed(OUTCOME_SHOWN)) return null;
  const done = way === 'undo' ? 'undone' : 'redone';
  return (
    <p className="panel consent">
      <span>
        <strong>{awaited.length === 0 ? `Play was ${done}.` : `Nothing was ${done}.`}</strong> <bdi>{outcome}</bdi>
      </span>
    </p>
  );
}

/** It is not modal and never takes the keyboard, so Enter still answers the game. */
export function Consent() {
  const consent = useApp(({ update }) => update?.consent);
  // A request that had ended before this screen came is old news.
  const [old] = useState(consent?.outcome ? consent.id : null);
  return (
    <div className="consent-place" aria-live="assertive">
      {consent && !consent.outcome && <Open key={consent.id} consent={consent} />}
      {consent?.outcome && consent.id !== old && <Outcome key={consent.id} consent={consent} />}
    </div>
  );
}
