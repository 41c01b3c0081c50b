// The second window. It is a spectator at the table, so it is sent no secret and can change nothing.
import { app, powerSaveBlocker, screen, type BrowserWindow } from 'electron';
import type { Host } from '../host/host';
import { connectPage } from '../transport/ipc';
import { keepAwake } from './wakefulness';
import { onPageResize, openWindow } from './window';
import { placeTv, tvZoom } from './window-layout';

export function openTv(built: string, main: BrowserWindow, host: Host): BrowserWindow {
  // Chromium fills this switch in when it chooses for itself.
  const isWayland = app.commandLine.getSwitchValue('ozone-platform') === 'wayland';
  const own = screen.getDisplayMatching(main.getBounds());
  const { bounds, isFullScreen } = placeTv(own, screen.getAllDisplays(), isWayland);
  const tv = openWindow(
    built,
    {
      ...bounds,
      // It shows for just as long as it applies.
      title: `${app.getName()}: drag this window to the TV, then double-click inside it`,
      minWidth: 640,
      minHeight: 360,
      show: false,
      // Pages of one session share their zoom.
      webPreferences: { partition: 'tv' },
    },
    'tv.html',
  );
  // The keyboard stays with the player. Wayland cannot show a window without giving it the keyboard.
  if (isWayland) tv.show();
  else tv.showInactive();
  tv.on('enter-full-screen', () => screen.getAllDisplays().length > 1 && main.focus());
  if (isFullScreen) tv.setFullScreen(true);

  const { webContents: page } = tv;
  const fit = () => page.setZoomFactor(tvZoom(tv.getContentBounds()));
  page.setAudioMuted(true);
  page.on('did-navigate', fit).on('did-finish-load', fit);
  onPageResize(tv, fit);
  page.on('before-input-event', (_event, { type, key, isAutoRepeat }) => {
    if (type !== 'keyDown' || isAutoRepeat) return;
    if (key === 'F11' || key === 'Escape') tv.setFullScreen(key === 'F11' && !tv.isFullScreen());
  });
  page.on('before-mouse-event', (_event, { type, button, clickCount }) => {
    if (type === 'mouseUp' && button === 'left' && clickCount === 2) tv.setFullScreen(!tv.isFullScreen());
  });
  const nowShowing = keepAwake(powerSaveBlocker);
  connectPage(page, host, { seats: [] }, (message) => {
    if (message.type === 'closed') nowShowing(null);
    else if ('update' in message) nowShowing(message.update);
  });
  return tv.on('page-title-updated', (event) => event.preventDefault()).on('closed', () => nowShowing(null));
}
