/**
 * A press often puts another control under the pointer: the curtain's button, Challenge, the next
 * card of a chain. The second half of a double click must not press that too.
 */
export function ignoreStrayClicks(root: EventTarget) {
  let pressed: HTMLButtonElement | null = null;
  let card: string | undefined;
  root.addEventListener(
    'click',
    (event) => {
      const hasGone = pressed && (!pressed.isConnected || pressed.value !== card);
      if ((event as MouseEvent).detail > 1 && hasGone) return event.stopPropagation();
      pressed = (event.target as Element).closest('button');
      card = pressed?.value;
    },
    true,
  );
}
