// The players' standees, as they stand, hop and jump.
import { ahead } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import type { Player } from '@shared/battle-monopoly/table';
import type { Point } from '@shared/geometry/plane';
import { easeInOut, mix } from '../../../client/tween';
import { boxAround, boxHolds, centreOf, type Box } from '../../../table/boxes';
import { COLOURS } from '../../../table/palette';
import { between, through } from '../../../table/pen';
import { FEET, pointerOf, SHADOW, SPOTLIGHT, standeeOf } from '../art/standees';
import { PLAYER_COLOURS } from '../colours';
import { onScreen, remembered, type Frame } from './frame';
import type { BoardLayout } from './layout';
import { doorstepOf, STANDEE, standingsOf } from './standing';

const LEAST_ZOOM = 0.9;

const POINTING = { top: 0, right: Math.PI / 2, bottom: Math.PI, left: -Math.PI / 2 };

const inPlay = (players: Player[]) => players.filter(({ isBankrupt }) => !isBankrupt);

export const atRest = remembered((plan: BoardLayout, players: Player[]) => standingsOf(plan, inPlay(players)));

interface Pose extends Point {
  scale: number;
  /** How far it is off the ground, and how far it leans into its hop. */
  rise: number;
  lean: number;
}

const poseIn = (box: Box): Pose => ({ ...centreOf(box), scale: box.height / STANDEE.height, rise: 0, lean: 0 });

/** On the plan. Those whom a move passes make room, and close up again. */
const posesOf = remembered(({ plan, update: { view }, event, progress }: Frame): Map<CharacterId, Pose> => {
  if (event?.type !== 'moved') return new Map([...atRest(plan, view.players)].map(([id, box]) => [id, poseIn(box)]));
  const hops = Math.max(1, Math.abs(event.steps));
  const hop = Math.min(hops - 1, Math.floor(progress * hops));
  const share = progress * hops - hop;
  const after = (count: number) => {
    const space = count === hops ? event.to : ahead(event.from, count * Math.sign(event.steps));
    return standingsOf(
      plan,
      inPlay(view.players).map((one) => (one.id === event.player ? { ...one, space } : one)),
    );
  };
  const next = after(hop + 1);
  return new Map(
    [...after(hop)].map(([id, box]) => {
      const [from, to, eased] = [poseIn(box), poseIn(next.get(id) ?? box), easeInOut(share)];
      const height = id === event.player ? Math.sin(share * Math.PI) : 0;
      const rise = height * plan.size(event.steps === 0 ? 60 : 16);
      const lean = height * Math.sign(to.x - from.x) * 0.16;
      return [id, { ...between(from, to, eased), scale: mix(from.scale, to.scale, eased), rise, lean }];
    }),
  );
});

/** The centre of a standee on the screen. One who has left the game has the centre of his last space. */
export function tokenAt(frame: Frame, { id, space }: Player): Point {
  const { x, y } = onScreen(frame, posesOf(frame).get(id) ?? centreOf(frame.plan.cell(space)));
  return { x, y };
}

export function tokenUnder(frame: Frame, point: Point): CharacterId | undefined {
  return [...posesOf(frame)].find(([, pose]) => {
    const { scale = 1, ...at } = onScreen(frame, pose);
    return boxHolds(boxAround(at, STANDEE.width * scale, STANDEE.height * scale), point);
  })?.[0];
}

/** A mark at each space that a move counts. With reduced motion, only these show the move. */
function drawRoute({ event, board, layers }: Frame): void {
  if (event?.type !== 'moved') return;
  for (let step = 0; step < Math.max(1, Math.abs(event.steps)); step++) {
    const { x, y } = doorstepOf(board, ahead(event.from, step * Math.sign(event.steps)));
    layers.tokens.pen.circle(x, y, board.size(3.5));
  }
  layers.tokens.pen.fill(COLOURS.gold);
}

/** Ties a standee to its space, which matters where two edges meet and in a crowd. */
function drawTie(frame: Frame, { id, space }: Player, pose: Pose): void {
  const { plan, layers } = frame;
  const { edge, isCorner } = plan.cell(space);
  if (isCorner) return;
  const door = onScreen(frame, { ...doorstepOf(plan, space), scale: pose.scale });
  const feet = onScreen(frame, { x: pose.x, y: pose.y + FEET * pose.scale });
  through(layers.tokens.pen, [door, feet]).stroke({ color: PLAYER_COLOURS[id], width: 2, alpha: 0.8 });
  layers.notes.put(pointerOf(id), { ...door, rotation: POINTING[edge] });
}

export function drawTokens(frame: Frame): void {
  const { layers, update, event } = frame;
  const [poses, active] = [posesOf(frame), update.view.turn?.player];
  const mover = event?.type === 'moved' ? event.player : null;
  drawRoute(frame);
  for (const player of update.view.players.toSorted((a, b) => Number(a.id === mover) - Number(b.id === mover))) {
    const { id, jail, frozen } = player;
    const pose = poses.get(id);
    if (!pose) continue;
    if (id !== mover) drawTie(frame, player, pose);
    if (id === active) layers.notes.put(SPOTLIGHT, onScreen(frame, pose));
    layers.notes.put(SHADOW, onScreen(frame, { ...pose, y: pose.y + FEET * pose.scale }));
    // On a board that is shown smaller than it was laid out, a standee keeps nearly its own size.
    const scale = pose.scale * Math.max(1, LEAST_ZOOM / frame.zoom);
    layers.tokens.put(standeeOf(id, frozen ? 'frozen' : jail ? 'jailed' : 'free'), {
      ...onScreen(frame, { ...pose, y: pose.y - pose.rise, scale }),
      rotation: pose.lean,
      name: `token:${id}`,
    });
  }
}
