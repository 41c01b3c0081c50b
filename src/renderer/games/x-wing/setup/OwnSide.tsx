import type { Side } from '@shared/play';
import { MIN_CUSTOM_SEATS, RANDOM, type SeatSummary } from '@shared/x-wing/setup';
import { POINTS_LIMIT, type SavedSquad } from '@shared/x-wing/squad';
import { Select } from '../../../ui/controls';
import { SIDE_NAMES } from '../../../ui/wording';
import { SeatCard } from './SeatCard';
import { SideColumn } from './SideColumn';
import type { Seating } from './holders';
import { savedInWords, type OwnSquads } from './own-squads';

interface Props {
  side: Side;
  aim: string;
  own: OwnSquads;
  seats: SeatSummary[];
  seating: Seating;
  onBuild: (openId?: number) => void;
}

const optionText = (saved?: SavedSquad) => (saved ? savedInWords(saved, saved.scenarioPoints) : 'A random squad');

export function OwnSide({ side, aim, own, seats, seating, onBuild }: Props) {
  const picks = own.picks[side];
  const saved = own.saved.filter(({ squad }) => squad.side === side);
  const choices = [RANDOM, ...saved.map(({ id }) => id)] as const;

  function card(seat: SeatSummary, place: number) {
    const pick = picks[place];
    const savedId = typeof pick === 'number' ? pick : undefined;
    const seatName = `${SIDE_NAMES[side]} seat ${place + 1}`;
    const picker = (
      <Select
        label={`Squad for ${seatName}`}
        values={choices}
        picked={savedId ?? RANDOM}
        onPick={(choice) => own.pick(side, place, choice)}
      >
        {(choice) => optionText(saved.find(({ id }) => id === choice))}
      </Select>
    );
    const action = savedId === undefined ? 'Draw another' : 'Edit';
    const facts = (
      <>
        <p className="arrival">{seat.arrival}</p>
        <span className="muted">
          {seat.own?.points} of {POINTS_LIMIT[side]} points
        </span>
        <button
          type="button"
          className="link"
          aria-label={`${action} squad for ${seatName}`}
          onClick={() => (savedId === undefined ? own.pick(side, place, RANDOM) : onBuild(savedId))}
        >
          {action}
        </button>
      </>
    );
    return (
      <SeatCard
        key={place}
        seat={seat}
        place={place}
        seating={seating}
        squad={picker}
        facts={facts}
        problems={seat.own?.problems}
      />
    );
  }

  return (
    <SideColumn
      side={side}
      aim={aim}
      sizing={{ size: picks.length, fewest: MIN_CUSTOM_SEATS, onResize: (size) => own.resize(side, size) }}
      action={
        <button type="button" className="build" onClick={() => onBuild()}>
          Build or import a squad
        </button>
      }
    >
      {seats.slice(0, picks.length).map(card)}
    </SideColumn>
  );
}
