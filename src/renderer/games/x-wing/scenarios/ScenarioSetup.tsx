import { SIDES, sideName } from '@shared/play';
import type { ScenarioListing } from '@shared/x-wing/scenario';
import { useState } from 'react';
import { z } from 'zod';
import { useReply } from '../../../client/requests';
import type { SetupProps } from '../../../ui/game-ui';
import { useRemembered } from '../../../ui/remembered';
import { SeatCard } from '../setup/SeatCard';
import { SideColumn } from '../setup/SideColumn';
import { useSeating } from '../setup/holders';
import '../setup/setup.css';
import { useSeats } from '../setup/use-seats';
import { GAME, edit, isBuiltIn, setupOf } from './actions';
import { aimOf, lengthOf } from './facts';
import { KeptGrades, Opening, ProblemList } from './parts';
import './scenarios.css';

interface FormProps extends SetupProps {
  listings: ScenarioListing[];
  listing: ScenarioListing;
  onPick: (id: ScenarioListing['id']) => void;
}

function Picker({ listings, listing, onPick }: Pick<FormProps, 'listings' | 'listing' | 'onPick'>) {
  const group = (label: string, members: ScenarioListing[]) =>
    members.length > 0 && (
      <optgroup label={label}>
        {members.map(({ id, scenario: { title, challenge } }) => (
          <option key={id} value={id}>
            {title}
            {challenge && ` (${challenge.difficulty})`}
          </option>
        ))}
      </optgroup>
    );
  return (
    <select
      aria-label="Scenario"
      value={listing.id}
      onChange={({ target }) => onPick(listings.find(({ id }) => String(id) === target.value)?.id ?? listing.id)}
    >
      {group('Challenges', listings.filter(isBuiltIn))}
      {group(
        'Your scenarios',
        listings.filter((each) => !isBuiltIn(each)),
      )}
    </select>
  );
}

function Form({ people, Frame, listings, listing, onPick }: FormProps) {
  const { scenario, problems, best } = listing;
  const { challenge } = scenario;
  const seating = useSeating(people, challenge && { side: challenge.side, level: challenge.opponent, isTeam: true });
  const { seats, refusal, isCurrent, json } = useSeats(GAME, setupOf(listing));
  const isPlayable = problems.length === 0;
  return (
    <Frame
      game={GAME}
      title="Scenario"
      lead="A challenge, or one of your own. Each seat flies one squad."
      setup={json}
      holders={seating.holdersOf(seats)}
      canStart={isCurrent && isPlayable && !refusal}
    >
      <div className="scenario-setup">
        <section className="panel scenario-brief scroll" aria-label="Briefing">
          <Picker {...{ listings, listing }} onPick={(id) => (seating.reset(), onPick(id))} />
          <Opening listing={listing} />
          <p dir="auto">{scenario.briefing}</p>
          <p className="spread muted">
            {[lengthOf(listing), ...(challenge ? [`about ${challenge.minutes} minutes`] : [])].join(' · ')}
            <button type="button" className="link" onClick={() => edit(listing)}>
              {isBuiltIn(listing) ? 'Edit a copy' : 'Edit'}
            </button>
          </p>
          {challenge && <KeptGrades challenge={challenge} best={best} />}
        </section>
        <div className="sides scroll">
          <ProblemList listing={listing} />
          {isPlayable && refusal && <p className="warning">{refusal}</p>}
          {isPlayable &&
            SIDES.map((side) => (
              <SideColumn key={side} side={side} name={sideName(side, seats)} aim={aimOf(listing, side)}>
                {seats
                  .filter((seat) => seat.side === side)
                  .map((seat, place) => (
                    <SeatCard
                      key={place}
                      {...{ seat, place, seating }}
                      squad={
                        <h3 className="clipped" title={seat.label}>
                          <bdi>{seat.label}</bdi>
                        </h3>
                      }
                      facts={<p className="arrival">{seat.arrival}</p>}
                    />
                  ))}
              </SideColumn>
            ))}
        </div>
      </div>
    </Frame>
  );
}

const idSchema = z.union([z.string(), z.int()]);

/** It opens on the scenario that was asked for, or else the last that was picked. */
export function ScenarioSetup({ pick, ...props }: SetupProps) {
  const listings = useReply('scenarios', {});
  const [last, setLast] = useRemembered('scenario', idSchema, '');
  const [picked, setPicked] = useState(pick);
  const listing = listings?.find(({ id }) => id === (picked ?? last)) ?? listings?.[0];
  if (!listings || !listing || last === null) return null;
  return <Form {...props} {...{ listings, listing }} onPick={(id) => (setPicked(id), setLast(id))} />;
}
