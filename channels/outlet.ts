import { openLine, type Emit, type Line } from './events.js';
import { PROTOCOL, type AnyGame, type Refusal, type State, type Status } from './protocol.js';
import { TaskQueue } from './task-queue.js';

/** A state, and whom it is for: a seat, or null for the public. */
export type Addressed<G extends AnyGame> = readonly [seat: number | null, state: State<G>];

/** What stands behind an outlet: an engine, a room's client, or a replay. */
export interface Source<G extends AnyGame> {
  readonly moves?: readonly string[];
  status(): Status;
  /** The public state first. Listeners may keep them, and change them. */
  states(): readonly Addressed<G>[];
  version?(): number;
  /** A join has been answered. */
  joined?(): void;
  /** A job has been done: the time to publish what it changed. */
  settle?(): void;
  /** A job, or `settle`, has thrown. By default, that is logged. */
  failed?(this: void, cause: unknown): void;
}

/** The model's side of a channel: it runs a host's jobs, answers joins, and publishes. */
export class Outlet<G extends AnyGame> {
  readonly line: Line<G>;
  readonly jobs = new TaskQueue();

  readonly #source: Source<G>;
  #statusText = '';

  constructor(channel: EventTarget, game: G, source: Source<G>) {
    this.#source = source;
    this.line = openLine(channel, game);
    this.line.on('join', (join, envelope) =>
      this.run(() => this.greet(join?.protocol, envelope?.reply as Emit<G> | undefined)),
    );
  }

  /** Work that arrives from inside a listener waits, so that all listeners hear events in order. */
  readonly run = (job?: () => unknown) =>
    this.jobs.add(() => {
      const { failed = console.error } = this.#source;
      try {
        if (!this.line.signal.aborted) job?.();
        if (!this.line.signal.aborted) this.#source.settle?.();
      } catch (cause) {
        failed(cause);
      }
    });

  /** Leaves the channel with a last status. No job runs after that. */
  close(status?: Status) {
    this.jobs.hold();
    this.publishStatus(status);
    this.line.close();
  }

  /** The answer to a join. The status comes first, since it tells a view whose seat this is. */
  greet(protocol?: number, emit: Emit<G> = this.line.emit) {
    this.#sendStatus(this.#source.status(), emit);
    if ((protocol ?? PROTOCOL) !== PROTOCOL) {
      const message = `This model speaks protocol ${PROTOCOL}, and the view another.`;
      emit('refused', { intent: { protocol }, error: { code: 'unsupported-protocol', message } });
    } else {
      this.publishStates(emit);
      this.#source.joined?.();
    }
  }

  publishStates(emit: Emit<G> = this.line.emit) {
    const states = this.#source.states();
    const version = this.#source.version?.();
    for (const [seat, state] of states) emit('state', state, { seat, version });
  }

  /** Publishes it only if it has changed. */
  publishStatus(status = this.#source.status()) {
    if (JSON.stringify(status) !== this.#statusText) this.#sendStatus(status, this.line.emit);
  }

  refuse(intent: unknown, { code, message }: Refusal<G>['error']) {
    this.line.emit('refused', { intent: copyOf(intent), error: { code, message } });
  }

  #sendStatus(status: Status, emit: Emit<G>) {
    if (emit === this.line.emit) this.#statusText = JSON.stringify(status);
    emit('status', { ...status }, { moves: this.#source.moves });
  }
}

function copyOf(intent: unknown): unknown {
  try {
    return structuredClone(intent) ?? null;
  } catch {
    return null;
  }
}
