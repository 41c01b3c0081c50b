import { SIDES, type Side } from '@shared/play';
import { MAX_SEATS, defaultSetup, type SeatSummary } from '@shared/x-wing/setup';
import type { TrenchMap } from '@shared/x-wing/table';
import { listed } from '@shared/words';
import { useEffect, useRef, useState } from 'react';
import { Check, Tabs } from '../../ui/controls';
import type { SetupProps } from '../../ui/game-ui';
import { SquadBuilder } from './builder/SquadBuilder';
import { MapPicker } from './maps/MapPicker';
import { OwnSide } from './setup/OwnSide';
import { PresetSide, type Presets } from './setup/PresetSide';
import { useSeating } from './setup/holders';
import { useOwnSquads, useSavedSquads } from './setup/own-squads';
import './setup/setup.css';
import { useSeats } from './setup/use-seats';
import { GAME_ID } from './state';

interface Building {
  side: Side;
  openId?: number;
  /** The squads that were there before, so that new ones can be given seats. */
  known: number[];
}

function obstacleIn(seats: SeatSummary[]): string | null {
  const faulty = seats.filter(({ own }) => own?.problems.length).map(({ label }) => label);
  return faulty.length > 0 ? `The game cannot start yet. The reasons are under ${listed(faulty)}.` : null;
}

export function SetupScreen({ people, Frame }: SetupProps) {
  const [presets, setPresets] = useState<Presets>(
    people.length > 6 ? defaultSetup(MAX_SEATS, MAX_SEATS) : defaultSetup(),
  );
  const [isOwn, setIsOwn] = useState(false);
  const [hardTurrets, setHardTurrets] = useState(false);
  const [map, setMap] = useState<TrenchMap>();
  const [building, setBuilding] = useState<Building | null>(null);
  const [saved, reloadSaved] = useSavedSquads();
  const seating = useSeating(people);
  const own = useOwnSquads(people.length, saved);
  const { seats, refusal, isCurrent, json } = useSeats(
    { ...(isOwn ? own.setup : presets), hardTurrets, map },
    (summaries) => isOwn && own.keepDrawn(summaries),
  );

  const opener = useRef<Element | null>(null);
  useEffect(() => {
    if (!building && opener.current instanceof HTMLElement) opener.current.focus();
  }, [building]);
  const build = (side: Side, openId?: number) => {
    opener.current = document.activeElement;
    setBuilding({ side, openId, known: saved.map(({ id }) => id) });
  };
  const stopBuilding = async ({ known }: Building, lastOpen?: number) => {
    const isWanted = (id: number) => id === lastOpen || !known.includes(id);
    own.offer((await reloadSaved()).filter(({ id, squad }) => isWanted(id) && squad.ships.length > 0));
    setBuilding(null);
  };
  const hasSwitched = useRef(false);
  const switchTo = (wantsOwn: boolean) => {
    setIsOwn(wantsOwn);
    if (!wantsOwn || hasSwitched.current) return;
    hasSwitched.current = true;
    own.offer(saved.filter(({ problems }) => problems.length === 0));
  };

  const seatsOn = (side: Side) => seats.filter((seat) => seat.side === side && Boolean(seat.own) === isOwn);
  const held = SIDES.flatMap((side) => seatsOn(side).map(({ id }, place) => [id, seating.at(side, place)] as const));
  const obstacle = refusal ?? obstacleIn(seats);

  return (
    <>
      {building && (
        <SquadBuilder
          side={building.side}
          openId={building.openId}
          onClose={(lastOpen) => void stopBuilding(building, lastOpen)}
        />
      )}
      {/* Hidden and not removed, so that the seed and the rest are still there afterwards. */}
      <div className="trench-setup" hidden={building !== null}>
        <Frame
          game={GAME_ID}
          title="Death Star Trench Run"
          lead="Each seat flies one squad. One person may hold several seats on a side."
          setup={json}
          holders={Object.fromEntries(held)}
          canStart={isCurrent && !obstacle}
          footer={
            <Check checked={hardTurrets} onChange={setHardTurrets}>
              Harder turrets: their focus results count as hits
            </Check>
          }
        >
          <div className="spread setup-choices">
            <Tabs label="Squads" values={[false, true]} picked={isOwn} onPick={switchTo}>
              {(wantsOwn) => (wantsOwn ? 'Own squads' : 'Preset squads')}
            </Tabs>
            <MapPicker map={map} onChange={setMap} />
          </div>
          <div className={isOwn ? 'sides own scroll' : 'sides scroll'}>
            {SIDES.map((side) => {
              const common = { side, seating, seats: seatsOn(side) };
              return isOwn ? (
                <OwnSide key={side} {...common} own={own} onBuild={(openId) => build(side, openId)} />
              ) : (
                <PresetSide key={side} {...common} presets={presets} onChange={setPresets} />
              );
            })}
          </div>
          {obstacle && <p className="warning">{obstacle}</p>}
        </Frame>
      </div>
    </>
  );
}
