// A browser remembers that a module failed to load, and fails every module that imports it, for as
// long as the page lives. So the chunks import each other through here (`scripts/lib/cdn.mjs` sees
// to that), and one that failed is asked for again under a new address.

interface Download {
  readonly module: Promise<unknown>;
  /** Settles once the chunk has begun to run, or has failed to come. */
  readonly arrival: Promise<unknown>;
  arrived(): void;
  /** What the chunk waits for, beside its imports. */
  hold?: Promise<unknown>;
}

const downloads = new Map<string, Download>();
let failures = 0;
const retries = new Map<string, string>();

function download(address: string) {
  if (!downloads.has(address)) {
    const module = import(retries.get(address) ?? address);
    let arrived!: () => void;
    const arrival = new Promise<void>((resolve) => (arrived = resolve));
    downloads.set(address, { module, arrival, arrived });
    module.then(arrived, () => {
      downloads.delete(address);
      retries.set(address, `${address}?retry=${++failures}`);
      arrived();
    });
  }
  return downloads.get(address)!;
}

export const importChunk = (address: string) => download(address).module;

/** Keeps a chunk from running until these others have come, so that all run in one task. */
export function holdBack(address: string, others: readonly string[]) {
  download(address).hold ??= Promise.all(others.map((other) => download(other).arrival));
}

/** A chunk calls this as it begins to run, and then awaits its imports. */
export function importer(base: string) {
  const own = downloads.get(base.split('?')[0]!);
  own?.arrived();
  return (path: string) => {
    const module = importChunk(new URL(path, base).href);
    return Promise.all([module, own?.hold]).then(() => module);
  };
}
