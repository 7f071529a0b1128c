import type { Save } from '../../../kit/elements.js';

export const MAX_SAVE_BYTES = 1024 * 1024;

/**
 * The text of a JSON file in UTF-8 or UTF-16. Without a byte order mark, UTF-16 shows in the
 * zero half of the first character, which in JSON is ASCII.
 */
export function decodeJson(buffer: ArrayBuffer) {
  const [first, second] = new Uint8Array(buffer);
  const isBigEndian = first === 0xfe || first === 0;
  const isLittleEndian = first === 0xff || second === 0;
  const encoding = isBigEndian ? 'utf-16be' : isLittleEndian ? 'utf-16le' : 'utf-8';
  // Fatal, so that a file in another encoding is refused and no name is garbled.
  return new TextDecoder(encoding, { fatal: true }).decode(buffer);
}

/** Only the latest is kept. Some browsers lose a download whose address is revoked at once. */
let lastUrl = '';

export function download(save: Save, page: Document) {
  URL.revokeObjectURL(lastUrl);
  const link = page.createElement('a');
  const file = new Blob([JSON.stringify(save)], { type: 'application/json' });
  link.href = lastUrl = URL.createObjectURL(file);
  link.download = 'uno-save.json';
  link.click();
}
