// Dice, vehicles, jumps, blockades and the way out of Jail.
import type { Advice } from '@engine/game';
import { BOARD, ahead, spaceName, stepsBetween } from '@shared/battle-monopoly/board';
import type { MonopolyOption, Verb } from '@shared/battle-monopoly/decision';
import { dollars } from '@shared/battle-monopoly/phrases';
import { percent } from '@shared/percent';
import { capitalised } from '@shared/words';
import { oddsAgainstEach } from '../../odds/fights';
import { FACES, sum } from '../../rules/dice';
import { moveOn, turnOn } from '../../rules/players';
import { DOUBLES_TO_JAIL } from '../../rules/rolling';
import { chargeAt } from '../common/charges';
import { LONGEST_ROLL } from '../common/dice';
import { jailingWorth } from '../common/ground';
import { costOf, offered } from '../common/scoring';
import { about, advising, bestOf, declining, type Candidate } from './advice';
import type { Judgement } from './judgement';
import { throwsOf } from './landing-odds';
import { moveWorth } from './landings';
import { arrivalInWords, routesFor } from './routes';

/** With so few rounds left, the moves out of Jail are the only ones that matter. */
const LAST_ROUNDS = 3;

const candidatesOf = (judgement: Judgement, weigh: (option: MonopolyOption) => Omit<Candidate, 'option'>) =>
  judgement.decision.options.map((option) => ({ option, ...weigh(option) }));

const diceInWords = (dice: number) => (dice === 1 ? 'one die' : 'two dice');

const meanCharge = ({ view, me }: Judgement, dice: number, head = 0) =>
  sum(throwsOf(dice).map(({ steps, chance }) => chance * chargeAt(view, me.id, ahead(me.space, head + steps))));

function riskInWords({ view, me }: Judgement, dice: number): string {
  const [worst] = throwsOf(dice)
    .map(({ steps, chance }) => ({ chance, space: ahead(me.space, steps) }))
    .map((landing) => ({ ...landing, charge: chargeAt(view, me.id, landing.space) }))
    .sort((one, other) => other.charge - one.charge);
  return worst && worst.charge > 0
    ? `the dearest landing is ${spaceName(worst.space)}, ${about(worst.charge)} (${percent(worst.chance)})`
    : 'no space in reach charges you rent';
}

function whyRoll(judgement: Judgement, dice: number, ways: MonopolyOption[]): string {
  const other = ways.find((way) => way.dice && way.dice !== dice)?.dice;
  if (!other)
    return `${ways.length > 1 ? 'Rolling beats any ride' : 'It is time to roll'}: ${riskInWords(judgement, dice)}.`;
  const [charge, otherCharge] = [meanCharge(judgement, dice), meanCharge(judgement, other)];
  if (otherCharge - charge >= 10)
    return `The average charge is ${about(charge)} with ${diceInWords(dice)}, and ${about(otherCharge)} with ${diceInWords(other)}.`;
  return dice === 1
    ? 'The next six spaces offer you more than the ones beyond, so roll one die.'
    : 'Two dice bring your next salary sooner, and may come up doubles.';
}

function whyGo(judgement: Judgement, space: number): string {
  const toGo = BOARD.length - space;
  const next = space > 0 && toGo <= LONGEST_ROLL / 2 ? 'Go is just ahead' : 'no other move is better';
  return `${capitalised(arrivalInWords(judgement, space))}, and ${next}.`;
}

export function move(judgement: Judgement): Advice | undefined {
  const { view, me, outlook } = judgement;
  const ways = offered(judgement, 'roll', 'escape', 'step', 'landspeeder', 'shuttle');
  const reasonFor = ({ verb, dice = 2, space = me.space }: MonopolyOption) => {
    if (verb === 'roll') return whyRoll(judgement, dice, ways);
    if (verb === 'step') return `You step instead of rolling, and ${arrivalInWords(judgement, space)}.`;
    if (verb !== 'escape') return whyGo(judgement, space);
    return offered(judgement, 'bail', 'useCard').length > 0
      ? 'Moving is not worth the price of getting out, and you still collect rent in Jail.'
      : 'You have no other way out just now, so try for doubles.';
  };
  const [only] = ways;
  if (ways.length <= 1) return only && advising(only, reasonFor(only));

  const routes = routesFor(judgement);
  const doubles = turnOn(view).doubles + 1 === DOUBLES_TO_JAIL ? jailingWorth(me) : moveWorth(outlook, me);
  const worthOf = ({ verb, space = me.space, dice = 2 }: MonopolyOption) => {
    if (verb === 'roll') return routes.roll(dice) + (dice === 2 ? doubles / FACES.length : 0);
    // The Shuttle goes only forward, so that nobody can hide in it for ever.
    return verb === 'shuttle' && space < me.space ? -Infinity : routes.walk(stepsBetween(me.space, space));
  };
  return bestOf(
    judgement,
    ways.map((option) => ({ option, worth: worthOf(option), reason: () => reasonFor(option) })),
  );
}

export function addFalconDie(judgement: Judgement): Advice {
  const { view, me } = judgement;
  const rolled = sum(moveOn(view).dice);
  const routes = routesFor(judgement);
  const here = () => arrivalInWords(judgement, ahead(me.space, rolled));
  return bestOf(
    judgement,
    candidatesOf(judgement, ({ verb, space }) => {
      if (verb === 'addDie')
        return { worth: routes.roll(1, rolled), reason: () => `As rolled, ${here()}. The spaces beyond are better.` };
      // Keeping a double 6 names no space.
      if (space === undefined) return { worth: Infinity, reason: () => 'A jump to any space beats another die.' };
      return { worth: routes.walk(rolled), reason: () => `As rolled, ${here()}. The spaces beyond are worse.` };
    }),
  );
}

export function jump(judgement: Judgement): Advice {
  const { me } = judgement;
  const routes = routesFor(judgement);
  return bestOf(
    judgement,
    candidatesOf(judgement, ({ verb, space = me.space }) => ({
      worth: verb === 'jump' ? routes.jump(space) : routes.walk(stepsBetween(me.space, space)),
      reason: () => whyGo(judgement, space),
    })),
  );
}

export function faceBlockade(judgement: Judgement): Advice {
  const { view, me } = judgement;
  const [run] = offered(judgement, 'runBlockade');
  const [odds] = run ? oddsAgainstEach(run) : [];
  if (!run || !odds) throw new Error('There is no blockade to run.');
  const routes = routesFor(judgement);
  const caught = jailingWorth(me) - chargeAt(view, me.id, me.space);
  const beyond = routes.walk(stepsBetween(me.space, run.space ?? me.space));
  const chances = `Running it succeeds ${percent(odds.win)} of the time and jails you ${percent(odds.lose)}`;
  return odds.win * beyond + odds.lose * caught > (1 - odds.tie) * routes.walk(0)
    ? advising(run, `${chances}, which beats stopping here.`)
    : declining(`${chances}, so stopping here is better.`);
}

export function faceTractorBeam(judgement: Judgement): Advice {
  const { me, decision } = judgement;
  const routes = routesFor(judgement);
  const behind = decision.options.find(({ space }) => space !== undefined)?.space ?? me.space;
  const there = () => `Three spaces back, ${arrivalInWords(judgement, behind)}`;
  return bestOf(
    judgement,
    candidatesOf(judgement, ({ space }) =>
      space === undefined
        ? { worth: routes.stay, reason: () => `${there()}. Staying is better.` }
        : { worth: routes.walk(-stepsBetween(space, me.space)), reason: () => `${there()}. That beats staying.` },
    ),
  );
}

/** A prisoner still collects rent, builds and attacks, so Jail is the place to be once moving loses money. */
function wantsOut(judgement: Judgement, fee: number): boolean {
  const { me, outlook } = judgement;
  return outlook.roundsLeft < LAST_ROUNDS
    ? routesFor(judgement).roll(2) > fee
    : moveWorth(outlook, me) > fee / LAST_ROUNDS;
}

export function leaveJail(judgement: Judgement, ...verbs: Verb[]): Advice | undefined {
  const [exit] = verbs.flatMap((verb) => offered(judgement, verb));
  if (!exit || !wantsOut(judgement, costOf(exit))) return undefined;
  const price = costOf(exit) > 0 ? dollars(costOf(exit)) : 'the card';
  return advising(exit, `Moving should earn more than it costs in rent, so getting out is worth ${price}.`);
}
