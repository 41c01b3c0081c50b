// Cards, Adventures and lessons.
import { memoised } from '@engine/memory';
import { sum } from '@engine/statistics';
import { spaceAt } from '@shared/battle-monopoly/board';
import { sideOf } from '@shared/battle-monopoly/characters';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { dollars } from '@shared/battle-monopoly/phrases';
import type { Advice } from '@shared/play';
import { adventureCard } from '../../cards/adventures';
import { cardTitle } from '../../cards/faces';
import { gainInWords } from '../../rules/fights/growth';
import { playersLeft } from '../../rules/players';
import { cardOptionWorth, type CardValuer } from '../common/card-worth';
import { gainWorth } from '../common/items';
import { jailingWorth } from '../common/landings';
import { costOf, offered, type Scorer } from '../common/scoring';
import { weighTraining } from './actions';
import { about, advising, bestAbove, bestOf, declining, type Weighed } from './advice';
import { foeWorth } from './encounters';
import type { Evaluator } from './evaluator';
import { fadedByLimit, lostTurnWorth } from './fighting';
import { spareFunds } from './funds';
import { turnWorth } from './landings';
import { routesFor } from './routes';

/** A dollar spent on a lesson could have been earning this much in all. */
const PRICE_OF_CASH = 1.3;

function cardScorer(evaluator: Evaluator): Scorer {
  const { view, me, forecast, weightOf } = evaluator;
  let routes: ReturnType<typeof routesFor> | undefined;
  const valuer: CardValuer = {
    view,
    me,
    walk: (steps) => (routes ??= routesFor(evaluator)).walk(steps) - routes.stay,
    jailing: () => jailingWorth(view, me),
    training: () => weighTraining(evaluator).worth,
    extraTurn: () => turnWorth(forecast, me),
    lostTurn: (player) => lostTurnWorth(evaluator, player),
    fight: (attack) => foeWorth(evaluator, attack),
    loss: (lossOf) => -sum(playersLeft(view).map((player) => weightOf(player.id) * lossOf(player))),
  };
  return memoised((option) => cardOptionWorth(valuer, option));
}

const worthInWords = (worth: number) => (worth < 0 ? `costs ${about(-worth)}` : `is worth ${about(worth)}`);

const whyMeet = (worth: number) => `Good results and bad together, a roll on this card ${worthInWords(worth)}.`;

export function pickCard(evaluator: Evaluator): Advice {
  const worthOf = cardScorer(evaluator);
  const why = (option: MonopolyOption) => {
    if (!option.card) return 'An unseen card is a better bet than the one that lies here.';
    const others = evaluator.decision.options.filter((other) => other !== option);
    const [own, next] = [worthInWords(worthOf(option)), worthInWords(Math.max(...others.map(worthOf)))];
    if (own === next) return `There is little in it: all told, either choice ${own}.`;
    return `All told, this card ${own}, while the other choice ${next}.`;
  };
  return bestOf(evaluator, (option) => ({ worth: worthOf(option), reason: () => why(option) }));
}

export function adventure(evaluator: Evaluator): Advice | undefined {
  const { me } = evaluator;
  const worthOf = cardScorer(evaluator);
  const whyDraw =
    spaceAt(me.space).alignment === sideOf(me.id)
      ? 'In home territory you can keep a good card and discard most bad ones.'
      : 'You fight well enough, and have little enough to lose, to face an unseen card.';
  const safe = offered(evaluator, 'draw', 'meet').filter(({ warning }) => !warning);
  return bestAbove(evaluator, 0, safe, (option) => ({
    worth: worthOf(option),
    reason: option.card ? whyMeet(worthOf(option)) : whyDraw,
  }));
}

export function faceCard(evaluator: Evaluator): Advice {
  const [option] = offered(evaluator, 'face');
  if (!option?.card) throw new Error('There is no card to face.');
  const worth = cardScorer(evaluator)(option);
  const [{ type }, title] = [adventureCard(option.card), cardTitle(evaluator.view, option.card)];
  if (option.warning) return declining(`${title} could cost more than you can raise.`);
  if (type === 'item' || type === 'dockingPass')
    return advising(option, `The ${title} costs nothing to keep, and ${worthInWords(worth)} to you.`);
  if (worth <= 0) return declining(`${title} is not likely to do you any good, and you may discard it.`);
  return advising(option, type === 'meet' ? whyMeet(worth) : `${title} should hurt your opponents more than you.`);
}

export function takeLesson(evaluator: Evaluator): Advice {
  const weigh = (option: MonopolyOption): Weighed => {
    const { verb, gain } = option;
    if (verb === 'train' || !gain) return weighTraining(evaluator);
    const cost = costOf(option);
    return {
      worth: cost > spareFunds(evaluator) ? 0 : fadedByLimit(evaluator, gainWorth(gain)) - PRICE_OF_CASH * cost,
      reason: `${gainInWords(gain)} for the rest of the game is worth more than ${dollars(cost)}.`,
    };
  };
  const price = offered(evaluator, 'train').length > 0 ? 'a turn' : 'the money';
  return (
    bestAbove(evaluator, 0, offered(evaluator, 'learn', 'train'), weigh) ??
    declining(`As things stand, ${price} is worth more to you than better fighting.`)
  );
}
