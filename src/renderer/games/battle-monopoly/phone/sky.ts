// The top of the Turn tab: the country where play is, and in front of it the pictures of the act on show.
import { spaceAt } from '@shared/battle-monopoly/board';
import { centreOf, type Box } from '../../../table/boxes';
import type { Layer } from '../../../table/layer';
import { modelOf } from '../../../table/models';
import type { Scene } from '../../../ui/TableArea';
import { landscapeOf } from '../art/landscapes';
import { STARSHIP_ART } from '../art/ships';
import type { Act } from '../stage/act';
import { shownAct } from '../stage/cues';
import type { Marks } from '../stage/figures';
import type { Put } from '../stage/set';
import { drawAct } from '../stage/stage';
import { animation, shownUpdate, useUi } from '../state';

const LAYERS = ['land', 'shade', 'stage'] as const;
const COUNTRY = { width: 420, height: 400 };
/** How far down the country the papers begin to cover it. */
const COVERED = 0.82;
const LARGEST = 1.25;

const FACES: Box = { x: 10, y: 68, width: 580, height: 184 };

/** The part of the stage's set that holds each act's pictures. Its words are in the page below. */
const CROPS: Record<Act['kind'], Box> = {
  turn: { x: 0, y: 0, width: 320, height: 140 },
  order: { x: 0, y: 100, width: 600, height: 260 },
  standoff: FACES,
  duel: FACES,
  trade: FACES,
  auction: { x: 0, y: 210, width: 600, height: 175 },
  payment: FACES,
  battle: { x: -8, y: 40, width: 616, height: 232 },
  fate: { x: 60, y: 90, width: 480, height: 300 },
};

/** The dice rise into whatever sky there is to spare, clear of the landmark. */
const marksUnder = (spare: number): Marks => ({
  at: { x: 58, y: 124 },
  scale: 1,
  dice: { x: 180, y: 56 - spare * 0.6, size: 56, room: 190 },
});

/** Art is painted anew at each scale, so there are few. */
const stepped = (scale: number, round: (steps: number) => number, steps: number) => round(scale * steps) / steps;

function drawCountry(layer: Layer, space: number, clear: Box): void {
  const [{ x }, foot] = [centreOf(clear), clear.y + clear.height];
  const scale = stepped(Math.max(clear.width / COUNTRY.width, foot / (COUNTRY.height * COVERED)), Math.ceil, 8);
  const country = landscapeOf(spaceAt(space).region, COUNTRY.width, COUNTRY.height, space);
  layer.put(country, { x, y: foot - (COVERED - 0.5) * COUNTRY.height * scale, scale });
  const ship = STARSHIP_ART[space];
  if (!ship) return;
  const model = modelOf(ship);
  const length = clear.height > 180 ? 130 : 70;
  layer.put(model, {
    x: x + clear.width * 0.35,
    y: clear.y + length * 0.55,
    rotation: -0.6,
    scale: length / model.width,
  });
}

const nothing = () => undefined;

export const skyScene = (): Scene<(typeof LAYERS)[number]> => ({
  layers: LAYERS,
  subscribe: useUi.subscribe,
  gestures: { hover: nothing, click: nothing, doubleClick: nothing },
  draw(layers, screen, clear) {
    const update = shownUpdate();
    if (!update) return false;
    const { event, progress } = animation();
    const act = shownAct(update, useUi.getState(), event);
    drawCountry(layers.land, act.space, clear);
    if (act.kind !== 'turn')
      layers.shade.pen
        .rect(0, 0, screen.width, screen.height)
        .fill({ color: 0x0b060c, alpha: act.kind === 'battle' ? 0.72 : 0.45 });

    const crop = CROPS[act.kind];
    const scale = stepped(Math.min(LARGEST, clear.width / crop.width, clear.height / crop.height), Math.floor, 20);
    const left = centreOf(clear).x - (crop.width * scale) / 2;
    const spare = clear.height - crop.height * scale;
    const top = clear.y + spare * (act.kind === 'turn' ? 0.95 : 0.8);
    const put: Put = (art, placing) => {
      const [x, y] = [placing.x - crop.x, placing.y - crop.y];
      if (y < crop.height && (y > 0 || act.kind !== 'auction'))
        layers.stage.put(art, {
          ...placing,
          x: left + x * scale,
          y: top + y * scale,
          scale: (placing.scale ?? 1) * scale,
        });
    };
    if (scale > 0) drawAct(put, act, { update, event, progress }, marksUnder(spare / scale));
    return false;
  },
});
