// The app's entry. It sets V8 up, which has to come before the app's own code is loaded.
import { enableCompileCache, flushCompileCache } from 'node:module';
import path from 'node:path';
import { app } from 'electron';

// The page makes much short-lived garbage, and would otherwise hold some 50 MB of it.
app.commandLine.appendSwitch('js-flags', `--optimize-for-size ${app.commandLine.getSwitchValue('js-flags')}`);

enableCompileCache(path.join(app.getPath('userData'), 'Code Cache', 'main'));
app.on('will-quit', () => flushCompileCache());

await import('./index');
