// What the game is about: its title and briefing, and what each side must do.
import { SIDES, sideName, type Side } from '@shared/play';
import { useState } from 'react';
import { useApp } from '../../../client/store';
import { Picture } from '../../../ui/Picture';
import { keepFocus } from '../../../ui/input';
import { hasInitiative } from '../laying-out';
import { objectiveArt } from '../objective-marks';
import { shownLog, type TrenchUpdate } from '../state';
import { Grades } from './Grades';
import './Mission.css';

type Props = { update: TrenchUpdate };

const STANDINGS = { open: '', holding: '', met: 'Done', failed: 'Failed' };

/** The Trench Run's top bar says all that there is to say of its mission. */
export const hasMission = ({ view }: TrenchUpdate): boolean => view.mission.game !== 'trench-run';

export function InitiativeMark({ update: { view }, side }: Props & { side: Side }) {
  const isSettled = useApp(() => hasInitiative(view, shownLog()));
  if (!isSettled || view.initiative !== side) return null;
  return (
    <span className="initiative" title="At equal skill, this side moves first and fires first">
      Initiative
    </span>
  );
}

export function Objectives({ update: { view, aids }, side }: Props & { side: Side }) {
  const own = view.mission.objectives.flatMap(({ type }, place) => {
    const aid = aids.objectives[place];
    return aid?.side === side ? { ...aid, type, place } : [];
  });
  return (
    <ul className="objectives">
      {own.length === 0 && <li>{aids.aims[side]}</li>}
      {own.map(({ type, place, text, note, standing }) => (
        <li key={place} className={standing}>
          <Picture art={objectiveArt(type)} width={22} />
          <span>
            <bdi>{text}</bdi> <small>{STANDINGS[standing] || note}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}

export function MissionTitle({ update: { view } }: Props) {
  const { title, game, challenge, scoring } = view.mission;
  const points = scoring?.limit ? `${scoring.limit} points` : '';
  const kind = challenge ? `Challenge · ${challenge.difficulty}` : game === 'scenario' ? 'Scenario' : points;
  return (
    <hgroup>
      <p className="eyebrow">{kind}</p>
      <h2>
        <bdi>{title}</bdi>
      </h2>
    </hgroup>
  );
}

/** The briefing is open in the first round, and after that when it is asked for. A phone's page has room for it always. */
export function Mission({ update, isWhole = false }: Props & { isWhole?: boolean }) {
  const { view, aids } = update;
  const { briefing } = view.mission;
  const [isAskedFor, setIsAskedFor] = useState<boolean | null>(null);
  const isOpen = isWhole || (isAskedFor ?? view.round <= 1);
  return (
    <section className="mission" aria-label="The mission">
      <header>
        <MissionTitle update={update} />
        {briefing && !isWhole && (
          <button
            className="link"
            aria-expanded={isOpen}
            onMouseDown={keepFocus}
            onClick={() => setIsAskedFor(!isOpen)}
          >
            {isOpen ? 'Hide briefing' : 'Briefing'}
          </button>
        )}
      </header>
      {briefing && isOpen && (
        <p className="briefing" dir="auto">
          {briefing}
        </p>
      )}
      {SIDES.map((side) => (
        <div key={side} className={`mission-side ${side}`} role="group" aria-label={sideName(side, view.seats)}>
          <div>
            <p className="eyebrow">
              {sideName(side, view.seats)}
              <InitiativeMark update={update} side={side} />
            </p>
            <Objectives update={update} side={side} />
          </div>
          {aids.score && (
            <p className="score">
              <b>{aids.score[side]}</b> <small>scored</small>
            </p>
          )}
        </div>
      ))}
      <Grades grades={aids.grades} />
    </section>
  );
}
