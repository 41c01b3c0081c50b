import type { GameEvent, Side } from '@shared/play';
import type { TrenchEvent } from '@shared/trench-run/events';
import { PORT } from '@shared/trench-run/table';
import { useEffect, useLayoutEffect } from 'react';
import { GameScreen } from '../../shell/GameScreen';
import { verdict } from '../../shell/Victory';
import { useApp } from '../../shell/store';
import { keepMeasuring } from './attention';
import { resetDraft } from './drafts';
import { ChoicePanel } from './panels/ChoicePanel';
import { DeployPanel } from './panels/DeployPanel';
import { DieFace } from './panels/Dice';
import { PlanPanel } from './panels/PlanPanel';
import { Roster } from './panels/Roster';
import { StatusPanel } from './panels/StatusPanel';
import { Surface } from './panels/Surface';
import { TopBar } from './panels/TopBar';
import { NOT_POINTING, decisionOf, findShip, shownUpdate, useTable, type TrenchUpdate } from './state';

function diceOf(shown: GameEvent) {
  const event = shown as TrenchEvent;
  if (event.type !== 'diceRolled' && event.type !== 'diceChanged') return null;
  return (
    <span className="dice small" aria-hidden>
      {event.attack.dice[event.pool].map((die, index) => (
        <DieFace key={index} pool={event.pool} face={die.face} />
      ))}
    </span>
  );
}

function figuresOf({ view }: TrenchUpdate) {
  const log = useApp.getState().log as TrenchEvent[];
  const lost = (side: Side) =>
    log.filter((event) => event.type === 'destroyed' && findShip(view, event.ship)?.side === side).length;
  return [
    { label: 'Rounds', value: view.round },
    {
      label: 'Shots at the port',
      value: log.filter((event) => event.type === 'attackDeclared' && event.attack.target === PORT).length,
    },
    { label: 'Rebels lost', value: lost('rebels') },
    { label: 'Imperials lost', value: lost('imperials') },
  ];
}

function Decision({ update }: { update: TrenchUpdate }) {
  const decision = decisionOf(update);
  // Planning keeps its picked ships from one dial to the next.
  const identity =
    decision && (decision.kind === 'plan' ? `plan:${update.view.side}` : `${decision.seat}:${decision.id}`);
  useLayoutEffect(() => {
    const shown = shownUpdate();
    resetDraft(shown ? decisionOf(shown) : undefined);
    if (identity) useTable.setState({ inspected: null });
  }, [identity]);

  if (!decision) return <StatusPanel update={update} />;
  if (decision.kind === 'plan') return <PlanPanel key={identity} update={update} />;
  const Panel = decision.kind === 'deploy' ? DeployPanel : ChoicePanel;
  return <Panel key={identity} update={update} decision={decision} />;
}

export function TableScreen() {
  const update = useApp((state) => state.update) as TrenchUpdate | null;
  useEffect(() => {
    useTable.setState(NOT_POINTING);
    return keepMeasuring();
  }, []);
  if (!update) return null;

  return (
    <GameScreen
      update={update}
      bar={<TopBar update={update} />}
      decision={<Decision update={update} />}
      illustrate={diceOf}
      ending={(result) => ({ headline: verdict(result), figures: figuresOf(update) })}
    >
      <div className="table-column">
        <Surface update={update} />
        <Roster update={update} />
      </div>
    </GameScreen>
  );
}
