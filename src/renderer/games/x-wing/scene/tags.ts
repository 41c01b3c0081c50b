// Each ship's tag, beside it. They are laid out once for each view and step of zoom, and then only follow their ships.
import { clamp, distance, samePose, toRadians, type Point, type Pose } from '@shared/geometry/plane';
import { BASE_SIZE, isTurret, type ShipId } from '@shared/x-wing/table';
import type { ShipView, View } from '@shared/x-wing/view';
import { isAnswering } from '../../../client/answer-first';
import { whenTableIsCleared } from '../../../client/store';
import { platform } from '../../../platform';
import type { Art } from '../../../table/art';
import { boxAround, centreOf, grown, intersects, type Box } from '../../../table/boxes';
import { COLOURS } from '../../../table/palette';
import { between, through } from '../../../table/pen';
import { boundsOf, sunkenSpot, type Frame, type Spot } from './frame';
import type { Flying } from './motion';
import { asteroidArt } from './pieces/asteroid-art';
import { restingPose } from './pieces/resting';
import { slotBadge, slotTag, tagStages, type TagFacts } from './pieces/tag-art';
import { placeTags, type Place } from './pieces/tag-placement';

/** Steps of zoom for each doubling. */
const STEPS = 5;
const LONGEST_NAME = 12;
/** The opacity of a tag while a ghost or a passing ship is under it. */
const GIVING_WAY = 0.25;

interface Layout {
  madeFrom: unknown[];
  /** Each tag's `offset` from its ship is in millimetres. */
  tags: Map<ShipId, { art: Art; offset: Point; place: Place; pose: Pose }>;
  /** Filled as each ship on the trench's board is first drawn. */
  slotTags: Map<string, Art[]>;
}

let layout: Layout | null = null;
whenTableIsCleared(() => (layout = null));

/** It has its dial, has moved, or has had its turn to fire: whichever this phase is about. */
export function hasActed({ phase, dials, active }: View, ship: ShipView): boolean {
  if (phase === 'planning') return ship.id in dials;
  return ship.id !== active && (phase === 'activation' ? ship.activated : phase === 'combat' && ship.hadCombatTurn);
}

/** While events play, the table is about the ship that acts and not the one that will be decided for. */
export const leadOf = ({ event, subject, planned, ui, update }: Frame): ShipId | null =>
  (event ? null : ui.inspected ? planned[0] : subject) ?? update.view.active;

export const targetOf = ({ update, ui: { measured } }: Frame): ShipId | null =>
  update.view.attack?.target ?? (typeof measured?.to === 'string' ? measured.to : null);

/** Pointing at a target must not lay the tags out again, so only the TV names one before it is attacked. */
const namedTargetOf = (frame: Frame) => (platform.isTv ? targetOf(frame) : frame.update.view.attack?.target);

const isNamed = (frame: Frame, { id }: ShipView) => id === leadOf(frame) || id === namedTargetOf(frame);

const factsOf = (frame: Frame, ship: ShipView): TagFacts => ({
  view: frame.update.view,
  ship,
  hasActed: hasActed(frame.update.view, ship),
  isInFocus: ship.id === leadOf(frame),
  isNamed: isNamed(frame, ship),
});

const callSign = ({ update }: Frame, ship: ShipView) => update.aids.ships[ship.id]?.callSign ?? ship.name;

function shortened(name: string): string {
  if (name.length <= LONGEST_NAME) return name;
  const letters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}

/** From the shortest. The person leads on the TV, and for the ship that the table is about. */
function namesOf(frame: Frame, ship: ShipView): string[] {
  const [holder, pilot] = [frame.update.holders[ship.seat], callSign(frame, ship)];
  if (holder?.type !== 'person' || !(platform.isTv || ship.id === leadOf(frame))) return [pilot];
  const short = shortened(holder.name);
  // Isolated, so that a name written from right to left stays in front.
  return [isNamed(frame, ship) ? pilot : short, `\u2068${short}\u2069 · ${pilot}`];
}

function layOut(frame: Frame, scale: number): Layout['tags'] {
  const { ships, turrets, asteroids, map } = frame.update.view;
  const pieces = [...ships, ...turrets].flatMap((ship) => {
    const pose = restingPose(frame, ship);
    if (!pose) return [];
    const slot = frame.event?.type === 'leftTrench' && frame.event.ship === ship.id ? null : ship.slot;
    const size = (slot ? sunkenSpot(frame, ship, slot).size / frame.camera.scale : BASE_SIZE[ship.base]) * scale;
    const stages = isTurret(ship) ? [] : tagStages(factsOf(frame, ship), namesOf(frame, ship), size, frame.textScale);
    const spot = { x: pose.x * scale, y: -pose.y * scale, rotation: -toRadians(pose.heading), size };
    return [{ ...spot, id: ship.id, isSunken: slot !== null, stages, pose }];
  });
  const settled = pieces.flatMap(({ id, pose }) => {
    const was = layout?.tags.get(id);
    return was && samePose(was.pose, pose) ? [[id, was.place] as const] : [];
  });
  // Tags keep off asteroids as they do off towers.
  const rocks = asteroids.map(({ shape, pose: { x, y, heading } }, place) => ({
    ...{ id: `asteroid ${place}`, x: x * scale, y: -y * scale, rotation: -toRadians(heading) },
    ...{ size: asteroidArt(shape).height * 0.85 * scale, isSunken: false, stages: [] },
  }));
  const mat = { x: 0, y: -map.height * scale, width: map.width * scale, height: map.height * scale };
  const places = placeTags([...pieces, ...rocks], mat, new Map(settled));
  return new Map(
    pieces.flatMap(({ id, x, y, stages, pose }) => {
      const place = places.get(id);
      const art = place && stages[place.stage];
      if (!art) return [];
      const centre = centreOf(place.box);
      return [[id, { art, place, pose, offset: { x: (centre.x - x) / scale, y: (centre.y - y) / scale } }]];
    }),
  );
}

/** It is made for the step of zoom below the camera's. Any closer, and the tags only have more room. */
function layoutOf(frame: Frame): Layout {
  const { update, ui, event, camera, textScale } = frame;
  const scale = 2 ** (Math.floor(Math.log2(camera.scale) * STEPS) / STEPS);
  const placements = ui.placements.length > 0 && ui.placements;
  const madeFrom = [
    update.view,
    update.holders,
    placements,
    event,
    leadOf(frame),
    namedTargetOf(frame),
    scale,
    textScale,
  ];
  if (layout?.madeFrom.every((was, place) => was === madeFrom[place])) return layout;
  // Tags follow their ships, so the old ones can stay until a click's answer has been painted.
  frame.isMoving ||= isAnswering();
  return layout && isAnswering() ? layout : (layout = { madeFrom, tags: layOut(frame, scale), slotTags: new Map() });
}

/** A stub from the base's edge to its tag, which says whose the tag is in a crowd. */
function drawStem({ layers }: Frame, spot: Spot, tag: Box, color: number): void {
  const { x, y, width, height } = grown(tag, -4);
  const end = { x: clamp(spot.x, x, x + width), y: clamp(spot.y, y, y + height) };
  const bearing = Math.atan2(end.y - spot.y, end.x - spot.x) - spot.rotation;
  const toEdge = spot.size / 2 / Math.max(Math.abs(Math.cos(bearing)), Math.abs(Math.sin(bearing)));
  through(layers.labels.pen, [between(spot, end, toEdge / distance(spot, end)), end]).stroke({ color, width: 2 });
}

interface Drawn {
  ship: ShipView;
  spot: Flying;
  isMoving: boolean;
}

/** Ghosts and ships in flight come and go too quickly to lay tags out round them, so a tag fades while it meets one. */
export function drawTags(frame: Frame, drawn: Drawn[], ghosts: Box[]): void {
  const [{ tags }, { scale }] = [layoutOf(frame), frame.camera];
  for (const { ship, spot, isMoving } of drawn) {
    const tag = tags.get(ship.id);
    if (!tag) continue;
    const at = { x: spot.x + tag.offset.x * scale, y: spot.y + tag.offset.y * scale };
    const box = boxAround(at, tag.art.width, tag.art.height);
    const inner = grown(box, -4);
    const isInTheWay =
      drawn.some(
        (other) => other.ship !== ship && (isMoving || other.isMoving) && intersects(inner, boundsOf(other.spot)),
      ) ||
      (!isNamed(frame, ship) && ghosts.some((ghost) => intersects(inner, ghost)));
    const alpha = (spot.alpha ?? 1) * (isInTheWay ? GIVING_WAY : 1);
    frame.layers.labels.put(tag.art, { ...at, alpha, name: `tag:${ship.id}` });
    if (alpha === 1 && tag.place.way !== null) drawStem(frame, spot, box, COLOURS[ship.side]);
    frame.taken.push(box);
  }
}

/** On the trench's board. `room` is the rest of the ship's slot. */
export function drawSlotTag(frame: Frame, ship: ShipView, spot: Spot, room: Box, alpha: number): void {
  const { slotTags } = layoutOf(frame);
  const key = `${ship.id}|${Math.round(room.width)}|${Math.round(room.height)}`;
  if (!slotTags.has(key)) {
    const facts = factsOf(frame, ship);
    const size = { width: Math.round(room.width), height: Math.round(room.height) };
    slotTags.set(key, [
      slotTag(facts, callSign(frame, ship), size, frame.textScale),
      slotBadge(facts, frame.textScale),
    ]);
  }
  const [tag, badge] = slotTags.get(key) ?? [];
  if (!tag || !badge) return;
  const { boardLabels } = frame.layers;
  boardLabels.put(tag, { ...centreOf(room), alpha });
  boardLabels.put(badge, { x: spot.x - spot.size * 0.42, y: spot.y + spot.size * 0.36, alpha });
}
