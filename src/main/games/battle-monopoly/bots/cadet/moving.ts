// Dice, vehicles, jumps, blockades and the way out of Jail.
import { sum } from '@engine/statistics';
import { stepsBetween } from '@shared/battle-monopoly/board';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { NO_FIGHT, oddsAgainstEach } from '../../odds/fights';
import { chanceOfTotal } from '../../odds/totals';
import { FACES, LONGEST_ROLL } from '../../rules/dice';
import { isThirdDoubleNext } from '../../rules/movement/rolling';
import { currentMove } from '../../rules/players';
import { mean, offered, type Scorer, type Situation } from '../common/scoring';
import { jailingWorth, jumpWorth, landingWorth, turnWorth, walkWorth } from './landings';
import { chargeAt } from './planning';

/** Doubles earn another roll, which one die and a vehicle never do. */
const ANOTHER_ROLL = 45;
const TOTALS = Array.from({ length: LONGEST_ROLL }, (_, index) => index + 1);

export function wayScorer({ view, me }: Situation): Scorer {
  const walk = (steps: number) => walkWorth(view, me, steps);
  const doubles = isThirdDoubleNext(view) ? jailingWorth(view, me) : ANOTHER_ROLL;
  return ({ verb, space = me.space, dice }) => {
    if (verb === 'step') return walk(1);
    if (verb !== 'roll') {
      // Vehicles go only forward, so that they cannot keep it from passing Go.
      return space > me.space ? walk(space - me.space) : -Infinity;
    }
    if (dice === 1) return mean(FACES.map(walk));
    return sum(TOTALS.map((total) => chanceOfTotal(total) * walk(total))) + doubles / FACES.length;
  };
}

export function falconDieScorer({ view, me }: Situation): Scorer {
  const rolled = sum(currentMove(view).dice);
  return ({ verb, space }) => {
    if (verb === 'addDie') return mean(FACES.map((face) => walkWorth(view, me, rolled + face)));
    // Keeping a double 6 names no space. No added die beats its jump.
    return space === undefined ? Infinity : walkWorth(view, me, rolled);
  };
}

export const hyperspaceScorer =
  ({ view, me }: Situation): Scorer =>
  ({ verb, space = me.space }) =>
    verb === 'jump' ? jumpWorth(view, me, space) : walkWorth(view, me, stepsBetween(me.space, space));

export function blockadeScorer({ view, me }: Situation): Scorer {
  const stopping = landingWorth(view, me, me.space);
  return ({ verb, space = me.space, contenders }) => {
    if (verb !== 'runBlockade') return stopping;
    const [{ win, lose } = NO_FIGHT] = oddsAgainstEach({ contenders });
    const caught = jailingWorth(view, me) - chargeAt(view, me.id, me.space);
    return win * walkWorth(view, me, stepsBetween(me.space, space)) + lose * caught + (1 - win - lose) * stopping;
  };
}

export const tractorBeamScorer =
  ({ view, me }: Situation): Scorer =>
  ({ space }) =>
    space === undefined ? 0 : walkWorth(view, me, -stepsBetween(space, me.space));

/** A prisoner still collects rent, so Jail is the place to be once moving loses money. */
export const wantsOut = ({ view, me }: Situation): boolean => turnWorth(view, me) > 0;

export function leaveJail(situation: Situation): MonopolyOption | undefined {
  const [exit] = [...offered(situation, 'useCard'), ...offered(situation, 'bail')];
  return exit && wantsOut(situation) ? exit : undefined;
}
