import { html, nothing } from 'lit';
import type { SimonEvent, SimonPad, SimonState } from '../../channels/simon.js';
import { EventCursor } from '../shared/event-cursor.js';
import { claimKey } from '../shared/keys.js';
import { PlayableView } from '../shared/playable-view.js';
import { themeStyles } from '../shared/theme.styles.js';
import { captionOf, renderCaption } from './caption.js';
import { consoleStyles } from './console.styles.js';
import { padForKey, PadPresses } from './pad-presses.js';
import { boardStyles } from './simon-board.styles.js';
import { simon, type SimonStrings } from './strings.js';
import { renderTape, tapeStyles } from './tape.js';
import { padTone, pressTones, TURN_TICK } from './tones.js';

const canStart = ({ phase }: SimonState) => phase === 'idle' || phase === 'lost';

/** A hand-written model may send only the first five fields of a state. */
const completed = (state: SimonState): SimonState => ({
  ...{ mode: 'morse', flashMs: 300, says: null, expected: null, events: [] },
  ...{ letters: [...(state.decoded ?? '')].map((text) => ({ text, code: '' })) },
  ...state,
});

/**
 * A two-pad memory game. Alone, it plays on default options; inside a `<simon-model>`, on that
 * model's.
 *
 * @tagname simon-board
 * @summary Simon's console, progress bar and telegraph tape.
 * @slot intro - Replaces the first screen's explanation.
 * @event {CustomEvent<SimonResult>} game-over - From a model of the board's own: the game is lost.
 * @csspart stage - The whole surface.
 * @csspart headline - What is going on, such as "Your turn".
 * @csspart detail - The line beneath the headline.
 * @csspart best - The best score.
 * @csspart console - The round case.
 * @csspart pad - Either pad.
 * @csspart red - The red pad.
 * @csspart blue - The blue pad.
 * @csspart lit - A pad that the computer is showing.
 * @csspart hub - The console's middle.
 * @csspart button - Start.
 * @csspart progress - The progress bar.
 * @csspart tape - The telegraph tape.
 * @csspart icon-button - A button with a picture and no words.
 * @csspart mute - The mute button.
 * @csspart notice - A message about the channel, an option or storage.
 * @cssproperty --arcade-font - The font family.
 * @cssproperty --arcade-surface - The background.
 * @cssproperty --arcade-text - Text.
 * @cssproperty --arcade-accent - The main button.
 * @cssproperty --arcade-on-accent - Text on the main button.
 * @cssproperty --arcade-focus - The focus ring.
 * @cssproperty --arcade-radius - The rounding of corners.
 * @cssproperty --arcade-red - The red pad.
 * @cssproperty --arcade-blue - The blue pad.
 * @cssproperty --arcade-green - The progress bar.
 * @cssproperty --arcade-yellow - The celebration.
 * @cssproperty --arcade-console - The console's case. White text stands on it.
 * @cssproperty --arcade-tape - The tape's paper.
 * @cssproperty --arcade-tape-text - The tape's ink.
 */
export class SimonBoard extends PlayableView<'simon', SimonStrings> {
  static override styles = [themeStyles, boardStyles, consoleStyles, tapeStyles];

  readonly #cursor = new EventCursor();
  readonly #presses = new PadPresses((pad) => this.#press(pad));
  /** The flashes of this showing, to be read out together when it ends. */
  #shown: SimonPad[] = [];
  #celebrating = false;

  constructor() {
    super({ game: 'simon', strings: simon, options: ['mode', 'message'] });
  }

  protected override receive(heard: SimonState) {
    const before = this.state;
    const state = completed(heard);
    const event = this.#cursor.take(state.events).at(-1);
    super.receive(state);
    if (!before) return;
    if (state.lit && state.lit !== before.lit) {
      this.#shown.push(state.lit);
      this.sound.play(padTone(state.lit, state.flashMs));
    }
    if (event) this.#answer(event);
    if (state.phase !== before.phase) this.#enterPhase(state, event);
  }

  protected override forget() {
    super.forget();
    this.#cursor.reset();
  }

  protected override keyDown(event: KeyboardEvent) {
    const pad = padForKey(event);
    const state = this.state!;
    if (pad && !canStart(state)) {
      claimKey(event);
      if (!event.repeat) this.#press(pad);
    } else if (event.key === 'Enter') {
      if (event.repeat) return claimKey(event);
      if (!canStart(state) || (event.target as Element).localName === 'button') return;
      claimKey(event);
      this.send({ type: 'start' });
    }
  }

  protected renderGame(state: SimonState) {
    const { text } = this;
    const { phase } = state;
    const round = this.number(state.round);
    const best = this.status?.best;
    return html`<div class="board ${phase} ${state.says && phase !== 'lost' ? 'says' : ''}">
      ${renderCaption(state, text, round)}
      ${best ? html`<p class="best" part="best">${text.best(this.number(best))}</p>` : nothing}
      ${this.renderMuteButton()}
      <div class="well">
        <div class="console" part="console">
          ${this.#renderPad('red', state)} ${this.#renderPad('blue', state)}
          <div class="hub" part="hub">
            <p class="round">${text.round} <b>${round}</b></p>
            <button
              type="button"
              class="button primary"
              part="button"
              data-primary
              ?disabled=${!canStart(state)}
              @click=${() => this.send({ type: 'start' })}
            >
              ${text.start}
            </button>
          </div>
          ${this.#celebrating ? html`<div class="confetti"></div>` : nothing}
        </div>
      </div>
      <div class="foot">
        <progress
          part="progress"
          max="100"
          value=${state.progress ?? 0}
          aria-label=${text.progress}
        ></progress>
        ${state.mode === 'classic' ? nothing : renderTape(state, text)}
      </div>
    </div>`;
  }

  #renderPad(pad: SimonPad, { phase, lit, expected }: SimonState) {
    const names = `pad ${pad}${lit === pad ? ' lit' : ''}`;
    return html`<button
      type="button"
      class="${names} ${expected === pad ? 'expected' : ''}"
      part=${names}
      aria-label=${this.text[pad]}
      ?disabled=${phase !== 'listening'}
      @pointerdown=${(event: PointerEvent) => this.#presses.pointerDown(pad, event)}
      @click=${(event: MouseEvent) => this.#presses.click(pad, event)}
    >
      <span class="glow"></span>
    </button>`;
  }

  #press(pad: SimonPad) {
    if (this.state?.phase !== 'listening') return;
    const glow = this.renderRoot.querySelector(`.${pad} .glow`);
    glow?.animate({ opacity: [0.8, 0.7, 0] }, 260);
    if (!this.ownerDocument.defaultView!.matchMedia('(prefers-reduced-motion)').matches) {
      glow?.parentElement!.animate({ scale: [0.96, 1] }, 200);
    }
    this.#vibrate(12);
    this.send({ type: 'press', pad });
  }

  #answer(event: SimonEvent) {
    this.sound.play(...pressTones(event));
    if (event.type === 'lose' && this.shadowRoot?.activeElement) this.#vibrate(160);
  }

  #enterPhase(state: SimonState, event?: SimonEvent) {
    const { text } = this;
    const round = this.number(state.round);
    const [headline, detail] = captionOf(state, text, round);
    this.#celebrating = event?.type === 'word';
    switch (state.phase) {
      case 'listening': {
        // A showing that started over has left its first flashes here too.
        const pads = this.#shown.splice(0).slice(-state.round);
        this.sound.play(TURN_TICK);
        return this.announce(`${headline}: ${pads.map((pad) => text[pad]).join(', ')}.`);
      }
      case 'resting': {
        const letter = event?.type === 'letter' && text.letter(state.letters.at(-1)!.text.trim());
        return this.announce(letter || (this.#celebrating ? detail : `${headline}.`));
      }
      case 'lost':
        return this.announce(
          `${headline}.`,
          detail,
          state.decoded && `${text.tape}: ${state.decoded}`,
        );
      case 'showing':
      case 'idle':
    }
  }

  #vibrate(ms: number) {
    const { navigator } = this.ownerDocument.defaultView!;
    // Before the first gesture, a browser logs an error.
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(ms);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'simon-board': SimonBoard;
  }
}
