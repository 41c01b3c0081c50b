// What each kind of frame does or asks.
import { interruptRunner, type Handlers } from '@engine/interrupts';
import type { MonopolyDecision } from '@shared/battle-monopoly/decision';
import { drawAdventure, faceCardPrompt, meetOrDrawPrompt, playAdventure } from './adventures';
import { defencePrompt, dogfight, dogfightPenaltyPrompt, duel, fightAttack, penaltyPrompt } from './attacks';
import { goBankrupt } from './bankruptcy';
import { callSupport, declareBattle, redirect, redistribute, stopBattle } from './battle';
import { pressOnPrompt, regroupPrompt, supportPrompt } from './battle-options';
import { billPrompt, clearBill } from './bills';
import { blockadePrompt, placeBlockade, runBlockade, stopAtBlockade } from './blockade';
import { addUnit, sellUnit } from './building';
import { acquire, buyPrompt } from './buying';
import { collect, pay, startTax, taxCash, taxRent } from './cash';
import { chargeRent, dockingTaxPrompt, shareDockingTax } from './charges';
import { concede } from './conceding';
import { debtPrompt } from './debts';
import { discard, keep, putAway, takeItem } from './decks';
import { crackDown, disaster } from './disasters';
import { encounterPrompt, fightFoe } from './encounters';
import type { Effect, Question } from './frames';
import { gain, loseTurns, train } from './growth';
import { breakOutPrompt, handComputerPrompt, imprison, release, sendToJail, visitJail } from './jail';
import { becomeWanted, lessonPrompt, meet, trainingPrompt } from './meetings';
import { lift, mortgage, receivedPrompt } from './mortgages';
import { advance, advanceTo, pullBack } from './moving';
import type { Prompt } from './prompt';
import { addFalconDie, changeWay, falconDiePrompt, hyperspacePrompt } from './roll-changes';
import { takeWay } from './rolling';
import { callGame, limitPrompt, proposeLimit, setRoundLimit } from './round-limit';
import { repair, repaired, sabotage } from './sabotage';
import { pickCardPrompt, playSpaceCard, tractorBeamPrompt } from './space-cards';
import { intend } from './stages';
import { announce, type Play } from './state';
import { makeTrade, offerTrade, refuseTrade, tradePrompt } from './trades';
import { turnPrompt } from './turn-menu';
import { extraTurn } from './turns';

const effects: Handlers<Play, Effect, unknown> = {
  announce: (play, { happening }) => announce(play, happening),
  acquire,
  addFalconDie,
  addUnit,
  advance,
  advanceTo,
  becomeWanted,
  callGame,
  callSupport,
  changeWay,
  chargeRent,
  clearBill,
  collect,
  concede,
  crackDown,
  declareBattle,
  disaster,
  discard,
  dogfight,
  drawAdventure,
  duel,
  extraTurn,
  fightAttack,
  fightFoe,
  gain,
  goBankrupt,
  imprison,
  intend,
  keep,
  lift,
  loseTurns,
  makeTrade,
  meet,
  mortgage,
  offerTrade,
  pay,
  placeBlockade,
  playAdventure,
  playSpaceCard,
  proposeLimit,
  pullBack,
  putAway,
  redirect,
  redistribute,
  refuseTrade,
  release,
  repair,
  repaired,
  runBlockade,
  sabotage,
  sellUnit,
  sendToJail,
  setRoundLimit,
  shareDockingTax,
  startTax,
  stopAtBlockade,
  stopBattle,
  takeItem,
  takeWay,
  taxCash,
  taxRent,
  train,
  visitJail,
};

const questions: Handlers<Play, Question, Prompt> = {
  answerLimit: limitPrompt,
  answerTrade: tradePrompt,
  bill: billPrompt,
  blockade: blockadePrompt,
  breakOut: breakOutPrompt,
  buy: buyPrompt,
  debt: debtPrompt,
  defence: defencePrompt,
  dockingTax: dockingTaxPrompt,
  dogfightPenalty: dogfightPenaltyPrompt,
  encounter: encounterPrompt,
  faceCard: faceCardPrompt,
  falconDie: falconDiePrompt,
  handComputer: handComputerPrompt,
  hyperspace: hyperspacePrompt,
  lesson: lessonPrompt,
  meetOrDraw: meetOrDrawPrompt,
  mortgagesReceived: receivedPrompt,
  offerTraining: trainingPrompt,
  penalty: penaltyPrompt,
  pickCard: pickCardPrompt,
  pressOn: pressOnPrompt,
  regroup: regroupPrompt,
  support: supportPrompt,
  tractorBeam: tractorBeamPrompt,
  turnMenu: turnPrompt,
};

export const { settle, decisionsOf, effectsOf } = interruptRunner<Play, Effect, Question, MonopolyDecision>(
  effects,
  questions,
);
