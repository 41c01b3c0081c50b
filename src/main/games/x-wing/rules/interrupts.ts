// What each kind of frame does or asks.
import { interruptRunner, type Handlers } from '@engine/interrupts';
import type { XWingDecision } from '@shared/x-wing/decision';
import { actionPrompt, takeAction } from './actions/actions';
import { dropBomb, mineVictimPrompt, setOffMine } from './actions/bombs';
import { gainLock, grantedLockPrompt, removeLock, secondLockPrompt, shedLockPrompt, spendLock } from './actions/locks';
import {
  damagePickPrompt,
  discardUpgrade,
  lendSkill,
  prime,
  rollDamage,
  rollFor,
  weaponLossPrompt,
} from './card-effects';
import { changeDice, declareAttack, divertCrit, grantAttack, rerollDice } from './combat/attack';
import { attackOn } from './combat/dice';
import { dicePrompt } from './combat/dice-prompt';
import { splashPrompt } from './combat/splash';
import { targetPrompt } from './combat/target-prompt';
import * as damage from './damage/damage';
import { removeWreck } from './damage/removal';
import { patrolPrompt } from './deployment/patrol';
import { deploy, placementPrompt } from './deployment/placement';
import { rules } from './for-cards';
import type { Effect, Question } from './frames';
import { recolour, switchManeuver } from './movement/activation';
import { slotPrompt } from './movement/lane-prompt';
import { barrelRoll, fly } from './movement/surface-moves';
import { placeCrashedPair, takeSlot } from './movement/trench-moves';
import { planningPrompts, setCommitted, setDials } from './planning';
import type { Prompt } from './prompt';
import { announce, type Play } from './state';
import { changeTokens, gainIon, spendFocus } from './tokens';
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
  dropBomb,
  fly,
  gainIon,
  gainLock,
  grantAttack,
  lendSkill,
  makeActive,
  placeCrashedPair,
  prime,
  recolour,
  removeLock,
  removeWreck,
  rerollDice,
  rollDamage,
  rollFor,
  setCommitted,
  setDials,
  setOffMine,
  spendFocus,
  spendLock,
  switchManeuver,
  takeAction,
  takeSlot,
};

export const questions: Handlers<Play, Question, Prompt[]> = {
  modifyDice: dicePrompt,
  nextToActivate: activationOrderPrompt,
  nextToFire: firingOrderPrompt,
  pickAction: (play, frame) => actionPrompt(play, frame, rules),
  pickDamageCard: damagePickPrompt,
  pickLock: (play, frame) => grantedLockPrompt(play, frame, rules),
  pickMineVictim: mineVictimPrompt,
  pickPatrol: patrolPrompt,
  pickSecondLock: (play, frame) => secondLockPrompt(play, frame, rules),
  pickSlot: slotPrompt,
  pickTarget: targetPrompt,
  pickWeaponToLose: weaponLossPrompt,
  placeShips: placementPrompt,
  plan: planningPrompts,
  shedLock: shedLockPrompt,
  splash: splashPrompt,
  triggers: (play, frame) => triggerPrompt(play, frame, rules),
};

export const { settle, decisionsOf, effectsOf } = interruptRunner<Play, Effect, Question, XWingDecision>(
  effects,
  questions,
);
