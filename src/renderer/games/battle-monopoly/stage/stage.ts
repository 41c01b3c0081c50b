// The middle of the board: its scenery, and the pictures of the act on show. `Middle` lays the words over them.
import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import type { Point } from '@shared/geometry/plane';
import { within } from '../../../client/tween';
import { centreOf } from '../../../table/boxes';
import { drawAuction } from '../auction/bidders';
import type { Frame } from '../scene/frame';
import type { Act } from './act';
import { shownAct, supportShown } from './cues';
import { drawDuel, drawPayment, drawStandoff, drawTrade } from './duel';
import { drawFate, drawOrder, drawTurn, type Marks } from './figures';
import { drawBattle, fleetsIn } from './fleets';
import { sceneryOf } from './scenery';
import { SET, scaleIn, type Put } from './set';

/** The scenery round a set that floats over a zoomed board, in pixels. */
const INSET_MARGIN = 40;

/** Where a point of the set is on the canvas. */
export function onCanvas({ ui, board, clear }: Frame, { x, y }: Point): Point {
  const [centre, scale] = [centreOf(ui.middle ? board.middle : clear), scaleIn(ui.middle && board.middle)];
  return { x: centre.x + (x - SET.width / 2) * scale, y: centre.y + (y - SET.height / 2) * scale };
}

export function drawAct(
  put: Put,
  act: Act,
  { update, event, progress }: Pick<Frame, 'update' | 'event' | 'progress'>,
  marks?: Marks,
): void {
  const through = (own?: MonopolyEvent) => (own === event ? progress : 1);
  const during = (type: MonopolyEvent['type']) => (type === event?.type ? progress : 1);
  switch (act.kind) {
    case 'turn':
      return drawTurn(put, act, update.view, during('turnBegan'), through(act.thrown), marks);
    case 'order':
      return drawOrder(put, act, through(act.event));
    case 'standoff':
      return drawStandoff(put, act);
    case 'duel':
      return drawDuel(put, act, through(act.event));
    case 'battle': {
      const fleets = fleetsIn(act, update, supportShown());
      return drawBattle(put, fleets, within(through(act.began), 0, 0.6), during('exchanged'));
    }
    case 'trade':
      return drawTrade(put, act, through(act.event));
    case 'auction':
      return drawAuction(put, act, through(act.event));
    case 'payment':
      return drawPayment(put, act, through(act.event));
    case 'fate':
      return drawFate(put, act, through(act.event));
  }
}

export function drawStage(frame: Frame): void {
  const { layers, board, clear, update, ui, event } = frame;
  const { middle } = board;
  const act = shownAct(update, ui, event);
  const isGrim = act.kind === 'battle' || (act.kind === 'fate' && act.event.type === 'bankrupt');
  const scale = scaleIn(ui.middle && middle);
  if (ui.middle) layers.stage.put(sceneryOf(act.space, middle.width, middle.height, isGrim), centreOf(middle));
  else {
    // One picture serves at every zoom, and does not follow the pointer, since it is slow to paint so large.
    const here = update.view.players.find(({ id }) => id === update.view.turn?.player)?.space ?? 0;
    const size = middle.height / SET.height;
    const placing = { ...centreOf(middle), scale: size, stretch: middle.width / SET.width / size };
    layers.stage.put(sceneryOf(here, SET.width, SET.height), placing);
    if (!act.isPressing) return;
    const sideOf = (length: number) => Math.round((length * scale + INSET_MARGIN) / 2) * 2;
    layers.flying.put(sceneryOf(act.space, sideOf(SET.width), sideOf(SET.height), isGrim), centreOf(clear));
  }
  const layer = ui.middle ? layers.stage : layers.flying;
  const put: Put = (art, placing) =>
    layer.put(art, { ...placing, ...onCanvas(frame, placing), scale: (placing.scale ?? 1) * scale });
  drawAct(put, act, frame);
}
