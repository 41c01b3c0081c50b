// Credits fly from the payer to the payee, and each shows the change.
import { AT } from '@shared/battle-monopoly/board';
import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import { dollars } from '@shared/battle-monopoly/phrases';
import { playerIn } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import { clamp, type Point } from '@shared/geometry/plane';
import { easeInOut, within } from '../../../client/tween';
import { pill } from '../../../table/art';
import { centreOf } from '../../../table/boxes';
import { COLOURS } from '../../../table/palette';
import { between } from '../../../table/pen';
import { onScreen, remembered, type Frame } from '../scene/frame';
import type { BoardLayout } from '../scene/layout';
import { labelsOf } from '../scene/notes';
import { placeLabels } from '../scene/standing';
import { atRest, tokenAt } from '../scene/tokens';
import type { UiState } from '../state';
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

const spaceOf = (view: View, purse: Exclude<Purse, 'bank'>): number =>
  purse === 'go' ? AT.go : purse === 'pot' ? AT.freeParking : playerIn(view, purse).space;

/** Whoever is out of sight pays from the edge of the view. */
const inSight = ({ clear }: Frame, { x, y }: Point): Point => ({
  x: clamp(x, clear.x + 44, clear.x + clear.width - 44),
  y: clamp(y, clear.y + 20, clear.y + clear.height - 20),
});

/** The bank is on the stage. */
function placeOf(frame: Frame, purse: Purse, bank: Point): Point {
  const { board, update } = frame;
  if (purse === 'bank') return inSight(frame, onCanvas(frame, bank));
  if (purse === 'go' || purse === 'pot') return inSight(frame, centreOf(board.cell(spaceOf(update.view, purse))));
  return inSight(frame, tokenAt(frame, playerIn(update.view, purse)));
}

/** What each loses or gains. It goes where a marker would, so that it covers no standee, marker or name. */
const changesOf = remembered(
  (plan: BoardLayout, view: View, faces: UiState['faces'], event: MonopolyEvent | null, size: number) => {
    const flight = flightOf(event);
    if (!flight) return [];
    const changes = (['from', 'to'] as const).flatMap((end) => {
      const [purse, sum] = [flight[end], dollars(flight.amount)];
      if (purse === 'bank') return [];
      const art = end === 'from' ? pill(`−${sum}`, COLOURS.danger, size) : pill(`+${sum}`, COLOURS.green, size);
      return { end, art, space: spaceOf(view, purse) };
    });
    const markers = labelsOf(plan, view, faces, undefined).map(({ box }) => box);
    return placeLabels(plan, changes, [...atRest(plan, view.players).values(), ...markers]);
  },
);

export function drawMoney(frame: Frame): void {
  const { layers, plan, event, progress, textScale, update, ui } = frame;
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
  const carried = easeInOut(within(progress, 0.1, CUES.paid.arrived));
  for (const { end, art, box } of changesOf(plan, update.view, ui.faces, event, Math.round(16 * textScale)))
    layers.flying.put(art, {
      ...inSight(frame, onScreen(frame, centreOf(box))),
      alpha: end === 'to' ? carried * 2 : 1,
      name: `money:${end}`,
    });
}
