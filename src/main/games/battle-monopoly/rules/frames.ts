// Everything that can interrupt a phase, as plain data. When a player leaves, every frame with that `player` is dropped.
import type { Narrowed } from '@engine/interrupts';
import { TRADE_OBJECTIONS } from '@shared/battle-monopoly/bargaining';
import { happeningSchema } from '@shared/battle-monopoly/events';
import { roundLimitSchema as rounds } from '@shared/battle-monopoly/setup';
import type { CommonSchemas } from '@shared/battle-monopoly/table';
import {
  flag,
  kind,
  kindsWith,
  list,
  nested,
  object,
  phrase,
  ruleId,
  sentence,
  side,
  type Built,
} from '@shared/schema-parts';
import { z } from 'zod';

const MAX_LESSON_GAINS = 10;

/** The points of a turn at which its player is free to choose (BR-10). */
export const stageSchema = () => z.enum(['preMove', 'move', 'adventure', 'action', 'combat']);

function frameParts({ player, card, score, steps, moveCause, arrival, space }: CommonSchemas) {
  return {
    ofPlayer: kindsWith({ player }),
    /** A card's opponent. `side` is set for the side Encounters, cards 1 to 7. */
    foe: object({ card, name: phrase, attack: score, side: side.nullable(), isPilot: flag }),
    /** `distance` is in spaces for Han's Marksmanship, and 0 for an attack in range. */
    attack: { target: player, distance: space },
    travel: { steps, cause: moveCause, arrival },
    jailing: {
      cause: z.enum([
        'card',
        'goToJail',
        'thirdDouble',
        'captured',
        'arrest',
        'bountyHunt',
        'jabba',
        'blockade',
        'treason',
        'wanted',
        'crimeBoss',
        'moff',
      ]),
    },
  };
}

/** Frames that wait for a choice. `player` is whom the question concerns. */
export function questionSchema(common: CommonSchemas) {
  const { player, card, space, gain, lesson } = common;
  const { ofPlayer, foe, attack, travel, jailing } = frameParts(common);
  return z.discriminatedUnion('type', [
    ofPlayer('turnMenu', { stage: stageSchema() }),
    ofPlayer(['falconDie', 'hyperspace', 'meetOrDraw', 'support', 'pressOn', 'regroup', 'breakOut']),
    ofPlayer('blockade', travel),
    ofPlayer('buy', { space }),
    ofPlayer('bid', { auction: common.auction }),
    ofPlayer('dockingTax', { ships: common.count }),
    ofPlayer('pickCard', { cards: z.tuple([card, card]) }),
    ofPlayer(['tractorBeam', 'faceCard', 'offerTraining'], { card }),
    ofPlayer('encounter', { foe, mayIgnore: flag }),
    ofPlayer('lesson', { card, lesson, price: common.cash, gains: list(gain, MAX_LESSON_GAINS) }),
    ofPlayer('bill', { bill: common.tally }),
    ofPlayer('defence', attack),
    ofPlayer(['penalty', 'dogfightPenalty'], { loser: player }),
    ofPlayer('handComputer', jailing),
    // `counters` counts those so far. `objection` is why the offer before this one was refused.
    ofPlayer('answerTrade', { trade: common.trade, counters: common.count.optional(), objection: sentence.optional() }),
    ofPlayer('hearRefusal', { from: player, rule: ruleId, objection: sentence }),
    ofPlayer('mortgagesReceived', { spaces: common.spaces }),
    ofPlayer('answerLimit', { from: player, rounds, others: common.players }),
  ]);
}

/** Frames that resolve without a choice. */
function effectSchema(common: CommonSchemas) {
  const { player, card, space, cash, trade, count, gain, lesson } = common;
  const { ofPlayer, foe, attack, travel, jailing } = frameParts(common);
  return z.discriminatedUnion('type', [
    kind('announce', { happening: happeningSchema(common, {}) }),
    kind(['putAway', 'discard', 'disaster'], { card }),
    kind('offerTrade', { trade, allowance: z.enum(['proposals', 'pleas']) }),
    kind('makeTrade', { trade }),
    kind('refuseTrade', {
      trade,
      counters: count.optional(),
      cause: z.enum(TRADE_OBJECTIONS).optional(),
      counter: trade.optional(),
    }),
    kind('shareDockingTax', { amount: cash }),
    kind('setRoundLimit', { rounds }),
    kind('startTax', { tax: z.enum(['rentTax', 'goTax']) }),
    kind(['crackDown', 'taxCash', 'stopBattle', 'callGame', 'dealDeeds']),
    kind('callTime', { isUp: flag }),
    kind('closeAuction', { auction: common.auction }),
    ofPlayer('openAuction', { space }),
    kind('concede', { players: common.players }),
    ofPlayer('collect', { amount: cash, rule: ruleId, why: phrase }),
    ofPlayer('taxRent', { amount: cash }),
    ofPlayer('goBankrupt', { to: common.account }),
    ofPlayer(['acquire', 'mortgage', 'lift', 'repair', 'repaired', 'sabotage', 'chargeRent'], { space }),
    ofPlayer(['addUnit', 'sellUnit'], { space, unit: z.enum(['fighters', 'capitals']) }),
    ofPlayer('clearBill', { bill: common.tally }),
    ofPlayer('gain', { gain, cause: z.enum(['alien', 'experience', 'training', 'lesson']), lesson: lesson.optional() }),
    ofPlayer('loseTurns', {
      turns: count,
      cause: z.enum(['defeat', 'aggressiveDefence', 'conscription', 'unrest', 'training']),
    }),
    ofPlayer(['train', 'extraTurn', 'becomeWanted', 'addFalconDie', 'stopAtBlockade', 'placeBlockade']),
    ofPlayer(['takeWay', 'changeWay'], { way: common.way }),
    ofPlayer(['advance', 'runBlockade'], travel),
    ofPlayer('advanceTo', { to: space, cardRent: common.arrival.shape.cardRent.optional() }),
    ofPlayer('moveDirectly', { to: space }),
    ofPlayer('pullBack', { steps: space }),
    ofPlayer(['sendToJail', 'imprison', 'visitJail'], jailing),
    ofPlayer('release', {
      cause: z.enum(['bail', 'doubles', 'jailCard', 'handComputer', 'breakOut', 'rebelArrived', 'served', 'cleared']),
    }),
    ofPlayer(['playSpaceCard', 'playAdventure', 'meet', 'takeItem'], { card }),
    ofPlayer('keep', { card, as: common.heldAs }),
    ofPlayer('drawAdventure', { deck: side, mayIgnore: flag }),
    ofPlayer('fightFoe', { foe, isAggressive: flag, ship: space.nullable() }),
    ofPlayer('fightAttack', { ...attack, isAggressive: flag }),
    ofPlayer(['duel', 'dogfight'], { target: player }),
    ofPlayer('proposeLimit', { rounds }),
    ofPlayer('declareBattle', { from: common.region, target: space }),
    ofPlayer('redirect', { target: space }),
    ofPlayer(['callSupport', 'redistribute']),
  ]);
}

/** `why` completes "Luke paid the bank $50 …", and may name every property. */
const paymentSchema = ({ player, account, cash }: CommonSchemas) =>
  object({ player, to: account, amount: cash, rule: ruleId, why: sentence });

// Three frames hold other frames. A type that holds itself cannot be inferred, so those fields are typed here.
/** `then` follows only if it is paid. */
type Payment<Type> = Built<typeof paymentSchema> & { type: Type; then?: Frame[] };
export type Effect = Built<typeof effectSchema> | Payment<'pay'> | { type: 'intend'; stage: Stage; effects: Frame[] };
export type Question = Built<typeof questionSchema> | Payment<'debt'>;
export type Frame = Effect | Question;

export function frameSchema(common: CommonSchemas): z.ZodType<Frame> {
  const flat = [...questionSchema(common).options, ...effectSchema(common).options] as const;
  return nested<Frame>((frames) => {
    const payment = kindsWith({ ...paymentSchema(common).shape, then: frames.optional() });
    const intend = kind('intend', { stage: stageSchema(), effects: frames });
    return z.discriminatedUnion('type', [...flat, payment('pay'), payment('debt'), intend]);
  });
}

export type FrameOf<Type extends Frame['type']> = Narrowed<Frame, Type>;
export type Stage = Built<typeof stageSchema>;
export type Allowance = FrameOf<'offerTrade'>['allowance'];
export type Foe = FrameOf<'encounter'>['foe'];
export type Attack = Pick<FrameOf<'defence'>, 'target' | 'distance'>;
export type CauseOf<Type extends 'sendToJail' | 'release' | 'gain' | 'loseTurns'> = Extract<
  FrameOf<Type>,
  { cause: string }
>['cause'];
