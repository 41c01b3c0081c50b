import { SIDES, type Side } from '@shared/play';
import { DEFAULT_MAPS, defaultMapFor } from '@shared/x-wing/maps';
import {
  MAX_SEATS,
  USUAL_ROUNDS,
  defaultSetup,
  usualHanRound,
  type Presets,
  type SeatSummary,
} from '@shared/x-wing/setup';
import type { TrenchMap } from '@shared/x-wing/table';
import { listed } from '@shared/words';
import { useRef, useState } from 'react';
import { Tabs } from '../../ui/controls';
import type { SetupProps } from '../../ui/game-ui';
import { guestSeats, usePlaces } from '../../ui/lobby';
import { useRemembered } from '../../ui/remembered';
import { useApp } from '../../client/store';
import { LeanLine } from './lean/LeanLine';
import { leanOf, playersOf, unmeasured } from './lean/lean';
import { MapPicker } from './maps/MapPicker';
import { HouseRulesDialog, RuleChanges } from './setup/HouseRules';
import { OwnSide } from './setup/OwnSide';
import { PresetSide } from './setup/PresetSide';
import { TrialDialog } from './setup/TrialDialog';
import { useSeating } from './setup/holders';
import { AS_WRITTEN, changesIn, houseRulesSchema, ruleRows } from './setup/house-rules';
import { useOwnSquads } from './setup/own-squads';
import './setup/setup.css';
import { useBuilder } from './setup/use-builder';
import { useSeats } from './setup/use-seats';

const GAME = 'trench-run';

const aimOf = (side: Side, rounds: number) =>
  side === 'rebels'
    ? `Land a crit on the exhaust port with a proton torpedo within ${rounds} rounds.`
    : `Hold out for ${rounds} rounds, or destroy every ship that has a torpedo.`;

function obstacleIn(seats: SeatSummary[]): string | null {
  const faulty = seats.filter(({ own }) => own?.problems.length).map(({ label }) => label);
  return faulty.length > 0 ? `The game cannot start yet. The reasons are under ${listed(faulty)}.` : null;
}

export function SetupScreen({ people, Frame }: SetupProps) {
  const [presets, setPresets] = useState<Presets>(
    people.length > 6 ? defaultSetup(MAX_SEATS, MAX_SEATS) : defaultSetup(),
  );
  const [isOwn, setIsOwn] = useState(false);
  const [map, setMap] = useState<TrenchMap>();
  const [kept, setRules] = useRemembered('trench-run-rules', houseRulesSchema, AS_WRITTEN);
  const [isRuling, setRuling] = useState(false);
  const [isTrying, setTrying] = useState(false);
  const guests = guestSeats(usePlaces());
  const isInCampaign = useApp(({ screen }) => screen.name === 'setup' && screen.campaign !== null);
  const builder = useBuilder();
  const { saved = [] } = builder;
  const seating = useSeating(people);
  const own = useOwnSquads(people.length, saved);

  const rules = kept ?? AS_WRITTEN;
  const { rounds = USUAL_ROUNDS } = rules;
  const hasHan = !isOwn && presets.rebels.includes('han');
  const rows = ruleRows(rules, hasHan);
  // MAP-9.
  const defaultMap = isOwn ? DEFAULT_MAPS[3] : defaultMapFor(presets);
  const { seats, refusal, isCurrent, json } = useSeats(
    GAME,
    { ...(isOwn ? own.setup : presets), ...rules, ...(!hasHan && { hanRound: undefined }), map: map ?? defaultMap },
    (summaries) => isOwn && own.keepDrawn(summaries),
  );

  const hasSwitched = useRef(false);
  const switchTo = (wantsOwn: boolean) => {
    setIsOwn(wantsOwn);
    if (!wantsOwn || hasSwitched.current) return;
    hasSwitched.current = true;
    own.offer(saved.filter(({ problems }) => problems.length === 0));
  };

  const shown = seats.filter((seat) => Boolean(seat.own) === isOwn);
  const obstacle = refusal ?? obstacleIn(seats);
  const ruleHelps = changesIn(rows).flatMap(({ helps }) => helps ?? []);
  const lean =
    isOwn || map
      ? unmeasured(isOwn ? 'your own squads' : 'your own map')
      : leanOf(presets, playersOf(presets, seating.at, guests), ruleHelps);

  return builder.over(
    <>
      <Frame
        game={GAME}
        title="Death Star Trench Run"
        lead="Each seat flies one squad. One person may hold several seats on a side."
        setup={json}
        holders={seating.holdersOf(shown)}
        canStart={kept !== null && isCurrent && !obstacle}
      >
        <div className="row setup-choices">
          <Tabs label="Squads" values={[false, true]} picked={isOwn} onPick={switchTo}>
            {(wantsOwn) => (wantsOwn ? 'Own squads' : 'Preset squads')}
          </Tabs>
          <RuleChanges rows={rows} />
          <button type="button" aria-haspopup="dialog" onClick={() => setRuling(true)}>
            House rules: {changesIn(rows).length || 'none'}
          </button>
          <MapPicker map={map} defaultMap={defaultMap} onChange={setMap} />
        </div>
        <div className={isOwn ? 'sides own scroll' : 'sides preset-squads scroll'}>
          {SIDES.map((side) => {
            const common = {
              side,
              seating,
              aim: aimOf(side, rounds),
              seats: shown.filter((seat) => seat.side === side),
            };
            const build = (openId?: number) => builder.open({ faction: side, openId, onBuilt: own.offer });
            const hanRound = rules.hanRound ?? usualHanRound(rounds);
            return isOwn ? (
              <OwnSide key={side} {...common} own={own} onBuild={build} />
            ) : (
              <PresetSide key={side} {...common} hanRound={hanRound} presets={presets} onChange={setPresets} />
            );
          })}
        </div>
        {obstacle ? (
          <p className="warning">{obstacle}</p>
        ) : (
          <LeanLine lean={lean}>
            {(lean.share === null || lean.shiftedTo.length > 0) && (
              <button type="button" aria-haspopup="dialog" onClick={() => setTrying(true)}>
                Have the computer play it
              </button>
            )}
          </LeanLine>
        )}
      </Frame>
      {isTrying && <TrialDialog table={{ game: GAME, setup: json }} onClose={() => setTrying(false)} />}
      {isRuling && (
        <HouseRulesDialog {...{ rows, refusal, isInCampaign }} onChange={setRules} onClose={() => setRuling(false)} />
      )}
    </>,
  );
}
