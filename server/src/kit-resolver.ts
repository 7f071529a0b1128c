// A module hook. A game's rules import the kit, which need not be installed beside the server.
import type { ResolveHook } from 'node:module';

/** The server's own copies are the last resort, so a game that brings its own keeps them. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    return await next(specifier, context);
  } catch (error) {
    const entry = /^arcade-elements\/kit\/(rules|bots)$/.exec(specifier)?.[1];
    if (entry) return next(new URL(`kit-${entry}.js`, import.meta.url).href, context);
    if (specifier === 'valibot') return next(specifier, { ...context, parentURL: import.meta.url });
    throw error;
  }
};
