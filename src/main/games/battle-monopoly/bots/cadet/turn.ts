// Its own turn: the first thing on a fixed list that is worth doing.
import { best } from '@engine/best';
import type { BotMove } from '@engine/game';
import { END_TURN, type MonopolyOption } from '@shared/battle-monopoly/decision';
import type { Trade } from '@shared/battle-monopoly/table';
import { proposalOf } from '../common/deals';
import { gainWorth } from '../common/kit';
import { offered, worthwhile, type Situation } from '../common/scoring';
import { act } from './actions';
import { declareBattle } from './battles';
import { build, hire } from './building';
import { purchase } from './buying';
import { adventure } from './cards';
import { leaveJail, wayScorer } from './moving';
import { setOffer } from './offers';
import { liftOnSet, liftOnStray, mend } from './upkeep';

type Chore = (situation: Situation) => MonopolyOption | undefined;

const sellBowcaster: Chore = (situation) => offered(situation, 'sellBowcaster')[0];

const spendExperience: Chore = (situation) =>
  worthwhile(situation, ['spendExperience'], ({ gain }) => (gain ? gainWorth(gain) : 0));

const move: Chore = (situation) => {
  const ways = offered(situation, 'roll', 'escape', 'step', 'landspeeder', 'shuttle');
  return ways.length > 1 ? best(situation.chance, ways, wayScorer(situation)) : ways[0];
};

// It never sells a unit by choice, and mortgages only for a purchase that comes before any lifting, so it cannot loop.
const BEFORE_TRADING = [sellBowcaster, spendExperience, purchase, mend];
const INVESTING = [leaveJail, liftOnSet, build, liftOnStray, hire];
const PLAYING = [adventure, act, move, declareBattle];

function firstOf(situation: Situation, chores: Chore[]): BotMove | undefined {
  for (const chore of chores) {
    const option = chore(situation);
    if (option) return { option: option.id };
  }
  return undefined;
}

export const proposing = (trade: Trade | undefined): BotMove | undefined => trade && proposalOf(trade);

/** Trades and lifting wait for the pre-move, when what they make possible can be built at once. */
const invest = (situation: Situation) =>
  situation.view.phase === 'preMove' ? (proposing(setOffer(situation)) ?? firstOf(situation, INVESTING)) : undefined;

export const takeTurn = (situation: Situation): BotMove =>
  firstOf(situation, BEFORE_TRADING) ?? invest(situation) ?? firstOf(situation, PLAYING) ?? { option: END_TURN };
