import { SIDES, type Holder, type Side } from '@shared/play';
import {
  MAX_SEATS,
  MIN_SEATS,
  REBEL_SQUADS,
  defaultSetup,
  type RebelSquad,
  type SeatSummary,
  type Setup,
} from '@shared/trench-run/setup';
import { capitalised } from '@shared/words';
import { useEffect, useState } from 'react';
import { HolderPicker } from '../../shell/HolderPicker';
import { SetupFrame } from '../../shell/SetupFrame';
import { request } from '../../shell/bridge';
import { CADET } from '../../shell/holders';
import { GAME_ID } from './state';

const USUAL_NAMES: Record<Side, string> = { rebels: 'Rebel player', imperials: 'Imperial player' };
const SEAT_COUNTS = Array.from({ length: MAX_SEATS - MIN_SEATS + 1 }, (_, index) => MIN_SEATS + index);
const BLURBS: Record<Side, string> = {
  rebels: 'Land a crit on the exhaust port with a proton torpedo within 10 rounds.',
  imperials: 'Hold out for 10 rounds, or destroy every ship that has a torpedo.',
};

/** The group is split between the sides, and each side's people share its seats. */
function openingHolders(people: string[]): Record<Side, Holder[]> {
  const half = Math.ceil(people.length / 2);
  const seated = (names: string[]) =>
    Array.from({ length: MAX_SEATS }, (_, place): Holder => {
      const name = names[place % names.length];
      return name === undefined ? CADET : { type: 'person', name };
    });
  return {
    rebels: seated(half > 0 ? people.slice(0, half) : [USUAL_NAMES.rebels]),
    imperials: seated(people.slice(half)),
  };
}

function shipLine({ pilot, chassis, upgrades }: SeatSummary['ships'][number]) {
  const counted = [...new Set(upgrades)].map((name) => {
    const copies = upgrades.filter((other) => other === name).length;
    return copies > 1 ? `${name} ×${copies}` : name;
  });
  return (
    <>
      <strong>{pilot}</strong> <span className="muted">{[chassis, ...counted].join(' · ')}</span>
    </>
  );
}

export function SetupScreen({ people }: { people: string[] }) {
  const [setup, setSetup] = useState<Setup>(people.length > 6 ? defaultSetup(MAX_SEATS, MAX_SEATS) : defaultSetup());
  const [seats, setSeats] = useState<SeatSummary[]>([]);
  // By place on the side, so that a person keeps their seat when its squad changes.
  const [holders, setHolders] = useState(() => openingHolders(people));

  useEffect(() => {
    void request('seats', { game: GAME_ID, setup }).then(
      (summaries) => summaries && setSeats(summaries as SeatSummary[]),
    );
  }, [setup]);

  const seatsOn = (side: Side) => seats.filter((seat) => seat.side === side);
  const resize = (side: Side, size: number) => {
    const rebels = [...new Set([...setup.rebels, ...REBEL_SQUADS])].slice(0, size);
    setSetup(side === 'rebels' ? { ...setup, rebels } : { ...setup, imperialSeats: size });
  };
  /** A squad that another seat has is swapped with it. */
  const pickSquad = (place: number, squad: RebelSquad) => {
    const given = setup.rebels[place] ?? squad;
    setSetup({
      ...setup,
      rebels: setup.rebels.map((other, index) => (index === place ? squad : other === squad ? given : other)),
    });
  };

  // RU-2: with three people, nobody should have only Han to wait for.
  const [firstHolder] = holders.rebels;
  const names = holders.rebels.slice(0, 3).flatMap((holder) => (holder.type === 'person' ? [holder.name] : []));
  const hanSitsAlone = setup.rebels.length === 3 && setup.rebels.includes('han') && new Set(names).size === 3;
  const shareHan = () => {
    setSetup({ ...setup, rebels: ['luke', 'wedge', 'garven', 'han'] });
    if (firstHolder) setHolders({ ...holders, rebels: holders.rebels.with(3, firstHolder) });
  };

  const held = SIDES.flatMap((side) =>
    seatsOn(side).map((seat, place) => [seat.id, holders[side][place] ?? CADET] as const),
  );

  return (
    <SetupFrame
      game={GAME_ID}
      title="Death Star Trench Run"
      lead="Each seat flies one squad. One person may hold several seats on a side."
      setup={setup}
      holders={Object.fromEntries(held)}
      canStart={seats.length > 0}
      footer={
        <label className="check">
          <input
            type="checkbox"
            checked={setup.hardTurrets}
            onChange={(event) => setSetup({ ...setup, hardTurrets: event.target.checked })}
          />
          Harder turrets: their focus results count as hits
        </label>
      }
    >
      <div className="sides scroll">
        {SIDES.map((side) => (
          <section key={side} className={side} aria-label={capitalised(side)}>
            <div className="side-head">
              <h2>{capitalised(side)}</h2>
              <select
                aria-label={`${capitalised(side)}' seats`}
                value={seatsOn(side).length}
                onChange={(event) => resize(side, Number(event.target.value))}
              >
                {SEAT_COUNTS.map((size) => (
                  <option key={size} value={size}>
                    {size} seats
                  </option>
                ))}
              </select>
            </div>
            <p className="muted">{BLURBS[side]}</p>
            {side === 'rebels' && hanSitsAlone && (
              <p className="warning">
                Whoever has only Han may wait until round 5. With three people, take Luke, Wedge and Garven, and Han as
                a second seat.{' '}
                <button type="button" className="link" onClick={shareHan}>
                  Do that
                </button>
              </p>
            )}
            {seatsOn(side).map((seat, place) => (
              <div key={place} className="panel seat">
                <div className="row">
                  {side === 'rebels' ? (
                    <select
                      aria-label={`Squad for Rebel seat ${place + 1}`}
                      value={seat.id}
                      onChange={(event) => pickSquad(place, event.target.value as RebelSquad)}
                    >
                      {REBEL_SQUADS.map((squad) => (
                        <option key={squad} value={squad}>
                          {capitalised(squad)}
                        </option>
                      ))}
                    </select>
                  ) : (
                    <h3>{seat.label}</h3>
                  )}
                  <HolderPicker
                    seatName={seat.label}
                    holder={holders[side][place] ?? CADET}
                    usualName={USUAL_NAMES[side]}
                    onChange={(holder) => setHolders({ ...holders, [side]: holders[side].with(place, holder) })}
                  />
                </div>
                <p className="arrival">{seat.arrival}</p>
                <ul>
                  {seat.ships.map((ship, index) => (
                    <li key={index}>{shipLine(ship)}</li>
                  ))}
                </ul>
              </div>
            ))}
          </section>
        ))}
      </div>
    </SetupFrame>
  );
}
