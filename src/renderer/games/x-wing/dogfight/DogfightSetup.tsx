import { SIDES, sideName, type Side } from '@shared/play';
import { seatIdFor } from '@shared/x-wing/scenario';
import { MAX_SEATS } from '@shared/x-wing/setup';
import type { SavedSquad } from '@shared/x-wing/squad';
import { listed } from '@shared/words';
import { useState } from 'react';
import { useReply } from '../../../client/requests';
import type { SetupProps } from '../../../ui/game-ui';
import { guestSeats, usePlaces } from '../../../ui/lobby';
import { useRemembered } from '../../../ui/remembered';
import { SeatCard } from '../setup/SeatCard';
import { SideColumn } from '../setup/SideColumn';
import { useSeating } from '../setup/holders';
import { bySide, freshSeed, shareOf } from '../setup/own-squads';
import '../setup/setup.css';
import { useBuilder } from '../setup/use-builder';
import { asJson, useSeats } from '../setup/use-seats';
import { SquadPanel } from './SquadPanel';
import { Terms } from './Terms';
import { USUAL_CHOICES, choicesSchema, isRandom, pickOf, squadFor, type Choices, type SquadPick } from './choices';
import './dogfight.css';

const GAME = 'dogfight';
/** Either side may fly either faction. */
const NAMES = { rebels: 'Player 1', imperials: 'Player 2' };
const PLACES = Array.from({ length: MAX_SEATS }, (_, place) => place);

interface FormProps extends SetupProps {
  choices: Choices;
  onChange: (choices: Choices) => void;
}

function Form({ people, Frame, choices, onChange }: FormProps) {
  const { points } = choices;
  const builder = useBuilder(points);
  const readyMade = useReply('readyMade', { points });
  const seating = useSeating(people, { names: NAMES });
  const [sizes, setSizes] = useState(() => bySide((side) => shareOf(people.length, side)));
  const [squadSeed, setSquadSeed] = useState(freshSeed);

  const shelf = { saved: builder.saved ?? [], readyMade: readyMade ?? [] };
  const picks = bySide((side) => pickOf(choices, side, shelf));
  // A side grows to hold the seats that guests have taken.
  const taken = guestSeats(usePlaces());
  const seatCounts = bySide((side) =>
    Math.max(sizes[side], PLACES.findLastIndex((place) => taken.includes(seatIdFor(side, place))) + 1),
  );
  const setup = { ...choices, squadSeed, seats: seatCounts, squads: bySide((side) => squadFor(picks[side], shelf)) };
  const { seats, refusal, isCurrent, json } = useSeats(GAME, setup);

  const seatsOn = (side: Side) => seats.filter((seat) => seat.side === side);
  const squadOf = (side: Side) => seatsOn(side)[0]?.own;
  const holders = seating.holdersOf(seats);
  // Once people hold all of a side's seats, guests are offered one more, while it has a ship to spare.
  const offered = bySide((side) => {
    const isFull = seatsOn(side).every(({ id }) => taken.includes(id) || holders[id]?.type === 'person');
    const most = Math.min(MAX_SEATS, squadOf(side)?.squad.ships.length ?? 0);
    return seatCounts[side] + (isFull && seatCounts[side] < most ? 1 : 0);
  });
  const faulty = SIDES.filter((side) => squadOf(side)?.problems.length).map((side) => sideName(side, seats));
  const obstacle =
    refusal ?? (faulty.length > 0 && `The game cannot start yet. The reasons are under the ${listed(faulty)}’ squad.`);

  function pickSquad(side: Side, pick: SquadPick) {
    if (isRandom(pick) && pick === picks[side]) setSquadSeed(freshSeed());
    onChange({ ...choices, squads: { ...picks, [side]: pick } });
  }
  function column(side: Side) {
    const name = sideName(side, seats);
    const onBuilt = ([newest]: SavedSquad[]) => newest && pickSquad(side, newest.id);
    return (
      <SideColumn
        key={side}
        side={side}
        name={name}
        aim={choices.rounds ? 'Destroy them all, or score more.' : 'Destroy every enemy ship.'}
        sizing={{ size: seatCounts[side], fewest: 1, onResize: (size) => setSizes({ ...sizes, [side]: size }) }}
        action={
          <button type="button" className="build" onClick={() => builder.open({ onBuilt })}>
            Build or import a squad
          </button>
        }
      >
        <SquadPanel
          {...{ side, shelf }}
          sideName={name}
          pick={picks[side]}
          own={squadOf(side)}
          limit={points}
          onPick={(pick) => pickSquad(side, pick)}
          onEdit={(openId) => builder.open({ openId, onBuilt })}
        />
        {seatsOn(side).map((seat, place) => (
          <SeatCard
            key={place}
            {...{ seat, place, seating }}
            name={`${name} seat ${place + 1}`}
            squad={<h3>Seat {place + 1}</h3>}
          />
        ))}
      </SideColumn>
    );
  }

  return builder.over(
    <Frame
      game={GAME}
      title="Dogfight"
      lead="A squad a side, of either faction. Its seats share its ships."
      setup={json}
      offered={asJson({ ...setup, seats: offered })}
      holders={holders}
      canStart={builder.saved !== undefined && readyMade !== null && isCurrent && !obstacle}
    >
      <Terms choices={choices} onChange={(change) => onChange({ ...choices, ...change })} />
      <div className="sides dogfight-sides scroll">{SIDES.map(column)}</div>
      {obstacle && <p className="warning">{obstacle}</p>}
    </Frame>,
  );
}

export function DogfightSetup(props: SetupProps) {
  const [choices, setChoices] = useRemembered('dogfight', choicesSchema, USUAL_CHOICES);
  return choices && <Form {...props} choices={choices} onChange={setChoices} />;
}
