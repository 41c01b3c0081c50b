import { levelOf, sideName } from '@shared/play';
import type { XWingDecision } from '@shared/x-wing/decision';
import type { XWingTypes } from '@shared/x-wing/types';
import { listed } from '@shared/words';
import { useEffect, useState } from 'react';
import { isShared } from '../../../client/turn';
import { holderName, namesOn } from '../../../ui/holders';
import { TableArea } from '../../../ui/TableArea';
import { TvOptions } from '../../../ui/TvOptions';
import { Camera } from '../../../table/camera';
import type { Status, TvUi } from '../../../ui/tv-ui';
import { trenchLog } from '../log';
import { oncePerRoll } from '../panels/BarrelRoll';
import { DiceTray } from '../panels/DiceTray';
import { detailFor, figureFor, pictureFor, useShotOdds, wordsFor } from '../panels/option-facts';
import { MissionTitle, hasMission } from '../panels/Mission';
import { Roster } from '../panels/Roster';
import { RoundTrack } from '../panels/RoundTrack';
import { trenchScene } from '../scene/scene';
import { findShip, type TrenchUpdate } from '../state';
import { keepMeasuring } from '../subject';
import { planners } from '../teammates';
import { PHASE_HEADLINES, isLayingOut, phaseHeadline, roundInWords, verdictOn } from '../wording';
import { Standing } from './Standing';
import './tv.css';

function Table({ update }: { update: TrenchUpdate }) {
  const [camera] = useState(() => new Camera(update.view.map));
  const { mission, round } = update.view;
  useEffect(() => keepMeasuring(), []);
  return (
    <>
      <Roster update={update} />
      {mission.game === 'scenario' && round <= 1 && (
        <section className="panel tv-mission" aria-label="The mission">
          <MissionTitle update={update} />
          <p className="briefing" dir="auto">
            {mission.briefing}
          </p>
        </section>
      )}
      <TableArea camera={camera} sceneFor={trenchScene} cursor="grab" />
    </>
  );
}

const BarExtras = ({ update }: { update: TrenchUpdate }) => (
  <>
    <RoundTrack update={update} />
    {hasMission(update) && <bdi className="clipped tv-title">{update.view.mission.title}</bdi>}
  </>
);

function Question({ update, question }: { update: TrenchUpdate; question: XWingDecision }) {
  const odds = useShotOdds(update, question);
  const all = oncePerRoll(question.options).map((option) => ({
    option,
    figure: figureFor(update, question, option, odds),
    picture: pictureFor(update, question, option),
    detail: detailFor(option),
  }));
  // The dice roll on the table, so the tray is only for a screen reader.
  return (
    <>
      <div className="visually-hidden">
        {update.view.attack && <DiceTray update={update} attack={update.view.attack} />}
      </div>
      <TvOptions all={all} />
    </>
  );
}

function status(update: TrenchUpdate): Status {
  const { view, holders, automatic, waitingFor } = update;
  const seat = view.seats.find(({ id }) => waitingFor.length > 0 && id === (automatic ?? waitingFor[0]));
  const busy = isShared() ? planners(update).filter(({ isDone }) => !isDone) : [];
  if (busy.length > 0) {
    const sides = [...new Set(busy.map(({ side }) => side))];
    const side = sides.length === 1 ? sides[0] : undefined;
    const headline = `${side ? sideName(side, view.seats) : 'Both sides'} are planning`;
    return { headline, who: listed(busy.map(({ name }) => name)), side };
  }
  if (view.phase === 'planning' || view.phase === 'deployment') {
    if (!seat) return { headline: phaseHeadline(view) };
    return {
      headline: `${sideName(seat.side, view.seats)} are ${view.phase === 'planning' ? 'planning' : isLayingOut(view) ? 'setting up' : 'deploying'}`,
      who: namesOn(seat.side, update) || 'The computer',
      side: seat.side,
    };
  }
  if (view.phase === 'end' || view.phase === 'over') return { headline: PHASE_HEADLINES.end };

  const ship = findShip(view, view.active);
  const doing = view.phase === 'activation' ? 'moving' : 'firing';
  const isPerson = seat && !levelOf(holders[seat.id]);
  const headline = ship ? `${ship.name} is ${doing}` : PHASE_HEADLINES[view.phase];
  return {
    headline: update.question?.kind === 'dice' ? update.question.prompt : headline,
    who: isPerson ? holderName(holders[seat.id]) : ship && holderName(holders[ship.seat]),
    side: isPerson ? seat.side : ship?.side,
  };
}

export const trenchRunTv: TvUi<XWingTypes> = {
  Table,
  Panel: Standing,
  BarExtras,
  Question,
  promptOf: (question) => wordsFor(question).prompt,
  log: trenchLog,
  round: roundInWords,
  status,
  verdict: verdictOn,
};
