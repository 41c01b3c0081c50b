// What a card is worth, read from the effects that it would have.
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
import type { Frame } from '../../rules/frames';
import { forceOn, owned, unitsIn } from '../../rules/property/holdings';
import { HELD_CARD, gainWorth, keptWorth } from './items';
import { mean, type Situation } from './scoring';

/** An unseen Adventure that may be discarded. */
const FREE_DRAW = 25;
/** One that must be faced is worth this much, and a third of a typical Encounter, less the risk to a fleet. */
const FORCED_DRAW = { base: 10, encounters: 0.3, foeAttack: 5, perUnit: 1 };
const CRACK_DOWN = -100;
const BEING_WANTED = -10;
const BILL_PER_LOT = 50;
const UNITS_HIT = 2;

/** What a level makes of the things that cards do, in dollars. */
export interface CardValuer extends Pick<Situation, 'view' | 'me'> {
  walk(steps: number): number;
  jailing(): number;
  training(): number;
  extraTurn(): number;
  lostTurn(player: Player): number;
  fight(foeAttack: number): number;
  /** A loss that falls on every player, each by his own amount. */
  loss(lossOf: (player: Player) => number): number;
}

function effectWorth(worth: CardValuer, frame: Frame): number {
  const { view, me } = worth;
  switch (frame.type) {
    case 'collect':
      return frame.amount;
    case 'debt':
      return frame.player === me.id ? -frame.amount : frame.amount;
    case 'advanceTo':
    case 'moveDirectly':
      return frame.to === me.space ? 0 : worth.walk(stepsBetween(me.space, frame.to));
    case 'pullBack':
      return worth.walk(-frame.steps);
    case 'tractorBeam':
      return Math.max(0, worth.walk(-TRACTOR_STEPS));
    case 'sendToJail':
      return worth.jailing();
    case 'keep':
      return HELD_CARD;
    case 'gain':
      return gainWorth(frame.gain);
    case 'lesson':
      return Math.max(...frame.gains.map(gainWorth)) - frame.price;
    case 'offerTraining':
      return Math.max(0, worth.training());
    case 'extraTurn':
      return worth.extraTurn();
    case 'loseTurns':
      return worth.lostTurn(playerIn(view, frame.player));
    case 'encounter':
      return worth.fight(frame.foe.attack);
    case 'becomeWanted':
      return BEING_WANTED;
    case 'taxCash':
      return Math.sign(worth.loss(({ cash }) => cash));
    case 'crackDown':
      return spaceAt(me.space).alignment === 'rebels' ? -CRACK_DOWN : CRACK_DOWN;
    default:
      return 0;
  }
}

const effectsWorth = (worth: CardValuer, frames: Frame[]) => sum(frames.map((frame) => effectWorth(worth, frame)));

function disasterWorth(worth: CardValuer, { regions, damage, bill }: RegionalEvent): number {
  const { view } = worth;
  const lossIn = (lots: number[]) => (player: Player) => {
    const held = owned(view, player.id, lots);
    const units = damage ? Math.min(UNITS_HIT, unitsIn(forceOn(view, held))) : 0;
    return units * buildCost(view, held[0] ?? 0) + (bill ? held.length * BILL_PER_LOT : 0);
  };
  return mean(regions.map((region) => worth.loss(lossIn(LOTS[region]))));
}

function cardWorth(worth: CardValuer, card: CardId): number {
  const { view, me } = worth;
  const outcomeWorth = (outcome: Outcome) => effectsWorth(worth, outcome.effects({ table: view, player: me, card }));
  if (!isAdventure(card)) return outcomeWorth(spaceCard(card));
  const adventure = adventureCard(card);
  switch (adventure.type) {
    case 'meet':
      return mean(adventure.results.map(outcomeWorth));
    case 'global':
      return effectsWorth(worth, adventure.effects(view));
    case 'regional':
      return disasterWorth(worth, adventure);
    case 'encounter':
      return worth.fight(adventure.attack);
    default:
      return keptWorth(view, me, card);
  }
}

function drawWorth(worth: CardValuer): number {
  const { view, me } = worth;
  if (spaceAt(me.space).alignment === sideOf(me.id)) return FREE_DRAW;
  const { base, encounters, foeAttack, perUnit } = FORCED_DRAW;
  return base + encounters * worth.fight(foeAttack) - perUnit * unitsIn(forceOn(view, owned(view, me.id)));
}

/** For drawing, facing or picking a card. */
export const cardOptionWorth = (worth: CardValuer, { verb, card }: MonopolyOption): number =>
  card ? cardWorth(worth, card) : verb === 'draw' ? drawWorth(worth) : 0;
