// What each kind of frame does or asks, the scenarios' own included.
import { interruptRunner, type Handlers } from '@engine/interrupts';
import type { Deferred } from '@engine/prompt';
import type { XWingDecision } from '@shared/x-wing/decision';
import { actionPrompt, takeAction } from './rules/actions/actions';
import { dropBomb, mineVictimPrompt, setOffMine } from './rules/actions/bombs';
import {
  gainLock,
  grantedLockPrompt,
  removeLock,
  secondLockPrompt,
  shedLockPrompt,
  spendLock,
} from './rules/actions/locks';
import { rollForAsteroid } from './rules/asteroids/roll';
import {
  damagePickPrompt,
  discardUpgrade,
  lendSkill,
  prime,
  rollDamage,
  rollFor,
  weaponLossPrompt,
} from './rules/card-effects';
import { changeDice, declareAttack, divertCrit, grantAttack, rerollDice } from './rules/combat/attack';
import { attackOn } from './rules/combat/dice';
import { dicePrompt } from './rules/combat/dice-prompt';
import { splashPrompt } from './rules/combat/splash';
import { targetPrompt } from './rules/combat/target-prompt';
import { removeWreck } from './rules/damage/removal';
import { deploy, placementPrompt } from './rules/deployment/placement';
import { rules } from './rules/for-cards';
import type { Effect, Question } from './rules/frames';
import { recolour, switchManeuver } from './rules/movement/activation';
import { barrelRoll, fly } from './rules/movement/surface-moves';
import { changeHands, planningPrompts, setCommitted, setDials } from './rules/planning';
import type { Prompt } from './rules/prompt';
import { announce, type Play } from './rules/state';
import { changeTokens, gainIon, spendFocus } from './rules/tokens';
import { triggerPrompt } from './rules/triggers';
import { activationOrderPrompt, firingOrderPrompt, makeActive } from './rules/turn-order';
import { concede } from './rules/victory';
import { edgePrompt, initiativePrompt, takeEdge, takeInitiative } from './scenarios/dogfight/initiative';
import { asteroidPrompt, clearAsteroids, placeAsteroid } from './scenarios/dogfight/placing';
import { hitPort } from './scenarios/trench-run/hit-port';
import { slotPrompt } from './scenarios/trench-run/moves/lane-prompt';
import { ejectIfWounded, placeCrashedPair, takeSlot, trenchMove } from './scenarios/trench-run/moves/trench-moves';
import { patrolPrompt } from './scenarios/trench-run/patrol';
import * as damage from './rules/damage/damage';

export const effects: Handlers<Play, Effect, unknown> = {
  ...damage,
  aftermath: (play) => damage.aftermath(play, ejectIfWounded),
  announce: (play, { happening }) => announce(play, { ...happening }),
  markUsed: (play, { key }) => attackOn(play.table).used.push(key),
  barrelRoll,
  changeDice,
  changeTokens,
  clearAsteroids,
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
  handOver: changeHands,
  hitPort,
  lendSkill,
  makeActive,
  placeAsteroid,
  placeCrashedPair,
  prime,
  recolour,
  removeLock,
  removeWreck,
  rerollDice,
  rollDamage,
  rollFor,
  rollForAsteroid,
  setCommitted,
  setDials,
  setOffMine,
  spendFocus,
  spendLock,
  switchManeuver,
  takeAction,
  takeEdge,
  takeInitiative,
  takeSlot,
  trenchMove,
};

export const questions: Handlers<Play, Question, (Prompt | Deferred<Prompt>)[]> = {
  modifyDice: dicePrompt,
  nextToActivate: activationOrderPrompt,
  nextToFire: firingOrderPrompt,
  pickAction: (play, frame) => actionPrompt(play, frame, rules),
  pickAsteroid: asteroidPrompt,
  pickDamageCard: damagePickPrompt,
  pickEdge: edgePrompt,
  pickInitiative: initiativePrompt,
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

export const { settle, decisionsOf, waitingIn, effectsOf } = interruptRunner<Play, Effect, Question, XWingDecision>(
  effects,
  questions,
);
