// Cards, Adventures and lessons.
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import type { Stat } from '../../rules/fights/strength';
import { rivalsOf } from '../../rules/players';
import { cardOptionWorth, type CardValuer } from '../common/card-worth';
import { gainWorth } from '../common/items';
import { jailingWorth } from '../common/landings';
import { oddsAgainstFoe } from '../common/odds';
import { costOf, mean, worthwhile, type Scorer, type Situation } from '../common/scoring';
import { trainingWorth } from './actions';
import { foeWorth } from './fighting';
import { turnWorth, walkWorth } from './landings';
import { spareCash } from './planning';

function fightWorth({ view, me }: Situation, attack: number): number {
  const odds = (stat: Stat) => oddsAgainstFoe(view, me.id, stat, attack);
  return Math.max(foeWorth(odds('attack'), attack), foeWorth(odds('defense'), 0));
}

function valuer(situation: Situation): CardValuer {
  const { view, me } = situation;
  return {
    view,
    me,
    walk: (steps) => walkWorth(view, me, steps),
    jailing: () => jailingWorth(view, me),
    training: () => trainingWorth(situation),
    extraTurn: () => turnWorth(view, me),
    lostTurn: (player) => turnWorth(view, player) * (player.id === me.id ? -1 : 1 / rivalsOf(view, me.id).length),
    fight: (foeAttack) => fightWorth(situation, foeAttack),
    // Its own loss counts in full, and a rival's in part.
    loss: (lossOf) => mean(rivalsOf(view, me.id).map(lossOf)) - lossOf(me),
  };
}

export const cardScorer =
  (situation: Situation): Scorer =>
  (option) =>
    cardOptionWorth(valuer(situation), option);

export const adventure = (situation: Situation): MonopolyOption | undefined =>
  worthwhile(situation, ['draw', 'meet'], cardScorer(situation));

export const lesson = (situation: Situation): MonopolyOption | undefined =>
  worthwhile(situation, ['learn', 'train'], (option) => {
    if (option.verb === 'train') return trainingWorth(situation);
    const isAffordable = costOf(option) <= spareCash(situation.view, situation.me);
    return option.gain && isAffordable ? gainWorth(option.gain) - costOf(option) : 0;
  });
