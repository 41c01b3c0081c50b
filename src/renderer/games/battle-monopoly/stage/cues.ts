// The act on show, for the canvas and for the page.
import type { Musters } from '@shared/battle-monopoly/aids';
import type { MonopolyEvent } from '@shared/battle-monopoly/events';
import { GAME_ID } from '@shared/battle-monopoly/setup';
import type { MonopolyTypes } from '@shared/battle-monopoly/types';
import { useAnimation, useApp } from '../../../client/store';
import { storesOf } from '../../../client/stores-of';
import { pointedSpace, previewedOption, useLog, usePlaying, useUi, type MonopolyUpdate, type UiState } from '../state';
import { actOf, type Act, type Cues } from './act';

const { shownLog } = storesOf<MonopolyTypes>(GAME_ID);

let last: { inputs: unknown[]; act: Act } | undefined;

function remembered(cues: Cues): Act {
  const inputs = [cues.update, cues.log, cues.playing, cues.pointed, cues.previewed, cues.faces, cues.isInstant];
  if (!last || last.inputs.some((input, place) => input !== inputs[place])) last = { inputs, act: actOf(cues) };
  return last.act;
}

const previewedIn = ({ decisions }: MonopolyUpdate, ui: UiState) => (decisions.length > 0 ? previewedOption(ui) : null);

const isInstant = () => useApp.getState().settings.pace === 'instant';

export const shownAct = (update: MonopolyUpdate, ui: UiState, playing: MonopolyEvent | null): Act =>
  remembered({
    update,
    log: shownLog(),
    playing,
    pointed: pointedSpace(ui),
    previewed: previewedIn(update, ui),
    faces: ui.faces,
    isInstant: isInstant(),
  });

/** Unless it `previews`, it stays the same whichever option is picked. */
export function useAct(update: MonopolyUpdate, previews = true): Act {
  const [log, playing] = [useLog(), usePlaying()];
  const [pointed, previewed] = [useUi(pointedSpace), useUi((ui) => (previews ? previewedIn(update, ui) : null))];
  const faces = useUi((ui) => ui.faces);
  return remembered({ update, log, playing, pointed, previewed, faces, isInstant: isInstant() });
}

/** False while the event is being played and has not come that far, so that words wait for the picture. */
export const useHasReached = (event: MonopolyEvent | undefined, share: number): boolean =>
  useAnimation((now) => now.event !== event || now.progress >= share);

/** The board is redrawn whenever this store is set. */
const redraw = (): void => useUi.setState({});

let supported: Musters | null = null;

/** The fleets as they would be with support, while that option is previewed. */
export const supportShown = (): Musters | null => supported;

export function showSupport(fleets: Musters | null): void {
  if (fleets === supported) return;
  supported = fleets;
  redraw();
}
