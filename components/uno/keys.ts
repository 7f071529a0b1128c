import { claimKey } from '../shared/keys.js';
import type { Scene } from './scene.js';

/** What a key does now, if anything. */
function actionOf(key: string, target: Element, { state, text, menus, moves, seating }: Scene) {
  if (key === 'enter') return target.matches('input') && (() => menus.submit(text));
  if (menus.isOpen) return key === 'escape' && (() => menus.back());
  if (moves.choice && key === 'escape') return () => moves.cancel();
  if (state.phase === 'menu') return false;
  switch (key) {
    case 'escape':
      return () =>
        seating.challenged && !seating.waitsForDone ? seating.done() : menus.open('menu');
    case 'c':
      return () => moves.make(seating.catchMove);
    case 'u':
      return () => moves.callUno(state);
    case 'd':
      return !moves.choice && (() => moves.draw(state));
  }
  return false;
}

export function pressKey(event: KeyboardEvent, scene: Scene) {
  const { key = '', repeat, isComposing } = event;
  const target = event.target as Element;
  // Outside, the event seems to come from the table, so a page would take typing for shortcuts.
  if (target.matches('input, select') && key !== 'Tab') event.stopPropagation();
  if (isComposing) return;
  const act = actionOf(key.toLowerCase(), target, scene);
  // An Enter that is held down must not go on to lift the next person's curtain.
  if (act || (repeat && key === 'Enter')) claimKey(event);
  if (act && !repeat) act();
  if (!target.closest('.dialog')) scene.hand.keyDown(event, target.getRootNode() as ShadowRoot);
}
