// What happened, for the log and for animation. Every event is public: none may carry a secret.
import { z } from 'zod';
import { flag, kindsWith, list, object, resultFor, ruleId, sentence, side, type Built } from '../schema-parts';
import { EDGES } from './mission';
import { MAX, attackOf, type Terms } from './table';

export const ENDINGS = [
  'portDestroyed',
  'roundsHeld',
  'torpedoesLost',
  'lastFlying',
  'onPoints',
  'objectivesMet',
  'objectiveFailed',
  'conceded',
] as const;
export type Ending = (typeof ENDINGS)[number];

export const resultOf = ({ seat }: Terms) => resultFor(seat, MAX.seats, ENDINGS);
export type XWingResult = Built<typeof resultOf>;

const MAX_PATH_POINTS = 100;

/** `added` are fields for every kind to have besides its own. */
export function happeningOf(terms: Terms, added: z.core.$ZodShape = {}) {
  const { ship, ships, seat, card, damageCard, pose, slot, pool, name, change, count } = terms;
  const attack = attackOf(terms);
  const kind = kindsWith({ ...added, rule: ruleId });
  return z.discriminatedUnion('type', [
    kind('roundBegan', { round: terms.round }),
    kind('roundEnded', { round: terms.round }),
    kind('initiativeRolled', { side, face: terms.face }),
    kind('initiativeTaken', { side }),
    kind('asteroidPlaced', { side, asteroid: terms.asteroid }),
    kind('asteroidsCleared'),
    // The table is turned anticlockwise by `degrees`, so that the Rebels' edge is the left one.
    kind('edgeTaken', { side, edge: z.enum(EDGES), degrees: z.literal([0, 90, 180, 270]) }),
    kind('deployed', { ship, pose, returning: flag }),
    kind('heldBack', { ship, noRoom: flag }),
    kind('handedOver', { ships, seat, isLoan: flag }),
    kind('dialsCommitted', { seat }),
    kind('dialsReopened', { seat }),
    kind('dialRevealed', { ship, dial: terms.dial }),
    kind('moved', {
      ship,
      base: terms.base,
      ...terms.maneuver.shape,
      from: pose,
      to: pose,
      bumped: flag,
      cause: terms.moveCause,
      /** A boost has none. */
      difficulty: terms.difficulty.nullable(),
      touching: ships,
      /** The template's centre line. */
      template: list(terms.point, MAX_PATH_POINTS).min(1),
      /** Poses along the way, for animation. */
      path: list(pose, MAX_PATH_POINTS).min(1),
    }),
    kind('struckAsteroids', {
      ship,
      asteroids: list(terms.asteroidIndex, MAX.asteroids).min(1),
      /** It ended on one (DF-24). */
      isOn: z.literal(true).optional(),
      /** The strike is what costs it its action. */
      losesAction: z.literal(true).optional(),
    }),
    kind('asteroidRolled', { ship, asteroid: terms.asteroidIndex, face: terms.face }),
    kind('barrelRolled', { ship, toward: terms.hand, from: pose, to: pose }),
    kind('enteredTrench', { ship, from: pose, slot }),
    kind('advanced', { ship, from: slot, slot }),
    kind('crashed', { ship, target: ship, slot }),
    kind('leftTrench', { ship, ejected: flag, to: pose, shifted: flag, touching: ships }),
    kind('actionTaken', { ship, action: name, free: flag }),
    kind('tokensChanged', { ship, token: terms.tokens.keyof(), change, total: terms.tokens.shape.stress }),
    kind('locked', { ship, target: ship }),
    kind('lockRemoved', { ship, target: ship }),
    kind('abilityUsed', { ship, card, target: ship.optional() }),
    kind('abilityDeclined', { ship, card }),
    kind('upgradeDiscarded', { ship, card: terms.upgrade }),
    kind('bombDropped', { ship, bomb: terms.bomb }),
    kind('bombExploded', { bomb: terms.bomb, caught: ships }),
    kind('heldFire', { ship }),
    kind('doomed', { ship }),
    kind('attackDeclared', { ship, attack }),
    kind('attackResolved', { ship, attack }),
    kind('diceRolled', { ship, pool, attack }),
    kind('diceChanged', { ship, pool, source: name, attack }),
    kind('dieRolled', { ship, card, pool, face: terms.face }),
    kind('shieldsChanged', { ship, change, total: count }),
    // `card` is null for one that is face down, and `damage` is the change in the ship's damage.
    kind('cardDealt', { ship, card: damageCard.nullable(), damage: change }),
    kind('cardDiscarded', { ship, card: damageCard.nullable(), damage: change }),
    kind('cardTurnedDown', { ship, card: damageCard, damage: change }),
    kind('destroyed', { ship, cause: z.enum(['damage', 'fled', 'wall']) }),
    kind('escaped', { ship, edge: z.enum(EDGES) }),
    kind('gameEnded', { result: resultOf(terms) }),
  ]);
}

/** What a rule announces. It becomes an event when it is given its sentence and its side. */
export type Happening = Built<typeof happeningOf>;

const narrationOf = () => object({ text: sentence, side: side.optional() });

export const eventOf = (terms: Terms) => happeningOf(terms, narrationOf().shape);
export type XWingEvent = Happening & Built<typeof narrationOf>;

export type Loss = Extract<Happening, { type: 'destroyed' }>['cause'];
