import { html, type ReactiveController, type ReactiveElement } from 'lit';
import type { UnoEvent } from '../../../channels/uno.js';
import type { Context } from '../common/context.js';
import { tell } from '../narration/events.js';

const SHOWN_MS = 2400;
const MOST_AT_ONCE = 3;
const NOTABLE: readonly UnoEvent['type'][] = [
  'missed-turn',
  'took-stack',
  'skipped',
  'call-uno',
  'catch',
  'swap',
  'rotate',
  'deflect',
  'jump-in',
  'out',
];

/** Messages that show for a moment and take no press. Only a missed turn is never dropped. */
export class PopUps implements ReactiveController {
  readonly #host: ReactiveElement;
  #events: UnoEvent[] = [];
  #stopTimer?: () => void;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected() {
    this.clear();
  }

  add(events: readonly UnoEvent[]) {
    const notable = events.filter(({ type }) => NOTABLE.includes(type));
    if (!notable.length) return;
    this.#events = [...this.#events, ...notable].filter(
      ({ type }, index, all) => type === 'missed-turn' || index >= all.length - MOST_AT_ONCE,
    );
    // With a queue the timer is left to run, so that it moves on however fast the game does.
    if (!this.#stopTimer || this.#events.length <= MOST_AT_ONCE) this.#wait();
  }

  clear() {
    this.#events = [];
    this.#wait();
  }

  /** Hidden from screen readers, which get the same news from the live region. */
  render(context: Context) {
    return html`<div class="pop-ups" aria-hidden="true">
      ${this.#events.slice(0, MOST_AT_ONCE).map((event) => html`<p part="pop-up">${tell(context, event)}</p>`)}
    </div>`;
  }

  #wait() {
    this.#stopTimer?.();
    this.#stopTimer = undefined;
    const scope = this.#host.ownerDocument.defaultView;
    if (!scope || !this.#events.length) return;
    const timer = scope.setTimeout(() => {
      this.#events.splice(0, MOST_AT_ONCE);
      this.#wait();
      this.#host.requestUpdate();
    }, SHOWN_MS);
    this.#stopTimer = () => scope.clearTimeout(timer);
  }
}
