import { memoised } from '@engine/memory';
import type { Dial, Difficulty, Maneuver, Ship, Table } from '@shared/x-wing/table';
import type { Card, Chassis } from '../cards/card';
import { hooksFor } from '../scenarios/hooks';
import type { DialEntry } from './hooks';
import { TOO_STRESSED, dialFor, maneuverLabel } from './maneuvers';
import { isInPlay } from './pieces';
import { cardsOf, chassisOf, isIonised } from './stats';

const isHardened = (cards: readonly Card[], maneuver: Maneuver) => cards.some((held) => held.makesRed?.(maneuver));
const isEased = (cards: readonly Card[], maneuver: Maneuver) => cards.some((held) => held.mayMakeGreen?.(maneuver));

/** XW-10: where effects disagree on a colour, the harder wins. */
const easiestWith = (cards: readonly Card[], maneuver: Maneuver, otherwise: Difficulty): Difficulty =>
  isHardened(cards, maneuver) ? 'red' : isEased(cards, maneuver) ? 'green' : otherwise;

/** The colour before any card that may ease it. */
export function difficultyOf(ship: Ship, maneuver: Maneuver): Difficulty {
  const printed = chassisOf(ship).dial.find(
    (entry) => entry.bearing === maneuver.bearing && entry.speed === maneuver.speed,
  );
  if (!printed) throw new Error(`${ship.name} has no ${maneuverLabel(maneuver)} on its dial.`);
  return isHardened(cardsOf(ship), maneuver) ? 'red' : printed.difficulty;
}

export const mayCountAsGreen = (ship: Ship, maneuver: Maneuver): boolean =>
  easiestWith(cardsOf(ship), maneuver, 'white') === 'green';

export const easiestDifficulty = (ship: Ship, maneuver: Maneuver): Difficulty =>
  mayCountAsGreen(ship, maneuver) ? 'green' : difficultyOf(ship, maneuver);

const asPrinted = memoised((printed: Chassis['dial']) =>
  printed.map(({ bearing, speed, difficulty }) => {
    const maneuver = { bearing, speed };
    return { dial: dialFor(maneuver), maneuver, difficulty, barred: null };
  }),
);

function printedDial(ship: Ship): DialEntry[] {
  const cards = cardsOf(ship).filter((held) => held.makesRed ?? held.mayMakeGreen);
  const printed = asPrinted(chassisOf(ship).dial);
  if (cards.length === 0 && ship.tokens.stress === 0) return printed.slice();
  return printed.map((entry): DialEntry => {
    const { dial, maneuver } = entry;
    const difficulty = easiestWith(cards, maneuver, entry.difficulty);
    const barred = difficulty === 'red' && ship.tokens.stress > 0 ? TOO_STRESSED : null;
    return barred || difficulty !== entry.difficulty ? { dial, maneuver, difficulty, barred } : entry;
  });
}

/** XW-5: the whole dial, with the reason for each entry that cannot be chosen now. */
export const dialEntries = (table: Table, ship: Ship): DialEntry[] =>
  hooksFor(table).dial?.(table, ship, () => printedDial(ship)) ?? printedDial(ship);

export const forcedDial = (table: Table, ship: Ship): Dial | undefined => hooksFor(table).forcedDial?.(table, ship);

export const choosesDial = (table: Table, ship: Ship): boolean =>
  isInPlay(ship) && !isIonised(ship) && !forcedDial(table, ship);
