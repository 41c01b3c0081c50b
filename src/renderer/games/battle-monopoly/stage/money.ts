// Credits fly from the payer to the payee, and each shows the change.
import { AT } from '@shared/battle-monopoly/board';
import { dollars } from '@shared/battle-monopoly/phrases';
import { playerIn } from '@shared/battle-monopoly/table';
import { clamp, type Point } from '@shared/geometry/plane';
import { easeInOut, within } from '../../../client/tween';
import { pill } from '../../../table/art';
import { centreOf } from '../../../table/boxes';
import { COLOURS } from '../../../table/palette';
import { between } from '../../../table/pen';
import type { Frame } from '../scene/frame';
import { tokenAt } from '../scene/tokens';
import { CUES } from '../timing';
import { shownAct } from './cues';
import { flightOf, type Purse } from './flights';
import { CREDIT, VAULT } from './props';
import { CORNERS, SET } from './set';
import { onCanvas } from './stage';

/** The share of a payment's time that one credit is in the air. */
const IN_AIR = 0.55;

/** Where the bank appears when the payment does not have the whole stage. */
const COUNTER = { x: 40, y: 130 };

/** The bank is on the stage. Whoever is out of sight pays from the edge of the view. */
function placeOf(frame: Frame, purse: Purse, bank: Point): Point {
  const { board, clear, update } = frame;
  const { x, y } =
    purse === 'bank'
      ? onCanvas(frame, bank)
      : purse === 'go' || purse === 'pot'
        ? centreOf(board.cell(purse === 'go' ? AT.go : AT.freeParking))
        : tokenAt(frame, playerIn(update.view, purse));
  return {
    x: clamp(x, clear.x + 44, clear.x + clear.width - 44),
    y: clamp(y, clear.y + 44, clear.y + clear.height - 20),
  };
}

export function drawMoney(frame: Frame): void {
  const { layers, event, progress, textScale, update, ui } = frame;
  const flight = flightOf(event);
  if (!flight) return;
  const isStaged = ui.middle !== null && shownAct(update, ui, event).kind === 'payment';
  const [left, right] = isStaged ? CORNERS : [COUNTER, COUNTER];
  const [from, to] = [placeOf(frame, flight.from, left), placeOf(frame, flight.to, right)];
  if (!isStaged && [flight.from, flight.to].includes('bank'))
    layers.flying.put(VAULT, { ...placeOf(frame, 'bank', COUNTER), scale: 0.6 * textScale, lift: 5 });
  // The path bends through the stage, so that it can be seen even between neighbours.
  const bend = onCanvas(frame, { x: SET.width * (isStaged ? 0.5 : 0.25), y: SET.height * 0.6 });
  const along = (share: number) => between(between(from, bend, share), between(bend, to, share), share);
  const isStill = progress === 1;
  for (let credit = 0; credit < flight.credits; credit++) {
    const place = credit / (flight.credits - 1);
    const leaves = place * (CUES.paid.arrived - IN_AIR);
    // With reduced motion the credits lie along their path.
    const share = isStill ? 0.1 + place * 0.8 : easeInOut(within(progress, leaves, leaves + IN_AIR));
    if (share <= 0 || share >= 1) continue;
    const { x, y } = along(share);
    const stray = Math.sin(share * Math.PI) * 16 * textScale;
    const at = { x: x + Math.sin(credit * 2.4) * stray, y: y + Math.cos(credit * 3.7) * stray };
    layers.flying.put(CREDIT, { ...at, scale: 1.2 * textScale, rotation: credit + share * 7 });
  }
  const [sum, size] = [dollars(flight.amount), Math.round(16 * textScale)];
  const carried = easeInOut(within(progress, 0.1, CUES.paid.arrived));
  if (carried < 1) layers.flying.put(pill(sum, COLOURS.gold, size), { ...along(carried), alpha: carried * 8 });
  // Neighbours' figures must not cover each other.
  const apart = Math.hypot(from.x - to.x, from.y - to.y) < size * 6 ? (from.y < to.y ? -size : size) : 0;
  const rise = size * 1.7;
  if (flight.from !== 'bank')
    layers.flying.put(pill(`−${sum}`, COLOURS.danger, size), {
      x: from.x,
      y: from.y - rise + apart,
      name: 'money:from',
    });
  if (flight.to !== 'bank')
    layers.flying.put(pill(`+${sum}`, COLOURS.green, size), {
      x: to.x,
      y: to.y - rise - apart,
      alpha: carried * 2,
      name: 'money:to',
    });
}
