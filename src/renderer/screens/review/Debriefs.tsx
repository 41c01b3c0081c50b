import { dollars } from '@shared/battle-monopoly/phrases';
import type { Update } from '@shared/protocol/table';
import type { Debrief, PilotDebrief, PlayerDebrief } from '@shared/review';
import { capitalised, count, listed } from '@shared/words';
import { Face, Moment, nameHere, tintOf, useReviewUi, type ReviewProps } from './parts';

const Figures = ({ figures, isBare = false }: Pick<Debrief, 'figures'> & { isBare?: boolean }) => (
  <dl className="tally">
    {figures.map(({ id, label, value, isMoney }) => (
      <div key={id}>
        <dt className={isBare ? 'visually-hidden' : undefined}>{label}</dt>
        <dd>{isMoney ? dollars(value) : value}</dd>
      </div>
    ))}
  </dl>
);

const Highlights = ({ highlights }: Pick<Debrief, 'highlights'>) =>
  highlights.map(({ kind, label, text, step }) => (
    <Moment key={kind} step={step}>
      <span className={kind === 'costliestRent' ? 'kind lost' : 'kind'}>{label}</span> {text}
    </Moment>
  ));

function Pilot({ update, pilot }: { update: Update; pilot: PilotDebrief }) {
  const ui = useReviewUi(update.game);
  return (
    <li aria-label={pilot.name} data-fate={pilot.fate}>
      <span className="face">{ui?.Pilot && <ui.Pilot view={update.view} pilot={pilot} />}</span>
      <span className="who">
        <bdi className="clipped">{pilot.name}</bdi>
        <small>{capitalised(pilot.fate)}</small>
      </span>
      <Figures figures={pilot.figures} isBare />
      <Highlights highlights={pilot.highlights} />
    </li>
  );
}

function Player({ update, player }: { update: Update; player: PlayerDebrief }) {
  const { name, seats, pilots, isPerson } = player;
  const { className, style } = tintOf(update, player);
  const labels = update.view.seats.flatMap(({ id, label }) => (seats.includes(id) ? label : []));
  return (
    <section className={`debrief ${className}`} style={style} aria-label={name}>
      <header className="review-head">
        <Face update={update} seat={seats[0]} />
        <h3 className="who">
          <bdi className="clipped">{nameHere(name)}</bdi>
          <small className="clipped">{isPerson ? listed(labels) : 'The computer'}</small>
        </h3>
      </header>
      <Figures figures={player.figures} />
      <Highlights highlights={player.highlights} />
      {pilots.length > 0 && (
        <details open={isPerson}>
          <summary>{count(pilots.length, 'pilot')}</summary>
          <p className="columns" aria-hidden>
            {pilots[0]?.figures.map(({ id, label }) => (
              <span key={id}>{label}</span>
            ))}
          </p>
          <ul>
            {pilots.map((pilot, place) => (
              <Pilot key={place} update={update} pilot={pilot} />
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}

export const Debriefs = ({ update, review }: ReviewProps) =>
  review.debriefs.map((player, place) => <Player key={place} update={update} player={player} />);
