// Runs the stack with the rules' own handlers, and forks wherever they would roll a die or turn up a card.
import { DECLINE } from '@shared/trench-run/decision';
import { PORT, type CardId, type Ship } from '@shared/trench-run/table';
import { card } from '../cards/registry';
import { attackOn } from '../rules/attack';
import { BLANK_CARD } from '../rules/damage-deck';
import { FACES } from '../rules/dice-pools';
import type { Effect, Frame, FrameOf, Question } from '../rules/frames';
import { effects, questions } from '../rules/interrupts';
import { findPiece, piece } from '../rules/pieces';
import { isOffer, type Prompt } from '../rules/prompt';
import { interrupt, type Play } from '../rules/state';
import { isDestroyed } from '../rules/stats';
import { drawsFrom, type CardKinds } from './card-kinds';
import type { Weighted } from './prospect';
import { changed } from './sandbox';

export interface Forking {
  kinds: CardKinds;
  /** Gathers the choices that were made for a player and bear on the damage. */
  assumed: Set<string>;
}

type Fork = FrameOf<'rollFor' | 'dealCard'>;

export const targetIn = ({ table }: Play) => findPiece(table, attackOn(table).target);

export const resourcesOf = ({ tokens, locks, upgrades }: Ship): string =>
  `${Object.values(tokens).join()} ${locks.join()} ${upgrades.join()}`;

/** Equal for two games in which the target would take further damage in the same way. */
export function woundsIn(play: Play): string {
  const target = targetIn(play);
  if (!target) return PORT;
  const { shields, faceDown, faceUp, upgrades, side } = target;
  const cards = faceUp.map((dealt) => dealt.card).sort();
  return [shields, faceDown, cards, upgrades, play.wounded, play.secrets.decks[side].draw].join(' ');
}

export function standingIn(play: Play): string {
  const target = targetIn(play);
  const attacker = piece(play.table, attackOn(play.table).attacker);
  return `${woundsIn(play)}|${target ? resourcesOf(target) : ''}|${resourcesOf(attacker)}`;
}

const isQuestion = (frame: Frame): frame is Question => frame.type in questions;

const resolve = (play: Play, frame: Effect) =>
  (effects[frame.type] as (play: Play, frame: Effect) => unknown)(play, frame);

/** An optional card is used at its first chance. */
function firstOffer(play: Play, frame: Question, { assumed }: Forking): Frame[] {
  const [prompt] = (questions[frame.type] as (play: Play, frame: Question) => Prompt[])(play, frame);
  const offers = prompt?.entries.filter(isOffer) ?? [];
  const [offer] = offers;
  const isAboutDamage = frame.type === 'triggers' && ['attackHit', 'cardDealt'].includes(frame.moment.name);
  if (isAboutDamage && offer?.card && offer.ship && offers.length > 1 && offer.id !== DECLINE)
    assumed.add(`Assumes that ${piece(play.table, offer.ship).name} uses ${card(offer.card).name} at once.`);
  return offer?.effects ?? [];
}

/** A face-down card stays unseen, so dealing one leaves the chances of the next as they were. */
function deal(play: Play, frame: FrameOf<'dealCard'>, dealt: CardId): void {
  const { draw } = play.secrets.decks[piece(play.table, frame.ship).side];
  if (dealt !== BLANK_CARD) draw.splice(draw.indexOf(dealt), 1);
  draw.push(dealt);
  resolve(play, frame);
}

/** Changes `play`, up to the next fork or to the end. Only the target's damage is followed, and only while it lives. */
function runToFork(play: Play, forking: Forking): Fork | null {
  const target = targetIn(play);
  for (let frame = play.stack.shift(); frame; frame = play.stack.shift()) {
    if (target && isDestroyed(target)) continue;
    if (isQuestion(frame)) interrupt(play, ...firstOffer(play, frame, forking));
    else if (frame.type === 'rollFor') return frame;
    else if (frame.type === 'damagePoint' || frame.type === 'dealCard') {
      if (frame.ship !== target?.id) continue;
      if (frame.type === 'dealCard' && frame.faceUp) return frame;
      if (frame.type === 'dealCard') deal(play, frame, BLANK_CARD);
      else if (target.shields > 0) resolve(play, frame);
      // The rule deals its card directly, which would pass the fork by.
      else interrupt(play, { type: 'dealCard', ship: target.id, faceUp: frame.critical });
    }
    // Ejection is read from `wounded` afterwards, which saves finding a landing in every branch.
    else if (frame.type !== 'aftermath' && frame.type !== 'announce') resolve(play, frame);
  }
  return null;
}

function branchesAt(play: Play, fork: Fork, { kinds }: Forking): Weighted<Play>[] {
  if (fork.type === 'rollFor') {
    const chance = FACES[fork.pool].filter((face) => fork.faces.includes(face)).length / FACES[fork.pool].length;
    return [
      { value: changed(play, (copy) => interrupt(copy, ...fork.then)), chance },
      { value: play, chance: 1 - chance },
    ];
  }
  const draws = drawsFrom(play.secrets.decks[piece(play.table, fork.ship).side].draw, kinds);
  return (draws.length > 0 ? draws : [{ value: BLANK_CARD, chance: 1 }]).map(({ value, chance }) => ({
    value: changed(play, (copy) => deal(copy, fork, value)),
    chance,
  }));
}

/** Every game that `rule` and the frames that it sets off can lead to. Branches that meet again are followed once. */
export function outcomesOf(start: Play, rule: (play: Play) => void, forking: Forking): Weighted<Play>[] {
  const ended: Weighted<Play>[] = [];
  let open = [{ value: changed(start, rule), chance: 1 }];
  while (open.length > 0) {
    const forks = new Map<string, Weighted<Play> & { fork: Fork }>();
    for (const { value, chance } of open) {
      const fork = runToFork(value, forking);
      if (!fork) ended.push({ value, chance });
      else {
        const key = standingIn(value) + JSON.stringify([fork, value.stack]);
        forks.set(key, { value, fork, chance: chance + (forks.get(key)?.chance ?? 0) });
      }
    }
    open = [...forks.values()].flatMap(({ value, fork, chance }) =>
      branchesAt(value, fork, forking).map((branch) => ({ value: branch.value, chance: chance * branch.chance })),
    );
  }
  return ended;
}
