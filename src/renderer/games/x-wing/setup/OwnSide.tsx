import type { Side } from '@shared/play';
import { MIN_CUSTOM_SEATS, RANDOM, type SeatSummary } from '@shared/x-wing/setup';
import { POINTS_LIMIT, type SavedSquad } from '@shared/x-wing/squad';
import { count } from '@shared/words';
import { Select } from '../../../ui/controls';
import { SIDE_NAMES } from '../../../ui/wording';
import { SeatCard } from './SeatCard';
import { SideColumn } from './SideColumn';
import type { Seating } from './holders';
import type { OwnSquads } from './own-squads';

interface Props {
  side: Side;
  own: OwnSquads;
  seats: SeatSummary[];
  seating: Seating;
  onBuild: (openId?: number) => void;
}

function optionText(saved: SavedSquad | undefined): string {
  if (!saved) return 'A random squad';
  const { squad, scenarioPoints, problems } = saved;
  const name = squad.name.trim() || 'Unnamed squad';
  return `${name} (${count(scenarioPoints, 'point')}${problems.length > 0 ? ', not legal' : ''})`;
}

export function OwnSide({ side, own, seats, seating, onBuild }: Props) {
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
    const aside = (
      <>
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
    return <SeatCard key={place} seat={seat} place={place} seating={seating} squad={picker} aside={aside} />;
  }

  return (
    <SideColumn
      side={side}
      size={picks.length}
      fewest={MIN_CUSTOM_SEATS}
      onResize={(size) => own.resize(side, size)}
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
