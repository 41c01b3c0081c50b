// The choice of lane for a ship that enters the trench.
import type { Reason } from '@shared/play';
import { capitalised } from '@shared/words';
import { isRunAtPort } from '@shared/x-wing/mission';
import { LANES, PORT, type Ship, type Slot, type Table } from '@shared/x-wing/table';
import { facesPort, portSlot, sameSlot, trenchOf } from '@shared/x-wing/trench';
import type { FrameOf } from '../../../rules/frames';
import { piece } from '../../../rules/pieces';
import { askAbout, offerUnless, type Prompt } from '../../../rules/prompt';
import type { Play } from '../../../rules/state';
import { isRunner } from '../port';
import { occupantOf } from '../zones';

export const MISSES_PORT: Reason = {
  reason: 'Only the middle lane of the last zone can fire at the port.',
  rule: 'RU-35',
};

export const wouldMissPort = (table: Table, ship: Ship, slot: Slot): boolean =>
  isRunner(table, ship) && slot.zone === trenchOf(table.map).zones && !sameSlot(slot, portSlot(table.map));

function slotWarning(table: Table, ship: Ship, slot: Slot): Reason | undefined {
  const occupant = occupantOf(table, ship.side, slot);
  if (occupant)
    return { reason: `Crashes into ${occupant.name}: both take a damage card and are ejected.`, rule: 'TR-23' };
  if (wouldMissPort(table, ship, slot)) return MISSES_PORT;
  // Says nothing of its dial, since the other side may be watching.
  const follower = occupantOf(table, ship.side, { ...slot, zone: slot.zone - 1 });
  return follower && !follower.activated
    ? { reason: `${follower.name} is behind in this lane and has yet to move.`, rule: 'TR-23' }
    : undefined;
}

/** TR-19, RU-12 and RU-13: a free slot if there is one, and otherwise a crash. */
export function slotPrompt({ table }: Play, { ship: id, zone }: FrameOf<'pickSlot'>): Prompt[] {
  const ship = piece(table, id);
  const slots = LANES.map((lane) => ({ zone, lane }));
  const rowIsFull = slots.every((slot) => occupantOf(table, ship.side, slot));
  const entries = slots.map((slot) => {
    const occupant = occupantOf(table, ship.side, slot);
    const isPortSlot = isRunAtPort(table) && facesPort(table.map, ship.side, slot);
    return offerUnless(
      occupant && !rowIsFull ? { reason: `${occupant.name} is there.`, rule: 'RU-13' } : null,
      {
        id: slot.lane,
        verb: 'slot',
        label: `${capitalised(slot.lane)} lane`,
        detail: isPortSlot ? 'Facing the exhaust port' : undefined,
        warning: slotWarning(table, ship, slot),
        ship: id,
        target: isPortSlot ? PORT : undefined,
        slot,
      },
      [{ type: 'takeSlot', ship: id, slot }],
    );
  });
  return askAbout(ship, { kind: 'slot', prompt: `Choose ${ship.name}'s lane in zone ${zone}`, rule: 'RU-12', entries });
}
