// The move's one Action: an attack or an ability.
import { sum } from '@engine/statistics';
import { stepsBetween } from '@shared/battle-monopoly/board';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { playerIn, type Player } from '@shared/battle-monopoly/table';
import { LONGEST_ROLL } from '../../rules/dice';
import { TRAINING_GAIN } from '../../rules/fights/growth';
import { isAtLarge, rivalsOf } from '../../rules/players';
import { ownerOf } from '../../rules/property/holdings';
import { isTeammate } from '../common/deals';
import { gainWorth } from '../common/items';
import { ACTIONS, worthwhile, type Situation } from '../common/scoring';
import { timeFactor } from './estate';
import { attackWorth, lostTurnCost, showdownWorth } from './fighting';
import { jailingWorth, turnWorth } from './landings';
import { MEAN_REPAIR, chargeAt, hostility, isLeader } from './planning';

/** It skips an Action that is worth less, so as not to slow the game down. */
const LEAST_WORTH = 5;
/** For freeing an ally who is no threat. It is less than Artoo's fee, which he therefore asks. */
const GOODWILL = 15;
/** What being held at a blockade costs a rival, apart from rent. */
const DELAY = 30;
const UNOWNED_SABOTAGE = 10;

export const trainingWorth = ({ view, me }: Situation): number =>
  gainWorth(TRAINING_GAIN) * timeFactor(view) - lostTurnCost(view, me);

/** The rivals who may reach this space with their next roll. */
const approaching = ({ view, me }: Situation) =>
  rivalsOf(view, me.id).filter((rival) => {
    const steps = stepsBetween(rival.space, me.space);
    return isAtLarge(rival) && steps > 0 && steps <= LONGEST_ROLL;
  });

function freeingWorth({ view, me }: Situation, prisoner: Player, fee: number): number {
  if (turnWorth(view, prisoner) <= 0) return 0;
  if (isTeammate(view, me.id, prisoner.id)) return lostTurnCost(view, prisoner) - fee;
  return fee || (isLeader(view, prisoner.id) ? 0 : GOODWILL);
}

function sabotageWorth(situation: Situation): number {
  const { view, me } = situation;
  const owner = ownerOf(view, me.space);
  if (owner) return hostility(view, me.id, owner) * MEAN_REPAIR;
  return approaching(situation).length * UNOWNED_SABOTAGE;
}

/** Stopping rivals on the bank's lot would offer it to them, and on a rival's it would earn that rival rent. */
function blockadeWorth(situation: Situation): number {
  const { view, me } = situation;
  const owner = ownerOf(view, me.space);
  if (!owner) return 0;
  const keenness = ({ id }: Player) => hostility(view, me.id, id);
  const ownerGain = owner === me.id ? 1 : -hostility(view, me.id, owner);
  return sum(
    approaching(situation).map((rival) => {
      const rent = chargeAt(view, rival.id, me.space);
      return (keenness(rival) * (DELAY + rent) + ownerGain * rent) / 2;
    }),
  );
}

function actionWorth(situation: Situation, option: MonopolyOption): number {
  const { view, me } = situation;
  const target = playerIn(view, option.target ?? me.id);
  switch (option.verb) {
    case 'attack':
      return attackWorth(situation, target, option);
    case 'duel':
    case 'dogfight':
      return option.warning ? 0 : showdownWorth(situation, target, option);
    case 'arrest':
      return -jailingWorth(view, target) * hostility(view, me.id, target.id);
    case 'train':
      return trainingWorth(situation);
    case 'free':
      return freeingWorth(situation, target, option.cash ?? 0);
    case 'sabotage':
      return sabotageWorth(situation);
    default:
      return blockadeWorth(situation);
  }
}

export const act = (situation: Situation): MonopolyOption | undefined =>
  worthwhile(situation, ACTIONS, (option) => actionWorth(situation, option) - LEAST_WORTH);
