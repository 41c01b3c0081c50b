import { SIDES } from '@shared/play';
import { capitalised, count } from '@shared/words';
import type { ScenarioListing } from '@shared/x-wing/scenario';
import { firstClickOnly } from '../../../ui/input';
import { OWN_LIST, edit, exportScenario, setUp, startChallenge } from './actions';
import { aimOf, lengthOf, shipsIn } from './facts';
import { BestBadge, KeptGrades, Opening, ProblemList } from './parts';

export function OwnCard({ listing, onDelete }: { listing: ScenarioListing; onDelete: () => void }) {
  const { id, scenario, problems, best } = listing;
  const { title, briefing, challenge } = scenario;
  const isPlayable = problems.length === 0;
  const fleets = SIDES.map((side) => shipsIn(listing).filter((ship) => ship.side === side).length);
  const quiet = (label: string, act: () => unknown, disabled = false) => (
    <button className="quiet" disabled={disabled} onClick={firstClickOnly(() => void act())}>
      {label}
    </button>
  );
  return (
    <article className="panel scenario-card own" aria-label={title}>
      <header>
        <Opening listing={listing} closest={4} />
        <p className="badges">
          <span>
            {count(fleets[0] ?? 0, 'ship')} against {fleets[1]} · {lengthOf(listing)}
          </span>
          <BestBadge best={best} />
        </p>
        <h2 className="clipped" title={title}>
          <bdi>{title}</bdi>
        </h2>
        <button
          disabled={!isPlayable}
          onClick={firstClickOnly(() => (challenge ? void startChallenge(listing, challenge) : setUp(id, OWN_LIST)))}
        >
          Play
        </button>
      </header>
      {briefing && (
        <p className="story" dir="auto">
          {briefing}
        </p>
      )}
      {isPlayable &&
        (challenge ? [challenge.side] : SIDES).map((side) => (
          <p key={side} className={`aim ${side}`}>
            <span className="muted">{capitalised(side)}:</span> {aimOf(listing, side)}
          </p>
        ))}
      {isPlayable && challenge && <KeptGrades challenge={challenge} best={best} />}
      <ProblemList listing={listing} most={2} />
      <div className="card-foot tools">
        {quiet('Edit', () => edit(listing))}
        {quiet('Copy', () => edit(listing, { asCopy: true }))}
        {challenge && quiet('Choose seats', () => setUp(id, OWN_LIST), !isPlayable)}
        {quiet('Export', () => exportScenario(scenario), !isPlayable)}
        {quiet('Delete', onDelete)}
      </div>
    </article>
  );
}
