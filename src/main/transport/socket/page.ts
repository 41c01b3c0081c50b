// The files of the guests' page, and nothing else.
import type { RequestListener } from 'node:http';
import compression from 'compression';
import serveStatic from 'serve-static';

const OWN_FILE = /^\/(assets\/\w[\w.-]*)?(\?.*)?$/;

export function pageServer(folder: string): RequestListener {
  const compress = compression() as (...parts: [...Parameters<RequestListener>, () => void]) => void;
  const serve = serveStatic(folder, { index: 'guest.html', acceptRanges: false, redirect: false });
  return (request, response) => {
    const notFound = () => response.writeHead(404, { 'content-type': 'text/plain' }).end('There is no such page.');
    if (!OWN_FILE.test(request.url ?? '')) return void notFound();
    compress(request, response, () => serve(request, response, notFound));
  };
}
