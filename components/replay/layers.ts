// The two ways of opening a player or a dialog: over an element, and over the page. Each lasts
// until the layer fires `close`, or until the function that it returns is called.

/** As for the kit's other buttons: the second half of a double click presses nothing new. */
const REPEAT_MS = 400;

const isThePages = (event: KeyboardEvent) =>
  event.key === 'Tab' || event.ctrlKey || event.metaKey || event.altKey;

function open(layer: HTMLElement, undo: () => void) {
  let isOpen = true;
  const close = () => {
    if (isOpen) undo();
    isOpen = false;
  };
  const openedAt = performance.now();
  const dropRepeat = (event: MouseEvent) =>
    event.detail > 1 && performance.now() - openedAt < REPEAT_MS && event.stopPropagation();
  layer.addEventListener('click', dropRepeat, true);
  // The game beneath listens for keys on its shadow root, where the layer is.
  layer.addEventListener('keydown', (event) => isThePages(event) || event.stopPropagation());
  layer.addEventListener('close', close);
  layer.focus({ preventScroll: true });
  return close;
}

/** Lays `layer` over an element, inside its shadow root. With `hides`, nothing shows through. */
export function cover(layer: HTMLElement, host: HTMLElement, opener: HTMLElement, hides = false) {
  const root = host.shadowRoot!;
  const beneath = [...root.children] as HTMLElement[];
  const setCovered = (covered: boolean) => {
    for (const element of beneath) {
      element.inert = covered;
      if (hides) element.style.visibility = covered ? 'hidden' : '';
    }
  };
  layer.style.cssText = 'position: absolute; inset: 0; width: 100%; height: 100%';
  layer.setAttribute('exportparts', 'button, icon-button, dialog, backdrop, controls');
  root.append(layer);
  setCovered(true);
  return open(layer, () => {
    const hadFocus = root.activeElement === layer;
    layer.remove();
    setCovered(false);
    if (hadFocus) (opener.isConnected ? opener : host).focus({ preventScroll: true });
  });
}

/** Opens `layer` in a modal dialog, which takes its theme from `near`. */
export function popUp(layer: HTMLElement, near: Element, closed?: () => void) {
  const dialog = near.ownerDocument.createElement('dialog');
  dialog.style.cssText = `all: revert; box-sizing: border-box; position: fixed; inset: 0;
    display: grid; place-items: center; grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: 100%; height: 100%; max-width: none; max-height: none; margin: 0; padding: 8px;
    border: 0; background: #000c`;
  dialog.append(layer);
  dialog.addEventListener('close', () => layer.dispatchEvent(new Event('close')));
  (near.shadowRoot ?? near).append(dialog);
  dialog.showModal();
  return open(layer, () => {
    closed?.();
    dialog.remove();
  });
}
