import { sumInWords } from '@shared/parts';
import { PRIMARY, type Attack, type Face, type Pool } from '@shared/trench-run/table';
import { uncancelledInWords } from '@shared/trench-run/phrases';
import type { ReactNode } from 'react';
import { PassingFaces, thrownInTurn } from '../../../shell/PassingFaces';
import { facesOf, rollerName } from '../latest-dice';
import { useLog, usePlaying, type TrenchUpdate } from '../state';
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

/** A rolled die tumbles, and one that is changed by hand turns to its new face. */
type Motion = 'tumbling' | 'changing';

interface DieProps {
  pool: Pool;
  face: Face | null;
  motion?: Motion;
  order?: number;
}

/** Attack dice are red diamonds and defence dice green hexagons. A die not yet rolled has no face. */
export function DieFace({ pool, face, motion, order = 0 }: DieProps) {
  const outline = pool === 'red' ? '0,-12.5 12.5,0 0,12.5 -12.5,0' : '0,-11.5 10.5,-6 10.5,6 0,11.5 -10.5,6 -10.5,-6';
  return (
    <svg
      className={`die ${pool} ${face ?? 'unrolled'} ${motion ?? ''}`}
      style={motion && thrownInTurn(order)}
      viewBox="-14 -14 28 28"
      role="img"
      aria-label={face ?? 'not rolled yet'}
    >
      <polygon className="body" points={outline} />
      <g className="face">{face && SYMBOLS[face]}</g>
      {motion === 'tumbling' && <PassingFaces faces={[SYMBOLS.focus, SYMBOLS[pool === 'red' ? 'hit' : 'evade']]} />}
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

/** Dice move only while the event that rolled or changed them plays, not whenever a tray is drawn. */
function useMotions(): (pool: Pool, die: number) => Motion | undefined {
  const playing = usePlaying();
  const log = useLog();
  return (pool, die) => {
    if ((playing?.type !== 'diceRolled' && playing?.type !== 'diceChanged') || playing.pool !== pool) return undefined;
    const now = playing.attack.dice[pool][die];
    const before = log.filter((event) => 'attack' in event).at(-2)?.attack.dice[pool][die];
    if (playing.type === 'diceRolled' || (now?.rerolled && !before?.rerolled)) return 'tumbling';
    return now?.face === before?.face ? undefined : 'changing';
  };
}

export function DiceTray({ update, attack, marked, picking }: TrayProps) {
  const motionOf = useMotions();
  const row = (pool: Pool) => {
    const rolled = attack.dice[pool];
    const faces = facesOf(attack, pool);
    return (
      <div className="pool">
        <small>
          <strong>{rollerName(update.view, pool === 'red' ? attack.attacker : attack.target)}:</strong>{' '}
          {sumInWords(attack.parts[pool])}
        </small>
        <div className="dice" role="group" aria-label={pool === 'red' ? 'Attack dice' : 'Defence dice'}>
          {faces.length === 0 && <small>No dice</small>}
          {faces.map((face, die) => {
            const isOwn = marked?.pool === pool;
            const isMarked = isOwn && marked.dice.includes(die);
            const motion = motionOf(pool, die);
            const content = (
              <>
                <DieFace key={`${face}${rolled[die]?.rerolled}`} pool={pool} face={face} motion={motion} order={die} />
                <small className={motion === 'tumbling' ? 'once-settled' : undefined} aria-hidden>
                  {face ?? '\u00a0'}
                </small>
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
