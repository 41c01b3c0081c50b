// What the log shows beside a line's words.
import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import { Dice, Sum } from '../pieces/Dice';
import { useUi } from '../state';

function CardText({ card }: { card: string }) {
  const face = useUi(({ faces }) => faces[card]);
  return face?.table ? null : <small>{face?.text}</small>;
}

export function illustrate(event: MonopolyEvent) {
  if (event.type === 'rolled') return <Dice faces={event.dice} />;
  if (event.type === 'cardDrawn') return <CardText card={event.card} />;
  const rolls =
    event.type === 'fought'
      ? event.fighters
      : event.type === 'exchanged'
        ? [event.attack.roll, event.defence.roll]
        : null;
  return (
    rolls && (
      <div className="sums">
        {rolls.map((roll, place) => (
          <Sum key={place} of={roll} />
        ))}
      </div>
    )
  );
}
