// What each kind of frame does or asks.
import { interruptRunner, type Handlers } from '@engine/interrupts';
import type { TrenchDecision } from '@shared/trench-run/decision';
import { actionPrompt, takeAction } from './actions';
import { recolour, switchManeuver } from './activation';
import { attackOn, changeDice, declareAttack, divertCrit, grantAttack, rerollDice } from './attack';
import { dropBomb, mineVictimPrompt, setOffMine } from './bombs';
import {
  damagePickPrompt,
  discardUpgrade,
  lendSkill,
  prime,
  rollDamage,
  rollFor,
  weaponLossPrompt,
} from './card-effects';
import * as damage from './damage';
import { dicePrompt } from './dice-prompt';
import type { Effect, Question } from './frames';
import { slotPrompt } from './lane-prompt';
import { gainLock, grantedLockPrompt, removeLock, secondLockPrompt, shedLockPrompt, spendLock } from './locks';
import { barrelRoll, fly } from './movement';
import { patrolPrompt } from './patrol';
import { deploy, placementPrompt } from './placement';
import { planningPrompts, setCommitted, setDials } from './planning';
import type { Prompt } from './prompt';
import { removeWreck } from './removal';
import { splashPrompt } from './splash';
import { announce, type Play } from './state';
import { targetPrompt } from './target-prompt';
import { changeTokens, gainIon, spendFocus } from './tokens';
import { placeCrashedPair, takeSlot } from './trench-moves';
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
  pickAction: actionPrompt,
  pickDamageCard: damagePickPrompt,
  pickLock: grantedLockPrompt,
  pickMineVictim: mineVictimPrompt,
  pickPatrol: patrolPrompt,
  pickSecondLock: secondLockPrompt,
  pickSlot: slotPrompt,
  pickTarget: targetPrompt,
  pickWeaponToLose: weaponLossPrompt,
  placeShips: placementPrompt,
  plan: planningPrompts,
  shedLock: shedLockPrompt,
  splash: splashPrompt,
  triggers: triggerPrompt,
};

export const { settle, decisionsOf, effectsOf } = interruptRunner<Play, Effect, Question, TrenchDecision>(
  effects,
  questions,
);
