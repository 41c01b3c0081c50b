// What it considers at each kind of decision, in order. It takes the first step that is worth taking, or else the last.
import type { BotMove } from '@engine/game';
import { DECLINE, END_TURN, type DecisionKind } from '@shared/battle-monopoly/decision';
import type { Situation } from '../common/scoring';
import { attacking, regrouping, supporting } from './battles';
import { acting, defending, meetingFoe, punishing, takingCard, takingLesson } from './fighting';
import { PLAIN, atWorth, optionsFor, weighing, type Hunch, type Step } from './hunch';
import { building, hiring, mending, payingDebt, sheltering } from './investing';
import { addingDie, goingBack, jumping, leavingJail, moving, runningBlockade } from './moving';
import { bidding, purchase } from './property';

const declining: Step = () => [{ option: DECLINE, worth: 0 }];
const ending: Step = () => [{ option: END_TURN, worth: 0 }];

/** ATT serves in every kind of fight. */
const chores = weighing(
  ['sellBowcaster', 'spendExperience'],
  () =>
    ({ gain }) =>
      gain?.defense ? -PLAIN : PLAIN,
);

const [mendingNow, lifting] = [mending('repair', 'payBill'), mending('lift')];

const ANSWERS: Record<Exclude<DecisionKind, 'turn'>, Step[]> = {
  falconDie: [addingDie],
  hyperspace: [jumping],
  blockade: [runningBlockade],
  tractorBeam: [goingBack, declining],
  buy: [purchase, declining],
  auction: [bidding],
  bill: [mendingNow, declining],
  mortgagesReceived: [lifting, declining],
  dockingTax: [
    weighing(
      ['useCard', 'pay'],
      () =>
        ({ id, cash = 0 }) =>
          id === 'hand-computer' ? -60 : cash,
    ),
  ],
  handComputer: [atWorth(PLAIN, 'useCard'), declining],
  breakOut: [leavingJail, declining],
  debt: [payingDebt],
  pickCard: [takingCard],
  meetOrDraw: [takingCard],
  faceCard: [takingCard, declining],
  lesson: [takingLesson, declining],
  encounter: [meetingFoe],
  defence: [defending],
  penalty: [punishing],
  support: [supporting],
  pressOn: [attacking, declining],
  regroup: [regrouping, declining],
  // In a playout the only offer is the one being tried, and what matters is what would follow if it were taken.
  trade: [atWorth(0, 'accept')],
  refusal: [declining],
  roundLimit: [atWorth(0, 'accept')],
};

/** `trading` is for the decision itself. Nobody makes an offer in a playout. */
function stepsAt(situation: Situation, trading: Step[]): Step[] {
  const { view, decision } = situation;
  if (decision.kind !== 'turn') return [...(decision.debt ? trading : []), ...ANSWERS[decision.kind]];
  // It lifts or shelters a stray only when its moves are over, so that neither can chase its borrowing.
  const onward = optionsFor(situation, 'end').length > 0 ? [lifting, sheltering, attacking, ending] : [moving];
  return view.phase === 'preMove'
    ? [chores, purchase, leavingJail, building, ...trading, hiring, mendingNow, ...onward.slice(-2)]
    : [chores, takingCard, acting, ...onward];
}

const bestFirst = (hunches: Hunch[]) => hunches.sort((one, other) => other.worth - one.worth || 0);

/** The quick policy. */
export function firstHunch(situation: Situation): BotMove {
  const steps = stepsAt(situation, []);
  for (const step of steps) {
    const [best] = bestFirst(step(situation));
    if (best && (best.worth > 0 || step === steps.at(-1))) return best;
  }
  throw new Error('There is no move to make.');
}

/** The most that any one step may put forward. */
const A_STEP = 4;

/** The policy's move, the other ways to take its step, the steps that it passed over, and going on without it. */
export function allHunches(situation: Situation, trading: Step): Hunch[] {
  const steps = stepsAt(situation, [trading]);
  const hunches: Hunch[] = [];
  let taken: Hunch | undefined;
  for (const step of steps) {
    const ways = bestFirst(step(situation)).slice(0, A_STEP);
    const [best] = ways;
    if (!best || (best.worth <= 0 && step !== steps.at(-1))) {
      if (!taken) hunches.push(...ways);
    } else if (taken) {
      hunches.push({ ...best, worth: -taken.worth });
      break;
    } else {
      taken = best;
      hunches.unshift(
        { ...best, worth: 0 },
        ...ways.slice(1).map((way) => ({ ...way, worth: way.worth - best.worth })),
      );
      if (best.worth >= PLAIN) break;
    }
  }
  return bestFirst(hunches).filter(
    ({ option, payload }, place) => payload || hunches.findIndex((other) => other.option === option) === place,
  );
}
