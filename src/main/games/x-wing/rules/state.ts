import { chance } from '@engine/format-parts';
import { bySide, flag, keyed, list, object, upTo, type Built } from '@shared/schema-parts';
import { happeningOf, resultOf, type Happening } from '@shared/x-wing/events';
import { MAX, tableOf, type Table, type Terms } from '@shared/x-wing/table';
import type { XWingTypes } from '@shared/x-wing/types';
import { z } from 'zod';
import { dialsOf, frameOf } from './frames';

const MAX_STACK = 200;
const MAX_CHOICES = 1_000_000;

export function playOf(terms: Terms) {
  const { ship, seat, dial, maneuver, difficulty, moveCause } = terms;
  const pile = list(terms.dealtCard, MAX.deck);
  return object({
    // The table is nearly all of a state, so its schema is worth compiling.
    table: z.compile(tableOf(terms)),
    secrets: object({
      /** The last card of `draw` is the top one. */
      decks: bySide(object({ draw: pile, discards: pile })),
      chance: chance(),
      dials: dialsOf(terms),
      faceDown: keyed(z.record(ship, pile), MAX.ships + MAX.turrets),
    }),
    /** Interrupts, newest first. */
    stack: list(frameOf(terms), MAX_STACK),
    committed: list(seat, MAX.seats),
    /** The active ship's move, from its reveal to its action. */
    flight: object({
      dial: dial.nullable(),
      /** Null for a dial that is no manoeuvre. */
      maneuver: maneuver.nullable(),
      difficulty,
      cause: moveCause,
      bumped: flag,
      crashed: flag,
      /** The asteroids that it struck, in the order that they are rolled for. */
      struck: list(terms.asteroidIndex, MAX.asteroids),
    }).nullable(),
    /** An attack that a card grants once the present one is over. */
    followUp: object({ weapons: terms.weapons, nth: terms.count }).nullable(),
    /** Ships that have kept a damage card since the last aftermath, in that order (RU-27). */
    wounded: terms.ships,
    choicesMade: keyed(z.record(seat, upTo(MAX_CHOICES)), MAX.seats),
    result: resultOf(terms).nullable(),
    /** Filled during a step and emptied before the state is stored. */
    outbox: list(happeningOf(terms), 0),
  });
}

/** The statechart's context. Only `table` is public; a view takes from the rest by name. */
export type Play = Built<typeof playOf>;
export type Secrets = Play['secrets'];
export type Flight = NonNullable<Play['flight']>;

/** It must be a new object, since its sentence is added to it. */
export function announce(play: Play, happening: Happening): void {
  play.outbox.push(happening);
}

export { interrupt } from '@engine/interrupts';

/** A game with nothing under way. */
export const idlePlay = (table: Table, secrets: Secrets): Play => ({
  table,
  secrets,
  stack: [],
  committed: [],
  flight: null,
  followUp: null,
  wounded: [],
  choicesMade: {},
  result: null,
  outbox: [],
});

export type Types = XWingTypes & { context: Play };
