import { keyOf } from '../../../kit/elements/keys.js';
import { SPEEDS, type Transport } from './controls.js';

/** These use the keys themselves. The scrubber's are the player's. */
const FIELDS = 'select, textarea, input:not([part~="scrubber"]), [contenteditable]';
const PRESSABLE = 'button, a, summary';

/** What a key does to the replay, if anything. */
export function actionOf(event: KeyboardEvent, transport: Transport): (() => void) | undefined {
  const target = event.composedPath()[0] as Element;
  if (target.matches(FIELDS)) return;
  const { timeline, position, speed, seek, step, setSpeed } = transport;
  const toggle = () => event.repeat || transport.toggle();
  const onScrubber = (action: () => void) => (target.matches('input') ? action : undefined);
  switch (keyOf(event)) {
    case ' ':
      return target.matches(PRESSABLE) ? undefined : toggle;
    case 'k':
      return toggle;
    case 'arrowleft':
      return () => step(-1);
    case 'arrowright':
      return () => step(1);
    case 'arrowdown':
      return onScrubber(() => step(-1));
    case 'arrowup':
      return onScrubber(() => step(1));
    case 'pagedown':
      return onScrubber(() => seek(position - timeline.duration / 10));
    case 'pageup':
      return onScrubber(() => seek(position + timeline.duration / 10));
    case 'home':
      return () => seek(0);
    case 'end':
      return () => seek(timeline.duration);
    case '-':
    case '<':
      return () => setSpeed(SPEEDS.findLast((slower) => slower < speed) ?? speed);
    case '+':
    case '>':
      return () => setSpeed(SPEEDS.find((faster) => faster > speed) ?? speed);
  }
}
