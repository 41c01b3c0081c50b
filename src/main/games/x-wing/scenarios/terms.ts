// What scenarios add to the base rules' vocabulary: pieces that are no ships, places off the surface, and sites.
// Cards use these too, so unlike the hooks they import no rule.
import type { Point } from '@shared/geometry/plane';
import type { Reason } from '@shared/play';
import { PORT_NAME } from '@shared/x-wing/phrases';
import { PORT, isTurret, type Dial, type Ship, type ShipId, type TableMap } from '@shared/x-wing/table';
import { slotPose } from '@shared/x-wing/trench';

/** A piece that never moves or acts. */
export const isFixed = isTurret;

export const whyNeverAttacked = (target: Ship): Reason | null =>
  isTurret(target) ? { reason: 'Turrets cannot be attacked.', rule: 'TR-16' } : null;

/** In play, but apart from the surface. */
export const isOffSurface = (ship: Ship): boolean => ship.area === 'trench';

/** TR-35, RU-25 and RU-34: there, a lock or a card reaches the ships in the same zone. */
export const reachesOffSurface = (from: Ship, to: Ship): boolean =>
  from.slot !== null && from.slot.zone === to.slot?.zone && !isTurret(from) && !isTurret(to);

export function centreOffSurface(map: TableMap, { name, side, slot }: Ship): Point {
  if (!slot) throw new Error(`${name} is not on the table.`);
  return slotPose(map, side, slot);
}

/** The further ahead a ship is there, the sooner it moves by routine. */
export const leadOffSurface = (ship: Ship): number => ship.slot?.zone ?? 0;

export const NO_ROOM_OFF_SURFACE: Reason = { reason: 'There is no room for that in the trench.', rule: 'TR-29' };
export const NO_CARD_MOVE_OFF_SURFACE: Reason = { ...NO_ROOM_OFF_SURFACE, rule: 'RU-22' };

/** A target that is no piece. Only a crit harms it, its dice are never changed, and no card is set off by hitting it. */
export const isSite = (target: ShipId): boolean => target === PORT;
export const SITE_NAME = PORT_NAME;
export const SITE_RULES = { lock: 'TR-36', needsLock: 'RU-35', red: 'RU-37', green: 'RU-38', result: 'TR-40' };

/** The token that buys an extra die. */
export const EXTRA_DIE_TOKEN = 'stayOnTarget';

export const STAY_ON_TARGET = 'stay-on-target';
export const HARD_TURRETS = 'hard-turrets';

/** The rules behind the scenarios' own tokens, actions, changes to dice, moves and losses. */
export const OTHER_RULES = {
  sources: { stayOnTarget: 'TR-30', [STAY_ON_TARGET]: 'TR-30', [HARD_TURRETS]: 'TR-53' },
  moves: { missedTrench: 'RU-12' },
  losses: { wall: 'TR-24' },
  endings: { portDestroyed: 'TR-1', roundsHeld: 'TR-2', torpedoesLost: 'RU-10' },
};

/** The labels of the dials that are no manoeuvres. */
export const OTHER_DIALS: Partial<Record<Dial, string>> = {
  enter: 'Enter the trench',
  left: 'Shift left',
  straight: 'Straight on',
  right: 'Shift right',
  exit: 'Exit the trench',
};

export const isOpenSpace = (map: TableMap): boolean => !map.trench && map.turrets.length === 0;

/** A card's text, less what it says of things that this table lacks. */
export const textOf = ({ map }: { map: TableMap }, held: { text: string; plainText?: string }): string =>
  (isOpenSpace(map) ? held.plainText : undefined) ?? held.text;
