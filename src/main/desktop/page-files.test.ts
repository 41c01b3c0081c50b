import path from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PAGE_ROOT, mayRequest, pageFileAt } from './page-files';

it.each([
  ['tv.html#top', 'tv.html', 'text/html'],
  ['assets/Board-D_zl-Qrk.js', 'assets/Board-D_zl-Qrk.js', 'text/javascript'],
  ['assets/inter-latin.woff2?v=1', 'assets/inter-latin.woff2', 'font/woff2'],
])('serves %s', (address, name, type) => expect(pageFileAt(PAGE_ROOT + address)).toEqual({ name, type }));

it.each([
  '',
  'licences.json',
  '../main/index.js',
  '..%2Fmain%2Findex.js',
  '..%5Cmain%5Cindex.js',
  'assets/..\\..\\main\\index.js',
  'D:/other.js',
  'D:other.js',
  '/server/share/other.js',
  '\\\\server\\share\\other.js',
  'index.html:stream.js',
  'index.html%00.js',
  '%',
])('serves nothing at %j', (address) => expect(pageFileAt(PAGE_ROOT + address)).toBeNull());

it.each([
  ['Windows', path.win32, 'C:\\Program Files\\Yavin\\renderer'],
  ['Linux and macOS', path.posix, '/usr/lib/yavin/renderer'],
])("never leaves the page's folder on %s", (_system, paths, folder) => {
  const piece = fc.constantFrom('assets/', 'a', '..', '.', '/', '\\', '%2e', '%2f', '%5c', 'D:', ' ', '?', '.js');
  const addresses = fc.sample(fc.array(piece, { maxLength: 7 }), { seed: 1, numRuns: 5000 });
  const served = addresses.flatMap((pieces) => pageFileAt(`${PAGE_ROOT}${pieces.join('')}.js`) ?? []);
  const folders = new Set(served.map(({ name }) => paths.dirname(paths.resolve(folder, name))));
  expect(folders).toEqual(new Set([folder, paths.join(folder, 'assets')]));
});

it.each([
  ['yavin://app/index.html', true, false],
  ['yavin://apple/index.html', false, false],
  ['devtools://devtools/bundled/inspector.html', true, true],
  ['file:///C:/Program%20Files/Yavin/renderer/index.html', false, false],
  ['file:///D:/other.js', false, false],
  ['file://server/share/other.js', false, false],
  ['http://localhost:5173/main.tsx', false, true],
  ['ws://localhost:5173/?token=1', false, true],
  ['http://localhost:5174/', false, false],
])('%s may be requested: %s when built, and %s while developing', (address, built, developing) =>
  expect([mayRequest(address), mayRequest(address, 'http://localhost:5173')]).toEqual([built, developing]),
);
