import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';

export interface Handlers {
  readonly request: RequestListener;
  readonly upgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) => void;
}

/**
 * Takes a server's requests and sockets under a path, before its own listeners see them. Gives the
 * function that hands them back.
 */
export function mount(server: Server, path: string, handlers: Handlers) {
  const prefix = `/${path.trim()}`.replace(/\/+/g, '/').replace(/\/$/, '');

  function divert<Rest extends unknown[]>(
    event: keyof Handlers,
    ours: (request: IncomingMessage, ...rest: Rest) => void,
    unheard: (...rest: Rest) => void,
  ) {
    const theirs = server.listeners(event) as (typeof ours)[];
    function listener(request: IncomingMessage, ...rest: Rest) {
      const url = request.url!;
      const below = url.slice(prefix.length);
      if (url.startsWith(prefix) && (!prefix || /^($|[/?])/.test(below))) {
        Object.assign(request, { originalUrl: url, url: below.replace(/^\/?/, '/') });
        return ours(request, ...rest);
      }
      for (const other of theirs) other.call(server, request, ...rest);
      if (!theirs.length && server.listenerCount(event) === 1) unheard(...rest);
    }
    server.removeAllListeners(event).on(event, listener as typeof ours & (() => void));
    return () => {
      server.off(event, listener as () => void);
      for (const other of theirs) server.on(event, other as () => void);
    };
  }

  const undo = [
    divert('request', handlers.request, (response: ServerResponse) =>
      response.writeHead(404).end(),
    ),
    divert<[Duplex, Buffer]>('upgrade', handlers.upgrade, (socket) => socket.destroy()),
  ];
  return () => undo.forEach((handBack) => handBack());
}
