// The decisions of a game that can be judged, each as its seat met it.
import { seededChance } from '@engine/chance';
import type { BotMove, GameState, SearchBriefing } from '@engine/game';
import { TABLE } from '@engine/match';
import { moveIn } from '@engine/reviewing';
import type { SeatId } from '@shared/play';
import { swingOf, type Graph, type Swing } from './graph';
import type { Subject } from './subject';
import { inTurn, type Work } from './work';

export interface Moment {
  seat: SeatId;
  round: number;
  move: BotMove;
  state(): GameState;
  /** See `Plan`. */
  asFlown?: GameState;
  /** The steps at which the decision was open, at which it was made, and by which its effects had shown. */
  opened: number;
  made: number;
  until: number;
  person: string | null;
  swing: Swing;
}

type Found = Pick<Moment, 'seat' | 'move' | 'state' | 'asFlown' | 'opened' | 'made' | 'until'>;

/** A secret choice is part of a plan. One between cards that nobody else saw is left out, since they may be in play yet. */
function choiceAt(subject: Subject, made: number): Found[] {
  const [{ choice }, opened] = [subject.at(made), made - 1];
  if (!choice || choice.decision === TABLE) return [];
  const state = () => subject.stateAt(opened);
  const decision = subject.decisionFor(state(), choice.seat, choice);
  if (!decision || decision.secret || decision.options.length + decision.forms.length < 2) return [];
  if (!subject.game.hidden.isDecisionPublic(state())) return [];
  let until = made;
  while (!subject.isAtRest(subject.stateAt(until), subject.at(opened).round)) until++;
  return [{ seat: choice.seat, move: moveIn(choice), state, opened, made, until }];
}

export function* momentsIn(subject: Subject, graph: Graph): Work<Moment[]> {
  const { steps, holders, lastShown } = subject;
  const choices = yield* inTurn(steps.slice(subject.first + 1), ({ step }) => choiceAt(subject, step));
  const plans = (subject.rules.plans?.(steps) ?? [])
    .filter(({ state, seat, move }) => subject.decisionFor(state, seat, move))
    .map((plan): Found => ({ ...plan, state: () => plan.state }));
  return [...plans, ...choices.flat()]
    .filter(({ made }) => made <= lastShown)
    .map((found) => {
      const { seat, opened, made, until } = found;
      const holder = holders[seat];
      const person = holder?.type === 'person' && !subject.at(made).isAutomatic ? holder.name : null;
      // What a concession does to the chances is no doing of the move before it.
      const cut = steps.slice(made, until + 1).find(({ choice }) => choice?.decision === TABLE);
      const swing = swingOf(graph, seat, opened, cut ? cut.step - 1 : until);
      return { ...found, round: subject.at(opened).round, person, swing };
    });
}

/** Only what the seat saw. Each `pass` has samples of its own. */
export function briefingAt(subject: Subject, moment: Moment, pass = 0): SearchBriefing {
  const { game, memory } = subject;
  const [state, { side }] = [moment.state(), subject.seat(moment.seat)];
  const decision = subject.decisionFor(state, moment.seat, moment.move);
  if (!decision) throw new Error('That decision cannot be judged.');
  const [view, seen] = [() => game.view(state, side), () => game.hidden.seenBy(state, side)];
  return { decision, view, seen, memory, isJudging: true, chance: seededChance(moment.made, pass) };
}
