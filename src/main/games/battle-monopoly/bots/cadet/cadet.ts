// The baseline opponent. It weighs what is on offer now, with no search, and remembers nothing between decisions.
import { best } from '@engine/chance';
import type { Bot, BotMove } from '@engine/game';
import {
  DECLINE,
  END_TURN,
  type MonopolyDecision,
  type MonopolyOption,
  type Verb,
} from '@shared/battle-monopoly/decision';
import type { Trade } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import { proposalOf } from '../common/deals';
import { answerOffer } from '../common/haggling';
import { gainWorth } from '../common/items';
import { voteOnLimit } from '../common/round-limit';
import { offered, situationIn, worthwhile, type Scorer, type Situation } from '../common/scoring';
import { act } from './actions';
import { declareBattle, pressOn, supportScorer, wantsToRegroup } from './battles';
import { adventure, cardScorer, lesson } from './cards';
import { defenceScorer, encounterScorer, penaltyScorer } from './fighting';
import {
  blockadeScorer,
  falconDieScorer,
  hyperspaceScorer,
  leaveJail,
  tractorBeamScorer,
  wantsOut,
  wayScorer,
} from './moving';
import { bid, build, hire, liftOnSet, liftOnStray, mend, purchase } from './spending';
import { judgeTrade, rescueOffer, setOffer } from './trading';

type TurnStep = (situation: Situation) => MonopolyOption | undefined;
type Answer = (situation: Situation) => BotMove;

/** The first option with this verb, if it is wanted. */
const taking =
  (verb: Verb, isWanted = (_: Situation) => true): TurnStep =>
  (situation) =>
    isWanted(situation) ? offered(situation, verb)[0] : undefined;

const spendExperience: TurnStep = (situation) =>
  worthwhile(situation, ['spendExperience'], ({ gain }) => (gain ? gainWorth(gain) : 0));

const move: TurnStep = (situation) => {
  const ways = offered(situation, 'roll', 'escape', 'step', 'landspeeder', 'shuttle');
  return ways.length > 1 ? best(situation.chance, ways, wayScorer(situation)) : ways[0];
};

// It never sells a unit by choice, and mortgages only for a purchase that comes before any lifting, so it cannot loop.
const BEFORE_TRADING = [taking('sellBowcaster'), spendExperience, purchase, mend];
const INVESTING = [leaveJail, liftOnSet, build, liftOnStray, hire];
const PLAYING = [adventure, act, move, declareBattle];

function firstOf(situation: Situation, steps: TurnStep[]): BotMove | undefined {
  for (const step of steps) {
    const option = step(situation);
    if (option) return { option: option.id };
  }
  return undefined;
}

const proposing = (trade: Trade | undefined): BotMove | undefined => trade && proposalOf(trade);

/** Trades and lifting wait for the pre-move, when what they make possible can be built at once. */
const invest = (situation: Situation) =>
  situation.view.phase === 'preMove' ? (proposing(setOffer(situation)) ?? firstOf(situation, INVESTING)) : undefined;

/** In its own turn it does the first thing on these lists that is worth doing. */
const takeTurn = (situation: Situation): BotMove =>
  firstOf(situation, BEFORE_TRADING) ?? invest(situation) ?? firstOf(situation, PLAYING) ?? { option: END_TURN };

const scoring =
  (scorer: (situation: Situation) => Scorer): Answer =>
  (situation) => ({ option: best(situation.chance, situation.decision.options, scorer(situation)).id });

const orDecline =
  (...steps: TurnStep[]): Answer =>
  (situation) =>
    firstOf(situation, steps) ?? { option: DECLINE };

const ANSWERS: Record<MonopolyDecision['kind'], Answer> = {
  turn: takeTurn,
  falconDie: scoring(falconDieScorer),
  hyperspace: scoring(hyperspaceScorer),
  blockade: scoring(blockadeScorer),
  tractorBeam: scoring(tractorBeamScorer),
  buy: orDecline(purchase),
  auction: bid,
  bill: orDecline(mend),
  mortgagesReceived: orDecline(liftOnSet, liftOnStray),
  dockingTax: orDecline(taking('useCard'), taking('pay')),
  handComputer: orDecline(taking('useCard')),
  breakOut: orDecline(taking('pay', wantsOut)),
  // The rules' own plan gives up the least harmful things first.
  debt: (situation) =>
    (taking('bankrupt')(situation) && proposing(rescueOffer(situation))) ??
    orDecline(taking('raiseCash'), taking('bankrupt'))(situation),
  pickCard: scoring(cardScorer),
  meetOrDraw: scoring(cardScorer),
  faceCard: orDecline((situation) => worthwhile(situation, ['face'], cardScorer(situation))),
  lesson: orDecline(lesson),
  encounter: scoring(encounterScorer),
  defence: scoring(defenceScorer),
  penalty: scoring(penaltyScorer),
  support: scoring(supportScorer),
  pressOn: orDecline(pressOn),
  regroup: orDecline(taking('regroup', wantsToRegroup)),
  trade: (situation) => answerOffer(situation, (trade) => judgeTrade(situation.view, trade, situation.me.id)),
  refusal: orDecline(),
  roundLimit: voteOnLimit,
};

export const cadet: Bot<View, MonopolyDecision> = {
  choose: (briefing) => ANSWERS[briefing.decision.kind](situationIn(briefing)),
};
