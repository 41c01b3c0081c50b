import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { expect, it } from 'vitest';
import { Desk } from '../testing/desk';
import { invite, until } from '../testing/devices';
import { BUILT, RawSocket, SOCKET_PATH, build, connectTo, fetchFrom } from '../testing/wires';
import { whyForeign } from './origin';

const TUNNEL = 'https://table.example';

function serving(publicUrl: string | null = null) {
  const desk = new Desk();
  build(desk.pageFolder);
  desk.host.party.prefer({ publicUrl });
  return invite(desk);
}

it('serves the page afresh each time, unframed, and lets it open its socket', async () => {
  const port = await serving(TUNNEL);
  const { status, headers, body } = await fetchFrom(port, '/?tv');
  expect([status, headers['cache-control']]).toEqual([200, 'no-store']);
  expect(headers).toMatchObject({
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    'referrer-policy': 'no-referrer',
  });
  expect(body).toContain(`connect-src 'self' ws://127.0.0.1:${port} wss://table.example data:`);
  expect(await fetchFrom(port, '/', {}, 'HEAD')).toMatchObject({ status: 200, body: '' });
});

it('serves each file that the page leads to, whole, compressed and for good', async () => {
  const port = await serving();
  for (const name of ['assets/guest-a1.js', 'assets/table-b2.js', 'assets/ship-c3.svg'] as const) {
    const { status, headers, body } = await fetchFrom(port, `/${name}`, {
      range: 'bytes=0-1',
      'accept-encoding': 'gzip',
    });
    expect([status, body, headers['cache-control']]).toEqual([200, BUILT[name], 'public, max-age=31536000, immutable']);
    expect(headers['content-encoding']).toBe(name.includes('guest') ? 'gzip' : undefined);
  }
});

it('serves nothing else', async () => {
  const port = await serving();
  const others = ['/index.html', '/licences.json', '/assets/index-d4.js', '/assets/.hidden', '/assets/', '//', '/%'];
  const escapes = ['/../games.sqlite', '/assets/../../games.sqlite', '/assets/..%2f..%2fgames.sqlite', '/assets/%00'];
  for (const url of [...others, ...escapes, '/assets/..\\index.html', '/socket.io/socket.io.js', SOCKET_PATH])
    expect([url, await fetchFrom(port, url)]).toMatchObject([url, { status: 404, body: 'There is no such page.' }]);
  for (const method of ['POST', 'PUT', 'OPTIONS']) expect((await fetchFrom(port, '/', {}, method)).status).toBe(405);
  for (const url of ['/', `${SOCKET_PATH}&sid=x`])
    expect(await new RawSocket(port, {}, url).answer()).toContain(' 404 ');
});

it('says that the page is missing without naming its folder, and serves it once it is there', async () => {
  const desk = new Desk();
  const port = await invite(desk);
  const { status, body } = await fetchFrom(port, '/');
  expect([status, body]).toEqual([503, "The guests' page cannot be read on the host's computer."]);
  build(desk.pageFolder);
  expect((await fetchFrom(port, '/')).status).toBe(200);
});

it('answers requests that do not wait for each other, and outlives nonsense', async () => {
  const port = await serving();
  let heard = '';
  const eager = connectTo(port).on('data', (bytes) => (heard += String(bytes)));
  eager.write('GET /assets/ship-c3.svg HTTP/1.1\r\nHost: localhost\r\n\r\n'.repeat(20));
  await until(() => heard.split('<svg/>').length === 21);
  for (const nonsense of ['\0\u00ff\r\n\r\n', 'CONNECT localhost:1 HTTP/1.1\r\nHost: localhost\r\n\r\n'])
    await once(connectTo(port).end(nonsense).resume(), 'close');
  expect((await fetchFrom(port, '/')).status).toBe(200);
});

it.each([
  [{ host: 'evil.example' }, 'Host'],
  [{ host: 'localhost.evil.example' }, 'Host'],
  [{ host: 'localhost:1@evil.example' }, 'Host'],
  [{ host: 'localhost"><script>' }, 'Host'],
  [{ host: 'evil.example', 'x-forwarded-host': 'localhost' }, 'Host'],
  [{ origin: 'http://evil.example' }, 'Origin'],
  [{ origin: 'http://127.0.0.1:1' }, 'Origin'],
  [{ origin: 'null' }, 'Origin'],
  [{ host: 'localhost:5', origin: 'http://localhost:5' }, null],
  [{ host: 'table.example', origin: TUNNEL }, null],
  [{ origin: TUNNEL }, null],
])('takes %o for a foreign %s, for the page and for its socket', async (headers, cause) => {
  const port = await serving(TUNNEL);
  const [page, upgrade] = [await fetchFrom(port, '/', headers), await new RawSocket(port, headers).answer()];
  expect([page.status, upgrade.split(' ')[1]]).toEqual(cause ? [403, '403'] : [200, '101']);
  if (cause) for (const text of [page.body, upgrade]) expect(text).toContain(`The request's ${cause} is`);
});

it.each([
  ['0.0.0.0', '192.168.1.5', '192.168.1.5:4977', true],
  ['0.0.0.0', '192.168.1.5', '192.168.1.6:4977', false],
  ['::', '::ffff:192.168.1.5', '192.168.1.5:4977', true],
  ['::', 'fd00::5', '[FD00:0::5]:4977', true],
  ['den.local', '192.168.1.5', 'Den.local.:4977', true],
  ['den.local', '192.168.1.5', undefined, false],
])('told to listen on %s and reached at %s, knows whether %s is itself', (address, localAddress, host, isOwn) => {
  const request = { headers: { host }, socket: { localAddress } } as IncomingMessage;
  expect(whyForeign(request, { address, port: 4977, publicUrl: null }) === null).toBe(isOwn);
});
