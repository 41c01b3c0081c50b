import { sumInWords, type Part } from '@shared/parts';
import type { ShotOdds } from '@shared/x-wing/aids';
import type { Pool } from '@shared/x-wing/table';
import { percent } from '@shared/words';
import type { MouseEvent, ReactNode } from 'react';
import { keepFocus } from '../../../ui/input';
import { oddsInWords } from '../odds-figures';
import { useUi } from '../state';
import './ShotOdds.css';

const MOST_WIDE_BARS = 6;

function DamageChart({ odds }: { odds: ShotOdds }) {
  if (odds.at === 'port' || odds.lethal === 0) return null;
  const { damage, lethal, assumed } = odds;
  const isCrowded = damage.length > MOST_WIDE_BARS;
  const tallest = Math.max(...damage);
  const inWords = damage.map(
    (chance, amount) => `${amount} damage${amount === lethal ? ', destroyed' : ''}: ${percent(chance)}`,
  );
  return (
    <>
      <div className="damage-chart" role="img" aria-label={`Chance of each result. ${inWords.join('. ')}.`}>
        <div className="axis">
          <span>{isCrowded ? '%' : 'Chance'}</span>
          <span>Damage</span>
        </div>
        {damage.map((chance, amount) => (
          <div key={amount} className={amount === lethal ? 'lethal' : undefined} title={inWords[amount]}>
            <span>{isCrowded ? percent(chance).replace('%', '') : percent(chance)}</span>
            <i style={{ height: `calc(${chance / tallest} * var(--tallest))` }} />
            <b>{amount === lethal ? `${amount}✕` : amount}</b>
          </div>
        ))}
      </div>
      {assumed.map((sentence) => (
        <small key={sentence}>{sentence}</small>
      ))}
    </>
  );
}

interface Props {
  odds: ShotOdds | undefined;
  /** What each side's dice add up from. */
  parts: Record<Pool, Part[]>;
  children?: ReactNode;
}

function toggle(event: MouseEvent): void {
  event.preventDefault();
  useUi.setState(({ showsFullOdds }) => ({ showsFullOdds: !showsFullOdds }));
}

/** A line of odds that opens into all of them. It stays open from one shot to the next. */
export function FullOdds({ odds, parts, children }: Props) {
  const isOpen = useUi((state) => state.showsFullOdds);
  return (
    <details className="full-odds" open={isOpen}>
      <summary title="The odds in full" onMouseDown={keepFocus} onClick={toggle}>
        {odds ? oddsInWords(odds) : 'The odds in full'}
      </summary>
      {isOpen && (
        <div className="shot">
          {odds && <DamageChart odds={odds} />}
          <small>Attack: {sumInWords(parts.red)}</small>
          <small>Defence: {sumInWords(parts.green)}</small>
          {children}
        </div>
      )}
    </details>
  );
}
