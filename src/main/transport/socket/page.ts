// Serves the files of the guests' page, and nothing else.
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import compression from 'compression';
import serveStatic from 'serve-static';
import type { ListenAt } from '../../library/services';
import type { Limits } from './limits';
import { whyForeign } from './origin';
import { readPage, type Page } from './page-files';

const HEADERS = new Map([
  ['x-content-type-options', 'nosniff'],
  ['x-frame-options', 'DENY'],
  ['content-security-policy', "frame-ancestors 'none'"],
  ['cross-origin-resource-policy', 'same-origin'],
  ['referrer-policy', 'no-referrer'],
]);

const OWN_SOCKET = "connect-src 'self'";

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

function answer(response: ServerResponse, status: number, text: string, type = 'text/plain'): void {
  if (response.headersSent) return void response.destroy();
  response.writeHead(status, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' }).end(text);
}

/** WebKit has not always counted a WebSocket as `'self'`. The request's `Host` has been checked. */
function allowingSocket(html: string, { headers }: IncomingMessage, { publicUrl }: ListenAt): string {
  const origins = [`http://${headers.host}`, publicUrl].flatMap((url) => URL.parse(url ?? '')?.origin ?? []);
  // A policy cannot name an IPv6 address.
  const sockets = origins.filter((origin) => !origin.includes('[')).map((origin) => origin.replace('http', 'ws'));
  return html.replace(OWN_SOCKET, () => [OWN_SOCKET, ...sockets].join(' '));
}

/** `folder` holds the built page. */
export function pageServer(folder: string, at: ListenAt, limits: Limits): RequestListener {
  let page: Promise<Page> | undefined;
  let underWay = 0;
  const filter: typeof compression.filter = (...parts) =>
    underWay <= limits.compressions && compression.filter(...parts);
  const compress = compression({ filter }) as Middleware;
  // A file's name has a hash of its contents, so it never changes.
  const serveFile = serveStatic(folder, { acceptRanges: false, immutable: true, maxAge: '1y', redirect: false });

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeaders(HEADERS);
    const why = whyForeign(request, at);
    if (why) return answer(response, 403, why);
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return answer(response.setHeader('allow', 'GET, HEAD'), 405, 'Only GET and HEAD are served.');
    underWay++;
    response.once('close', () => underWay--);
    const [path = ''] = (request.url ?? '').split('?');
    const { html, files } = await (page ??= readPage(folder));
    const notFound = () => answer(response, 404, 'There is no such page.');
    if (path === '/') answer(response, 200, allowingSocket(html, request, at), 'text/html');
    else if (files.has(path)) compress(request, response, () => serveFile(request, response, notFound));
    else notFound();
  }

  return (request, response) => {
    const start = () =>
      void serve(request, response).catch(() => {
        page = undefined;
        answer(response, 503, "The guests' page cannot be read on the host's computer.");
      });
    // Requests that were sent without waiting take turns, or each would hold a file open.
    if (response.socket) start();
    else response.once('socket', start);
  };
}
