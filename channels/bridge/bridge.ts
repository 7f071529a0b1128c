import { openLine } from '../events.js';
import type { Game } from '../protocol.js';
import { openModelEnd } from './model-end.js';
import { openViewEnd } from './view-end.js';
import { openWire, type Port, type Side } from './wire.js';

export interface BridgeOptions {
  readonly game: Game;
  /** Which party is at this end. */
  readonly side: Side;
  /**
   * On the model's side: lets out only this seat's view and the public one, and lets in only this
   * seat's moves. `null` is a spectator. Without it, the far end is fully trusted.
   */
  readonly seat?: number | null;
}

function check({ game, side, seat }: BridgeOptions) {
  if (typeof game !== 'string' || !game) throw new TypeError('"game" takes the name of a game.');
  if (side !== 'model' && side !== 'view') throw new TypeError('"side" takes "model" or "view".');
  if (seat != null && !(Number.isInteger(seat) && seat >= 0)) {
    throw new TypeError('"seat" takes a whole number from 0, or null for a spectator.');
  }
}

/** Carries a channel over a port. Returns the undo, which leaves the port itself open. */
export function bridge(channel: EventTarget, port: Port, options: BridgeOptions): () => void {
  check(options);
  const { game, side, seat } = options;
  const line = openLine(channel, game);
  const { signal } = line;
  const wire = openWire(port, game, side, signal);
  const end =
    side === 'model'
      ? openModelEnd(channel, game, line, wire, seat)
      : openViewEnd(channel, line, wire);

  port.addEventListener('close', end.bereave, { signal });
  globalThis.addEventListener?.('pagehide', end.depart, { signal });
  globalThis.addEventListener?.('pageshow', (event) => event.persisted && end.arrive(), { signal });
  port.start?.();
  end.arrive();

  return () => {
    if (!signal.aborted) end.depart();
    line.close();
  };
}
