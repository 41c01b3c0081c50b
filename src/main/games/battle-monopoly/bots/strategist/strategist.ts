// The two stronger levels. They weigh every choice by one measure (evaluator.ts), and differ only in their style.
import { advisor } from '@engine/bot-seats';
import type { Advisor } from '@engine/game';
import { END_TURN, type MonopolyDecision } from '@shared/battle-monopoly/decision';
import { dollars } from '@shared/battle-monopoly/phrases';
import type { Types } from '../../rules/state';
import type { Advice } from '@shared/play';
import { cardTitle } from '../../cards/faces';
import { adviseOnLimit } from '../common/round-limit';
import { ACTIONS, offered, situationIn } from '../common/scoring';
import { act } from './actions';
import { advising, declining } from './advice';
import { bid } from './auctions';
import { answerAttack, declareBattle, pressOn, regroup } from './battles';
import { passOver, purchase } from './buying';
import { adventure, faceCard, pickCard, takeLesson } from './cards';
import { meetDebt } from './debts';
import { meetEncounter } from './encounters';
import { evaluatorFor, type Evaluator } from './evaluator';
import { defend, pickPenalty } from './fighting';
import type { BotStyle } from './income-forecast';
import { invest } from './investing';
import { addFalconDie, faceBlockade, faceTractorBeam, jump, leaveJail, move } from './moving';
import { makeOffer } from './offers';
import { answerTrade } from './trading';
import { answerBill, answerMortgages, liftStray, repair } from './upkeep';

type TurnStep = (evaluator: Evaluator) => Advice | undefined;

const sellBowcaster: TurnStep = (evaluator) => {
  const [sale] = offered(evaluator, 'sellBowcaster');
  return (
    sale &&
    advising(
      sale,
      `Only Chewie can use the ${cardTitle(evaluator.view, 'RA-40')}, and the bank pays ${dollars(sale.cash ?? 0)} for it.`,
    )
  );
};

const spendExperience: TurnStep = (evaluator) => {
  const lesson = offered(evaluator, 'spendExperience').find(({ gain }) => gain?.attack);
  return lesson && advising(lesson, 'ATT serves in every kind of fight, and DEF only when you defend.');
};

const leaveCell: TurnStep = (evaluator) => leaveJail(evaluator, 'useCard', 'bail');

// It lifts a stray mortgage only when its moves are over, so that lifting and borrowing cannot chase each other.
const BEFORE_ROLLING = [
  sellBowcaster,
  spendExperience,
  purchase,
  leaveCell,
  makeOffer,
  invest,
  repair,
  move,
  declareBattle,
];
const AFTER_LANDING = [sellBowcaster, spendExperience, adventure, act, move, liftStray, declareBattle];

function whyEnd(evaluator: Evaluator): string {
  if (offered(evaluator, 'attackProperty').length > 0)
    return "No attack on an opponent's property gains enough to be worth its cost.";
  if (offered(evaluator, ...ACTIONS).length > 0) return 'No fight or ability here gains enough to be worth using.';
  if (offered(evaluator, 'draw', 'meet').length > 0) return 'An Adventure here is likelier to hurt than to help.';
  return 'There is nothing more worth doing until your next turn.';
}

/** In its own turn it does the first thing on a fixed list that is worth doing. */
function takeTurn(evaluator: Evaluator): Advice {
  for (const step of evaluator.view.phase === 'preMove' ? BEFORE_ROLLING : AFTER_LANDING) {
    const advice = step(evaluator);
    if (advice) return advice;
  }
  return { option: END_TURN, reason: whyEnd(evaluator) };
}

function useCard(evaluator: Evaluator, benefit: string): Advice {
  const [waiver] = offered(evaluator, 'useCard');
  if (!waiver?.card) throw new Error('With no card to use, there is nothing to decide.');
  return advising(waiver, `The ${cardTitle(evaluator.view, waiver.card)} ${benefit}.`);
}

const ANSWERS: Record<MonopolyDecision['kind'], (evaluator: Evaluator) => Advice> = {
  turn: takeTurn,
  falconDie: addFalconDie,
  hyperspace: jump,
  blockade: faceBlockade,
  tractorBeam: faceTractorBeam,
  buy: (evaluator) => purchase(evaluator) ?? passOver(evaluator),
  auction: bid,
  bill: answerBill,
  mortgagesReceived: answerMortgages,
  dockingTax: (evaluator) =>
    offered(evaluator, 'useCard').length > 0
      ? useCard(evaluator, 'cancels the whole Docking Tax')
      : { option: 'pay', reason: 'You hold no card that would cancel the Docking Tax.' },
  handComputer: (evaluator) => useCard(evaluator, 'keeps you out of Jail, where you would lose it anyway'),
  breakOut: (evaluator) =>
    leaveJail(evaluator, 'pay') ??
    declining('Moving is not worth the fee just now, and you still collect rent in Jail.'),
  debt: meetDebt,
  pickCard,
  meetOrDraw: pickCard,
  faceCard,
  lesson: takeLesson,
  encounter: meetEncounter,
  defence: defend,
  penalty: pickPenalty,
  support: answerAttack,
  pressOn,
  regroup,
  trade: answerTrade,
  refusal: () => declining('There is nothing to decide here.'),
  roundLimit: adviseOnLimit,
};

const strategist = (style: BotStyle): Advisor<Types> =>
  advisor<Types>((briefing) => ANSWERS[briefing.decision.kind](evaluatorFor(situationIn(briefing), style)));

export const veteran = strategist({ playsForSide: false, looksAhead: false, borrows: false, rivalry: 0.5 });
export const ace = strategist({ playsForSide: true, looksAhead: true, borrows: true, rivalry: 0.9 });
