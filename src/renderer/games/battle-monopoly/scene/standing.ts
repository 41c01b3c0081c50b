// Where the standees and the labels go, so that none covers another, or a name.
import { AT, ahead } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';
import type { Player } from '@shared/battle-monopoly/table';
import { clamp, type Point } from '@shared/geometry/plane';
import { boxAround, centreOf, encloses, grown, intersects, type Box } from '../../../table/boxes';
import type { Size } from '../../../table/camera';
import { gridIn, type BoardLayout } from './layout';

/** On a board whose unit is 1. */
export const STANDEE = { width: 30, height: 50 };
const TOWARD_MIDDLE = { bottom: { x: 0, y: -1 }, top: { x: 0, y: 1 }, left: { x: 1, y: 0 }, right: { x: -1, y: 0 } };
const STEP = 3;
/** In pixels from the ring. */
const RIM = 2;
/** How far along the rim something may stand from its space, in its own lengths. */
const RIM_REACH = 2.2;
const ASIDES = [0, 1, -1, 2, -2, 3, -3];
const JAIL_PLACES = 3;

export type Stander = Pick<Player, 'id' | 'space' | 'jail'>;

const isFree = (box: Box, taken: Box[]) => !taken.some((other) => intersects(other, grown(box, -0.01)));

/** The point of the middle that is nearest to a space, for something of that size. */
export function doorstepOf(
  board: BoardLayout,
  space: number,
  { width, height }: Size = { width: 0, height: 0 },
): Point {
  const [{ x, y }, { middle }] = [centreOf(board.cell(space)), board];
  return {
    x: clamp(x, middle.x + width / 2, middle.x + middle.width - width / 2),
    y: clamp(y, middle.y + height / 2, middle.y + middle.height - height / 2),
  };
}

/** The part of a corner that is under its words. */
function floorOf(board: BoardLayout, space: number): Box {
  const [{ x, y }, { picture }] = [centreOf(board.cell(space)), board.faceOf(space)];
  return { ...picture, x: x + picture.x, y: y + picture.y };
}

/** The nearest free place in front of a space. `slides` are how far along the edge it may go, the best first. */
function inFrontOf(board: BoardLayout, space: number, size: Size, taken: Box[], slides: number[]): Box {
  const [door, inward] = [doorstepOf(board, space, size), TOWARD_MIDDLE[board.cell(space).edge]];
  const deepest = Math.min(board.middle.width, board.middle.height) * 0.7;
  const boxAt = (depth: number, along: number) =>
    boxAround(
      { x: door.x + inward.x * depth + inward.y * along, y: door.y + inward.y * depth + inward.x * along },
      size.width,
      size.height,
    );
  const fits = (box: Box) => isFree(box, taken) && encloses(board.middle, box, 0.01);
  // The stage leaves its rim clear, so a crowd spreads along the edge before it steps in among the words.
  const farthest = (inward.y === 0 ? size.height : size.width) * RIM_REACH;
  const best = slides.map((slide) => boxAt(RIM, slide)).find(fits);
  if (best) return best;
  for (let along = 0; along < farthest; along += STEP) {
    const box = [boxAt(RIM, along), boxAt(RIM, -along)].find(fits);
    if (box) return box;
  }
  // Only when all in front of the space is full does it go to one side.
  for (const aside of ASIDES)
    for (let depth = RIM; depth < deepest; depth += STEP)
      for (const slide of slides) {
        const box = boxAt(depth, slide + aside * size.height);
        if (fits(box)) return box;
      }
  return boxAround(door, size.width, size.height);
}

/** In Jail the visitors keep to the left and the prisoners to the right, with a gap if there is room for one. */
function lineUp(space: number, company: Stander[]): (Stander | null)[] {
  if (space !== AT.jail) return company;
  const gap = Array<null>(Math.max(0, JAIL_PLACES - company.length)).fill(null);
  return [...company.filter(({ jail }) => !jail), ...gap, ...company.filter(({ jail }) => jail)];
}

/** A corner has room for its own crowd. Anywhere else they stand just inside the ring. */
export function standingsOf(board: BoardLayout, players: Stander[]): Map<CharacterId, Box> {
  const size = { width: board.size(STANDEE.width), height: board.size(STANDEE.height) };
  const boxes = new Map<CharacterId, Box>();
  const queue = players.map((player) => {
    const company = players.filter(({ space }) => space === player.space);
    const { edge, isCorner } = board.cell(player.space);
    return { ...player, company, isCorner, isAtSide: TOWARD_MIDDLE[edge].y === 0, rank: company.indexOf(player) };
  });
  // Every space gets one to its door before any gets two. Someone alone goes first, and then those at the sides.
  queue.sort(
    (a, b) => a.rank - b.rank || a.company.length - b.company.length || Number(b.isAtSide) - Number(a.isAtSide),
  );
  for (const { id, space, company, isCorner, isAtSide, rank } of queue) {
    // A pair stand each side of the door, unless a corner is in the way.
    const isPaired = company.length > 1 && ![-1, 1].some((step) => board.cell(ahead(space, step)).isCorner);
    const slides = isPaired ? [0.51, -0.51].map((share) => share * size[isAtSide ? 'height' : 'width']) : [0];
    if (!isCorner) boxes.set(id, inFrontOf(board, space, size, [...boxes.values()], slides));
    else if (rank === 0)
      for (const [one, box] of gridIn(floorOf(board, space), lineUp(space, company), size))
        if (one) boxes.set(one.id, box);
  }
  return boxes;
}

function labelPlace(board: BoardLayout, space: number, size: Size, taken: Box[]): Box {
  const cell = board.cell(space);
  if (cell.isCorner) {
    const floor = floorOf(board, space);
    const box = { ...size, x: floor.x + floor.width - size.width, y: floor.y };
    if (encloses(floor, box, 0.01) && isFree(box, taken)) return box;
  }
  const slide = TOWARD_MIDDLE[cell.edge].y === 0 ? size.height / 2 : size.width / 3;
  return inFrontOf(board, space, size, taken, [0, slide, -slide]);
}

/** Gives each label a box by its space, clear of all that is `taken` and of the labels before it. */
export function placeLabels<Label extends { space: number; art: Size }>(
  board: BoardLayout,
  labels: Label[],
  taken: Box[],
): (Label & { box: Box })[] {
  const boxes = [...taken];
  return labels.map((label) => {
    const box = labelPlace(board, label.space, { width: label.art.width, height: label.art.height }, boxes);
    boxes.push(box);
    return { ...label, box };
  });
}
