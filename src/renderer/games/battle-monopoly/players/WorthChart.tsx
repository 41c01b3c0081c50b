import { dollars } from '@shared/battle-monopoly/phrases';
import { useEffect, useState } from 'react';
import { tryRequest } from '../../../client/requests';
import { Token, colourOf } from '../pieces/Token';
import type { MonopolyUpdate } from '../state';
import { worthOf } from './standing';

/**
 * Each player's worth as each round so far began. The host reads the whole game to answer, so it is asked only for
 * rounds that this page has not seen begin.
 */
function useHistory({ view: { round }, epoch, waitingFor }: MonopolyUpdate, now: number[]): number[][] {
  const [known, setKnown] = useState({ epoch, rounds: new Array<number[]>() });
  const seen = known.epoch === epoch ? known.rounds.length : 0;
  // While events play, the round has moved on but the figures have not.
  const isSettled = waitingFor.length > 0;
  if (isSettled && seen > 0 && seen === round - 1) setKnown({ epoch, rounds: [...known.rounds, now] });
  const isMissing = seen === 0 || seen < round - 1;
  useEffect(() => {
    if (!isMissing) return;
    let isWanted = true;
    void tryRequest('story', {}).then((reply) => {
      if (!isWanted || !reply.ok) return;
      const { series } = reply.value.chart;
      const rounds = Array.from({ length: round }, (_, index) => series.map(({ values }) => values[index] ?? 0));
      setKnown({ epoch, rounds });
    });
    return () => void (isWanted = false);
  }, [isMissing, epoch, round]);
  return known.rounds.slice(0, round);
}

export function WorthChart({ update }: { update: MonopolyUpdate }) {
  const { players } = update.view;
  const now = players.map(({ id }) => worthOf(update, id));
  const past = useHistory(update, now);
  const rounds = [...(past.length > 0 ? past : [now]), now];
  const [least, most] = [Math.min(...rounds.flat()), Math.max(...rounds.flat())];
  const heightOf = (worth = 0) => (most === least ? 50 : (100 * (most - worth)) / (most - least)).toFixed(1);
  return (
    <figure className="worth-chart" aria-label="Net worth by round">
      <figcaption className="eyebrow">Net worth by round</figcaption>
      <svg viewBox={`0 0 ${rounds.length - 1} 100`} preserveAspectRatio="none" aria-hidden>
        {players.map(({ id }, seat) => (
          <polyline
            key={id}
            stroke={colourOf(id)}
            points={rounds.map((worths, round) => `${round},${heightOf(worths[seat])}`).join(' ')}
          />
        ))}
      </svg>
      <div className="line-ends">
        {players.map(
          ({ id, isBankrupt }, seat) =>
            !isBankrupt && (
              <span key={id} style={{ top: `${heightOf(now[seat])}%` }} title={dollars(now[seat] ?? 0)}>
                <Token id={id} />
              </span>
            ),
        )}
      </div>
    </figure>
  );
}
