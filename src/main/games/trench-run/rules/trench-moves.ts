import { LANES, PORT, type Ship, type Slot, type Table } from '@shared/trench-run/table';
import type { Landing } from '@shared/trench-run/view';
import { capitalised } from '@shared/words';
import { tripMines } from './bombs';
import { triggers, type FrameOf } from './frames';
import { crashLandings, landingFor } from './landing';
import { putOnSurface } from './movement';
import { piece, slotOf } from './pieces';
import { offerUnless, type Prompt } from './prompt';
import { isDueForRemoval, liftFromTable, removeShip, takeDial } from './removal';
import { announce, interrupt, type Play } from './state';
import { torpedoesOn } from './stats';
import { changeTokens } from './tokens';
import { occupantOf, portSlot, sameSlot, slotAfter } from './zones';

/** RU-20: any way of leaving the trench clears Stay on Target. */
function leaveTrench(play: Play, ship: Ship, { pose, touching, shifted }: Landing, ejected: boolean): void {
  putOnSurface(play.table, ship, pose, touching);
  announce(play, { type: 'leftTrench', ship: ship.id, ejected, to: pose, shifted, touching });
  changeTokens(play, { ship: ship.id, token: 'stayOnTarget', change: -ship.tokens.stayOnTarget });
  tripMines(play, ship);
}

/** TR-28 and RU-15: a ship ejected before its activation loses it. */
export function eject(play: Play, ship: Ship, landing = landingFor(play.table, ship)): void {
  ship.activated = true;
  takeDial(play, ship);
  leaveTrench(play, ship, landing, true);
}

/** TR-25, TR-26 and RU-16. Says whether the ship was shifted, which counts as a bump. */
export function exitTrench(play: Play, ship: Ship): boolean {
  const landing = landingFor(play.table, ship);
  leaveTrench(play, ship, landing, false);
  return landing.shifted;
}

/** TR-21 and TR-24. */
export function advance(play: Play, ship: Ship, move: 'left' | 'straight' | 'right'): void {
  const slot = slotAfter(slotOf(ship), move);
  if (slot) takeSlot(play, { type: 'takeSlot', ship: ship.id, slot });
  else removeShip(play, ship, 'wall');
}

/** TR-23, RU-18 and RU-29: both ships take a card, and the mover's overlap effects resolve before they are placed. */
function crash(play: Play, mover: Ship, struck: Ship, slot: Slot): void {
  if (play.flight) play.flight.crashed = true;
  announce(play, { type: 'crashed', ship: mover.id, target: struck.id, slot });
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

  if (ship.pose) announce(play, { type: 'enteredTrench', ship: id, from: ship.pose, slot });
  else announce(play, { type: 'advanced', ship: id, from: slotOf(ship), slot });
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

export const MISSES_PORT = 'Only the middle lane of the last zone can fire at the port.';

export const wouldMissPort = (table: Table, ship: Ship, slot: Slot): boolean =>
  ship.side === 'rebels' &&
  torpedoesOn(ship) > 0 &&
  slot.zone === table.map.trench.zones &&
  !sameSlot(slot, portSlot(table.map));

function slotWarning(table: Table, ship: Ship, slot: Slot): string | undefined {
  const occupant = occupantOf(table, ship.side, slot);
  if (occupant) return `Crashes into ${occupant.name}: both take a damage card and are ejected.`;
  if (wouldMissPort(table, ship, slot)) return MISSES_PORT;
  // Says nothing of its dial, since the other side may be watching.
  const follower = occupantOf(table, ship.side, { ...slot, zone: slot.zone - 1 });
  return follower && !follower.activated ? `${follower.name} is behind in this lane and has yet to move.` : undefined;
}

/** TR-19, RU-12 and RU-13: a free slot if there is one, and otherwise a crash. */
export function slotPrompt({ table }: Play, { ship: id, zone }: FrameOf<'pickSlot'>): Prompt[] {
  const ship = piece(table, id);
  const slots = LANES.map((lane) => ({ zone, lane }));
  const rowIsFull = slots.every((slot) => occupantOf(table, ship.side, slot));
  const entries = slots.map((slot) => {
    const occupant = occupantOf(table, ship.side, slot);
    const facesPort = ship.side === 'rebels' && sameSlot(slot, portSlot(table.map));
    return offerUnless(
      occupant && !rowIsFull ? `${occupant.name} is there.` : null,
      {
        id: slot.lane,
        verb: 'slot',
        label: `${capitalised(slot.lane)} lane`,
        detail: facesPort ? 'Facing the exhaust port' : undefined,
        warning: slotWarning(table, ship, slot),
        ship: id,
        target: facesPort ? PORT : undefined,
        slot,
      },
      [{ type: 'takeSlot', ship: id, slot }],
    );
  });
  return [{ seat: ship.seat, kind: 'slot', ship: id, prompt: `Choose ${ship.name}'s lane in zone ${zone}`, entries }];
}
