import type { Reason } from '@shared/play';
import type { DialPreview } from '@shared/x-wing/aids';
import type { Difficulty, Maneuver, Ship, Table, TrenchMove } from '@shared/x-wing/table';
import type { Card } from '../cards/card';
import { TOO_STRESSED, dialFor, maneuverLabel } from './maneuvers';
import { isInPlay } from './pieces';
import { cardsOf, chassisOf, isIonised } from './stats';
import { LANE_MOVES, zoneUnder } from './zones';

export type DialEntry = Pick<DialPreview, 'dial' | 'maneuver' | 'difficulty' | 'barred'>;

const isHardened = (cards: Card[], maneuver: Maneuver) => cards.some((held) => held.makesRed?.(maneuver));
const isEased = (cards: Card[], maneuver: Maneuver) => cards.some((held) => held.mayMakeGreen?.(maneuver));

/** XW-10: where effects disagree on a colour, the harder wins. */
const easiestWith = (cards: Card[], maneuver: Maneuver, otherwise: Difficulty): Difficulty =>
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

function whyNotEnter(table: Table, ship: Ship): Reason | null {
  if (ship.base === 'large') return { reason: 'Large ships cannot enter the trench.', rule: 'TR-20' };
  return ship.pose && zoneUnder(table.map, ship.pose)
    ? null
    : { reason: 'The centre of its base is not over the trench.', rule: 'TR-19' };
}

/** XW-5 and RU-11: the whole dial, with the reason for each entry that cannot be chosen now. */
export function dialEntries(table: Table, ship: Ship): DialEntry[] {
  const trenchMove = (dial: TrenchMove, barred: Reason | null): DialEntry => ({
    dial,
    maneuver: null,
    difficulty: 'white',
    barred,
  });
  if (ship.slot) {
    const noFurther =
      ship.slot.zone === table.map.trench.zones
        ? { reason: 'A ship in the last zone has to exit.', rule: 'TR-27' }
        : null;
    return [...LANE_MOVES.map((move) => trenchMove(move, noFurther)), trenchMove('exit', null)];
  }
  const cards = cardsOf(ship);
  const maneuvers = chassisOf(ship).dial.map(({ bearing, speed, difficulty: printed }): DialEntry => {
    const maneuver = { bearing, speed };
    const difficulty = easiestWith(cards, maneuver, printed);
    const barred = difficulty === 'red' && ship.tokens.stress > 0 ? TOO_STRESSED : null;
    return { dial: dialFor(maneuver), maneuver, difficulty, barred };
  });
  return [...maneuvers, trenchMove('enter', whyNotEnter(table, ship))];
}

/** TR-27. */
export const mustExit = (table: Table, ship: Ship): boolean => ship.slot?.zone === table.map.trench.zones;

export const choosesDial = (table: Table, ship: Ship): boolean =>
  isInPlay(ship) && !isIonised(ship) && !mustExit(table, ship);
