import { sumInWords, totalOf } from '@shared/parts';
import { PORT, PRIMARY, type Attack, type Face, type Pool } from '@shared/trench-run/table';
import { uncancelledInWords } from '@shared/trench-run/phrases';
import type { ReactNode } from 'react';
import { findShip, type TrenchUpdate } from '../state';
import './Dice.css';

const STAR =
  '0,-6.5 1.4,-2.6 5,-4.6 2.9,-1 6.6,0.6 2.6,1.6 4,5.4 0.6,3 -1.2,6.6 -1.9,2.6 -5.8,3.6 -3,0.4 -6.2,-2.2 -2.2,-2.2';

const SYMBOLS: Record<Face, ReactNode> = {
  hit: <polygon points={STAR} fill="#fff" />,
  crit: (
    <>
      <polygon
        points={STAR}
        fill="none"
        stroke="#fff"
        strokeWidth="1.2"
        strokeLinejoin="round"
        transform="scale(1.15)"
      />
      <circle r="1.3" fill="#fff" />
    </>
  ),
  focus: (
    <>
      <circle r="4.6" fill="none" stroke="#fff" strokeWidth="1.5" />
      <circle r="1.8" fill="#fff" />
    </>
  ),
  evade: <polygon points="-4.5,-5 0.5,-5 5.5,0 0.5,5 -4.5,5 0,0" fill="#fff" />,
  blank: null,
};

/** Attack dice are red diamonds and defence dice green hexagons. A die not yet rolled has no face. */
export function DieFace({ pool, face }: { pool: Pool; face: Face | null }) {
  const outline = pool === 'red' ? '0,-12.5 12.5,0 0,12.5 -12.5,0' : '0,-11.5 10.5,-6 10.5,6 0,11.5 -10.5,6 -10.5,-6';
  return (
    <svg
      className={`die ${pool} ${face ?? 'unrolled'}`}
      viewBox="-14 -14 28 28"
      role="img"
      aria-label={face ?? 'not rolled yet'}
    >
      <polygon className="body" points={outline} />
      {face && SYMBOLS[face]}
    </svg>
  );
}

interface TrayProps {
  update: TrenchUpdate;
  attack: Attack;
  /** The dice that the previewed option would change. */
  marked?: { pool: Pool; dice: number[] };
  /** Given when dice can be picked one by one. */
  picking?: { among: number[]; toggle: (die: number) => void };
}

function outcomeInWords(attack: Attack): string {
  const results = uncancelledInWords(attack);
  return results ? `${results} uncancelled` : 'Nothing gets through';
}

export function DiceTray({ update, attack, marked, picking }: TrayProps) {
  const nameOf = (id: string) => (id === PORT ? 'The port' : findShip(update.view, id)?.name);
  const row = (pool: Pool) => {
    const rolled = attack.dice[pool];
    const amount = Math.max(rolled.length, totalOf(attack.parts[pool]));
    return (
      <div className="pool">
        <small>
          <strong>{nameOf(pool === 'red' ? attack.attacker : attack.target)}:</strong> {sumInWords(attack.parts[pool])}
        </small>
        <div className="dice" role="group" aria-label={pool === 'red' ? 'Attack dice' : 'Defence dice'}>
          {amount === 0 && <small>No dice</small>}
          {Array.from({ length: amount }, (_, die) => {
            const face = rolled[die]?.face ?? null;
            const isOwn = marked?.pool === pool;
            const isMarked = isOwn && marked.dice.includes(die);
            const content = (
              <>
                <DieFace key={`${face}${rolled[die]?.rerolled}`} pool={pool} face={face} />
                <small aria-hidden>{face ?? '\u00a0'}</small>
              </>
            );
            return isOwn && picking?.among.includes(die) ? (
              <button
                key={die}
                className={isMarked ? 'slot marked' : 'slot'}
                aria-pressed={isMarked}
                onClick={() => picking.toggle(die)}
              >
                {content}
              </button>
            ) : (
              <span key={die} className={isMarked ? 'slot marked' : 'slot'}>
                {content}
              </span>
            );
          })}
        </div>
      </div>
    );
  };
  const weapon = attack.weapon === PRIMARY ? 'Primary weapon' : update.aids.cards[attack.weapon]?.name;
  return (
    <div className="tray">
      <p className="tray-head">
        <span>{weapon}</span>
        <span className="tag">Range {attack.range}</span>
      </p>
      {row('red')}
      {row('green')}
      {attack.outcome && <strong className="outcome">{outcomeInWords(attack)}</strong>}
    </div>
  );
}
