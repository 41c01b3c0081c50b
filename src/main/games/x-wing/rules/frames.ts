// Everything that can wait on the interrupt stack. These shapes are part of the save format.
import { flag, keyed, kind, list, nested, object, phrase, side, type Built } from '@shared/schema-parts';
import { happeningOf, type Happening } from '@shared/x-wing/events';
import { cardRule } from '@shared/x-wing/phrases';
import { MAX, type CardId, type ShipId, type Terms, type Tokens } from '@shared/x-wing/table';
import { z } from 'zod';
import { scenarioEffects, scenarioQuestions } from '../scenarios/frames';

export const dialsOf = ({ ship, dial }: Terms) => keyed(z.record(ship, dial), MAX.ships);

function momentOf({ ship, dial, maneuver, difficulty, name, damageCard }: Terms) {
  const at = z.literal;
  return z.discriminatedUnion('name', [
    object({ name: at('dialRevealed'), ship, dial }),
    object({ name: at('colourChecked'), ship, maneuver, difficulty }),
    object({ name: at('afterManeuver'), ship, difficulty, bumped: flag, isOnAsteroid: at(true).optional() }),
    object({ name: at('afterAction'), ship, action: name }),
    object({ name: at('activationEnded') }),
    object({ name: at('combatBegan') }),
    object({ name: at('resultsCompared'), ship }),
    object({ name: at('attackHit') }),
    object({ name: at('damageDealt') }),
    object({ name: at('betweenRolls'), ship }),
    object({ name: at('afterAttack'), ship }),
    object({ name: at('extraAttack'), ship }),
    object({ name: at('combatEnded') }),
    object({ name: at('endPhase') }),
    object({ name: at('stressGained'), ship }),
    object({ name: at('focusSpent'), ship }),
    object({ name: at('lockGained'), ship }),
    object({ name: at('lockSpent'), ship, target: ship }),
    object({ name: at('cardDealt'), ship, faceUp: damageCard.nullable() }),
  ]);
}

/** A point in the rules that cards can hook. One that names a ship concerns only that ship's cards. */
export type Moment = Built<typeof momentOf>;

export function questionOf(terms: Terms) {
  const { ship, card, count } = terms;
  return z.discriminatedUnion('type', [
    kind('placeShips', { ships: terms.ships, station: terms.station, mayWait: flag }),
    ...scenarioQuestions(terms),
    kind('plan'),
    kind('nextToActivate'),
    kind('nextToFire'),
    kind('pickAction', {
      ship,
      free: flag,
      left: count,
      isExtra: z.literal(true).optional(),
      /** Limits it to these actions. */
      among: list(terms.name, MAX.cards).optional(),
      /** The ship's own card that grants it. */
      card: card.optional(),
    }),
    kind('pickLock', { ship, card }),
    kind('shedLock', { ship, card }),
    kind('pickSecondLock', { ship, card, first: ship }),
    kind('pickWeaponToLose', { ship }),
    kind('pickMineVictim', { bomb: terms.bomb }),
    kind('pickDamageCard', { ship, picker: ship, cards: list(terms.damageCard, MAX.cards).min(1) }),
    kind('splash', { ships: terms.ships }),
    kind('pickTarget', { ship, weapons: terms.weapons.nullable(), nth: count }),
    kind('modifyDice', { pool: terms.pool, by: z.enum(['attacker', 'defender']) }),
    kind('triggers', { moment: momentOf(terms), resolved: list(phrase, MAX.ships * MAX.cards) }),
  ]);
}

/** Offers options. With one it resolves unasked, and with none it is dropped. */
export type Question = Built<typeof questionOf>;

function plainEffectOf(terms: Terms) {
  const { ship, card, pose, pool, face, name, difficulty, diceCount } = terms;
  return z.discriminatedUnion('type', [
    kind('announce', { happening: happeningOf(terms) }),
    kind('deploy', { placements: list(object({ ship, pose }), MAX.ships) }),
    kind('setDials', { dials: keyed(z.record(ship, terms.dial.nullable()), MAX.ships) }),
    kind('setCommitted', { seat: terms.seat, committed: flag }),
    kind('makeActive', { ship }),
    kind('spendFocus', { ship }),
    kind('gainIon', { ship }),
    kind('recoverShield', { ship }),
    kind('divertCrit', { ship }),
    kind('removeWreck', { ship }),
    kind('switchManeuver', { maneuver: terms.maneuver }),
    kind('recolour', { difficulty }),
    kind('fly', { ship, maneuver: terms.maneuver, difficulty: difficulty.nullable(), cause: terms.moveCause }),
    kind('barrelRoll', { ship, side: terms.hand, pose }),
    kind('rollForAsteroid', { ship, asteroid: terms.asteroidIndex }),
    ...scenarioEffects(terms),
    kind('takeAction', { ship, action: name, free: flag }),
    kind('changeTokens', { ship, token: terms.tokens.keyof(), change: terms.change }),
    kind('gainLock', { ship, target: ship, isSecond: z.literal(true).optional() }),
    kind('spendLock', { ship, target: ship }),
    kind('removeLock', { ship, target: ship }),
    kind('lendSkill', { ship, target: ship }),
    kind('rollDamage', { ship, card, dice: diceCount }),
    kind('dropBomb', { bomb: terms.bomb }),
    kind('setOffMine', { bomb: terms.bomb, ship }),
    kind('prime', { ship, card }),
    kind('discardUpgrade', { ship, card: terms.upgrade }),
    kind('declareAttack', {
      shot: terms.shot,
      extraDice: diceCount,
      nth: terms.count,
      byFocus: z.literal(true).optional(),
    }),
    kind('markUsed', { key: phrase }),
    kind('changeDice', { ship, source: name, pool, changes: list(object({ die: diceCount, face }), MAX.dice) }),
    kind('rerollDice', { ship, source: name, pool, dice: list(diceCount, MAX.dice) }),
    kind('grantAttack', { weapons: terms.weapons }),
    // `picker` is an attacker who chooses among several cards for each face-up one.
    kind('suffer', { ship, hits: diceCount, crits: diceCount, picker: ship.optional() }),
    kind('damagePoint', { ship, critical: flag, picker: ship.optional() }),
    kind('dealCard', { ship, faceUp: flag }),
    kind('dealPickedCard', { ship, card: terms.damageCard, others: list(terms.damageCard, MAX.cards) }),
    kind('keepCard', { ship, card: terms.dealtCard, faceUp: flag }),
    kind('turnCardDown', { ship, card: terms.damageCard }),
    kind('discardDealtCard', { ship }),
    kind('discardFaceDownCard', { ship }),
    kind('aftermath'),
    kind('handOver', { ships: terms.ships, seat: terms.seat, isLoan: flag }),
    kind('concede', { side }),
  ]);
}

const rollOf = ({ ship, card, pool, face }: Terms) =>
  kind('rollFor', { ship, card, pool, faces: list(face, MAX.dice) });

/** Resolves without asking. The frames in a roll's `then` follow if the die shows one of its `faces`. */
export type Effect = Built<typeof plainEffectOf> | (Built<typeof rollOf> & { then: Frame[] });

export type Frame = Effect | Question;
export type FrameOf<Type extends Frame['type']> = Extract<Frame, { type: Type }>;

export function frameOf(terms: Terms): z.ZodType<Frame> {
  const [questions, effects, roll] = [questionOf(terms), plainEffectOf(terms), rollOf(terms)];
  return nested<Frame>((then) =>
    z.discriminatedUnion('type', [...questions.options, ...effects.options, roll.extend({ then })]),
  );
}

export const triggers = (moment: Moment): Frame => ({ type: 'triggers', moment, resolved: [] });
export const announcing = (happening: Happening): Frame => ({ type: 'announce', happening });
export const using = (ship: ShipId, card: CardId, target?: ShipId): Frame =>
  announcing({ type: 'abilityUsed', ship, card, ...(target && { target }), rule: cardRule(card) });
export const declining = (ship: ShipId, card: CardId): Frame =>
  announcing({ type: 'abilityDeclined', ship, card, rule: cardRule(card) });
export const gain = (ship: ShipId, token: keyof Tokens): Frame => ({ type: 'changeTokens', ship, token, change: 1 });
export const oneDamage = (ship: ShipId): Frame => ({ type: 'suffer', ship, hits: 1, crits: 0 });
