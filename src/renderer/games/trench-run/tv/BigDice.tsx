import type { TrenchEvent } from '@shared/trench-run/events';
import { uncancelledInWords } from '@shared/trench-run/phrases';
import type { Face, Pool } from '@shared/trench-run/table';
import { diceIn, facesOf, rollerName, since } from '../latest-dice';
import { DieFace } from '../panels/Dice';
import { useLog, usePlaying, type TrenchUpdate } from '../state';

/** The dice stay on show until one of these, so the last attack of a round can be talked over while dials are set. */
const CLEARS: TrenchEvent['type'][] = ['dialRevealed', 'moved', 'attackDeclared', 'bombExploded', 'gameEnded'];

function Row({ label, pool, faces }: { label: string; pool: Pool; faces: (Face | null)[] }) {
  const playing = usePlaying();
  const isRolling = playing?.type === 'diceRolled' && playing.pool === pool;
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

export function BigDice({ update: { view } }: { update: TrenchUpdate }) {
  const { attack, rolled, together } = diceIn(since(useLog(), CLEARS));
  if (!attack && !rolled) return null;

  return (
    <section className="tv-dice" aria-label="Dice">
      {attack && (
        <>
          <Row label={rollerName(view, attack.attacker)} pool="red" faces={facesOf(attack, 'red')} />
          <Row label={rollerName(view, attack.target)} pool="green" faces={facesOf(attack, 'green')} />
          <p>{attack.outcome ? uncancelledInWords(attack) || 'Nothing gets through' : `Range ${attack.range}`}</p>
        </>
      )}
      {rolled && (
        <Row label={rollerName(view, rolled.ship)} pool={rolled.pool} faces={together.map(({ face }) => face)} />
      )}
    </section>
  );
}
