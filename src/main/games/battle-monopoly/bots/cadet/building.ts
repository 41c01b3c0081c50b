// Fighters, capital ships and mercs.
import { spaceAt } from '@shared/battle-monopoly/board';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { BASE_FIGHTERS } from '@shared/battle-monopoly/figures';
import { deedIn } from '@shared/battle-monopoly/table';
import { rivalsOf } from '../../rules/players';
import { owned, setOf } from '../../rules/property/holdings';
import { capitalRent, rentWith } from '../../rules/property/prices';
import { fighterGoal } from '../common/charges';
import { costOf, offered, worthwhile, type Situation } from '../common/scoring';
import { payingShare, visitsLeft } from './outlook';
import { spareCash } from './reserve';
import { IDLE_CASH } from './upkeep';

/** Even where nobody pays rent, fighters make a fleet. */
const FLEET_SHARE = 0.2;
/** Mercs come after trades, which need cash in hand. */
const MERC_CUSHION = 250;

/** How many more fighters reach the lot's next good rent, and what they add to it. */
function nextStage(lot: number, fighters: number): { units: number; rent: number } {
  const goal = fighterGoal(fighters);
  return { units: goal - fighters, rent: rentWith(lot, goal) - rentWith(lot, fighters) };
}

/** The unit that adds the most rent for its price. */
export function build(situation: Situation): MonopolyOption | undefined {
  const { view, me } = situation;
  if (offered(situation, 'buildFighter', 'buildCapital').length === 0) return undefined;
  const spare = spareCash(view, me);
  return worthwhile(situation, ['buildFighter', 'buildCapital'], (option) => {
    const { verb, space = me.space } = option;
    const { fighters, capitals } = deedIn(view, space);
    if (costOf(option) > spare || (verb === 'buildCapital' && capitals > 0)) return 0;
    const { units, rent } =
      verb === 'buildCapital'
        ? { units: 1, rent: capitalRent(space) - rentWith(space, BASE_FIGHTERS) }
        : nextStage(space, fighters);
    return (rent * Math.max(FLEET_SHARE, payingShare(view, me.id, space))) / (units * costOf(option));
  });
}

export function hire(situation: Situation): MonopolyOption | undefined {
  const { view, me } = situation;
  if (!view.settings.mercRent || offered(situation, 'hireMerc').length === 0) return undefined;
  const spare = spareCash(view, me) - MERC_CUSHION;
  const rivals = rivalsOf(view, me.id);
  return worthwhile(situation, ['hireMerc'], (option) => {
    const { space = me.space } = option;
    const { fighters, bills } = deedIn(view, space);
    const { units, rent } = nextStage(space, fighters);
    const cost = units * costOf(option);
    if (cost > spare || bills.length > 0) return 0;
    // Mercs stop a lot being traded, so they go where it means to stay, unless cash is idle.
    const lotsOf = ({ id }: typeof me) => owned(view, id, setOf(space)).length;
    const isContested = rivals.some((rival) => lotsOf(rival) >= lotsOf(me));
    if (isContested && fighters === 0 && spare < IDLE_CASH) return 0;

    const income = rent * payingShare(view, me.id, space) * rivals.length * visitsLeft(view);
    const premium = cost - units * spaceAt(space).build;
    return income > premium ? income / cost : 0;
  });
}
