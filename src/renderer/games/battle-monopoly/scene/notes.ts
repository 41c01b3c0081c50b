// Labels beside the spaces: markers that lie on them, the odds of a roll, and what can be picked.
import { SPACES } from '@shared/battle-monopoly/board';
import { nameOf } from '@shared/battle-monopoly/characters';
import { dollars } from '@shared/battle-monopoly/phrases';
import { billedOn } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import type { TurningPoint } from '@shared/review';
import { percent } from '@shared/words';
import { centreOf, encloses, grown } from '../../../table/boxes';
import { COLOURS } from '../../../table/palette';
import { through } from '../../../table/pen';
import { markedMoves } from '../../../ui/review-ui';
import { chanceOf, markerOf } from '../art/tags';
import { optionsAt, soleReach } from '../options';
import { pointedSpace, previewedOption, type UiState } from '../state';
import { onScreen, remembered, type Frame } from './frame';
import type { BoardLayout } from './layout';
import { doorstepOf, placeLabels } from './standing';
import { atRest } from './tokens';

type Note = [space: number, words: string, colour: number];

const markersIn = (view: View, faces: UiState['faces']): Note[] =>
  view.deeds.flatMap((deed, space) => {
    const { claim, sabotage, bills, meet } = deed;
    const notes: Note[] = [];
    if (view.blockade?.space === space) notes.push([space, 'Blockade', COLOURS.danger]);
    if (claim) notes.push([space, `${claim.binds.map(nameOf).join()}'s claim`, COLOURS.green]);
    if (sabotage) notes.push([space, 'Sabotaged', COLOURS.ion]);
    if (bills.length > 0) notes.push([space, `Bill ${dollars(billedOn(deed))}`, 0xffb98a]);
    if (meet) notes.push([space, faces[meet]?.whom ?? '', COLOURS.shield]);
    return notes;
  });

/** The spaces that a turning point's moves are about. To buy one and to leave it are both about the same. */
function reviewedIn(point: TurningPoint | undefined): Note[] {
  const notes = new Map<number, Note>();
  for (const { move, word, colour } of point ? markedMoves(point) : [])
    for (const space of move.spaces ?? []) notes.set(space, [space, notes.has(space) ? 'At stake' : word, colour]);
  return [...notes.values()];
}

export const labelsOf = remembered(
  (plan: BoardLayout, view: View, faces: UiState['faces'], point: TurningPoint | undefined) => {
    const markers = [...reviewedIn(point), ...markersIn(view, faces)].map(([space, words, colour]) => ({
      space,
      colour,
      art: markerOf(words, colour, plan.text),
    }));
    return placeLabels(plan, markers, [...atRest(plan, view.players).values()]).map(({ space, art, colour, box }) => ({
      art,
      colour,
      box,
      door: encloses(plan.middle, box, 1) ? doorstepOf(plan, space) : null,
    }));
  },
);

function outline({ board, layers }: Frame, space: number, colour: number, width: number, alpha = 1): void {
  const box = grown(board.cell(space), -1);
  layers.notes.pen
    .roundRect(box.x, box.y, box.width, box.height, board.size(5))
    .stroke({ color: colour, width, alpha });
}

export function drawNotes(frame: Frame): void {
  const { update, ui, plan, layers, event, turningPoint } = frame;
  const { view, aids } = update;
  const [decision] = update.decisions;
  const option = decision && previewedOption(ui);
  const reach = option ? aids.reach[option.id] : update.question && soleReach(update.question, aids.reach);
  for (const { space, chance } of reach ?? []) {
    const cell = plan.cell(space);
    outline(frame, space, COLOURS.gold, 2, 0.4 + Math.min(0.6, chance * 3.6));
    const at = { x: centreOf(cell).x, y: cell.y + plan.size(cell.isCorner ? 2 : 4) };
    layers.notes.put(chanceOf(percent(chance), plan.text), onScreen(frame, at));
  }
  for (const { art, colour, box, door } of labelsOf(plan, view, ui.faces, turningPoint)) {
    const placing = onScreen(frame, centreOf(box));
    if (door) through(layers.notes.pen, [onScreen(frame, door), placing]).stroke({ color: colour, width: 1.5 });
    layers.notes.put(art, placing);
  }
  if (view.blockade) outline(frame, view.blockade.space, COLOURS.danger, 3);
  for (const space of SPACES) if (optionsAt(decision, space).length > 0) outline(frame, space, COLOURS.green, 2, 0.6);
  const { give, take } = decision?.trade ?? {};
  for (const space of [give, take].flatMap((goods) => goods?.properties ?? [])) outline(frame, space, COLOURS.gold, 4);
  if (option?.space !== undefined) outline(frame, option.space, COLOURS.gold, 4);
  for (const [space, , colour] of reviewedIn(turningPoint)) outline(frame, space, colour, 4);
  if (event?.type === 'moved') outline(frame, event.to, COLOURS.gold, 3);
  const pointed = pointedSpace(ui);
  if (pointed !== null) outline(frame, pointed, COLOURS.text, 2);
}
