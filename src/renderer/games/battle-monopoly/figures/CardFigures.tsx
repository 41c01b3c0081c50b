// The editor's cards, each with what it would say in a game.
import type { CardFace } from '@shared/battle-monopoly/aids';
import type { Entry } from '@shared/battle-monopoly/correctable';
import { Field } from './Field';

function Card({ entry: { key, name, figures }, face }: { entry: Entry; face: CardFace }) {
  const fields = figures.map((figure) => (
    <Field key={figure.id} of={`${name} (${key})`} figure={figure} isLabelled={figure.measure !== 'name'} />
  ));
  return (
    <li className={key.startsWith('A') ? undefined : face.side}>
      <p className="spread eyebrow">
        <span>{face.kind}</span> <small>{key}</small>
      </p>
      {fields[0]}
      {face.table ? (
        <ol>
          {face.table.map((line, place) => (
            <li key={place}>{line}</li>
          ))}
        </ol>
      ) : (
        <p>{face.text}</p>
      )}
      {fields.length > 1 && <div className="row">{fields.slice(1)}</div>}
    </li>
  );
}

export function CardFigures({ shown, faces }: { shown: Entry[]; faces: Map<string, CardFace> }) {
  const cards = shown.flatMap((entry) => {
    const face = entry.section === 'cards' && faces.get(entry.key);
    return face ? <Card key={entry.key} entry={entry} face={face} /> : [];
  });
  return cards.length > 0 && <ul className="figure-cards">{cards}</ul>;
}
