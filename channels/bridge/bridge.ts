import { openLine } from '../events.js';
import type { GameName } from '../protocol.js';
import { createHeartbeat } from './heartbeat.js';
import { openModelEnd } from './model-end.js';
import { openViewEnd } from './view-end.js';
import { openWire, type Port, type Side } from './wire.js';

export interface BridgeOptions {
  /** A name, or a definition from `defineGame`. */
  readonly game: string | { readonly name: string; readonly moves: readonly string[] };
  /** Which party is at this end. */
  readonly side: Side;
  /**
   * On the model's side: lets out only this seat's view and the public one, and lets in only this
   * seat's moves. `null` is a spectator. Without it, the far end is fully trusted.
   */
  readonly seat?: number | null;
}

function parse({ game: given, side, seat }: BridgeOptions) {
  const { name: game, moves } =
    typeof given === 'string' ? { name: given, moves: undefined } : { ...given };
  if (typeof game !== 'string' || !game) {
    throw new TypeError('"game" takes the name of a game, or its definition.');
  }
  if (side !== 'model' && side !== 'view') throw new TypeError('"side" takes "model" or "view".');
  if (seat != null && !(Number.isInteger(seat) && seat >= 0)) {
    throw new TypeError('"seat" takes a whole number from 0, or null for a spectator.');
  }
  return { game: game as GameName, moves, side, seat };
}

/** Carries a channel over a port. Returns the undo, which leaves the port itself open. */
export function bridge(channel: EventTarget, port: Port, options: BridgeOptions): () => void {
  const { game, moves, side, seat } = parse(options);
  const line = openLine(channel, game);
  const { signal } = line;
  const heartbeat = createHeartbeat({
    ping: () => wire.post('ping', {}),
    lost: () => end.onPeerClosed(),
    found: () => end.open(),
  });
  const wire = openWire(port, { game, side, signal }, () => heartbeat.heard());
  const end =
    side === 'model'
      ? openModelEnd(channel, line, wire, { game, seat, moves })
      : openViewEnd(channel, line, wire);

  wire.on('ping', () => wire.post('pong', {}));
  port.addEventListener('close', end.onPeerClosed, { signal });
  globalThis.addEventListener?.('pagehide', end.close, { signal });
  globalThis.addEventListener?.('pageshow', (event) => event.persisted && end.open(), { signal });
  port.start?.();
  end.open();

  return () => {
    heartbeat.stop();
    if (!signal.aborted) end.close();
    line.close();
  };
}
