import type { Point } from '@shared/geometry/plane';
import { callSign } from '@shared/trench-run/phrases';
import type { ShipView } from '@shared/trench-run/view';
import { isTurret } from '@shared/trench-run/table';
import { fitsIn, grown, intersects, type Box } from '../../../table/boxes';
import type { Layer } from '../../../table/layer';
import { closed, dashed, through } from '../../../table/pen';
import { COLOURS } from '../../../table/palette';
import { tokensOn } from '../condition';
import { boundsOf, cornersOfSpot, handleOf, hasRoomForName, spotOf, type Frame, type Spot } from './frame';
import { movingSpot } from './motion';
import { STAMP_SIZE } from '../../../table/stamps';
import { badgeStamp, handleStamp, shipStamp, tokenStamp } from './stamps';

const BADGE = 14;
const TOKEN = 9;
const LINE = 13;

export function stampShip(layer: Layer, key: string, ship: ShipView, spot: Spot, alpha = 1): void {
  layer.stamp(key, shipStamp(ship), { ...spot, scale: spot.size / STAMP_SIZE, alpha });
}

function drawBadge({ update }: Frame, layer: Layer, ship: ShipView, at: Point): void {
  layer.stamp(`badge:${ship.id}`, badgeStamp(update.view.seats, ship.seat), { ...at, scale: BADGE / STAMP_SIZE });
  layer.write(`number:${ship.id}`, String(ship.number), at, { colour: COLOURS.ink, size: 9 });
}

/** A kind held more than once shows its count. */
const tokensWidth = (ship: ShipView) =>
  tokensOn(ship).reduce((width, [, amount]) => width + TOKEN + (amount > 1 ? 9 : 2), 0);

function drawTokens(layer: Layer, ship: ShipView, start: Point): void {
  let { x } = start;
  for (const [token, amount] of tokensOn(ship)) {
    layer.stamp(`token:${ship.id}:${token}`, tokenStamp(token), {
      x: x + TOKEN / 2,
      y: start.y,
      scale: TOKEN / STAMP_SIZE,
    });
    if (amount > 1)
      layer.write(
        `count:${ship.id}:${token}`,
        String(amount),
        { x: x + TOKEN, y: start.y },
        { colour: COLOURS.text, size: 10, align: 0 },
      );
    x += TOKEN + (amount > 1 ? 9 : 2);
  }
}

/** Beside the base, wherever there is room. In a crowd the name gives way, and then the tag sits on the base's corner. */
function tagSurfaceShip(frame: Frame, ship: ShipView, spot: Spot, others: Box[], colour: number): void {
  const {
    layers: { labels },
    taken,
  } = frame;
  const name = labels.write(`name:${ship.id}`, callSign(ship), spot, { colour, outlined: true, align: 0 });
  const base = boundsOf(spot);
  const placesFor = (width: number): Box[] =>
    [
      { x: spot.x - width / 2, y: base.y + base.height + 2 },
      { x: spot.x - width / 2, y: base.y - BADGE - 2 },
      { x: base.x + base.width + 2, y: spot.y - BADGE / 2 },
      { x: base.x - width - 2, y: spot.y - BADGE / 2 },
    ].map((corner) => ({ ...corner, width, height: BADGE }));
  const isFree = (box: Box) =>
    fitsIn(box, { width: frame.size.width, height: frame.board.top }) && !taken.some((other) => intersects(box, other));
  // A tag that brushes another ship could be read as that ship's.
  const isClear = (box: Box) => isFree(box) && !others.some((other) => intersects(grown(box, BADGE / 2), other));

  const short = BADGE + 1 + tokensWidth(ship);
  const withName = placesFor(short + name.width).find(isClear);
  const box = withName ??
    placesFor(short).find(isClear) ??
    placesFor(short).find(isFree) ?? {
      x: base.x - 3,
      y: base.y + base.height - BADGE + 4,
      width: short,
      height: BADGE,
    };
  taken.push(box);
  const y = box.y + BADGE / 2;
  drawBadge(frame, labels, ship, { x: box.x + BADGE / 2, y });
  name.visible = withName !== undefined;
  name.position.set(Math.round(box.x + BADGE + 1), Math.round(y));
  drawTokens(labels, ship, { x: box.x + BADGE + 2 + (withName ? name.width : 0), y });
}

function tagTrenchShip(frame: Frame, ship: ShipView, spot: Spot, colour: number): void {
  const { boardLabels } = frame.layers;
  const x = spot.x + spot.size / 2 + 3;
  const { width, height } = frame.board.slotBox(ship.side, { zone: 1, lane: 'left' });
  const room = width - spot.size - 9;
  drawBadge(frame, boardLabels, ship, { x: spot.x - spot.size / 2 + 3, y: spot.y + spot.size / 2 - 4 });
  if (!hasRoomForName({ width, height }))
    return drawTokens(boardLabels, ship, {
      x: spot.x + 1 - tokensWidth(ship) / 2,
      y: spot.y - (spot.size + TOKEN) / 2 - 2,
    });
  const name = boardLabels.write(
    `name:${ship.id}`,
    callSign(ship),
    { x, y: spot.y - LINE / 2 },
    { colour, size: 10, align: 0 },
  );
  name.scale.set(1);
  name.scale.set(Math.min(1, room / name.width), 1);
  drawTokens(boardLabels, ship, { x: Math.min(x, x + room - tokensWidth(ship)), y: spot.y + LINE / 2 + 1 });
}

function ring(layer: Layer, spot: Spot, colour: number, isDashed = false): void {
  (isDashed ? dashed : through)(layer.pen, closed(cornersOfSpot(spot, 3))).stroke({
    color: colour,
    width: 1.5,
    join: 'round',
    cap: 'round',
  });
}

function drawHandle({ layers }: Frame, spot: Spot): void {
  const handle = handleOf(spot);
  const nose = {
    x: spot.x + (spot.size / 2) * Math.cos(spot.rotation),
    y: spot.y + (spot.size / 2) * Math.sin(spot.rotation),
  };
  through(layers.outlines.pen, [nose, handle]).stroke({ color: COLOURS.gold, width: 1.5 });
  layers.outlines.stamp('handle', handleStamp(), { ...handle, scale: BADGE / STAMP_SIZE });
}

export function drawShips(frame: Frame): void {
  const { layers, update, hands, event } = frame;
  const { view } = update;
  const inFocus = [frame.subject ?? view.active, hands.held, ...frame.planned];
  const aimedAt = event && 'attack' in event ? event.attack.target : hands.measured?.to;
  const drawn = [...view.turrets, ...view.ships].flatMap((ship) => {
    const moving = movingSpot(frame, ship);
    const spot = moving ?? spotOf(frame, ship);
    return spot
      ? [{ ship, spot, isCrossing: moving !== null && event?.type !== 'moved' && event?.type !== 'barrelRolled' }]
      : [];
  });
  const bases = new Map(
    drawn.map(({ ship, spot }) => [
      ship,
      ship.slot && !isTurret(ship) ? frame.board.slotBox(ship.side, ship.slot) : boundsOf(spot),
    ]),
  );
  frame.taken.push(...bases.values());

  for (const { ship, spot, isCrossing } of drawn) {
    const isFading = event?.type === 'destroyed' && event.ship === ship.id;
    const isWreck = ship.lastShot || (!isTurret(ship) && ship.damage >= ship.hull);
    const alpha = isFading ? 1 - frame.progress : isWreck || update.aids.ships[ship.id]?.silent ? 0.45 : 1;
    const layer = isCrossing ? layers.effects : ship.slot ? layers.board : layers.ships;
    stampShip(layer, `ship:${ship.id}`, ship, spot, alpha);
    if (isCrossing) continue;

    const marks = ship.slot ? layers.boardLabels : layers.labels;
    const isInFocus = inFocus.includes(ship.id);
    if (hands.problems[ship.id] && !ship.pose) ring(marks, spot, COLOURS.danger, true);
    else if (isInFocus) ring(marks, spot, COLOURS.gold);
    else if (ship.id === aimedAt) ring(marks, spot, COLOURS.gold, true);
    else if (hands.hovered === ship.id) ring(marks, spot, COLOURS.text);
    if (hands.held === ship.id) drawHandle(frame, spot);

    const colour = isInFocus ? COLOURS.gold : COLOURS[ship.side];
    if (isTurret(ship)) {
      if (ship.pose)
        layers.labels.write(
          `name:${ship.id}`,
          ship.name.replace(/^.* /, ''),
          { x: spot.x + spot.size / 2 + 7, y: spot.y },
          { colour: COLOURS.muted, size: 10 },
        );
    } else if (ship.slot) tagTrenchShip(frame, ship, spot, colour);
    else
      tagSurfaceShip(
        frame,
        ship,
        spot,
        [...bases].flatMap(([other, box]) => (other === ship ? [] : [box])),
        colour,
      );
  }
}
