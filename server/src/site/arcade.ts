import { fileURLToPath } from 'node:url';
import { Router, type Request, type RequestHandler, type Response } from 'express';
import type { Config } from '../config.js';
import type { Log } from '../log.js';
import { Asset, serveAssets } from './assets.js';
import { listExhibits } from './exhibits.js';
import { gamePage, homePage, notFoundPage, pathOf, type Visit } from './pages.js';
import { STRINGS, type Language } from './strings.js';

/** The ready arcade. `networkOrigin` is its address for other devices, if it has one. */
export function serveArcade(config: Config, log: Log, networkOrigin?: string) {
  const exhibits = listExhibits(config);
  for (const { name, tag } of exhibits) {
    if (!tag) log.warn({ game: name }, 'the arcade cannot show this game until "views" has it');
  }
  const find = (name: string) => exhibits.find((one) => one.name === name.toLowerCase());

  function visitOf(request: Request, response: Response): Visit {
    response.vary('accept-language').set('cache-control', 'no-cache');
    return {
      language: (request.acceptsLanguages(Object.keys(STRINGS)) || 'en') as Language,
      root: '../'.repeat(request.path.split('/').length - 2) || './',
      title: config.title,
    };
  }

  /** A phone cannot follow an invitation to this machine's loopback address. */
  function invitationFrom({ hostname, path, socket }: Request) {
    const isLocal = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(hostname);
    const isDirect = !config.proxies && socket.remoteAddress === socket.localAddress;
    return networkOrigin && isLocal && isDirect ? networkOrigin + path : undefined;
  }

  const routes = Router({ strict: true });
  routes.use('/site', serveAssets(fileURLToPath(new URL('../site', import.meta.url))));

  routes.get('/', (request, response) => {
    const { pathname, search, searchParams } = new URL(`http://host${request.originalUrl}`);
    // The page's relative addresses need the slash.
    if (!pathname.endsWith('/'))
      return response.redirect(`./${pathname.split('/').at(-1)}/${search}`);
    const invited = exhibits.find(({ name }) =>
      ['room', 'watch'].some((what) => searchParams.has(`${name}-${what}`)),
    );
    if (invited) return response.redirect(pathOf(invited.name, 'online') + search);
    response.send(homePage(visitOf(request, response), exhibits));
  });

  routes.get('/games/:name/view.js', async (request, response, next) => {
    const script = find(request.params.name)?.script;
    if (script instanceof Asset) await script.send(request, response);
    else next();
  });

  routes.get('/games/:name/:mode', (request, response, next) => {
    const exhibit = find(request.params.name);
    const mode = exhibit?.modes.find((one) => one === request.params.mode);
    if (!exhibit || !mode) return next();
    response.send(gamePage(visitOf(request, response), exhibit, mode, invitationFrom(request)));
  });

  const notFound: RequestHandler = (request, response) =>
    void response.status(404).send(notFoundPage(visitOf(request, response)));
  return { routes, notFound };
}
