// Where a branch or a duplicate starts, and how it is kept from giving away its original's dials, rolls and cards.
import { TABLE } from '@engine/match';
import { SIDES, everyoneIn, levelOf, peopleOn, withoutOrders } from '@shared/play';
import type { Branch } from './branch';
import { refuseIfDamaged } from './failures';
import { guardsSecrets } from './seat-changes';
import type { Sql } from './sql';
import { TABLE_MARKS, tableChoice, type StepInfo } from './steps';
import { unseenChance } from './unseen-chance';

/**
 * Where a branch from this step may start. While any dial is unrevealed, that is the start of the round's planning. A
 * friendly game goes back only if dials are still being set.
 */
export function fairStart(branch: Branch, step: number): StepInfo {
  const { game } = branch.origin;
  // A copy may have been made friendly since, while its original was not.
  const copiedAt = branch.notes.all().findLast(({ kind }) => kind === 'start')?.step ?? 0;
  const givesAway = ({ id, step: number }: StepInfo) => {
    const state = branch.stateAt(id);
    if (game.result(state) || !game.hidden.hasSecretChoices(state)) return false;
    return !branch.isFriendly || number < copiedAt || game.decisions(state).some(({ secret }) => secret);
  };
  return refuseIfDamaged(() => {
    let start = branch.steps.info(step);
    while (start.parent !== null && start.parent < start.id && givesAway(start))
      start = branch.steps.info(start.parent);
    return start;
  });
}

/**
 * The last step of a finished game whose secrets no longer matter. That is its end, unless it was conceded while dials
 * were hidden: a concession can be undone, and those dials would then be flown.
 */
export function lastShownStep(branch: Branch): number {
  const { steps, origin } = branch;
  const last = steps.info(branch.head);
  if (last.choice?.decision !== TABLE || last.parent === null) return last.step;
  let shown = steps.info(last.parent);
  while (
    shown.parent !== null &&
    shown.parent < shown.id &&
    origin.game.hidden.hasSecretChoices(branch.stateAt(shown.id))
  )
    shown = steps.info(shown.parent);
  return shown.step;
}

/** Moves a new branch to its `start`, with new dice and decks. Call it in the transaction that added the branch. */
export function separateFromOriginal(sql: Sql, branch: Branch, start = fairStart(branch, branch.head)): void {
  const { origin, steps, notes, seats, holders } = branch;
  const { game } = origin;
  const { position, end } = steps.load(start.id);
  const isOver = game.result(position.state) !== null;
  const withFreshChance = () => {
    const state = game.hidden.withFreshChance(position.state, unseenChance());
    const choice = tableChoice(seats, 'fresh-chance');
    return steps.append(end, { step: start.step + 1, choice, state, events: [] }, TABLE_MARKS).id;
  };
  // Standing orders would give away dials too, so they are dropped when people play both sides.
  const hasRivals = !branch.isFriendly && SIDES.every((side) => peopleOn(side, seats, holders).length > 0);
  sql.run('UPDATE branches SET head = @head, tip = @head, round = @round, holders = @holders WHERE id = @id', {
    id: branch.id,
    head: isOver ? start.id : withFreshChance(),
    round: start.round,
    holders: JSON.stringify(hasRivals ? withoutOrders(holders) : holders),
  });
  const kept = game.hidden.hasSecretChoices(position.state) ? ' The dials stay as they were set.' : '';
  const why = start.id === branch.head ? kept : ' It starts at planning, since dials were still hidden.';
  notes.dropAfter(start.step);
  notes.add({
    kind: 'start',
    text: isOver ? '' : `Play goes its own way from here, with new dice and the unseen cards shuffled again.${why}`,
  });
}

/** The computer may well set the same dials in a copy of this round, so the players of the original are told of it. */
export function noteFork(original: Branch, round: number, what: 'branch' | 'duplicate'): void {
  const { holders, steps, head, notes, origin } = original;
  const hasComputer = Object.values(holders).some(levelOf) && everyoneIn(holders).length > 0;
  const isAtStake = steps.info(head).round === round && !origin.game.result(original.stateAt(head));
  if (guardsSecrets(original) && hasComputer && isAtStake)
    notes.add({ kind: 'remark', text: `A ${what} was made of this round, in which the computer may plan alike.` });
}
