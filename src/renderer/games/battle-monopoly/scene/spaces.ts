// The ring of spaces, and the night around it.
import { SPACES } from '@shared/battle-monopoly/board';
import { easeOut, within } from '../../../client/tween';
import { boxAround, centreOf, encloses } from '../../../table/boxes';
import type { Size } from '../../../table/camera';
import { between } from '../../../table/pen';
import { berthsOf, type Fleet } from '../art/fleets';
import { PATCH, starsOf } from '../art/starfield';
import { tagOf } from '../art/tags';
import { tileOf } from '../art/tiles';
import type { MonopolyUpdate } from '../state';
import type { Arrival } from './arrivals';
import { onScreen, remembered, type Frame } from './frame';
import { stateAt, tagAt } from './holdings';
import type { BoardLayout } from './layout';

const PATCHES = [0, 1, 2, 3, 4].map(starsOf);

export function drawNight({ layers, board }: Frame, screen: Size): void {
  for (let row = 0; row * PATCH < screen.height; row++)
    for (let column = 0; column * PATCH < screen.width; column++) {
      const at = { x: (column + 0.5) * PATCH, y: (row + 0.5) * PATCH };
      const patch = PATCHES[(column + row * 2) % PATCHES.length];
      if (patch && !encloses(board.bounds, boxAround(at, PATCH))) layers.board.put(patch, at);
    }
}

/** A tag is apart from its tile because the figures change with every onlooker, and a landscape is slower to paint. */
const printed = remembered((plan: BoardLayout, update: MonopolyUpdate) =>
  SPACES.map((space) => {
    const [face, state, tag] = [plan.faceOf(space), stateAt(update.view, space), tagAt(update, space)];
    return { space, face, state, tile: tileOf(space, face, state), tag: tag && tagOf(tag, face), owner: tag?.owner };
  }),
);

/** New ships fly in from the middle of the board, one after another, and settle on their pads. */
function drawArrival(frame: Frame, space: number, fleet: Fleet, { before, progress }: Arrival): void {
  const { plan, layers } = frame;
  const centre = centreOf(plan.cell(space));
  berthsOf(fleet, plan.faceOf(space).picture).forEach(({ art, unit, count, x, y, scale }, place) => {
    const isNew = count > before[unit];
    const share = isNew ? easeOut(within(progress, place * 0.08, 0.76 + place * 0.08)) : 1;
    const at = between(centreOf(plan.middle), { x: centre.x + x, y: centre.y + y }, 0.4 + share * 0.6);
    layers.flying.put(art, { ...onScreen(frame, { ...at, scale: scale * (3 - share * 2) }), alpha: share * 4 });
  });
}

export function drawSpaces(frame: Frame, arrivals: Map<number, Arrival>): void {
  const { board, plan, zoom, layers, update } = frame;
  for (const { space, face, state, tile, tag, owner } of printed(plan, update)) {
    const arrival = arrivals.get(space);
    const [centre, foot] = [centreOf(board.cell(space)), centreOf(face.foot)];
    const ground = arrival ? tileOf(space, face, { ...state, fleet: null }) : tile;
    layers.board.put(ground, { ...centre, scale: zoom, name: `space:${space}` });
    if (arrival && state.fleet) drawArrival(frame, space, state.fleet, arrival);
    if (!tag) continue;
    // A new owner's tag is stamped down.
    const swell = arrival && owner !== arrival.before.owner ? 1 - easeOut(arrival.progress) : 0;
    layers[swell ? 'flying' : 'board'].put(tag, {
      x: centre.x + foot.x * zoom,
      y: centre.y + foot.y * zoom,
      scale: zoom * (1 + swell),
      name: owner ? `owner:${space}` : undefined,
    });
  }
}
