// The app's entry. It sets V8 and Chromium up, which has to come before the app's own code is loaded.
import { enableCompileCache, flushCompileCache } from 'node:module';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { app } from 'electron';

const V8_FLAGS = [
  // The page makes much short-lived garbage, and would otherwise hold some 50 MB of it.
  '--max-semi-space-size=4',
  '--heap-growing-percent=40',
  // The page collects while a person is thinking, so that it need not while it answers them.
  '--expose-gc',
  '--no-flush-bytecode',
  // A background compiler that runs out of heap waits for the page's thread. On Linux that thread may itself be waiting
  // for a font, from the same pool of as few as three threads. So compiling gets one, or the page could freeze for good.
  '--no-concurrent-sparkplug',
  '--concurrent-maglev-max-threads=1',
  '--no-turbofan',
  // Rarely used code goes on being compiled for dozens of games. Copying less into it keeps it small.
  '--max-maglev-inlined-bytecode-size=40',
  '--no-maglev-loop-peeling',
];
app.commandLine.appendSwitch('js-flags', [...V8_FLAGS, app.commandLine.getSwitchValue('js-flags')].join(' '));
// The page reaches only its own files, which need no process of their own to fetch them.
const features = ['NetworkServiceInProcess2', app.commandLine.getSwitchValue('enable-features')];
app.commandLine.appendSwitch('enable-features', features.filter(Boolean).join());
// With fewer than four cores Chromium paints the panels on one thread, although the page's own is idle by then.
if (availableParallelism() < 4) app.commandLine.appendSwitch('num-raster-threads', '2');

enableCompileCache(path.join(app.getPath('userData'), 'Code Cache', 'main'));
app.on('will-quit', () => flushCompileCache());

await import('./index');
