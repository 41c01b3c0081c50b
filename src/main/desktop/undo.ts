// Where undo and redo lead. Each stops at a person's decision, and passes over what was chosen for them.
import { levelOf, type Side } from '@shared/play';
import type { SavedGame } from '../storage/saved-game';
import type { Link } from '../storage/steps';

/** Further than any person's last choice can be, so that a long game between computers is not searched each step. */
const MAX_SEARCH = 400;

export type Route = { to: number } | { reason: string };

const isByPerson = ({ holders }: SavedGame, { isAutomatic, choice }: Link) =>
  choice !== null && !isAutomatic && !levelOf(holders[choice.seat]);

/** `viewer` is the side whose secrets are on the screen. */
export function undoRoute(saved: SavedGame, viewer: Side | null): Route {
  const hasPeople = Object.values(saved.holders).some((holder) => !levelOf(holder));
  // Earlier rounds' plans have been carried out in the open.
  const liveRound = saved.steps.link(saved.tip).round;
  let link = saved.steps.link(saved.head);
  for (let searched = 0; hasPeople && link.parent !== null && searched < MAX_SEARCH; searched++) {
    if (link.reveals && !saved.isFriendly)
      return { reason: 'Undo stops at the last roll, draw or reveal. A friendly game can go further back.' };
    const before = saved.steps.link(link.parent);
    if (isByPerson(saved, link)) {
      const isTheirPlan =
        link.isSecret && before.round === liveRound && saved.match.seat(link.choice?.seat ?? '').side !== viewer;
      return isTheirPlan ? { reason: "Undo never goes into the other side's secret planning." } : { to: before.id };
    }
    link = before;
  }
  return { reason: 'There is no choice to undo.' };
}

export function redoRoute(saved: SavedGame): Route {
  const undone = saved.undone();
  const nextChoice = undone.findIndex((link, place) => place > 0 && isByPerson(saved, link));
  const last = undone.at(nextChoice < 0 ? -1 : nextChoice - 1);
  return last ? { to: last.id } : { reason: 'There is no choice to redo.' };
}
