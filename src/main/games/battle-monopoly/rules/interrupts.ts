// What each kind of frame does or asks.
import { interruptRunner, type Handlers } from '@engine/interrupts';
import type { MonopolyDecision } from '@shared/battle-monopoly/decision';
import { blockadePrompt, placeBlockade, runBlockade } from './abilities/blockade';
import { repair, repaired, sabotage } from './abilities/sabotage';
import { callSupport, declareBattle, redirect, redistribute, stopBattle } from './battle/battle';
import { pressOnPrompt, regroupPrompt, supportPrompt } from './battle/battle-options';
import { drawAdventure, faceCardPrompt, meetOrDrawPrompt, playAdventure } from './drawing/adventures';
import { discard, keep, putAway, takeItem } from './drawing/decks';
import { crackDown, disaster } from './drawing/disasters';
import { becomeWanted, lessonPrompt, meet, trainingPrompt } from './drawing/meetings';
import { pickCardPrompt, playSpaceCard, tractorBeamPrompt } from './drawing/space-cards';
import { concede } from './ending/conceding';
import { callTime } from './ending/finishing-time';
import { callGame, limitPrompt, proposeLimit, setRoundLimit } from './ending/round-limit';
import { defencePrompt, dogfight, dogfightPenaltyPrompt, duel, fightAttack, penaltyPrompt } from './fights/attacks';
import { encounterPrompt, fightFoe } from './fights/encounters';
import { gain, loseTurns, train } from './fights/growth';
import type { Effect, Question } from './frames';
import { goBankrupt } from './money/bankruptcy';
import { collect, pay, startTax, taxCash, taxRent } from './money/cash';
import { chargeRent, dockingTaxPrompt, shareDockingTax } from './money/charges';
import { debtPrompt } from './money/debts';
import { refuseTrade, tradePrompt } from './money/haggling';
import { makeTrade, offerTrade } from './money/trades';
import { breakOutPrompt, handComputerPrompt, imprison, release, sendToJail, visitJail } from './movement/jail';
import { advance, advanceTo, moveDirectly, pullBack, stopAtBlockade } from './movement/moving';
import { addFalconDie, changeWay, falconDiePrompt, hyperspacePrompt } from './movement/roll-changes';
import { takeWay } from './movement/rolling';
import type { Prompt } from './prompt';
import { bidPrompt, closeAuction, openAuction } from './property/auctions';
import { billPrompt, clearBill } from './property/bills';
import { addUnit, sellUnit } from './property/building';
import { acquire, buyPrompt } from './property/buying';
import { dealDeeds } from './property/dealing';
import { lift, mortgage, receivedPrompt } from './property/mortgages';
import { announce, type Play } from './state';
import { refusalPrompt } from './turn/refusals';
import { intend } from './turn/stages';
import { turnPrompt } from './turn/turn-menu';
import { extraTurn } from './turn/turns';

const effects: Handlers<Play, Effect, unknown> = {
  announce: (play, { happening }) => announce(play, { ...happening }),
  acquire,
  addFalconDie,
  addUnit,
  advance,
  advanceTo,
  becomeWanted,
  callGame,
  callSupport,
  callTime,
  changeWay,
  chargeRent,
  clearBill,
  closeAuction,
  collect,
  concede,
  crackDown,
  dealDeeds,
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
  moveDirectly,
  offerTrade,
  openAuction,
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
  bid: bidPrompt,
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
  hearRefusal: refusalPrompt,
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

export const { settle, decisionsOf, waitingIn, effectsOf } = interruptRunner<Play, Effect, Question, MonopolyDecision>(
  effects,
  questions,
);
