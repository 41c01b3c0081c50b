import { dollars } from '@shared/battle-monopoly/phrases';
import { pill } from '../../../table/art';
import { centreOf } from '../../../table/boxes';
import { COLOURS } from '../../../table/palette';
import type { Frame } from '../scene/frame';

export function drawMoney({ layers, board, event }: Frame): void {
  if (event?.type === 'paid') layers.flying.put(pill(dollars(event.amount), COLOURS.gold), centreOf(board.middle));
}
