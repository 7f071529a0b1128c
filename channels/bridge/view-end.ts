import { emitGameOver, type Line } from '../events.js';
import { VisibleViews } from '../presence.js';
import { NO_MODEL, PROTOCOL, type GameName, type Presence } from '../protocol.js';
import type { End, Wire } from './wire.js';

/** The end beside the views: it stands in for the far model. */
export function openViewEnd(channel: EventTarget, line: Line<GameName>, wire: Wire): End {
  const visibleViews = new VisibleViews();
  /** With no view visible, it tells a model that has just started that there are views at all. */
  let lastReport: Presence | undefined;
  /** Of the last state that the views have seen. */
  let version: number | undefined;

  line.on('join', (join) => wire.post('join', { protocol: join?.protocol ?? PROTOCOL }));
  line.on('presence', (presence) => {
    if (typeof presence?.view !== 'string') return;
    const message = visibleViews.update(presence);
    if (message)
      return line.emit('refused', { intent: null, error: { code: 'over-limit', message } });
    lastReport = { view: presence.view, visible: presence.visible };
    wire.post('presence', lastReport);
  });
  line.on('intent', (intent, envelope) => {
    try {
      wire.post('intent', intent, envelope ?? { version });
    } catch {
      const message = 'An intent must be plain data to cross a bridge.';
      line.emit('refused', { intent: null, error: { code: 'bad-intent', message } });
    }
  });

  wire.on('state', (state, envelope) => {
    version = envelope?.version;
    line.emit('state', state, envelope);
  });
  for (const topic of ['status', 'saved', 'refused'] as const) {
    wire.on(topic, (detail, envelope) => line.emit(topic, detail, envelope));
  }
  wire.on('game-over', (result) => emitGameOver(channel, result));
  // The far end has started late, or again, and knows nothing of the views here.
  wire.on('hello', open);

  function open() {
    wire.post('join', { protocol: PROTOCOL });
    for (const view of visibleViews) wire.post('presence', { view, visible: true });
    if (lastReport?.visible === false) wire.post('presence', lastReport);
  }

  const onPeerClosed = () => line.emit('status', { ...NO_MODEL });

  return {
    open,
    onPeerClosed,
    close() {
      for (const view of visibleViews) wire.post('presence', { view, visible: false });
      onPeerClosed();
    },
  };
}
