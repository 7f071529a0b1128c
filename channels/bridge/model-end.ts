import type { Line } from '../events.js';
import { VisibleViews } from '../presence.js';
import { NO_MODEL, PROTOCOL, type GameName, type State, type Status } from '../protocol.js';
import { followLatest } from './latest.js';
import { seatFilter } from './seat.js';
import type { End, Wire } from './wire.js';

/** A tenth of what a model takes, so that one port cannot use up the room of the others. */
const MAX_FAR_VIEWS = 100;

interface Options {
  readonly game: GameName;
  readonly seat?: number | null;
  readonly moves?: readonly string[];
}

/** The end beside the model: it stands in for the far views. */
export function openModelEnd(
  channel: EventTarget,
  line: Line<GameName>,
  wire: Wire,
  { game, seat, moves }: Options,
): End {
  const filter = seatFilter(seat, moves);
  const latest = filter.trusted ? null : followLatest(channel, game, line);
  let farViews = new VisibleViews(MAX_FAR_VIEWS);
  /** Whether the far end has had a status since it last joined. */
  let knowsSeat = false;

  function postStatus(status: Status) {
    knowsSeat = true;
    wire.post('status', filter.status(status));
  }

  /** A far view draws each message as it comes, so it must learn its seat before any state. */
  function postState(state: State<GameName>) {
    if (!filter.state(state)) return;
    if (latest && !knowsSeat) postStatus(latest.status ?? { ...NO_MODEL, connected: true });
    wire.post('state', state);
  }

  line.on('state', postState);
  line.on('status', postStatus);
  line.on('saved', (save) => filter.trusted && wire.post('saved', save));
  line.on('refused', (refusal) => filter.refused(refusal) && wire.post('refused', refusal));
  channel.addEventListener(
    'game-over',
    (event) => {
      // It bubbles, so it may be that of a game nested in this one's element.
      const { detail, target } = event as GlobalEventHandlersEventMap['game-over'];
      if (target !== channel || detail.game !== game) return;
      wire.post('game-over', filter.gameOver(detail));
    },
    { signal: line.signal },
  );

  wire.on('join', ({ protocol }) => {
    knowsSeat = false;
    const isKnown = protocol === PROTOCOL && latest?.status && latest.states.size;
    if (isKnown) latest.states.forEach(postState);
    else line.emit('join', { protocol });
  });
  wire.on('presence', ({ view, visible }) => {
    const message = farViews.update({ view, visible });
    if (message) wire.post('refused', { intent: null, error: { code: 'over-limit', message } });
    else line.emit('presence', { view, visible });
  });
  wire.on('intent', (intent) => {
    if (filter.intent(intent)) return line.emit('intent', intent);
    const message =
      seat === null ? 'A spectator cannot play.' : `This port takes only seat ${seat}'s moves.`;
    wire.post('refused', { intent, error: { code: 'not-allowed', message } });
  });

  function onPeerClosed() {
    const gone = farViews;
    farViews = new VisibleViews(MAX_FAR_VIEWS);
    for (const view of gone) line.emit('presence', { view, visible: false });
  }

  return {
    onPeerClosed,
    open: () => wire.post('hello', {}),
    close() {
      onPeerClosed();
      wire.post('status', NO_MODEL);
    },
  };
}
