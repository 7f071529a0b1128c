// A standalone file can import nothing, since it may be opened from disk. So the build turns its
// `import()` of a part that few pages need into a call of this, which adds a classic script.

const own = globalThis.document?.currentScript as HTMLScriptElement | null;
const requests: Record<string, Promise<unknown> | null> = {};

const addScript = (file: string) =>
  new Promise((onload, onerror) => {
    const { src, nonce } = own!;
    const script = document.createElement('script');
    document.head.append(
      Object.assign(script, { src: new URL(file, src), nonce, onload, onerror }),
    );
  });

/** One of an add-on's modules. Unless the page has that file, it is fetched from beside this one. */
export async function importAddOn(file: string, index: number) {
  const modules = () => (globalThis as Record<symbol, unknown[]>)[Symbol.for(file)];
  try {
    if (!modules()) await (requests[file] ??= addScript(file));
    return modules()![index];
  } catch {
    requests[file] = null;
    throw new Error(`${file} did not load. Put it beside the game's script, or on the page.`);
  }
}
