// Cards, Adventures and lessons.
import { sum } from '@engine/statistics';
import { LOTS, spaceAt, stepsBetween } from '@shared/battle-monopoly/board';
import { isAdventure } from '@shared/battle-monopoly/card-ids';
import { sideOf } from '@shared/battle-monopoly/characters';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { buildCost } from '@shared/battle-monopoly/edition';
import { playerIn, type CardId, type Player } from '@shared/battle-monopoly/table';
import { adventureCard, type RegionalEvent } from '../../cards/adventures';
import type { Outcome } from '../../cards/outcome';
import { TRACTOR_STEPS, spaceCard } from '../../cards/space-cards';
import { fightOdds } from '../../odds/fights';
import { against, cardOpponent, strengthOf, type Stat } from '../../rules/fights/strength';
import type { Frame } from '../../rules/frames';
import { rivalsOf } from '../../rules/players';
import { forceOn, owned, unitsIn } from '../../rules/property/holdings';
import { HELD_CARD, gainWorth, keptWorth } from '../common/items';
import { costOf, mean, worthwhile, type Scorer, type Situation } from '../common/scoring';
import { trainingWorth } from './actions';
import { foeWorth } from './fighting';
import { jailingWorth, turnWorth, walkWorth } from './landings';
import { spareCash } from './planning';

/** An unseen Adventure that may be discarded. */
const FREE_DRAW = 25;
/** One that must be faced is worth this much, and a third of a typical Encounter, less the risk to a fleet. */
const FORCED_DRAW = { base: 10, encounters: 0.3, foeAttack: 5, perUnit: 1 };
const CRACK_DOWN = -100;
const BEING_WANTED = -10;
const BILL_PER_LOT = 50;
const UNITS_HIT = 2;

/** For a loss that falls on every player. Its own counts in full, and a rival's in part. */
const sharedLoss = ({ view, me }: Situation, lossOf: (player: Player) => number) =>
  mean(rivalsOf(view, me.id).map(lossOf)) - lossOf(me);

function effectWorth(situation: Situation, frame: Frame): number {
  const { view, me } = situation;
  switch (frame.type) {
    case 'collect':
      return frame.amount;
    case 'debt':
      return frame.player === me.id ? -frame.amount : frame.amount;
    case 'advanceTo':
    case 'moveDirectly':
      return frame.to === me.space ? 0 : walkWorth(view, me, stepsBetween(me.space, frame.to));
    case 'pullBack':
      return walkWorth(view, me, -frame.steps);
    case 'tractorBeam':
      return Math.max(0, walkWorth(view, me, -TRACTOR_STEPS));
    case 'sendToJail':
      return jailingWorth(view, me);
    case 'keep':
      return HELD_CARD;
    case 'gain':
      return gainWorth(frame.gain);
    case 'lesson':
      return Math.max(...frame.gains.map(gainWorth)) - frame.price;
    case 'offerTraining':
      return Math.max(0, trainingWorth(situation));
    case 'extraTurn':
      return turnWorth(view, me);
    case 'loseTurns':
      return (
        turnWorth(view, playerIn(view, frame.player)) * (frame.player === me.id ? -1 : 1 / rivalsOf(view, me.id).length)
      );
    case 'encounter':
      return fightWorth(situation, frame.foe.attack);
    case 'becomeWanted':
      return BEING_WANTED;
    case 'taxCash':
      return Math.sign(sharedLoss(situation, ({ cash }) => cash));
    case 'crackDown':
      return spaceAt(me.space).alignment === 'rebels' ? -CRACK_DOWN : CRACK_DOWN;
    default:
      return 0;
  }
}

const effectsWorth = (situation: Situation, frames: Frame[]) =>
  sum(frames.map((frame) => effectWorth(situation, frame)));

function disasterWorth(situation: Situation, { regions, damage, bill }: RegionalEvent): number {
  const { view } = situation;
  const lossIn = (lots: number[]) => (player: Player) => {
    const held = owned(view, player.id, lots);
    const units = damage ? Math.min(UNITS_HIT, unitsIn(forceOn(view, held))) : 0;
    return units * buildCost(view, held[0] ?? 0) + (bill ? held.length * BILL_PER_LOT : 0);
  };
  return mean(regions.map((region) => sharedLoss(situation, lossIn(LOTS[region]))));
}

function cardWorth(situation: Situation, card: CardId): number {
  const { view, me } = situation;
  const outcomeWorth = (outcome: Outcome) =>
    effectsWorth(situation, outcome.effects({ table: view, player: me, card }));
  if (!isAdventure(card)) return outcomeWorth(spaceCard(card));
  const adventure = adventureCard(card);
  switch (adventure.type) {
    case 'meet':
      return mean(adventure.results.map(outcomeWorth));
    case 'global':
      return effectsWorth(situation, adventure.effects(view));
    case 'regional':
      return disasterWorth(situation, adventure);
    case 'encounter':
      return fightWorth(situation, adventure.attack);
    default:
      return keptWorth(view, me, card);
  }
}

function drawWorth(situation: Situation): number {
  const { view, me } = situation;
  if (spaceAt(me.space).alignment === sideOf(me.id)) return FREE_DRAW;
  const { base, encounters, foeAttack, perUnit } = FORCED_DRAW;
  return base + encounters * fightWorth(situation, foeAttack) - perUnit * unitsIn(forceOn(view, owned(view, me.id)));
}

function fightWorth({ view, me }: Situation, attack: number): number {
  const odds = (stat: Stat) => fightOdds(strengthOf(view, me.id, stat, against.card(null)), cardOpponent('', attack));
  return Math.max(foeWorth(odds('attack'), attack), foeWorth(odds('defense'), 0));
}

export const cardScorer =
  (situation: Situation): Scorer =>
  ({ verb, card }) =>
    card ? cardWorth(situation, card) : verb === 'draw' ? drawWorth(situation) : 0;

export const adventure = (situation: Situation): MonopolyOption | undefined =>
  worthwhile(situation, ['draw', 'meet'], cardScorer(situation));

export const lesson = (situation: Situation): MonopolyOption | undefined =>
  worthwhile(situation, ['learn', 'train'], (option) => {
    if (option.verb === 'train') return trainingWorth(situation);
    const isAffordable = costOf(option) <= spareCash(situation.view, situation.me);
    return option.gain && isAffordable ? gainWorth(option.gain) - costOf(option) : 0;
  });
