import { emitGameOver, type Line } from '../events.js';
import { NO_MODEL, PROTOCOL, type Game } from '../protocol.js';
import type { End, Wire } from './wire.js';

/** The end beside the views: it stands in for the far model. */
export function openViewEnd(channel: EventTarget, line: Line<Game>, wire: Wire): End {
  const views = new Map<string, boolean>();

  line.on('join', (join) => wire.post('join', { protocol: join?.protocol ?? PROTOCOL }));
  line.on('presence', (presence) => {
    if (typeof presence?.view !== 'string') return;
    const { view, visible } = presence;
    views.set(view, visible);
    wire.post('presence', { view, visible });
  });
  line.on('intent', (intent) => {
    try {
      wire.post('intent', intent);
    } catch {
      const message = 'An intent must be plain data to cross a bridge.';
      line.emit('refused', { intent: null, error: { code: 'bad-intent', message } });
    }
  });

  for (const topic of ['state', 'status', 'saved', 'refused'] as const) {
    wire.on(topic, (detail) => line.emit(topic, detail));
  }
  wire.on('game-over', (result) => emitGameOver(channel, result));
  // The far end has started late, or again, and knows nothing of the views here.
  wire.on('hello', arrive);

  function arrive() {
    wire.post('join', { protocol: PROTOCOL });
    for (const [view, visible] of views) wire.post('presence', { view, visible });
  }

  const bereave = () => line.emit('status', { ...NO_MODEL });

  return {
    arrive,
    bereave,
    depart() {
      for (const view of views.keys()) wire.post('presence', { view, visible: false });
      bereave();
    },
  };
}
