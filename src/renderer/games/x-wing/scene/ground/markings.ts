// What is painted on the Death Star: the mat's edge, the sides' lines, the zones, and where ships may deploy.
import type { Rect } from '@shared/geometry/plane';
import { millimetres } from '@shared/words';
import { RANGE_BAND } from '@shared/x-wing/table';
import { zoneStart } from '@shared/x-wing/trench';
import { lettering, type Art } from '../../../../table/art';
import { TURN } from '../../../../table/painter';
import { COLOURS, css } from '../../../../table/palette';
import { through } from '../../../../table/pen';
import { SIDE_NAMES } from '../../../../ui/wording';
import { decisionOf } from '../../state';
import type { Frame } from '../frame';
import { divided } from './tiling';

/** About how long one piece of a line is, in millimetres. */
const STRIP = 300;
const EDGE = 7;

/** Warning stripes. They lie just outside the mat, so that their bright side is its very edge. */
const edgeArt = (length: number): Art => ({
  key: `edge|${length}`,
  width: length,
  height: EDGE,
  paint(painter) {
    const [left, half, step] = [-length / 2, EDGE / 2, length / Math.round(length / 14)];
    painter.box(left - 2, -half, length + 4, EDGE, 0, '#0b0e14');
    for (let x = left - step; x < step - left; x += step)
      painter.path(`M${x} ${half}l${EDGE} ${-EDGE}h${step / 2}l${-EDGE} ${EDGE}z`, '#7d6528');
    painter.box(left - 2, half - 1.2, length + 4, 1.2, 0, '#d9b654');
  },
});

const dashesArt = (length: number, colour: string, width: number): Art => ({
  key: `dashes|${length}|${colour}|${width}`,
  width: width + 2,
  height: length,
  paint(painter) {
    const step = length / Math.round(length / 15);
    for (let y = step * 0.2 - length / 2; y < length / 2; y += step)
      painter.box(-width / 2, y, width, step * 0.6, 0, colour);
  },
});

function screenBox({ camera }: Frame, { minX, maxX, minY, maxY }: Rect): [number, number, number, number] {
  const { x, y } = camera.toScreen({ x: minX, y: maxY });
  return [x, y, (maxX - minX) * camera.scale, (maxY - minY) * camera.scale];
}

function drawEdge({ camera, layers, update }: Frame): void {
  const { width, height } = update.view.map;
  const put = (length: number, x: number, y: number, turns: number) =>
    layers.markings.put(edgeArt(Math.round(length)), {
      ...camera.toScreen({ x, y }),
      scale: camera.scale,
      rotation: turns * TURN,
    });
  for (const [from, to] of divided([0, width], STRIP)) {
    put(to - from, (from + to) / 2, height + EDGE / 2, 0);
    put(to - from, (from + to) / 2, -EDGE / 2, 0.5);
  }
  for (const [from, to] of divided([0, height], STRIP)) {
    put(to - from, width + EDGE / 2, (from + to) / 2, 0.25);
    put(to - from, -EDGE / 2, (from + to) / 2, 0.75);
  }
}

function drawLines({ camera, layers, update, textScale }: Frame): void {
  const { map } = update.view;
  for (const [side, x, turns] of [
    ['rebels', map.rebelLine, -0.25],
    ['imperials', map.imperialLine, 0.25],
  ] as const) {
    const type = {
      size: 10 * textScale,
      weight: 700,
      colour: css(COLOURS[side], 0.85),
      isCaps: true,
      isOutlined: true,
    };
    const name = lettering(`${SIDE_NAMES[side]} line`, type);
    for (const [from, to] of divided([0, map.height], STRIP)) {
      const at = camera.toScreen({ x, y: (from + to) / 2 });
      layers.markings.put(dashesArt(Math.round(to - from), css(COLOURS[side], 0.7), 1.8), {
        ...at,
        scale: camera.scale,
      });
    }
    // Not in line with the trench, where most fleets start.
    for (const share of [0.1, 0.34, 0.66, 0.9]) {
      const at = camera.toScreen({ x, y: map.height * share });
      const isCrowded = map.height * camera.scale < name.width * 7 && Math.abs(share - 0.5) < 0.3;
      if (!isCrowded) layers.markings.put(name, { x: at.x - turns * 44 * textScale, y: at.y, rotation: turns * TURN });
    }
  }
}

function drawZones({ camera, layers, update, textScale }: Frame): void {
  const { trench } = update.view.map;
  if (!trench) return;
  const { scale } = camera;
  const divider = dashesArt(trench.maxY - trench.minY, '#b8c8e060', 1.2);
  const type = { size: 10 * textScale, weight: 700, colour: '#a9b6cacc', isCaps: true, isOutlined: true };
  for (let zone = 1; zone <= trench.zones; zone++) {
    const x = zoneStart(trench, zone);
    if (zone > 1)
      layers.markings.put(divider, { ...camera.toScreen({ x, y: (trench.minY + trench.maxY) / 2 }), scale });
    // Between the two rows of ships.
    const at = camera.toScreen({ x: x + trench.zoneLength / 2, y: trench.laneY.right - 8 });
    layers.markings.put(lettering(trench.zoneLength * scale > 90 ? `Zone ${zone}` : `${zone}`, type), at);
  }
}

/** A bar one range band long, in the corner over the board. */
function drawScale({ camera, layers, textScale, taken }: Frame): void {
  const { x, y, height } = camera.viewport;
  const words = lettering(millimetres(RANGE_BAND), { size: 10 * textScale, colour: '#c3cddc', isOutlined: true });
  const [left, right, level] = [x + 10, x + 10 + RANGE_BAND * camera.scale, y + height - 14];
  const corners = [left, left, right, right].map((along, place) => ({ x: along, y: place % 3 ? level : level - 5 }));
  through(layers.guides.pen, corners).stroke({ color: 0xc3cddc, width: 1.5, alpha: 0.7 });
  layers.guides.put(words, { x: right + 4 + words.width / 2, y: level - 3 });
  taken.push({ x: left, y: level - 10, width: right - left + 4 + words.width, height: 14 });
}

export function drawMarkings(frame: Frame): void {
  for (const region of decisionOf(frame.update)?.regions ?? []) {
    frame.layers.markings.pen
      .rect(...screenBox(frame, region))
      .fill({ color: COLOURS.gold, alpha: 0.08 })
      .stroke({ color: COLOURS.gold, width: 1.5, alpha: 0.7 });
  }
  drawEdge(frame);
  drawLines(frame);
  drawZones(frame);
  drawScale(frame);
}
