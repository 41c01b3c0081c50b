// Fights, abilities and Adventures, by the exact odds that each option shows.
import { sum } from '@engine/statistics';
import { stepsBetween } from '@shared/battle-monopoly/board';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { priceOf } from '@shared/battle-monopoly/edition';
import { playerIn, type Player, type Table } from '@shared/battle-monopoly/table';
import { sumOf } from '@shared/parts';
import { adventureCard, facesOwnSide } from '../../cards/adventures';
import { NO_FIGHT, oddsAgainstEach } from '../../odds/fights';
import { MEAN_ROLL } from '../../odds/rents';
import { LONGEST_ROLL } from '../../rules/dice';
import { ATTACK_FINE } from '../../rules/fights/attacks';
import { rivalsOf } from '../../rules/players';
import { ownerOf } from '../../rules/property/holdings';
import { landingCharge } from '../../rules/property/prices';
import { EXPERIENCE_POINT, gainWorth, keptWorth } from '../common/items';
import { ACTIONS, costOf, type Situation } from '../common/scoring';
import { areAllies, timeShare } from '../value/outlook';
import { SWING, weighing } from './hunch';
import { jailWorth, turnWorth } from './moving';

/** Losing a turn can save rent, but its own counts for at least this, so that it never loses a fight on purpose. */
const LEAST_TURN = 40;
/** An Action that is worth less only slows the game down. */
const LEAST_ACTION = 5;
/** How much it likes or fears what only a playout can price. */
const LIKING = { freeDraw: 25, meeting: 5, defeat: -60, sabotage: 30, freeing: 30 };

/** Items and stats are worth about twice what `cadet` thinks, but are no part of net worth at a limit. */
const gearShare = (table: Table) => 2 * timeShare(table);

const ownTurn = ({ view, me }: Situation) => Math.max(LEAST_TURN, turnWorth(view, me));

const spoilsFrom = ({ view }: Situation, winner: Player, loser: Player) =>
  SWING * Math.max(ATTACK_FINE, ...loser.items.map((card) => keptWorth(view, winner, card) * gearShare(view)));

const learning = (situation: Situation, option: MonopolyOption) =>
  gainWorth(option.gain ?? { attack: 0, defense: 0 }) * gearShare(situation.view) -
  (option.verb === 'train' ? ownTurn(situation) : 1.3 * costOf(option));

function blockading({ view, me }: Situation): number {
  const owner = ownerOf(view, me.space);
  if (!owner || !areAllies(view, me.id, owner)) return 0;
  const coming = rivalsOf(view, me.id).filter(
    ({ id, space }) =>
      !areAllies(view, me.id, id) && space !== me.space && stepsBetween(space, me.space) < LONGEST_ROLL,
  );
  return sum(coming.map(({ id }) => LIKING.sabotage + landingCharge(view, id, me.space, MEAN_ROLL))) / 3;
}

function actionWorth(situation: Situation, option: MonopolyOption): number {
  const { view, me } = situation;
  const { verb, cash = 0 } = option;
  const target = playerIn(view, option.target ?? ownerOf(view, me.space) ?? me.id);
  const isAlly = areAllies(view, me.id, target.id);
  if (verb === 'train') return learning(situation, option);
  if (verb === 'blockade') return blockading(situation);
  if (verb === 'free') return turnWorth(view, target) <= 0 ? 0 : isAlly ? LIKING.freeing - cash : cash;
  if (isAlly || option.warning) return -Infinity;
  if (verb === 'sabotage') return LIKING.sabotage;
  if (verb === 'arrest') return -jailWorth(view, target);
  const [plain = NO_FIGHT, countered] = oddsAgainstEach(option);
  if (verb !== 'attack') return 2 * (plain.win * turnWorth(view, target) - plain.lose * ownTurn(situation));
  // The target picks the defence that is worse for the attacker.
  const spoils = spoilsFrom(situation, me, target);
  return Math.min(
    plain.win * spoils,
    countered ? countered.win * spoils - countered.lose * ownTurn(situation) : spoils,
  );
}

export const acting = weighing(ACTIONS, (situation) => (option) => actionWorth(situation, option) - LEAST_ACTION);

export const takingLesson = weighing(['learn', 'train'], (situation) => (option) => learning(situation, option));

export const defending = weighing(['defend', 'fightBack'], (situation) => (option) => {
  const { view, me } = situation;
  const attacker = playerIn(view, option.target ?? me.id);
  const [{ win, lose } = NO_FIGHT] = oddsAgainstEach(option);
  const revenge = areAllies(view, me.id, attacker.id) ? -1 : turnWorth(view, attacker);
  return (option.verb === 'fightBack' ? win * revenge : 0) - lose * spoilsFrom(situation, attacker, me);
});

export const punishing = weighing(
  ['takeCash', 'takeItem', 'loseTurns', 'bountyHunt'],
  ({ view, me }) =>
    ({ verb, target = me.id, card, cash = 0, warning }) => {
      const loser = playerIn(view, target);
      if (card) return SWING * keptWorth(view, me, card) * gearShare(view);
      if (verb === 'takeCash') return warning ? -Infinity : SWING * cash;
      return verb === 'loseTurns' ? turnWorth(view, loser) : cash - jailWorth(view, loser);
    },
);

export const meetingFoe = weighing(['defend', 'fightBack', 'decline'], ({ view, me, decision }) => (option) => {
  const { verb, space: ship, contenders: [, foe] = [] } = option;
  const [{ win, lose } = NO_FIGHT] = oddsAgainstEach(option);
  const isAggressive = verb === 'fightBack';
  const treason = isAggressive && facesOwnSide(decision) ? Math.min(0, jailWorth(view, me)) : 0;
  const experience = isAggressive && foe ? sumOf(foe.parts) * EXPERIENCE_POINT * gearShare(view) : 0;
  return win * experience + lose * (treason + (ship === undefined ? LIKING.defeat : -priceOf(view, ship)));
});

/** It keeps what can be kept, and otherwise leaves it to the search to find out what a card does. */
export const takingCard = weighing(['draw', 'meet', 'face', 'pickCard'], ({ view, me, decision }) => (option) => {
  const { verb, card, warning } = option;
  if (warning) return LIKING.defeat;
  if (verb === 'pickCard') return 0;
  if (!card) return decision.kind === 'turn' && !view.settings.neutralAdventures ? LIKING.freeDraw : LIKING.meeting + 1;
  const { type } = adventureCard(card);
  if (type === 'item' || type === 'dockingPass') return keptWorth(view, me, card) * 10;
  return type === 'meet' ? LIKING.meeting : -LIKING.meeting;
});
