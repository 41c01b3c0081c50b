// Dice, vehicles, jumps, blockades and the way out of Jail.
import { sum } from '@engine/statistics';
import { ahead, stepsBetween } from '@shared/battle-monopoly/board';
import type { MonopolyOption, Verb } from '@shared/battle-monopoly/decision';
import { destinationName } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { percent } from '@shared/words';
import type { Advice } from '@shared/play';
import { oddsAgainstEach } from '../../odds/fights';
import { FACES } from '../../rules/dice';
import { isThirdDoubleNext } from '../../rules/movement/rolling';
import { currentMove } from '../../rules/players';
import { chargeAt } from '../common/charges';
import { jailingWorth } from '../common/landings';
import { costOf, offered } from '../common/scoring';
import { advising, bestOf, declining } from './advice';
import type { Evaluator } from './evaluator';
import { moveWorth } from './landings';
import { arrivalAt, whyGo, whyRoll } from './move-reasons';
import { routesFor } from './routes';

/** With so few rounds left, the moves out of Jail are the only ones that matter. */
const LAST_ROUNDS = 3;

export function move(evaluator: Evaluator): Advice | undefined {
  const { me, forecast } = evaluator;
  const ways = offered(evaluator, 'roll', 'escape', 'step', 'landspeeder', 'shuttle');
  const reasonFor = (way: MonopolyOption) => {
    const { verb, space = me.space } = way;
    if (verb === 'roll') return whyRoll(evaluator, way, ways);
    if (verb === 'step' && ways.length === 1) return `You can only step: ${arrivalAt(evaluator, space).words}.`;
    if (verb !== 'escape') return whyGo(evaluator, space);
    return offered(evaluator, 'bail', 'useCard').length > 0
      ? 'Moving is not worth the price of getting out, and you still collect rent in Jail.'
      : 'You have no other way out just now, so try for doubles.';
  };
  const [only] = ways;
  if (ways.length <= 1) return only && advising(only, reasonFor(only));

  const routes = routesFor(evaluator);
  const doubles = isThirdDoubleNext(evaluator.view) ? jailingWorth(evaluator.view, me) : moveWorth(forecast, me);
  const worthOf = ({ verb, space = me.space, dice = 2 }: MonopolyOption) => {
    if (verb === 'roll') return routes.roll(dice) + (dice === 2 ? doubles / FACES.length : 0);
    // The Shuttle goes only forward, so that nobody can hide in it for ever.
    return verb === 'shuttle' && space < me.space ? -Infinity : routes.walk(stepsBetween(me.space, space));
  };
  return bestOf(evaluator, (way) => ({ worth: worthOf(way), reason: () => reasonFor(way) }), ways);
}

export function addFalconDie(evaluator: Evaluator): Advice {
  const { view, me } = evaluator;
  const rolled = sum(currentMove(view).dice);
  const routes = routesFor(evaluator);
  const why = (isAdding: boolean) => () => {
    const { words, tone } = arrivalAt(evaluator, ahead(me.space, rolled), rolled);
    const link = isAdding === (tone === 'bad') ? 'and' : 'but';
    return `As rolled, ${words}, ${link} the spaces beyond are ${isAdding ? 'better' : 'worse'}.`;
  };
  return bestOf(evaluator, ({ verb, space }) => {
    if (verb === 'addDie') return { worth: routes.roll(1, rolled), reason: why(true) };
    // Keeping a double 6 names no space.
    if (space === undefined) return { worth: Infinity, reason: 'A jump to any space beats another die.' };
    return { worth: routes.walk(rolled), reason: why(false) };
  });
}

export function jump(evaluator: Evaluator): Advice {
  const { me } = evaluator;
  const routes = routesFor(evaluator);
  return bestOf(evaluator, ({ verb, space = me.space }) => ({
    worth: verb === 'jump' ? routes.jump(space) : routes.walk(stepsBetween(me.space, space)),
    reason: () => whyGo(evaluator, space, verb === 'jump' ? undefined : stepsBetween(me.space, space)),
  }));
}

export function faceBlockade(evaluator: Evaluator): Advice {
  const { view, me } = evaluator;
  const [run] = offered(evaluator, 'runBlockade');
  const [odds] = run ? oddsAgainstEach(run) : [];
  if (!run || !odds) throw new Error('There is no blockade to run.');
  const routes = routesFor(evaluator);
  const caught = jailingWorth(view, me) - chargeAt(view, me.id, me.space);
  const beyond = routes.walk(stepsBetween(me.space, run.space ?? me.space));
  const [there, win, lose] = [destinationName(view, run.space ?? me.space), percent(odds.win), percent(odds.lose)];
  if (odds.win * beyond + odds.lose * caught > (1 - odds.tie) * routes.walk(0))
    return advising(run, `Getting through to ${there} (${win}) is worth the risk of Jail (${lose}).`);
  return declining(
    beyond > routes.walk(0)
      ? `Getting through to ${there} (${win}) gains too little to risk Jail (${lose}).`
      : `Stopping here suits you better than going on to ${there}.`,
  );
}

export function faceTractorBeam(evaluator: Evaluator): Advice {
  const { me, decision } = evaluator;
  const routes = routesFor(evaluator);
  const behind = decision.options.find(({ space }) => space !== undefined)?.space ?? me.space;
  const why = (isGoing: boolean) => () => {
    const { words, tone } = arrivalAt(evaluator, behind);
    const link = isGoing === (tone === 'bad') ? 'but' : 'and';
    return `Three spaces back, ${words}, ${link} you are better placed ${isGoing ? 'there' : 'here'}.`;
  };
  return bestOf(evaluator, ({ space }) =>
    space === undefined
      ? { worth: routes.stay, reason: why(false) }
      : { worth: routes.walk(-stepsBetween(space, me.space)), reason: why(true) },
  );
}

/** A prisoner still collects rent, builds and attacks, so Jail is the place to be once moving loses money. */
function wantsOut(evaluator: Evaluator, fee: number): boolean {
  const { me, forecast } = evaluator;
  return forecast.roundsLeft < LAST_ROUNDS
    ? routesFor(evaluator).roll(2) > fee
    : moveWorth(forecast, me) > fee / LAST_ROUNDS;
}

export function leaveJail(evaluator: Evaluator, ...verbs: Verb[]): Advice | undefined {
  const [exit] = verbs.flatMap((verb) => offered(evaluator, verb));
  if (!exit || !wantsOut(evaluator, costOf(exit))) return undefined;
  const price = costOf(exit) > 0 ? dollars(costOf(exit)) : 'the card';
  return advising(exit, `Moving should earn more than it costs in rent, so getting out is worth ${price}.`);
}
