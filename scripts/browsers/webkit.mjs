// WebKit, Safari's engine, by WebDriver. Its MiniBrowser has no telemetry and no updates.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { pressAt, start, until } from './programs.mjs';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function openWebKit({ width, height }) {
  const port = await freePort();
  const driver = start('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { GIO_USE_PROXY_RESOLVER: 'dummy' });
  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
  await until('WebKitWebDriver', () => call('GET', '/status').catch(() => null));
  const args = ['--automation', '--enable-write-console-messages-to-stdout=true', '--enable-dns-prefetching=false'];
  const capabilities = { alwaysMatch: { 'webkitgtk:browserOptions': { args } } };
  const session = await call('POST', '/session', { capabilities });
  const send = (path, body) => call(body ? 'POST' : 'GET', `/session/${session.sessionId}${path}`, body);
  const evaluate = (run, argument = null) =>
    send('/execute/sync', { script: `return (${run})(arguments[0])`, args: [argument] });
  const toolbar = await evaluate(() => globalThis.outerHeight - globalThis.innerHeight);
  await send('/window/rect', { width, height: height + toolbar });
  return {
    version: session.capabilities.browserVersion,
    evaluate,
    open: (url) => send('/url', { url }),
    // WebKitGTK cannot fake a touch.
    press: (point) => send('/actions', { actions: pressAt(point, 'mouse') }),
    screenshot: () => send('/screenshot'),
    errors: () => driver.said().match(/^.*CONSOLE .*ERROR.*$/gm) ?? [],
    close: driver.stop,
  };
}
