import { levelOf, peopleAt } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import { listed } from '@shared/words';
import { useGathering } from '../client/party';

const MOST_OPTIONS = 6;

/** At a hosted table: who is still deciding, who of them is away, and the question if it is open to all. */
export function Waiting({ update: { waitingFor, automatic, holders, seats, question } }: { update: Update }) {
  const gathering = useGathering();
  if (!gathering?.hasBegun) return null;
  const isAwaited = (id: string) => waitingFor.includes(id) && id !== automatic && !levelOf(holders[id]);
  const awaited = gathering.places.filter(({ id }) => isAwaited(id) && !seats.includes(id));
  const free = awaited.filter(({ heldBy }) => heldBy === 'nobody');
  const namesAt = (places: typeof awaited) =>
    peopleAt(
      places.map(({ id }) => id),
      holders,
    );
  const people = namesAt(awaited.filter((place) => !free.includes(place)));
  const away = namesAt(awaited.filter(({ isAway, cover }) => isAway && !cover));
  if (people.length + free.length === 0) return null;
  return (
    <div className="waiting-on">
      <p role="status">
        {people.length > 0 && (
          <strong>
            Waiting for <bdi>{listed(people)}</bdi>.{' '}
          </strong>
        )}
        {away.length > 0 && (
          <>
            <bdi>{listed(away)}</bdi> {away.length > 1 ? 'are' : 'is'} away.{' '}
          </>
        )}
        {free.length > 0 && `Nobody has taken ${listed(free.map(({ label }) => label))} yet.`}
      </p>
      {question && (
        <section aria-label="The open question">
          <h3>{question.prompt}</h3>
          <ul>
            {question.options.slice(0, MOST_OPTIONS).map(({ id, label, detail }) => (
              <li key={id}>
                {label} {detail && <small>{detail}</small>}
              </li>
            ))}
          </ul>
          {question.options.length > MOST_OPTIONS && <small>and {question.options.length - MOST_OPTIONS} more</small>}
        </section>
      )}
    </div>
  );
}
