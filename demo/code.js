import { create } from './dom.js';

/** Tag names, and quoted values or colours. */
const HIGHLIGHTS = /((?<=<\/?)[\w-]+)|("[^"]*"|'[\w-]+'|#[\da-f]+(?=;))/;

export function showCode(element, code) {
  const pieces = code.split(HIGHLIGHTS).map((piece = '', index) => {
    const tag = [null, 'b', 'i'][index % 3];
    return tag && piece ? create(tag, {}, piece) : piece;
  });
  element.replaceChildren(...pieces);
}

/** Copies an element's text, and tells whether that worked. If not, the text is left selected. */
export async function copyText(element) {
  try {
    await navigator.clipboard.writeText(element.textContent);
    return true;
  } catch {
    // A page on plain http has no `navigator.clipboard`.
    getSelection().selectAllChildren(element);
    return document.execCommand('copy');
  }
}
