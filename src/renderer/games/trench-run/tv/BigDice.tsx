import { totalOf } from '@shared/parts';
import type { TrenchEvent } from '@shared/trench-run/events';
import { uncancelledInWords } from '@shared/trench-run/phrases';
import { PORT, type Attack, type Face, type Pool } from '@shared/trench-run/table';
import { useAnimation, useApp } from '../../../shell/store';
import { DieFace } from '../panels/Dice';
import { findShip, type TrenchUpdate } from '../state';

/** The dice stay on show until one of these, so the last attack of a round can be talked over while dials are set. */
const CLEARS: TrenchEvent['type'][] = ['dialRevealed', 'moved', 'attackDeclared', 'bombExploded', 'gameEnded'];

function Row({ label, pool, faces }: { label: string; pool: Pool; faces: (Face | null)[] }) {
  const isRolling = useAnimation(({ event }) => {
    const playing = event as TrenchEvent | null;
    return playing?.type === 'diceRolled' && playing.pool === pool;
  });
  return (
    <div className="tv-pool" role="group" aria-label={pool === 'red' ? 'Attack dice' : 'Defence dice'}>
      <strong>{label}</strong>
      <div>
        {faces.length === 0 && <span className="muted">No dice</span>}
        {faces.map((face, index) => (
          <DieFace
            key={`${index}:${face}`}
            pool={pool}
            face={face}
            motion={isRolling ? 'tumbling' : undefined}
            order={index}
          />
        ))}
      </div>
    </div>
  );
}

const facesOf = ({ dice, parts }: Attack, pool: Pool) =>
  Array.from({ length: Math.max(dice[pool].length, totalOf(parts[pool])) }, (_, die) => dice[pool][die]?.face ?? null);

export function BigDice({ update: { view } }: { update: TrenchUpdate }) {
  const log = useApp((state) => state.log) as TrenchEvent[];
  const start = log.findLastIndex(({ type }) => CLEARS.includes(type));
  const events = log.slice(Math.max(0, start));
  const attack = events.findLast((event) => 'attack' in event)?.attack;
  const rolls = events.filter((event) => event.type === 'dieRolled');
  const rolled = rolls.at(-1);
  if (!attack && !rolled) return null;

  const nameOf = (id: string) => {
    const ship = findShip(view, id);
    return id === PORT || !ship ? 'The port' : ship.name;
  };
  return (
    <section className="tv-dice" aria-label="Dice">
      {attack && (
        <>
          <Row label={nameOf(attack.attacker)} pool="red" faces={facesOf(attack, 'red')} />
          <Row label={nameOf(attack.target)} pool="green" faces={facesOf(attack, 'green')} />
          <p>{attack.outcome ? uncancelledInWords(attack) || 'Nothing gets through' : `Range ${attack.range}`}</p>
        </>
      )}
      {rolled && (
        <Row
          label={nameOf(rolled.ship)}
          pool={rolled.pool}
          faces={rolls.filter(({ card, ship }) => card === rolled.card && ship === rolled.ship).map(({ face }) => face)}
        />
      )}
    </section>
  );
}
