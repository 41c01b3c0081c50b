// The baseline opponent. It weighs what is on offer now, with no search, and remembers nothing between decisions.
import { best } from '@engine/best';
import type { Bot, BotMove } from '@engine/game';
import { DECLINE, type MonopolyDecision, type MonopolyOption, type Verb } from '@shared/battle-monopoly/decision';
import { playerIn } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import { offered, worthwhile, type Scorer, type Situation } from '../common/scoring';
import { pressOn, supportScorer, wantsToRegroup } from './battles';
import { purchase } from './buying';
import { cardScorer, lesson } from './cards';
import { defenceScorer, encounterScorer, penaltyScorer } from './fighting';
import { blockadeScorer, falconDieScorer, hyperspaceScorer, tractorBeamScorer, wantsOut } from './moving';
import { rescueOffer } from './offers';
import { isAcceptable } from './trading';
import { proposing, takeTurn } from './turn';
import { liftOnSet, liftOnStray, mend } from './upkeep';

function answer(situation: Situation): BotMove {
  const { view, me, decision, chance } = situation;
  const pick = (scorer: (situation: Situation) => Scorer) => ({
    option: best(chance, decision.options, scorer(situation)).id,
  });
  const orDecline = (option: MonopolyOption | undefined) => ({ option: option?.id ?? DECLINE });
  const first = (...verbs: Verb[]) => orDecline(verbs.flatMap((verb) => offered(situation, verb))[0]);
  const onlyIf = (isWanted: boolean, verb: Verb) => (isWanted ? first(verb) : { option: DECLINE });

  switch (decision.kind) {
    case 'turn':
      return takeTurn(situation);
    case 'falconDie':
      return pick(falconDieScorer);
    case 'hyperspace':
      return pick(hyperspaceScorer);
    case 'blockade':
      return pick(blockadeScorer);
    case 'tractorBeam':
      return pick(tractorBeamScorer);
    case 'buy':
      return orDecline(purchase(situation));
    case 'bill':
      return orDecline(mend(situation));
    case 'mortgagesReceived':
      return orDecline(liftOnSet(situation) ?? liftOnStray(situation));
    case 'dockingTax':
    case 'handComputer':
      return first('useCard', 'pay');
    case 'breakOut':
      return onlyIf(wantsOut(situation), 'pay');
    case 'debt':
      // The rules' own plan gives up the least harmful things first.
      return (offered(situation, 'bankrupt')[0] && proposing(rescueOffer(situation))) ?? first('raiseCash', 'bankrupt');
    case 'pickCard':
    case 'meetOrDraw':
      return pick(cardScorer);
    case 'faceCard':
      return orDecline(worthwhile(situation, ['face'], cardScorer(situation)));
    case 'lesson':
      return orDecline(lesson(situation));
    case 'encounter':
      return pick(encounterScorer);
    case 'defence':
      return pick(defenceScorer);
    case 'penalty':
      return pick(penaltyScorer);
    case 'support':
      return pick(supportScorer);
    case 'pressOn':
      return orDecline(pressOn(situation));
    case 'regroup':
      return onlyIf(wantsToRegroup(situation), 'regroup');
    case 'trade':
      return onlyIf(decision.trade !== undefined && isAcceptable(view, decision.trade, me.id), 'accept');
    case 'roundLimit':
      // How long to play is for the people at the table to settle.
      return first('accept');
  }
}

export const cadet: Bot<View, MonopolyDecision> = {
  choose({ decision, view: look, chance }) {
    const view = look();
    return answer({ view, me: playerIn(view, decision.seat), decision, chance });
  },
};
