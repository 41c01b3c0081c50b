// Runs the stack with the rules' own handlers, and forks wherever they would roll a die or turn up a card.
import { DECLINE } from '@shared/x-wing/decision';
import type { CardId, ShipId } from '@shared/x-wing/table';
import { card } from '../cards/registry';
import { FACES } from '../rules/combat/dice';
import { dealCard } from '../rules/damage/damage';
import { BLANK_CARD } from '../rules/damage/damage-deck';
import type { Effect, Frame, FrameOf, Question } from '../rules/frames';
import { effects, questions } from '../interrupts';
import { piece } from '../rules/pieces';
import { isOffer, type Prompt } from '../rules/prompt';
import { interrupt, type Play } from '../rules/state';
import { cardThat, isDestroyed } from '../rules/stats';
import type { Weighted } from './prospect';
import { changed } from './sandbox';
import { targetIn } from './state-keys';

/** A draw is of `cards` damage cards, of which the attacker deals one face up. */
export type Fork = FrameOf<'rollFor'> | { type: 'draw'; ship: ShipId; cards: number };

const isQuestion = (frame: Frame): frame is Question => frame.type in questions;

const resolve = (play: Play, frame: Effect) =>
  (effects[frame.type] as (play: Play, frame: Effect) => unknown)(play, frame);

/** An optional card is used at its first chance. */
function firstOffer(play: Play, frame: Question, assumed?: Set<string>): Frame[] {
  const [prompt] = (questions[frame.type] as (play: Play, frame: Question) => Prompt[])(play, frame);
  const offers = prompt?.entries.filter(isOffer) ?? [];
  const [offer] = offers;
  const isAboutDamage = frame.type === 'triggers' && ['attackHit', 'cardDealt'].includes(frame.moment.name);
  if (isAboutDamage && offer?.card && offer.ship && offers.length > 1 && offer.id !== DECLINE)
    assumed?.add(`Assumes that ${piece(play.table, offer.ship).name} uses ${card(offer.card).name} at once.`);
  return offer?.effects ?? [];
}

/** A face-down card stays unseen, so dealing one leaves the chances of the next as they were. */
export function deal(play: Play, ship: ShipId, dealt: CardId = BLANK_CARD): void {
  play.secrets.decks[piece(play.table, ship).side].draw.push(dealt);
  dealCard(play, { type: 'dealCard', ship, faceUp: dealt !== BLANK_CARD });
}

function damageTarget(play: Play, frame: FrameOf<'damagePoint' | 'dealCard'>): Fork | null {
  const { ship } = frame;
  const isPoint = frame.type === 'damagePoint';
  if (isPoint && piece(play.table, ship).shields > 0) resolve(play, frame);
  else if (isPoint ? frame.critical : frame.faceUp) {
    const ability = isPoint && frame.picker ? cardThat(piece(play.table, frame.picker), 'drawsCrits') : undefined;
    return { type: 'draw', ship, cards: ability?.drawsCrits ?? 1 };
  } else deal(play, ship);
  return null;
}

/**
 * Changes `play`, up to the next fork or to the end. Only the target's damage is followed, and only while it lives.
 * `assumed` gathers the choices that were made for a player and bear on the damage.
 */
export function runToFork(play: Play, assumed?: Set<string>): Fork | null {
  const target = targetIn(play);
  for (let frame = play.stack.shift(); frame; frame = play.stack.shift()) {
    if (target && isDestroyed(target)) continue;
    // A blast never reaches the target, and may name ships that the odds have left off the table.
    if (frame.type === 'splash') continue;
    if (isQuestion(frame)) interrupt(play, ...firstOffer(play, frame, assumed));
    else if (frame.type === 'rollFor') return frame;
    else if (frame.type === 'damagePoint' || frame.type === 'dealCard') {
      const fork = frame.ship === target?.id ? damageTarget(play, frame) : null;
      if (fork) return fork;
    }
    // Ejection is read from `wounded` afterwards, which saves finding a landing in every branch.
    else if (frame.type !== 'aftermath' && frame.type !== 'announce') resolve(play, frame);
  }
  return null;
}

export function rollsAt(play: Play, { pool, faces, then }: FrameOf<'rollFor'>): Weighted<Play>[] {
  const chance = FACES[pool].filter((face) => faces.includes(face)).length / FACES[pool].length;
  return [
    { value: changed(play, (copy) => interrupt(copy, ...then)), chance },
    { value: changed(play, () => undefined), chance: 1 - chance },
  ];
}

/** Every game that `rule` and the frames that it sets off can lead to, before any damage is dealt. */
export function outcomesOf(start: Play, rule: (play: Play) => void, assumed?: Set<string>): Weighted<Play>[] {
  const follow = ({ value, chance }: Weighted<Play>): Weighted<Play>[] => {
    const fork = runToFork(value, assumed);
    if (!fork) return [{ value, chance }];
    if (fork.type === 'draw') throw new Error('The odds allow for no crit before the damage of an attack.');
    return rollsAt(value, fork).flatMap((branch) => follow({ ...branch, chance: chance * branch.chance }));
  };
  return follow({ value: changed(start, rule), chance: 1 });
}
