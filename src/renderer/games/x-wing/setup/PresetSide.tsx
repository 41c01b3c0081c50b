import type { Side } from '@shared/play';
import { MIN_SEATS, REBEL_SQUADS, type Presets, type RebelSquad, type SeatSummary } from '@shared/x-wing/setup';
import { capitalised } from '@shared/words';
import { Select } from '../../../ui/controls';
import { SeatCard } from './SeatCard';
import { SideColumn } from './SideColumn';
import type { Seating } from './holders';

interface Props {
  side: Side;
  aim: string;
  /** The latest that he arrives. */
  hanRound: number;
  presets: Presets;
  seats: SeatSummary[];
  seating: Seating;
  onChange: (presets: Presets) => void;
}

export function PresetSide({ side, aim, hanRound, presets, seats, seating, onChange }: Props) {
  const { rebels, imperialSeats } = presets;
  const setRebels = (squads: RebelSquad[]) => onChange({ imperialSeats, rebels: squads });
  const resize = (size: number) =>
    side === 'rebels'
      ? setRebels([...new Set([...rebels, ...REBEL_SQUADS])].slice(0, size))
      : onChange({ rebels, imperialSeats: size });
  /** If another seat has that squad, the two seats swap. */
  const pickSquad = (place: number, squad: RebelSquad) => {
    const given = rebels[place] ?? squad;
    setRebels(rebels.map((other, index) => (index === place ? squad : other === squad ? given : other)));
  };

  // RU-2: with three people, nobody should have only Han to wait for.
  const holders = rebels.map((_, place) => seating.at('rebels', place));
  const names = holders.flatMap((holder) => (holder.type === 'person' ? [holder.name] : []));
  const hanSitsAlone = hanRound > 1 && rebels.length === 3 && rebels.includes('han') && new Set(names).size === 3;
  const shareHan = () => {
    setRebels(['luke', 'wedge', 'garven', 'han']);
    seating.seat('rebels', 3, seating.at('rebels', 0));
  };

  const squadPicker = (place: number) => (
    <Select
      label={`Squad for Rebel seat ${place + 1}`}
      values={REBEL_SQUADS}
      picked={rebels[place]}
      onPick={(squad) => pickSquad(place, squad)}
    >
      {capitalised}
    </Select>
  );

  return (
    <SideColumn
      side={side}
      aim={aim}
      sizing={{ size: side === 'rebels' ? rebels.length : imperialSeats, fewest: MIN_SEATS, onResize: resize }}
    >
      {side === 'rebels' && hanSitsAlone && (
        <p className="warning">
          Whoever has only Han may wait until round {hanRound}. With three people, take Luke, Wedge and Garven, and Han
          as a second seat.{' '}
          <button type="button" className="link" onClick={shareHan}>
            Do that
          </button>
        </p>
      )}
      {seats.map((seat, place) => (
        <SeatCard
          key={place}
          seat={seat}
          place={place}
          seating={seating}
          squad={side === 'rebels' ? squadPicker(place) : <h3>{seat.label}</h3>}
          facts={<p className="arrival">{seat.arrival}</p>}
        />
      ))}
    </SideColumn>
  );
}
