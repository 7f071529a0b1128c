import type { Action } from './keys.js';

/** Does in a menu what a key or a gamepad's button asks. Gives whether there was anything to do. */
export function useMenu(root: ShadowRoot, action: Action) {
  const buttons = [...root.querySelectorAll('button')].filter((button) => button.offsetWidth);
  const main = root.querySelector<HTMLButtonElement>('[data-primary]');
  const focused = buttons.find((button) => button === root.activeElement) ?? main;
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
