const withCollections = (_key: string, value: unknown) =>
  value instanceof Map || value instanceof Set ? [...value] : value;

/** FNV-1a, of a state's JSON. Every engine writes a number with the same digits. */
export function checksum(state: unknown) {
  const text = JSON.stringify(state, withCollections);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash >>> 0;
}
