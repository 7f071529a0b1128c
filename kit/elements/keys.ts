const FIELDS = 'input, select, textarea';

/**
 * A key's name in lower case: `d`, `enter`, `arrowleft`, ` `. On a layout with no Latin letters,
 * such as Russian, a letter key has the name of its place on a US keyboard.
 */
export function keyOf({ key = '', code = '' }: KeyboardEvent) {
  const isLatin = /^[\p{Script=Latin}\p{ASCII}]+$/u.test(key) && key !== 'Process';
  return (!isLatin && code.startsWith('Key') ? code.slice(3) : key).toLowerCase();
}

/** Keeps a key that the game has used from scrolling the page or reaching the page's shortcuts. */
export function claimKey(event: KeyboardEvent) {
  event.preventDefault();
  event.stopPropagation();
}

/** The element that an event began at, also inside the shadow root of an element in the game. */
export const originOf = (event: Event) => event.composedPath()[0] as Element;

export const isField = (target: EventTarget | null) =>
  !!(target as Element | null)?.matches(FIELDS);

/** Safari ends a composition before its last `keydown`, which only the old `keyCode` gives away. */
const isComposing = (event: KeyboardEvent) =>
  isField(originOf(event)) && (event.isComposing || event.keyCode === 229);

/** A key that is the game's to take: unmodified, and not typed in content that the host slotted in. */
export const isGameKey = (event: KeyboardEvent, root: Node) =>
  !event.ctrlKey &&
  !event.metaKey &&
  !event.altKey &&
  root.contains(event.target as Node) &&
  !isComposing(event);

/**
 * Keeps what is typed in a shadow root's fields from the page's shortcuts. Outside, those events
 * seem to come from the host element, so a page cannot tell that they are typing.
 */
export function shieldFields(root: ShadowRoot) {
  const shield = (event: Event) => {
    const { key, ctrlKey, metaKey, altKey, target } = event as KeyboardEvent;
    // Windows reports AltGr, which types characters, as Ctrl with Alt.
    const isPages = key === 'Tab' || metaKey || (ctrlKey && !altKey);
    if (!isPages && root.contains(target as Node) && isField(originOf(event)))
      event.stopPropagation();
  };
  for (const type of ['keydown', 'keypress', 'keyup']) root.addEventListener(type, shield);
}
