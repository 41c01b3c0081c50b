// WebKit, Safari's engine, by WebDriver. Its MiniBrowser has no telemetry and no updates.
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { pressAt, start, until } from './programs.mjs';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The browser's toolbar would keep its window wider than a phone. */
const NARROW_TOOLBAR = '* { min-width: 0; padding: 0; margin: 0; }';

export async function openWebKit({ width, height }, home) {
  fs.mkdirSync(path.join(home, 'gtk-3.0'));
  fs.writeFileSync(path.join(home, 'gtk-3.0/gtk.css'), NARROW_TOOLBAR);
  const env = { HOME: home, XDG_CONFIG_HOME: home, GIO_USE_PROXY_RESOLVER: 'dummy' };
  const port = await freePort();
  const driver = start('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], env);
  async function call(method, route, body) {
    const response = await fetch(`http://127.0.0.1:${port}${route}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
  await until('WebKitWebDriver', () => call('GET', '/status').catch(() => null));
  const args = ['--automation', '--enable-write-console-messages-to-stdout=true', '--enable-dns-prefetching=false'];
  const capabilities = { alwaysMatch: { 'webkitgtk:browserOptions': { args } } };
  const session = await call('POST', '/session', { capabilities });
  const send = (route, body) => call(body ? 'POST' : 'GET', `/session/${session.sessionId}${route}`, body);
  const evaluate = (run, argument = null) =>
    send('/execute/sync', { script: `return (${run})(arguments[0])`, args: [argument] });
  const toolbar = await evaluate(() => globalThis.outerHeight - globalThis.innerHeight);
  await send('/window/rect', { width, height: height + toolbar });
  return {
    version: session.capabilities.browserVersion,
    evaluate,
    open: (url) => send('/url', { url }),
    press: (point) => send('/actions', { actions: pressAt(point) }),
    screenshot: () => send('/screenshot'),
    errors: () => driver.said().match(/^.*CONSOLE .*ERROR.*$/gm) ?? [],
    close: driver.stop,
  };
}
