import type { Ship, Slot } from '@shared/x-wing/table';
import type { Landing } from '@shared/x-wing/view';
import { tripMines } from '../../../rules/actions/bombs';
import { isDueForRemoval, liftFromTable, removeShip, takeDial } from '../../../rules/damage/removal';
import { triggers, type FrameOf } from '../../../rules/frames';
import { putOnSurface } from '../../../rules/movement/surface-moves';
import { piece, poseOf } from '../../../rules/pieces';
import { announce, interrupt, type Play } from '../../../rules/state';
import { changeTokens } from '../../../rules/tokens';
import { isLaneMove, occupantOf, slotAfter, slotOf, zoneUnder, type LaneMove } from '../zones';
import { crashLandings, landingFor } from './landing';

/** RU-20: any way of leaving the trench clears Stay on Target. */
function leaveTrench(play: Play, ship: Ship, { pose, touching, shifted }: Landing, ejected: boolean): void {
  putOnSurface(play.table, ship, pose, touching);
  const rule = ejected ? 'TR-32' : shifted ? 'TR-26' : 'TR-25';
  announce(play, { type: 'leftTrench', ship: ship.id, ejected, to: pose, shifted, touching, rule });
  changeTokens(play, { ship: ship.id, token: 'stayOnTarget', change: -ship.tokens.stayOnTarget }, 'RU-20');
  tripMines(play, ship);
}

/** TR-28 and RU-15: a ship ejected before its activation loses it. */
function eject(play: Play, ship: Ship, landing = landingFor(play.table, ship)): void {
  ship.activated = true;
  takeDial(play, ship);
  leaveTrench(play, ship, landing, true);
}

/** TR-25, TR-26 and RU-16. Says whether the ship was shifted, which counts as a bump. */
function exitTrench(play: Play, ship: Ship): boolean {
  const landing = landingFor(play.table, ship);
  leaveTrench(play, ship, landing, false);
  return landing.shifted;
}

/** TR-21 and TR-24. */
function advance(play: Play, ship: Ship, move: LaneMove): void {
  const slot = slotAfter(slotOf(ship), move);
  if (slot) takeSlot(play, { type: 'takeSlot', ship: ship.id, slot });
  else removeShip(play, ship, 'wall');
}

/** TR-23, RU-18 and RU-29: both ships take a card, and the mover's overlap effects resolve before they are placed. */
function crash(play: Play, mover: Ship, struck: Ship, slot: Slot): void {
  if (play.flight) play.flight.crashed = true;
  announce(play, { type: 'crashed', ship: mover.id, target: struck.id, slot, rule: 'TR-23' });
  interrupt(
    play,
    { type: 'dealCard', ship: struck.id, faceUp: false },
    { type: 'dealCard', ship: mover.id, faceUp: false },
    triggers({ name: 'afterManeuver', ship: mover.id, difficulty: 'white', bumped: true }),
    { type: 'placeCrashedPair', struck: struck.id, mover: mover.id, slot },
    { type: 'aftermath' },
  );
}

export function takeSlot(play: Play, { ship: id, slot }: FrameOf<'takeSlot'>): void {
  const { table } = play;
  const ship = piece(table, id);
  const occupant = occupantOf(table, ship.side, slot);
  if (occupant) return crash(play, ship, occupant, slot);

  if (ship.pose) announce(play, { type: 'enteredTrench', ship: id, from: ship.pose, slot, rule: 'TR-19' });
  else announce(play, { type: 'advanced', ship: id, from: slotOf(ship), slot, rule: 'TR-21' });
  liftFromTable(table, ship);
  Object.assign(ship, { area: 'trench', slot } satisfies Partial<Ship>);
}

export function placeCrashedPair(play: Play, { slot, ...ids }: FrameOf<'placeCrashedPair'>): void {
  const { table } = play;
  const [struck, mover] = [piece(table, ids.struck), piece(table, ids.mover)];
  const survivors = [struck, mover].filter((ship) => !isDueForRemoval(table, ship));
  for (const ship of [struck, mover]) {
    if (survivors.includes(ship)) liftFromTable(table, ship);
    else removeShip(play, ship, 'damage');
  }
  const landings = survivors.length === 2 ? crashLandings(table, struck, mover, slot) : [];
  survivors.forEach((ship, index) => eject(play, ship, landings[index] ?? landingFor(table, ship, slot)));
}

export function trenchMove(play: Play, { ship: id, dial }: FrameOf<'trenchMove'>): void {
  const ship = piece(play.table, id);
  if (isLaneMove(dial)) advance(play, ship, dial);
  else if (dial !== 'exit')
    interrupt(play, { type: 'pickSlot', ship: id, zone: zoneUnder(play.table.map, poseOf(ship)) ?? 1 });
  else if (exitTrench(play, ship) && play.flight) play.flight.bumped = true;
}

/** TR-32: a ship that keeps a damage card in the trench is thrown out of it. */
export function ejectIfWounded(play: Play, ship: Ship): void {
  if (ship.area === 'trench' && !isDueForRemoval(play.table, ship)) eject(play, ship);
}
