import { exactly, flag, keyed, kind, list, nested, object, phrase, side } from '@engine/format-parts';
import { z } from 'zod';
import type { Frame, Moment, Question } from '../rules/frames';
import { happeningOf } from './events';
import { MAX, bombOf, type Terms } from './table';

export const dialsOf = ({ ship, dial }: Terms) => keyed(z.record(ship, dial), MAX.ships);

function momentOf({ ship, dial, maneuver, difficulty, name, damageCard }: Terms) {
  const at = z.literal;
  return exactly<Moment>()(
    z.discriminatedUnion('name', [
      object({ name: at(['activationEnded', 'combatBegan', 'attackHit', 'damageDealt', 'combatEnded', 'endPhase']) }),
      object({ name: at(['afterAttack', 'extraAttack', 'focusSpent', 'lockGained']), ship }),
      object({ name: at(['resultsCompared', 'betweenRolls', 'stressGained']), ship }),
      object({ name: at('dialRevealed'), ship, dial }),
      object({ name: at('colourChecked'), ship, maneuver, difficulty }),
      object({ name: at('afterManeuver'), ship, difficulty, bumped: flag }),
      object({ name: at('afterAction'), ship, action: name }),
      object({ name: at('lockSpent'), ship, target: ship }),
      object({ name: at('cardDealt'), ship, faceUp: damageCard.nullable() }),
    ]),
  );
}

export function questionOf(terms: Terms) {
  const { ship, card, count } = terms;
  return exactly<Question>()(
    z.discriminatedUnion('type', [
      kind('placeShips', { ships: terms.ships, station: terms.station, mayWait: flag }),
      kind('pickPatrol', { seat: terms.seat }),
      kind(['plan', 'nextToActivate', 'nextToFire']),
      kind('pickSlot', { ship, zone: terms.zone }),
      kind('pickAction', {
        ship,
        free: flag,
        left: count,
        isExtra: z.literal(true).optional(),
        among: list(terms.name, MAX.cards).optional(),
        card: card.optional(),
      }),
      kind(['pickLock', 'shedLock'], { ship, card }),
      kind('pickSecondLock', { ship, card, first: ship }),
      kind('pickWeaponToLose', { ship }),
      kind('pickMineVictim', { bomb: bombOf(terms) }),
      kind('pickDamageCard', { ship, picker: ship, cards: list(terms.damageCard, MAX.cards).min(1) }),
      kind('splash', { ships: terms.ships }),
      kind('pickTarget', { ship, weapons: terms.weapons.nullable(), nth: count }),
      kind('modifyDice', { pool: terms.pool, by: z.enum(['attacker', 'defender']) }),
      kind('triggers', { moment: momentOf(terms), resolved: list(phrase, MAX.ships * MAX.cards) }),
    ]),
  );
}

export function frameOf(terms: Terms): z.ZodType<Frame> {
  const { ship, card, pose, slot, pool, face, name, difficulty, diceCount } = terms;
  const flat = [
    ...questionOf(terms).options,
    kind('announce', { happening: happeningOf(terms) }),
    kind('deploy', { placements: list(object({ ship, pose }), MAX.ships) }),
    kind('setDials', { dials: dialsOf(terms) }),
    kind('setCommitted', { seat: terms.seat, committed: flag }),
    kind(['makeActive', 'spendFocus', 'gainIon', 'recoverShield', 'divertCrit', 'removeWreck'], { ship }),
    kind('switchManeuver', { maneuver: terms.maneuver }),
    kind('recolour', { difficulty }),
    kind('fly', { ship, maneuver: terms.maneuver, difficulty: difficulty.nullable(), cause: terms.moveCause }),
    kind('barrelRoll', { ship, side: terms.hand, pose }),
    kind('takeSlot', { ship, slot }),
    kind('placeCrashedPair', { struck: ship, mover: ship, slot }),
    kind('takeAction', { ship, action: name, free: flag }),
    kind('changeTokens', { ship, token: terms.token, change: terms.change }),
    kind('gainLock', { ship, target: ship, isSecond: z.literal(true).optional() }),
    kind(['spendLock', 'removeLock', 'lendSkill'], { ship, target: ship }),
    kind('rollDamage', { ship, card, dice: diceCount }),
    kind('dropBomb', { bomb: bombOf(terms) }),
    kind('setOffMine', { bomb: bombOf(terms), ship }),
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
    kind('suffer', { ship, hits: diceCount, crits: diceCount, picker: ship.optional() }),
    kind('damagePoint', { ship, critical: flag, picker: ship.optional() }),
    kind('dealCard', { ship, faceUp: flag }),
    kind('dealPickedCard', { ship, card: terms.damageCard, others: list(terms.damageCard, MAX.cards) }),
    kind('keepCard', { ship, card: terms.dealtCard, faceUp: flag }),
    kind('turnCardDown', { ship, card: terms.damageCard }),
    kind(['discardDealtCard', 'discardFaceDownCard'], { ship }),
    kind('aftermath'),
    kind('concede', { side }),
  ] as const;
  return nested<Frame>((then) =>
    exactly<Frame>()(
      z.discriminatedUnion('type', [...flat, kind('rollFor', { ship, card, pool, faces: list(face, MAX.dice), then })]),
    ),
  );
}
