// Readies the screen for each decision as it arrives. An effect would do it only after a first, wasted render.
import type { MonopolyDecision } from '@shared/battle-monopoly/decision';
import { afterAnswer } from '../../client/answer-first';
import { useApp } from '../../client/store';
import { useIsPhone } from '../../client/viewport';
import { inRankOrder } from '../../ui/OptionList';
import { listedOptions } from './options';
import { openScreen, shownUpdate, useUi } from './state';

let last: MonopolyDecision | undefined;

function follow(): void {
  const decision = shownUpdate()?.decisions[0];
  if (decision === last) return;
  const isNew = decision?.id !== last?.id || decision?.seat !== last?.seat;
  last = decision;
  const { screen, drafter, isTiming, option } = useUi.getState();
  if (screen && (!decision || (screen === 'debt' && !decision.debt))) openScreen(null);
  if (!decision) return;
  // The panel says what is owed at once. The dialog is slower to lay out, so it follows.
  // It would take a press that was meant for a draft, or for another of a phone's tabs.
  const isFree = !screen && !drafter && !isTiming && !useIsPhone.getState();
  if (isNew && decision.kind === 'debt' && isFree) afterAnswer(() => last?.debt && openScreen('debt'));
  // An update that leaves the decision open, as the clock's does, must not change what Enter will do.
  const listed = inRankOrder(decision, listedOptions(decision));
  const kept = isNew ? undefined : listed.find(({ id }) => id === option?.id);
  useUi.setState({ option: kept ?? listed[0] ?? null, hoveredOption: null });
}

useApp.subscribe(follow);
// This module is loaded with the table, by which time a decision may be open.
follow();
