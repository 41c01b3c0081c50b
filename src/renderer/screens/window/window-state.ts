// The page's side of the window: its scale, the TV, and which sheet is open.
import { SCALES, type MenuContext, type Scale, type WindowStatus } from '@shared/window';
import { create } from 'zustand';
import { inform, useApp, type AppState } from '../../client/store';
import { platform } from '../../platform';

/** A dialog that can open over any screen. */
export type Sheet = 'invite' | 'settings' | 'shortcuts' | 'about' | 'backups';

export const useWindow = create<WindowStatus & { sheet: Sheet | null }>(() => ({
  scale: 1,
  largestScale: 1,
  isTvOpen: false,
  openedFiles: 0,
  sheet: null,
}));

export const showSheet = (sheet: Sheet | null): void => useWindow.setState({ sheet });

export const toggleTv = (): void => platform.tellWindow({ type: 'tv', isOpen: !useWindow.getState().isTvOpen });

export function setScale(scale: Scale): void {
  useWindow.setState({ scale });
  platform.tellWindow({ type: 'scale', scale });
}

export function stepScale(direction: 1 | -1): void {
  const { scale, largestScale } = useWindow.getState();
  const next = SCALES[SCALES.indexOf(scale) + direction];
  if (next === undefined) return;
  if (next > largestScale) inform('A larger interface needs a larger window.');
  else setScale(next);
}

export const tableIn = ({ update }: AppState): MenuContext['table'] =>
  !update ? 'none' : update.replay ? 'replay' : update.lesson ? 'lesson' : 'game';

/** Keeps this store up to date with the window, and the native menu with the page. */
export function followWindow(): void {
  const report = (state: AppState) =>
    platform.tellWindow({ type: 'context', table: tableIn(state), pace: state.settings.pace });
  platform.onWindow((status) => useWindow.setState(status));
  useApp.subscribe((now, before) => {
    if (tableIn(now) !== tableIn(before) || now.settings.pace !== before.settings.pace) report(now);
  });
  report(useApp.getState());
}
