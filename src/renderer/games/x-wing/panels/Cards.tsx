import type { CardFace } from '@shared/x-wing/view';
import './Cards.css';

export function FaceUpCard({ face, isDamage = false }: { face: CardFace | undefined; isDamage?: boolean }) {
  if (!face) return null;
  return (
    <div className={isDamage ? 'card damage' : 'card'}>
      <strong>{face.name}</strong>
      <span className="kind">{face.kind}</span>
      <small>{face.text}</small>
    </div>
  );
}

export function FaceDownCards({ amount }: { amount: number }) {
  if (amount === 0) return null;
  return (
    <div className="row card-backs">
      {Array.from({ length: amount }, (_, index) => (
        <i key={index} />
      ))}
      <small>{amount} face-down damage</small>
    </div>
  );
}
