// What is marked on the table: its edges and lines, the zones, the ways out, and where things may be placed.
import type { Rect } from '@shared/geometry/plane';
import { SIDES, otherSide, sideName } from '@shared/play';
import { millimetres } from '@shared/words';
import { RANGE_BAND } from '@shared/x-wing/table';
import { zoneStart } from '@shared/x-wing/trench';
import { lettering, pill } from '../../../../table/art';
import { TURN } from '../../../../table/painter';
import { COLOURS } from '../../../../table/palette';
import { through } from '../../../../table/pen';
import { OPPOSITE, hasEdges, stripAlong } from '../../laying-out';
import { askedIn, decisionOf, previewedOption, shownLog } from '../../state';
import { lieIn, type Frame } from '../frame';
import { besideEdge, dashesArt, drawEdges, drawLines, lengthOf } from './borders';

function areaOf({ camera, layers }: Frame, { minX, maxX, minY, maxY }: Rect) {
  const { x, y } = camera.toScreen({ x: minX, y: maxY });
  return layers.markings.pen.rect(x, y, (maxX - minX) * camera.scale, (maxY - minY) * camera.scale);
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

/** In space the lines are shown only while ships deploy behind them. */
function drawStrips(frame: Frame): void {
  const { view } = frame.update;
  const { map, ships, phase } = view;
  const isTurning = frame.event?.type === 'edgeTaken';
  const isAsked = askedIn(frame.update)?.kind === 'deploy';
  if (map.trench) return drawLines(frame, map, view.seats);
  if (phase !== 'deployment' || isTurning || !ships.some(({ area }) => area === 'reserve')) return;
  if (!isAsked && !hasEdges(view, shownLog())) return;
  drawLines(frame, map, view.seats);
  const behind = { rebels: [0, map.rebelLine], imperials: [map.imperialLine, map.width] } as const;
  for (const side of SIDES) {
    const [minX, maxX] = behind[side];
    areaOf(frame, { minX, maxX, minY: 0, maxY: map.height }).fill({ color: COLOURS[side], alpha: 0.07 });
  }
}

/** Names each way out, and gives those edges. */
function drawExits({ update: { view }, camera, layers, textScale }: Frame) {
  const exits = view.mission.objectives.filter((objective) => objective.type === 'leave');
  const edges = [...new Set(exits.map(({ edge }) => edge))];
  for (const edge of edges) {
    const sides = new Set(exits.flatMap((exit) => (exit.edge === edge ? exit.side : [])));
    const words = `Way out for the ${[...sides].map((side) => sideName(side, view.seats)).join(' and ')}`;
    const type = { size: 11 * textScale, weight: 800, colour: COLOURS.green, isCaps: true, isOutlined: true };
    const art = lettering(words, type);
    const shares = lengthOf(view.map, edge) * camera.scale > art.width * 4 ? [0.17, 0.5, 0.83] : [0.5];
    for (const share of shares) {
      const { turns, ...at } = besideEdge(view.map, edge, lengthOf(view.map, edge) * share, -art.height / camera.scale);
      // Words are never upside down.
      layers.markings.put(art, {
        ...camera.toScreen(at),
        rotation: turns === 0.5 ? 0 : turns * TURN,
        name: `exit:${edge}`,
      });
    }
  }
  return edges;
}

/** Every edge that may be taken, and for the one that is picked, where each side would then start. */
function drawEdgeChoice(frame: Frame): void {
  const { update, ui, camera, layers, textScale } = frame;
  const { map, seats } = update.view;
  const asked = askedIn(update);
  const side = seats.find(({ id }) => id === asked?.seat)?.side;
  if (asked?.kind !== 'edge' || !side) return;
  const picked = previewedOption(ui)?.edge;
  for (const { edge, label } of asked.options) {
    if (!edge) continue;
    const holder = edge === picked ? side : picked && edge === OPPOSITE[picked] ? otherSide(side) : null;
    const color = holder ? COLOURS[holder] : COLOURS.muted;
    if (holder)
      areaOf(frame, stripAlong(map, edge))
        .fill({ color, alpha: edge === picked ? 0.26 : 0.12 })
        .stroke({ color, width: edge === picked ? 2.5 : 1 });
    const words = holder ? `${sideName(holder, seats)} start here` : label;
    const { turns, ...at } = besideEdge(map, edge, lengthOf(map, edge) / 2, -RANGE_BAND / 2);
    layers.labels.put(pill(words, color, (frame.board.isCompact ? 10 : 13) * textScale), {
      ...camera.toScreen(at),
      rotation: turns === 0.5 ? 0 : turns * TURN,
      name: `edge:${edge}`,
    });
  }
}

export function drawMarkings(frame: Frame): void {
  const { update } = frame;
  // Placing an asteroid is for the whole room to watch.
  const regions = (update.question?.kind === 'asteroid' ? askedIn(update) : decisionOf(update))?.regions;
  for (const region of regions ?? [])
    areaOf(frame, region)
      .fill({ color: COLOURS.gold, alpha: update.view.map.trench ? 0.08 : 0.025 })
      .stroke({ color: COLOURS.gold, width: 1.5, alpha: 0.7 });
  drawEdges(frame, update.view.map, drawExits(frame), lieIn(frame));
  drawStrips(frame);
  drawEdgeChoice(frame);
  drawZones(frame);
  drawScale(frame);
}
