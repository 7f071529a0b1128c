import { bridge } from '../../channels/bridge/bridge.js';
import type { Port, Side } from '../../channels/bridge/wire.js';
import { openLine, type Line } from '../../channels/events.js';
import type { GameName, Intent, Refusal, State } from '../../channels/protocol.js';
import type { Party } from '../../channels/seats.js';
import type { GameDefinition } from '../../kit/rules/definition.js';

/** What crossed a bridge. */
export interface Message {
  readonly seat: Party;
  readonly from: Side;
  readonly topic: string;
  readonly detail: unknown;
}

export interface Network {
  /** There and back. */
  readonly lagMs: () => number;
  readonly tap: (message: Message) => void;
  readonly changed: () => void;
}

/** A port whose messages are late, but never out of order. */
class SlowPort extends EventTarget implements Port {
  #queue = Promise.resolve();

  constructor(
    readonly port: MessagePort,
    readonly delayMs: () => number,
    arrived: (message: Omit<Message, 'seat'>) => void,
  ) {
    super();
    port.onmessage = ({ data }: MessageEvent<Message>) => {
      arrived(data);
      this.dispatchEvent(new MessageEvent('message', { data }));
    };
  }

  postMessage(message: unknown) {
    const copy = structuredClone(message);
    const ms = this.delayMs();
    const due = ms && new Promise((resolve) => setTimeout(resolve, ms));
    this.#queue = Promise.all([this.#queue, due]).then(() => this.port.postMessage(copy));
  }
}

/** One party's channel, behind a bridge of its own: it hears only what it would hear from afar. */
export class SeatLink {
  readonly channel = new EventTarget();
  /** The last state that has arrived, and the last refusal since. */
  state: State<GameName> | null = null;
  refusal: Refusal<GameName> | null = null;

  readonly #line: Line<GameName>;
  readonly #undo: (() => void)[];

  constructor(
    game: GameDefinition,
    modelChannel: EventTarget,
    readonly seat: Party,
    { lagMs, tap, changed }: Network,
  ) {
    const { port1, port2 } = new MessageChannel();
    const slow = (port: MessagePort) =>
      new SlowPort(
        port,
        () => lagMs() / 2,
        ({ from, topic, detail }) => tap({ seat, from, topic, detail }),
      );
    this.#line = openLine(this.channel, game.name);
    this.#line.on('state', (state) => {
      [this.state, this.refusal] = [state, null];
      changed();
    });
    this.#line.on('refused', (refusal) => {
      this.refusal = refusal;
      changed();
    });
    this.#undo = [
      bridge(modelChannel, slow(port1), { game, side: 'model', seat }),
      bridge(this.channel, slow(port2), { game, side: 'view' }),
      () => [port1, port2].forEach((port) => port.close()),
    ];
  }

  send(intent: unknown) {
    this.#line.emit('intent', intent as Intent<GameName>);
  }

  close() {
    this.#line.close();
    for (const undo of this.#undo) undo();
  }
}
