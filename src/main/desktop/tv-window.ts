// The second window. It is only ever told things: no request of its own is served.
import { TV_CHANNEL } from '@shared/window';
import { app, screen, type BrowserWindow } from 'electron';
import type { TvFeed } from './tv-feed';
import { openWindow } from './window';
import { centredIn, tvZoom } from './window-layout';

const WINDOWED = { width: 1280, height: 720 };

/** It fills another display if there is one. */
export function openTv(built: string, main: BrowserWindow, feed: TvFeed): BrowserWindow {
  const own = screen.getDisplayMatching(main.getBounds());
  const other = screen.getAllDisplays().find(({ id }) => id !== own.id);
  const tv = openWindow(
    built,
    {
      ...centredIn((other ?? own).workArea, WINDOWED),
      title: `${app.getName()}: TV`,
      minWidth: 640,
      minHeight: 360,
      show: false,
      // Pages of one session share their zoom.
      webPreferences: { partition: 'tv' },
    },
    'tv',
  );
  // The keyboard stays with the player.
  tv.showInactive();
  if (other) tv.setFullScreen(true);

  const { webContents: page } = tv;
  const fit = () => page.setZoomFactor(tvZoom(tv.getContentBounds()));
  page.setAudioMuted(true);
  page.on('did-navigate', fit);
  page.on('before-input-event', (_event, { type, key, isAutoRepeat }) => {
    if (type !== 'keyDown' || isAutoRepeat) return;
    if (key === 'F11' || key === 'Escape') tv.setFullScreen(key === 'F11' && !tv.isFullScreen());
  });
  page.ipc.on(TV_CHANNEL, () => {
    fit();
    void feed.connect((message) => tv.isDestroyed() || page.send(TV_CHANNEL, message));
  });
  return tv
    .on('resize', fit)
    .on('page-title-updated', (event) => event.preventDefault())
    .on('closed', () => feed.disconnect());
}
