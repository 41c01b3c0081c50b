// Where undo and redo lead. Each stops at one of the caller's own decisions, and names the others whose choices it passes.
import { TABLE } from '@engine/match';
import { remembered } from '@engine/memory';
import { levelOf, type Reason, type SeatId } from '@shared/play';
import type { Note } from '../storage/notes';
import type { SavedGame } from '../storage/saved-game';
import { guardsSecrets } from '../storage/seat-changes';
import type { StepInfo } from '../storage/steps';
import type { Caller } from './session';

/** Further than any person's last choice can be, so that a long game between computers is not searched each step. */
const MAX_SEARCH = 400;

const STOPS_AT_ROLL =
  'Undo stops at the last roll, draw or reveal, or answer to an offer. A friendly game can go further back.';
const STOPS_AT_SECRET = "Undo never goes into the other side's secret planning.";
const OFF_IN_PLANNING = "Undo and redo are off during the other side's secret planning. You can still change your own.";

export interface Route {
  to: number;
  /** The first of the steps that it takes back or makes again. */
  first: StepInfo;
  /** The seat of each choice on the way that a person on another screen made. */
  others: SeatId[];
  isSecret: boolean;
}

/** Every viewer's update walks back over the same steps, which never change. */
const known = new WeakMap<SavedGame, Map<number, StepInfo>>();

function stepAt(saved: SavedGame, id: number): StepInfo {
  const steps = remembered(known, saved, () => new Map<number, StepInfo>());
  if (steps.size > 2 * MAX_SEARCH) steps.clear();
  return remembered(steps, id, () => saved.steps.info(id));
}

const seatOf = ({ choice }: StepInfo): SeatId => choice?.seat ?? '';

/** The choice was made by hand, for a seat that still belongs to a person. */
const isPersonal = ({ holders }: SavedGame, made: StepInfo) =>
  !made.isAutomatic && holders[seatOf(made)]?.type === 'person';

/** A stand-in would make an undone choice again at once, but it never concedes. */
const isByPerson = (saved: SavedGame, made: StepInfo) =>
  isPersonal(saved, made) && (made.choice?.decision === TABLE || !levelOf(saved.holders[seatOf(made)]));

const barred = ({ origin }: SavedGame, reason: string): Reason => ({ reason, rule: origin.game.tableRules.undo });

const hasSeat = ({ seats }: SavedGame, caller: Caller) => seats.some(({ id }) => caller.holds(id));

/** Then all of planning is barred alike. A route that depended on what they had done so far would give that away. */
const hasRivalElsewhere = ({ seats, holders }: SavedGame, caller: Caller) =>
  seats.some(({ id, side }) => side !== caller.side && holders[id]?.type === 'person' && !caller.holds(id));

const isPlanning = ({ match }: SavedGame) => match.decisions.some(({ secret }) => secret);

function routeOver(saved: SavedGame, caller: Caller, passed: StepInfo[], first: StepInfo, to: number): Route {
  const others = passed.flatMap((made) => (isPersonal(saved, made) && !caller.holds(seatOf(made)) ? seatOf(made) : []));
  return { to, first, others, isSecret: passed.some(({ isSecret }) => isSecret) };
}

function undoRoute(saved: SavedGame, caller: Caller): Route | Reason {
  const notes = saved.notes.all();
  const lastStepOf = (kind: Note['kind']) => notes.findLast((note) => note.kind === kind)?.step ?? -1;
  const [start, seating] = [lastStepOf('start'), guardsSecrets(saved) ? lastStepOf('seats') : -1];
  const passed: StepInfo[] = [];
  let made = stepAt(saved, saved.head);
  while (made.parent !== null && passed.push(made) <= MAX_SEARCH) {
    if (made.step <= start) return barred(saved, 'Undo stops where this branch or copy began.');
    if (made.step <= seating) return barred(saved, 'Undo stops at the last change of seats.');
    if (made.reveals && !saved.isFriendly) return barred(saved, STOPS_AT_ROLL);
    if (made.isSecret) {
      const isRivals = isPersonal(saved, made) && saved.match.seat(seatOf(made)).side !== caller.side;
      if (isRivals || hasRivalElsewhere(saved, caller)) return barred(saved, STOPS_AT_SECRET);
    }
    if (isByPerson(saved, made) && caller.holds(seatOf(made)))
      return routeOver(saved, caller, passed, made, made.parent);
    made = stepAt(saved, made.parent);
  }
  return barred(saved, 'There is no choice to undo.');
}

/** It makes the caller's next choice again or, if none of them is theirs, all that was undone. */
function redoRoute(saved: SavedGame, caller: Caller): Route | Reason {
  const undone = saved.undone();
  const own = undone.findIndex((made, place) => caller.holds(seatOf(made)) && (place === 0 || isByPerson(saved, made)));
  const next = own < 0 ? -1 : undone.findIndex((made, place) => place > own && isByPerson(saved, made));
  const passed = next < 0 ? undone : undone.slice(0, next);
  const [first, last] = [passed[0], passed.at(-1)];
  if (!first || !last) return barred(saved, 'There is no choice to redo.');
  const route = routeOver(saved, caller, passed, first, last.id);
  return route.isSecret && hasRivalElsewhere(saved, caller) ? barred(saved, STOPS_AT_SECRET) : route;
}

export function routeFor(way: 'undo' | 'redo', saved: SavedGame, caller: Caller): Route | Reason {
  if (!hasSeat(saved, caller)) return barred(saved, `There is no choice to ${way}.`);
  if (isPlanning(saved) && hasRivalElsewhere(saved, caller)) return barred(saved, OFF_IN_PLANNING);
  return (way === 'undo' ? undoRoute : redoRoute)(saved, caller);
}

/** What was chosen, for those who are asked about it. Null unless everyone could have seen that. */
export function choiceInWords({ steps, origin: { game } }: SavedGame, { parent, choice, isSecret }: StepInfo) {
  if (parent === null || !choice || isSecret) return null;
  const state = steps.state(parent);
  if (!game.hidden.isDecisionPublic(state)) return null;
  const decision = game.decisions(state).find(({ seat, id }) => seat === choice.seat && id === choice.decision);
  const offered = decision ? [...decision.options, ...decision.forms] : game.rights.list(state);
  return offered.find(({ id }) => id === choice.option)?.label ?? null;
}
