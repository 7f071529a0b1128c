import { action } from 'storybook/actions';
import type { Game } from '../../channels/index.js';

const TOPICS = ['join', 'presence', 'intent', 'state', 'status', 'saved', 'refused'];

/** Space Debris has 60 states a second, which would flood the panel. */
const DEBRIS_STATE_GAP_MS = 1000;

/** Reports a channel's events to the Actions panel. */
export function logEvents(channel: EventTarget, game: Game) {
  let lastState = { phase: '', ms: 0 };

  function isNews({ type, detail, timeStamp }: CustomEvent<{ phase: string }>) {
    if (type !== 'debris-state') return true;
    if (detail.phase === lastState.phase && timeStamp < lastState.ms + DEBRIS_STATE_GAP_MS) {
      return false;
    }
    lastState = { phase: detail.phase, ms: timeStamp };
    return true;
  }

  for (const name of [...TOPICS.map((topic) => `${game}-${topic}`), 'game-over']) {
    const log = action(name);
    const hear = (event: CustomEvent) => isNews(event) && log(event.detail);
    // Capturing, so that an intent is listed before the model's answer.
    channel.addEventListener(name, hear as (event: Event) => void, { capture: true });
  }
}
