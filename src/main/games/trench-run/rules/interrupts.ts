// What each kind of frame does or asks.
import { interruptRunner, type Handlers } from '@engine/interrupts';
import type { TrenchDecision } from '@shared/trench-run/decision';
import { actionPrompt, takeAction } from './actions';
import { recolour } from './activation';
import { attackOn, changeDice, declareAttack, divertCrit, grantAttack, rerollDice } from './attack';
import { discardUpgrade, prime, rollFor, weaponLossPrompt } from './card-effects';
import * as damage from './damage';
import { deploy, placementPrompt } from './deployment';
import { dicePrompt } from './dice-window';
import type { Effect, Question } from './frames';
import { gainLock, grantedLockPrompt, removeLock, shedLockPrompt, spendLock } from './locks';
import { barrelRoll, fly } from './movement';
import { patrolPrompt } from './patrol';
import { planningPrompts, setCommitted, setDials } from './planning';
import type { Prompt } from './prompt';
import { announce, type Play } from './state';
import { targetPrompt } from './target-prompt';
import { changeTokens, gainIon, spendFocus } from './tokens';
import { placeCrashedPair, slotPrompt, takeSlot } from './trench-moves';
import { triggerPrompt } from './triggers';
import { activationOrderPrompt, firingOrderPrompt, makeActive } from './turn-order';
import { concede } from './victory';

export const effects: Handlers<Play, Effect, unknown> = {
  ...damage,
  announce: (play, { happening }) => announce(play, happening),
  markUsed: (play, { key }) => attackOn(play.table).used.push(key),
  barrelRoll,
  changeDice,
  changeTokens,
  concede,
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

export const questions: Handlers<Play, Question, Prompt[]> = {
  modifyDice: dicePrompt,
  nextToActivate: activationOrderPrompt,
  nextToFire: firingOrderPrompt,
  pickAction: actionPrompt,
  pickLock: grantedLockPrompt,
  pickPatrol: patrolPrompt,
  pickSlot: slotPrompt,
  pickTarget: targetPrompt,
  pickWeaponToLose: weaponLossPrompt,
  placeShips: placementPrompt,
  plan: planningPrompts,
  shedLock: shedLockPrompt,
  triggers: triggerPrompt,
};

export const { settle, decisionsOf, effectsOf } = interruptRunner<Play, Effect, Question, TrenchDecision>(
  effects,
  questions,
);
