import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Request, RequestHandler, Response } from 'express';

const COMPRESS = {
  br: (body: Buffer) =>
    promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } }),
  gzip: (body: Buffer) => promisify(gzip)(body, { level: 9 }),
  identity: (body: Buffer) => Promise.resolve(body),
};

type Encoding = keyof typeof COMPRESS;

/**
 * A file as it was when the server started, so that installing a new release under a running server
 * changes nothing. Its tag is of its content, since npm gives all files one date.
 */
export class Asset {
  readonly #body: Buffer;
  readonly #tag: string;
  readonly #encoded: Partial<Record<Encoding, Promise<Buffer>>> = {};

  constructor(readonly path: string) {
    this.#body = readFileSync(path);
    this.#tag = `W/"${createHash('sha256').update(this.#body).digest('base64url').slice(0, 22)}"`;
  }

  async send(request: Request, response: Response, cacheControl = 'no-cache') {
    const encoding = (request.acceptsEncodings('br') ||
      request.acceptsEncodings('gzip') ||
      'identity') as Encoding;
    const body = await (this.#encoded[encoding] ??= COMPRESS[encoding](this.#body));
    if (encoding !== 'identity') response.set('content-encoding', encoding);
    response.set({ etag: this.#tag, 'cache-control': cacheControl });
    response.vary('accept-encoding').type(extname(this.path)).send(body);
  }
}

/** Serves a folder of the package. The files under `chunks/` have a hash in their names. */
export function serveAssets(folder: string): RequestHandler {
  const assets = new Map(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [`/${name.replaceAll(sep, '/')}`, new Asset(join(folder, name))]),
  );
  return async (request, response) => {
    const asset = assets.get(request.path);
    if (!asset) return void response.set('cache-control', 'no-store').sendStatus(404);
    const isHashed = request.path.startsWith('/chunks/');
    await asset.send(request, response, isHashed ? 'max-age=31536000, immutable' : 'no-cache');
  };
}
