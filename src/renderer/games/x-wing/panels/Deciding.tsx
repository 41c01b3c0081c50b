import { planners } from '../teammates';
import type { TrenchUpdate } from '../state';
import './Deciding.css';

/** While people plan on several screens: each of them by name, ticked once their dials are in. */
export function Deciding({ update }: { update: TrenchUpdate }) {
  const people = planners(update);
  if (people.length === 0) return null;
  return (
    <ul className="deciding" aria-label="Who is still planning">
      {people.map(({ name, side, isDone }) => (
        <li key={`${side} ${name}`} className={`${side} ${isDone ? 'ready' : ''}`}>
          <bdi className="clipped">{name}</bdi> <small>{isDone ? 'ready' : 'planning'}</small>
        </li>
      ))}
    </ul>
  );
}
