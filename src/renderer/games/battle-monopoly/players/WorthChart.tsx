import { dollars } from '@shared/battle-monopoly/phrases';
import { useEffect, useState } from 'react';
import { tryRequest } from '../../../client/requests';
import { Token, colourOf } from '../pieces/Token';
import type { MonopolyUpdate } from '../state';
import { worthOf } from './standing';
import './WorthChart.css';

/** The scale begins and ends at a multiple of this. */
const STEP = 500;

/**
 * Each player's worth as each round so far began. The host reads the whole game to answer, so it is asked only for
 * rounds that this page has not seen begin.
 */
function useHistory({ view: { round }, waitingFor }: MonopolyUpdate, now: number[]): number[][] {
  const [rounds, setRounds] = useState<number[][]>([]);
  // While events play, the round has moved on but the figures have not.
  const isSettled = waitingFor.length > 0;
  if (rounds.length > round) setRounds(rounds.slice(0, round));
  else if (isSettled && rounds.length > 0 && rounds.length === round - 1) setRounds([...rounds, now]);
  const isMissing = rounds.length < Math.max(1, round - 1);
  useEffect(() => {
    if (!isMissing) return;
    let isWanted = true;
    void tryRequest('story', {}).then((reply) => {
      if (!isWanted || !reply.ok) return;
      const { series } = reply.value.chart;
      const at = (index: number) => series.map(({ values }) => values[Math.min(index, values.length - 1)] ?? 0);
      setRounds(Array.from({ length: round }, (_, index) => at(index)));
    });
    return () => void (isWanted = false);
  }, [isMissing, round]);
  return rounds;
}

export function WorthChart({ update }: { update: MonopolyUpdate }) {
  const { players } = update.view;
  const now = players.map(({ id }) => worthOf(update, id));
  const past = useHistory(update, now);
  const rounds = [...(past.length > 0 ? past : [now]), now];
  const least = Math.max(0, Math.ceil(Math.min(...rounds.flat()) / STEP - 1) * STEP);
  const most = Math.floor(Math.max(...rounds.flat()) / STEP + 1) * STEP;
  const heightOf = (worth = 0) => ((100 * (most - worth)) / (most - least)).toFixed(1);
  return (
    <figure className="worth-chart" aria-label="Net worth by round">
      <figcaption className="eyebrow">Net worth by round</figcaption>
      <small className="scale" aria-hidden>
        <span>{dollars(most)}</span>
        <span>{dollars(least)}</span>
      </small>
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
