import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import cors from 'cors';
import { Router } from 'express';
import type { Config } from '../config.js';
import type { Log } from '../log.js';
import { serveArcade } from './arcade.js';
import { serveAssets } from './assets.js';
import { servePublicFolder } from './public-folder.js';

export interface SitePlaces {
  /** The folder of the SQLite file. */
  readonly data: string;
  /** The owner's site, in place of the ready arcade. */
  readonly public?: string;
  /** Where other devices reach a server that listens on every interface. */
  readonly networkOrigin?: string;
}

/** What people open: the kit for any site, and the ready arcade or the owner's own pages. */
export function openSite(config: Config, log: Log, places: SitePlaces) {
  const kit = fileURLToPath(new URL('kit', import.meta.url));
  const pages = places.public
    ? servePublicFolder(places.public, { 'the data': places.data, 'the config': config.path })
    : serveArcade(config, log, places.networkOrigin);

  const routes = Router().use((_request, response, next) => {
    response.set('x-content-type-options', 'nosniff');
    next();
  });
  if (existsSync(kit)) routes.use('/kit', cors(), serveAssets(kit));
  else log.warn('this build has no kit to serve');
  return {
    routes: routes.use(pages.routes),
    /** For a browser's visit to an address that nothing else has answered. */
    notFound: Router().use((request, response, next) =>
      request.headers.accept?.includes('text/html')
        ? pages.notFound(request, response, next)
        : next(),
    ),
  };
}
