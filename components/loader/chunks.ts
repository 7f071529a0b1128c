// A browser remembers that a module failed to load, and fails every module that imports it, for as
// long as the page lives. So the chunks import each other through here (`scripts/lib/cdn.mjs` sees
// to that), and one that failed is asked for again under a new address.

const modules = new Map<string, Promise<unknown>>();
let failures = 0;
const retries = new Map<string, string>();

function importChunk(address: string) {
  let module = modules.get(address);
  if (module) return module;
  module = import(retries.get(address) ?? address);
  modules.set(address, module);
  module.catch(() => {
    modules.delete(address);
    retries.set(address, `${address}?retry=${++failures}`);
  });
  return module;
}

export const importer = (base: string) => (path: string) => importChunk(new URL(path, base).href);
