// Which ship the table is about just now, and what should be measured for it.
import type { Question } from '@shared/x-wing/aids';
import type { ShipId } from '@shared/x-wing/table';
import { useApp } from '../../client/store';
import { shipsBeingPlanned } from './planning';
import { ask, askedIn, findShip, previewedOption, shownUpdate, useUi, type TrenchUpdate, type UiState } from './state';

type Measuring = Extract<Question, { type: 'ruler' | 'shot' }>;

/** The ship whose arc is shown, and that lines are measured from. */
export const subjectOf = (update: TrenchUpdate, ui: UiState): ShipId | null => ui.inspected ?? actorOf(update, ui);

/** The ship that is being decided for. */
export function actorOf(update: TrenchUpdate, ui: UiState): ShipId | null {
  const decision = askedIn(update);
  if (decision?.kind === 'plan') return shipsBeingPlanned(update, ui.planning)[0] ?? null;
  if (decision?.kind === 'order') return previewedOption(ui)?.ship ?? null;
  if (decision?.kind === 'dice') return update.view.attack?.attacker ?? null;
  return decision?.ship ?? null;
}

export function questionFor(update: TrenchUpdate, ui: UiState): Measuring | null {
  const { ruler, hovered, naming } = ui;
  if (naming) return null;
  if (ruler)
    return ruler.from !== null && ruler.to !== null && ruler.from !== ruler.to
      ? { type: 'ruler', from: ruler.from, to: ruler.to }
      : null;

  const { view } = update;
  const subject = findShip(view, subjectOf(update, ui));
  if (!subject) return null;
  // A spectator points at nothing, so the nearest shot on offer is measured.
  const [nearest] = (update.question?.options ?? [])
    .filter(({ shot }) => shot)
    .sort((a, b) => (a.shot?.range ?? 0) - (b.shot?.range ?? 0));
  const option = ui.inspected ? null : (previewedOption(ui) ?? nearest);
  const attack = askedIn(update)?.kind === 'dice' ? view.attack : null;
  const to = (hovered !== subject.id && hovered) || option?.target || attack?.target;
  if (!to || to === subject.id) return null;

  const isAboutOption = to === option?.target;
  if (isAboutOption && option.verb !== 'attack') return { type: 'ruler', from: subject.id, to };
  const weapon = isAboutOption ? option.weapon : undefined;
  return { type: 'shot', from: subject.id, to, ...(weapon && { weapon }) };
}

/** Keeps `measured` in step with what is pointed at. Gives the function that stops it. */
export function keepMeasuring(): () => void {
  let asked = '';
  const refresh = () => {
    const update = shownUpdate();
    const question = update && questionFor(update, useUi.getState());
    const key = question ? JSON.stringify([update.step, question]) : '';
    if (key === asked) return;
    asked = key;
    if (!question) return useUi.setState({ measured: null });
    void ask(question).then((answer) => {
      const isShown = answer && (answer.span || question.type === 'shot');
      if (key === asked)
        useUi.setState({ measured: isShown ? { ...answer, from: question.from, to: question.to } : null });
    });
  };
  const stops = [useUi.subscribe(refresh), useApp.subscribe(refresh)];
  refresh();
  return () => stops.forEach((stop) => stop());
}
