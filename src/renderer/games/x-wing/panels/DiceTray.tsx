import { sumInWords } from '@shared/parts';
import { PRIMARY, type Attack, type Pool } from '@shared/x-wing/table';
import { isObstructed, uncancelledInWords } from '@shared/x-wing/phrases';
import { facesOf, rollerName } from '../latest-dice';
import { useLog, usePlaying, type TrenchUpdate } from '../state';
import { DieFace, type Motion } from './Dice';
import './DiceTray.css';

interface TrayProps {
  update: TrenchUpdate;
  attack: Attack;
  /** The dice that the previewed option would change. */
  marked?: { pool: Pool; dice: number[] };
  /** Given when dice can be picked one by one. */
  picking?: { among: number[]; toggle: (die: number) => void; hint: string };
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
        <p>
          <strong className="clipped">
            {rollerName(update.view, pool === 'red' ? attack.attacker : attack.target)}
          </strong>
          {!marked && <small>{sumInWords(attack.parts[pool])}</small>}
        </p>
        <div className="dice" role="group" aria-label={pool === 'red' ? 'Attack dice' : 'Defence dice'}>
          {faces.length === 0 && <small>No dice</small>}
          {faces.map((face, die) => {
            const isOwn = marked?.pool === pool;
            const isMarked = isOwn && marked.dice.includes(die);
            const motion = motionOf(pool, die);
            const content = <DieFace key={`${face}${rolled[die]?.rerolled}`} pool={pool} face={face} motion={motion} />;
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
        <span>{picking?.hint ?? weapon}</span>
        <span className="tag">
          Range {attack.range}
          {isObstructed(attack) && ', obstructed'}
        </span>
      </p>
      {row('red')}
      {marked?.pool !== 'red' && row('green')}
      {attack.outcome && <strong className="outcome">{outcomeInWords(attack)}</strong>}
    </div>
  );
}
