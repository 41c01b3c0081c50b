// What the table asks the main process for: the reach of the enemy that is pointed at, and the ghosts of suggested dials.
import type { Answers, Question } from '@shared/x-wing/aids';
import type { ShipView } from '@shared/x-wing/view';
import { useApp } from '../../../../client/store';
import { ask, findShip, shownUpdate, useUi, type TrenchUpdate, type UiState } from '../../state';

/** With no side of its own, a screen has every ship for an enemy. */
export function pointedEnemy(
  { view }: TrenchUpdate,
  { hovered, inspected, ruler, naming }: UiState,
): ShipView | undefined {
  const ships = (ruler ?? naming) ? [] : [hovered, inspected].map((id) => findShip(view, id));
  return ships.find((ship) => ship && ship.side !== view.side);
}

/** Keeps the answer to whichever question is the present one, and has none while the next is awaited. */
function keptAnswer<Asked extends Question>(questionFor: (update: TrenchUpdate, ui: UiState) => Asked | undefined) {
  let asked = '';
  const kept = {
    answer: null as Answers[Asked['type'] & keyof Answers] | null,
    refresh(redraw: () => void) {
      const update = shownUpdate();
      const question = update && questionFor(update, useUi.getState());
      const key = question ? JSON.stringify([update.step, update.view.side, question]) : '';
      if (key === asked) return;
      [asked, kept.answer] = [key, null];
      if (question)
        void ask(question).then((answer) => {
          if (key !== asked) return;
          kept.answer = answer;
          redraw();
        });
    },
  };
  return kept;
}

const reach = keptAnswer((update, ui) => {
  const enemy = pointedEnemy(update, ui);
  return enemy && { type: 'reach' as const, ship: enemy.id };
});

const plan = keptAnswer((_, { suggestedDials: dials }) =>
  Object.keys(dials).length > 0 ? { type: 'plan' as const, dials } : undefined,
);

export const enemyReach = (): Answers['reach'] => reach.answer ?? [];
export const suggestedPlan = (): Answers['plan'] => plan.answer ?? {};

/** Gives the function that stops it. */
export function watchReach(redraw: () => void): () => void {
  const refresh = () => [reach, plan].forEach((kept) => kept.refresh(redraw));
  const stops = [useUi.subscribe(refresh), useApp.subscribe(refresh)];
  refresh();
  return () => stops.forEach((stop) => stop());
}
