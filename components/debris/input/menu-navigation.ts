import type { Action } from './keys.js';

/** The buttons that can be pressed. With `isDeep`, also those in other elements' shadow roots. */
const buttonsIn = (root: ShadowRoot, isDeep: boolean): HTMLElement[] =>
  [...root.querySelectorAll<HTMLElement>(':not([inert], [inert] *)')].flatMap((element) => {
    if (element.matches('button:enabled')) return element.offsetWidth ? element : [];
    return isDeep && element.shadowRoot ? buttonsIn(element.shadowRoot, true) : [];
  });

const hasFocus = (button: Element) => (button.getRootNode() as ShadowRoot).activeElement === button;

/**
 * Does in a menu what a key or a gamepad's button asks. Gives whether there was anything to do.
 * A gamepad has no Tab, so it also reaches the parts that keep their keys to themselves.
 */
export function useMenu(root: ShadowRoot, action: Action, isGamepad = false) {
  const buttons = buttonsIn(root, isGamepad);
  const primaries = buttons.filter((button) => button.matches('[data-primary]'));
  // The game's own, unless a dialog covers it.
  const main = primaries.find((button) => root.contains(button)) ?? primaries[0];
  const focused = buttons.find(hasFocus) ?? main;
  if (!focused) return false;
  if (action === 'pause' || action === 'fire') {
    (action === 'pause' ? main : focused)?.click();
    return true;
  }
  const step = action === 'left' || action === 'thrust' ? -1 : 1;
  const next = buttons[buttons.indexOf(focused) + step];
  next?.focus({ focusVisible: true });
  return !!next;
}
