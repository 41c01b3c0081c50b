// The Trench Run's parts of the screen that a game is played on.
import { torpedoesLeft } from '@shared/trench-run/condition';
import type { TrenchEvent } from '@shared/trench-run/events';
import type { TrenchTypes } from '@shared/trench-run/types';
import { PHASES } from '@shared/trench-run/view';
import { capitalised } from '@shared/words';
import { useEffect, useLayoutEffect } from 'react';
import type { TableUi } from '../../ui/game-ui';
import { verdict } from '../../ui/wording';
import { tableInWords } from './table-in-words';
import { keepMeasuring } from './subject';
import { resetDraft } from './drafts';
import { ChoicePanel } from './panels/ChoicePanel';
import { DeployPanel } from './panels/DeployPanel';
import { DieFace } from './panels/Dice';
import { PlanPanel } from './panels/PlanPanel';
import { Roster } from './panels/Roster';
import { StatusPanel } from './panels/StatusPanel';
import { Surface } from './panels/Surface';
import { decisionOf, shownUpdate, useUi, type TrenchUpdate } from './state';
import { roundInWords } from './wording';
import './table-ui.css';

function diceOf(event: TrenchEvent) {
  if (event.type !== 'diceRolled' && event.type !== 'diceChanged') return null;
  return (
    <span className="dice small" aria-hidden>
      {event.attack.dice[event.pool].map((die, index) => (
        <DieFace key={index} pool={event.pool} face={die.face} />
      ))}
    </span>
  );
}

function Decision({ update }: { update: TrenchUpdate }) {
  const decision = decisionOf(update);
  // Planning keeps its picked ships from one dial to the next.
  const identity =
    decision && (decision.kind === 'plan' ? `plan:${update.view.side}` : `${decision.seat}:${decision.id}`);
  useLayoutEffect(() => {
    const shown = shownUpdate();
    resetDraft(shown ? decisionOf(shown) : undefined);
    if (identity) useUi.setState({ inspected: null });
  }, [identity]);

  if (!decision) return <StatusPanel update={update} />;
  if (decision.kind === 'plan') return <PlanPanel key={identity} update={update} />;
  const Panel = decision.kind === 'deploy' ? DeployPanel : ChoicePanel;
  return <Panel key={identity} update={update} decision={decision} />;
}

function Table({ update }: { update: TrenchUpdate }) {
  useEffect(() => keepMeasuring(), []);
  return (
    <div className="table-column">
      <Roster update={update} />
      <Surface update={update} />
    </div>
  );
}

export const trenchRunTable: TableUi<TrenchTypes> = {
  Table,
  Decision,
  BarExtras: ({ update }) => (
    <span>Torpedoes left {update.view.ships.reduce((total, ship) => total + torpedoesLeft(ship), 0)}</span>
  ),
  round: roundInWords,
  phases: ({ view }) =>
    PHASES.map((phase) => ({
      label: phase === 'deployment' && view.round > 1 ? 'Arrivals' : capitalised(phase),
      isCurrent: phase === view.phase,
    })),
  verdict: (_update, result) => verdict(result),
  illustrate: diceOf,
  pieces: tableInWords,
};
