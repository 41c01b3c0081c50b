// Small pieces that the builder's screens share.
import type { Listing, Profile } from '@shared/x-wing/builder';
import { capitalised } from '@shared/words';
import { usePurpose } from './purpose';

export const CardName = ({ card }: { card: Listing }) => (
  <span className="card-name">
    {card.name}
    {card.unique && (
      <i title="Unique: one to a side" aria-hidden>
        ◆
      </i>
    )}
  </span>
);

export const Points = ({ amount }: { amount: number }) => (
  <span className="card-cost">
    {amount}
    <span className="visually-hidden"> points</span>
  </span>
);

export function Cost({ card: { cost, points } }: { card: Listing }) {
  const isPrinted = usePurpose((purpose) => purpose.points !== undefined);
  if (isPrinted) return <Points amount={points} />;
  if (cost === 0 && points > 0)
    return (
      <span className="card-cost free" title={`Printed at ${points} points, and free in the Trench Run`}>
        free
      </span>
    );
  return <Points amount={cost} />;
}

export function PointsMeter({ points, limit }: { points: number; limit: number }) {
  return (
    <div className={points > limit ? 'points-meter over' : 'points-meter'}>
      <p>
        <b>{points}</b> of {limit} points
      </p>
      <span aria-hidden>
        <i style={{ width: `${Math.min(100, (points / limit) * 100)}%` }} />
      </span>
    </div>
  );
}

/** A figure that differs from the `printed` one is marked. */
export function Stats({ stats, printed = stats }: { stats: Profile['stats']; printed?: Profile['stats'] }) {
  return (
    <span className="squad-stats">
      {(['skill', 'attack', 'agility', 'hull', 'shields'] as const).map((stat) => (
        <span key={stat} className={stat}>
          <b>
            {stats[stat]}
            {stats[stat] !== printed[stat] && <sup title={`Printed as ${printed[stat]}`}>*</sup>}
          </b>{' '}
          <small>{capitalised(stat)}</small>{' '}
        </span>
      ))}
    </span>
  );
}
