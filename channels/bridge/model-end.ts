import type { Line } from '../events.js';
import { NO_MODEL, type Game } from '../protocol.js';
import { seatFilter } from './seat.js';
import type { End, Wire } from './wire.js';

/** The end beside the model: it stands in for the far views. */
export function openModelEnd(
  channel: EventTarget,
  game: Game,
  line: Line<Game>,
  wire: Wire,
  seat: number | null | undefined,
): End {
  const allows = seatFilter(seat);
  const farViews = new Set<string>();

  line.on('state', (state) => allows.state(state) && wire.post('state', state));
  line.on('status', (status) => wire.post('status', status));
  line.on('saved', (save) => allows.saved() && wire.post('saved', save));
  line.on('refused', (refusal) => allows.refused(refusal) && wire.post('refused', refusal));
  channel.addEventListener(
    'game-over',
    (event) => {
      // It bubbles, so it may be that of a game nested in this one's element.
      const { detail, target } = event as GlobalEventHandlersEventMap['game-over'];
      if (target === channel && detail.game === game) wire.post('game-over', detail);
    },
    { signal: line.signal },
  );

  wire.on('join', ({ protocol }) => line.emit('join', { protocol }));
  wire.on('presence', ({ view, visible }) => {
    farViews[visible ? 'add' : 'delete'](view);
    line.emit('presence', { view, visible });
  });
  wire.on('intent', (intent) => {
    if (allows.intent(intent)) return line.emit('intent', intent);
    const message =
      seat === null ? 'A spectator cannot play.' : `This port takes only seat ${seat}'s moves.`;
    wire.post('refused', { intent, error: { code: 'not-allowed', message } });
  });

  function bereave() {
    for (const view of farViews) line.emit('presence', { view, visible: false });
    farViews.clear();
  }

  return {
    bereave,
    arrive: () => wire.post('hello', {}),
    depart() {
      bereave();
      wire.post('status', NO_MODEL);
    },
  };
}
