import type { Envelope, Line, Topic } from '../events.js';
import { VisibleViews } from '../presence.js';
import { NO_MODEL, type GameName, type Refusal, type State, type Status } from '../protocol.js';
import { forbid, resultFor, type Party } from '../seats.js';
import type { End, Wire } from './wire.js';

/** A tenth of what a model takes, so that one port cannot use up the room of the others. */
const MAX_FAR_VIEWS = 100;

interface Options {
  readonly game: GameName;
  readonly seat: Party;
  readonly moves?: readonly string[];
}

/** The end beside the model: it stands in for the far views. */
export function openModelEnd(
  channel: EventTarget,
  line: Line<GameName>,
  wire: Wire,
  { game, seat, moves }: Options,
): End {
  const isTrusted = seat === undefined;
  let farViews = new VisibleViews(MAX_FAR_VIEWS);
  /** Whether the far end has had a status since it last joined. */
  let knowsSeat = false;

  const outgoing = {
    status(status: Status, envelope?: Envelope) {
      knowsSeat = true;
      moves = envelope?.moves ?? moves;
      wire.post('status', isTrusted ? status : { ...status, seat }, envelope);
    },
    // A page that answers on the channel by hand sends no envelope: its state's `seat` is that.
    state(state: State<GameName>, envelope?: Envelope) {
      const to = (envelope ?? state).seat ?? null;
      if (!isTrusted && to !== null && to !== seat) return;
      // A far view draws each message as it comes, so it must learn its seat before any state.
      if (!isTrusted && !knowsSeat) outgoing.status({ ...NO_MODEL, connected: true });
      wire.post('state', state, envelope);
    },
    refused(refusal: Refusal<GameName>) {
      const { intent, error } = refusal;
      const isOwn = !forbid(seat, intent, moves) || error.code === 'unsupported-protocol';
      if (isOwn) wire.post('refused', refusal);
    },
  };
  const reply = (topic: Topic, detail: never, envelope?: Envelope) =>
    line.signal.aborted || outgoing[topic as keyof typeof outgoing](detail, envelope);

  for (const topic of ['status', 'state', 'refused'] as const) {
    line.on(topic, (detail, envelope) => reply(topic, detail as never, envelope));
  }
  line.on('saved', (save) => isTrusted && wire.post('saved', save));
  channel.addEventListener(
    'game-over',
    (event) => {
      // It bubbles, so it may be that of a game nested in this one's element.
      const { detail, target } = event as GlobalEventHandlersEventMap['game-over'];
      if (target === channel && detail.game === game) {
        wire.post('game-over', resultFor(seat, detail));
      }
    },
    { signal: line.signal },
  );

  wire.on('join', ({ protocol }) => {
    knowsSeat = false;
    // One seat's joins must not cost every other port a state.
    line.emit('join', { protocol }, isTrusted ? undefined : { reply });
  });
  wire.on('presence', ({ view, visible }) => {
    const message = farViews.update({ view, visible });
    if (message) wire.post('refused', { intent: null, error: { code: 'over-limit', message } });
    else line.emit('presence', { view, visible });
  });
  wire.on('intent', (intent, envelope) => {
    const error = forbid(seat, intent, moves);
    if (error) wire.post('refused', { intent, error });
    else line.emit('intent', intent, isTrusted ? envelope : { seat, version: envelope?.version });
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
