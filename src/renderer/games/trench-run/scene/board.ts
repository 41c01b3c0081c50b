import { SIDES, type Side } from '@shared/play';
import { LANES, type Slot } from '@shared/trench-run/table';
import { facesPort } from '@shared/trench-run/trench';
import { centreOf, type Box } from '../../../table/boxes';
import type { Layer } from '../../../table/layer';
import { COLOURS } from '../../../table/palette';
import type { Frame } from './frame';

export function outlineBox({ layers }: Frame, { x, y, width, height }: Box, colour: number, weight = 2): void {
  layers.boardLabels.pen.roundRect(x, y, width, height, 5).stroke({ color: colour, width: weight });
}

const tintOf = (side: Side, isPortSlot: boolean) =>
  isPortSlot ? { color: COLOURS.port, alpha: 0.2 } : { color: COLOURS[side], alpha: 0.06 };

/** The words in an empty slot would show through a ghost. */
export function hideSlotWords({ board, layers, update }: Frame, side: Side, slot: Slot): void {
  const isPortSlot = facesPort(update.view.map, side, slot);
  if (slot.zone > 1 && !isPortSlot) return;
  const { x, y, width, height } = board.slotBox(side, slot);
  for (const fill of [{ color: COLOURS.panel }, tintOf(side, isPortSlot)])
    layers.board.pen.roundRect(x + 1, y + 1, width - 2, height - 2, 4).fill(fill);
}

function drawZones({ board, size, update }: Frame, layer: Layer): void {
  const { view, aids } = update;
  const { pen } = layer;
  const { zones } = view.map.trench;
  pen.rect(0, board.top, size.width, size.height - board.top).fill(COLOURS.ink);
  const caption = { colour: COLOURS.muted, size: 10, align: 0 };
  layer.write('THE TRENCH', { x: 2, y: board.top + 13 }, caption);
  layer.write(
    'Ships move one zone to the right each round. A damage card throws a ship out.',
    { x: 78, y: board.top + 13 },
    { ...caption, bold: false },
  );

  for (let zone = 1; zone <= zones; zone++) {
    const box = board.zoneBox(zone);
    pen.roundRect(box.x, box.y, box.width, box.height, 7).fill(COLOURS.panel).stroke({ color: COLOURS.line, width: 1 });
    layer.write(`Zone ${zone}`, { x: box.x + 7, y: box.y + 12 }, { colour: COLOURS.text, align: 0 });
    const turret = view.turrets.find(({ slot }) => slot?.zone === zone);
    // In a narrow zone the dimmed turret alone says that it is silent.
    if (turret && box.width > 105) {
      const isSilent = aids.ships[turret.id]?.silent;
      const lettering = { colour: isSilent ? COLOURS.muted : COLOURS.danger, size: 10, bold: false, align: 1 };
      const state = isSilent ? 'silent' : 'armed';
      layer.write(box.width > 135 ? `turret ${state}` : state, { x: box.x + box.width - 23, y: box.y + 12 }, lettering);
    }

    for (const side of SIDES) {
      for (const lane of LANES) {
        const slot: Slot = { zone, lane };
        const { x, y, width, height } = board.slotBox(side, slot);
        const isPortSlot = facesPort(view.map, side, slot);
        const tint = tintOf(side, isPortSlot);
        pen
          .roundRect(x, y, width, height, 5)
          .fill(tint)
          .stroke({ color: tint.color, width: 1, alpha: isPortSlot ? 1 : 0.28 });
        const isEmpty = !view.ships.some(
          (ship) => ship.side === side && ship.slot?.zone === zone && ship.slot.lane === lane,
        );
        const centre = centreOf({ x, y, width, height });
        if (isEmpty && isPortSlot)
          layer.write(width > 84 ? 'fire from here' : width > 48 ? 'fire here' : 'fire', centre, {
            colour: COLOURS.port,
            size: 10,
          });
        else if (isEmpty && zone === 1) {
          const name = lane === 'middle' ? (side === 'rebels' ? 'Rebel' : width > 44 ? 'Imperial' : 'Imp.') : lane;
          layer.write(name, centre, { colour: 0x66738a, size: 10, bold: false });
        }
      }
    }
  }
  pen.circle(board.port.x, board.port.y, 7).stroke({ color: COLOURS.port, width: 2.5 });
  layer.write('port', { x: board.port.x, y: board.port.y + 17 }, { colour: COLOURS.port, size: 9 });
}

/** The trench's zones and empty slots. */
export function drawBoard(frame: Frame): void {
  const { board, layers, size, update } = frame;
  const { view, aids } = update;
  const key = JSON.stringify([
    view.map.trench.zones,
    board.top,
    view.turrets.map(({ id, slot }) => slot && [slot.zone, aids.ships[id]?.silent]),
    // Only the first and last zones label their empty slots.
    view.ships.flatMap(({ side, slot }) =>
      slot?.zone === 1 || slot?.zone === view.map.trench.zones ? [side, slot] : [],
    ),
  ]);
  const bounds = { x: 0, y: board.top, width: size.width, height: size.height - board.top };
  layers.panels.backdrop(key, bounds, (layer) => drawZones(frame, layer));
  // Callouts keep off the caption and the zones' headings.
  frame.taken.push({ ...bounds, height: board.slotBox('rebels', { zone: 1, lane: 'left' }).y - board.top - 2 });
}
