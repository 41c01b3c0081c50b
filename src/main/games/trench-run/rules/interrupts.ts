// Runs the stack: effects resolve, and questions wait for a choice unless it is forced.
import { actionPrompt, takeAction } from './actions';
import { recolour } from './activation';
import { attackOn, changeDice, declareAttack, divertCrit, grantAttack, rerollDice } from './attack';
import { discardUpgrade, prime, rollFor, weaponLossPrompt } from './card-effects';
import * as damage from './damage';
import { deploy, placementPrompt } from './deployment';
import { dicePrompt } from './dice-window';
import type { Effect, Frame, FrameOf, Question } from './frames';
import { gainLock, grantedLockPrompt, removeLock, shedLockPrompt, spendLock } from './locks';
import { barrelRoll, fly } from './movement';
import { planningPrompts, setCommitted, setDials } from './planning';
import { isBarred, isOffer, type Prompt } from './prompt';
import { announce, interrupt, type Play } from './state';
import { targetPrompt } from './target-prompt';
import { changeTokens, gainIon, spendFocus } from './tokens';
import { placeCrashedPair, slotPrompt, takeSlot } from './trench-moves';
import { triggerPrompt } from './triggers';
import { activationOrderPrompt, firingOrderPrompt, makeActive } from './turn-order';
import { checkTorpedoes } from './victory';

const MAX_FRAMES = 10_000;

type Handlers<Kind extends Frame, Outcome> = { [Type in Kind['type']]: (play: Play, frame: FrameOf<Type>) => Outcome };

const effects: Handlers<Effect, unknown> = {
  ...damage,
  announce: (play, { happening }) => announce(play, happening),
  markUsed: (play, { key }) => attackOn(play.table).used.push(key),
  barrelRoll,
  changeDice,
  changeTokens,
  declareAttack,
  deploy,
  discardUpgrade,
  divertCrit,
  fly,
  gainIon,
  gainLock,
  grantAttack,
  makeActive,
  placeCrashedPair,
  prime,
  recolour,
  removeLock,
  rerollDice,
  rollFor,
  setCommitted,
  setDials,
  spendFocus,
  spendLock,
  takeAction,
  takeSlot,
};

const questions: Handlers<Question, Prompt[]> = {
  modifyDice: dicePrompt,
  nextToActivate: activationOrderPrompt,
  nextToFire: firingOrderPrompt,
  pickAction: actionPrompt,
  pickLock: grantedLockPrompt,
  pickSlot: slotPrompt,
  pickTarget: targetPrompt,
  pickWeaponToLose: weaponLossPrompt,
  placeShips: placementPrompt,
  plan: planningPrompts,
  shedLock: shedLockPrompt,
  triggers: triggerPrompt,
};

const isQuestion = (frame: Frame): frame is Question => frame.type in questions;

/** What the top frame is asking, and of whom. */
export function openPrompts(play: Play): Prompt[] {
  const [top] = play.stack;
  if (!top || !isQuestion(top)) return [];
  return (questions[top.type] as (play: Play, frame: Question) => Prompt[])(play, top);
}

/** The effects of a question that leaves no choice, or null if it leaves one. */
function forcedOutcome(prompts: Prompt[]): Frame[] | null {
  const possible = prompts.flatMap((prompt) => prompt.entries).filter((entry) => !isBarred(entry));
  const [only] = possible;
  if (!only) return [];
  return possible.length === 1 && isOffer(only) ? only.effects : null;
}

/** Resolves frames until the stack is empty or a choice is needed. */
export function settle(play: Play): void {
  for (let resolved = 0; resolved < MAX_FRAMES; resolved++) {
    const [top] = play.stack;
    if (!top) return checkTorpedoes(play);
    if (isQuestion(top)) {
      const forced = forcedOutcome(openPrompts(play));
      if (!forced) return;
      answer(play, forced);
    } else {
      play.stack.shift();
      (effects[top.type] as (play: Play, frame: Effect) => unknown)(play, top);
    }
  }
  throw new Error('Effects kept triggering each other without end.');
}

/** Replaces the question on top with the effects of its answer. */
export function answer(play: Play, chosen: Frame[]): void {
  play.stack.shift();
  interrupt(play, ...chosen);
}
