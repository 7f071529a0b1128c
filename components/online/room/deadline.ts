import type { ReactiveController, ReactiveElement } from 'lit';
import type { RoomDeadline } from '../../../channels/room.js';
import { after, type Cancel } from '../../../channels/timers.js';

export const secondsLeft = ({ endsAt }: RoomDeadline) =>
  Math.max(0, Math.ceil((endsAt - Date.now()) / 1000));

/** Redraws its host as each second of a deadline passes, and shortens the `.fuse` to match. */
export class DeadlineController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #deadline: () => RoomDeadline | null | undefined;
  #cancel?: Cancel;

  constructor(host: ReactiveElement, deadline: () => RoomDeadline | null | undefined) {
    this.#host = host;
    this.#deadline = deadline;
    host.addController(this);
  }

  hostDisconnected() {
    this.#cancel?.();
  }

  hostUpdated() {
    this.#cancel?.();
    const deadline = this.#deadline();
    if (!deadline || !this.#host.isConnected) return;
    const msLeft = Math.max(0, deadline.endsAt - Date.now());
    const fuse = this.#host.renderRoot.querySelector<HTMLElement>('.fuse');
    fuse?.style.setProperty('--left', `${Math.min(1, msLeft / deadline.durationMs)}`);
    if (!msLeft) return;
    this.#cancel = after(this.#host, msLeft % 1000 || 1000, () => this.#host.requestUpdate());
  }
}
