import { emitGameOver, openLine } from '../../../channels/events.js';
import { NO_MODEL, PROTOCOL, type GameName } from '../../../channels/protocol.js';
import { safePicture } from '../avatar.js';

/**
 * Makes the element the channel of the views inside it, by passing events to and from a room's
 * channel. The result ends that, and tells the views that their model has gone.
 */
export function relay(element: EventTarget, channel: EventTarget, game: GameName) {
  const views = openLine(element, game);
  const room = openLine(channel, game);
  for (const topic of ['join', 'presence', 'intent'] as const) {
    views.on(topic, (detail) => room.emit(topic, detail));
  }
  for (const topic of ['state', 'refused'] as const) {
    room.on(topic, (detail) => views.emit(topic, detail));
  }
  room.on('status', (status) => {
    views.emit('status', { ...status, pictures: status.pictures?.map(safePicture) });
  });
  channel.addEventListener(
    'game-over',
    (event) => emitGameOver(element, (event as CustomEvent<never>).detail),
    { signal: room.signal },
  );
  room.emit('join', { protocol: PROTOCOL });
  return () => {
    room.close();
    views.emit('status', NO_MODEL);
    views.close();
  };
}
