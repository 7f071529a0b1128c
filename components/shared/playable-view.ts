import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import type { Game } from '../../channels/protocol.js';
import { FocusController } from './focus-controller.js';
import { GameView, type ViewKind } from './game-view.js';
import { iconButton } from './icon-button.js';
import { isGameKey } from './keys.js';
import { recallMuted, rememberMuted } from './mute-memory.js';
import { SoundController } from './sound-controller.js';
import type { CommonStrings } from './strings.js';

const SPEAKER = 'M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z';

/** A view that a person plays on: it has sound, focus, keys and a voice for screen readers. */
export abstract class PlayableView<G extends Game, Strings extends CommonStrings> extends GameView<
  G,
  Strings
> {
  static override properties: PropertyDeclarations = { muted: { type: Boolean } };

  /**
   * Silences the game. It starts as the player last left it.
   * @attr
   */
  declare muted: boolean;

  protected readonly sound = new SoundController(this);

  readonly #focus = new FocusController(this);
  #news?: string[];
  #hasShownGame = false;

  constructor(kind: ViewKind<G, Strings>) {
    super(kind);
    this.muted = recallMuted();
  }

  /** Focuses the control that the player is most likely to want. */
  override focus(options?: FocusOptions) {
    if (this.isConnected) this.performUpdate();
    this.#focus.focus(options);
  }

  /** A key pressed while focus is in the game. Call `claimKey` for one that the game uses. */
  protected abstract keyDown(event: KeyboardEvent): void;

  /** Says something to screen readers, in place of what was said before this update. */
  protected announce(...news: string[]) {
    (this.#news ??= []).push(...news);
    this.requestUpdate();
  }

  protected renderMuteButton() {
    const marks = this.muted ? 'M16 9.5l5 5m0-5l-5 5' : 'M15.5 9a4 4 0 010 6M18 6a8 8 0 010 12';
    return iconButton({
      name: 'mute',
      label: this.text.mute,
      path: SPEAKER + marks,
      pressed: this.muted,
      press: () => {
        this.muted = !this.muted;
        if (this.status?.saving !== false) rememberMuted(this.muted);
      },
    });
  }

  protected override renderAside() {
    return html`${
        this.status?.error?.code === 'storage-unavailable'
          ? html`<p class="not-saving" part="notice" role="status">${this.text.notSaving}</p>`
          : nothing
      }
      <div class="news unseen-text" aria-live="polite"></div>`;
  }

  protected override firstUpdated(changed: PropertyValues) {
    super.firstUpdated(changed);
    const root = this.shadowRoot!;
    root.addEventListener('keydown', (event) => {
      if (this.state && isGameKey(event as KeyboardEvent, root))
        this.keyDown(event as KeyboardEvent);
    });
  }

  protected override updated(changed: PropertyValues) {
    super.updated(changed);
    if (this.#news) {
      // A new element each time, so that the same words are read out again.
      const paragraph = document.createElement('p');
      paragraph.textContent = this.#news.join(' ');
      this.renderRoot.querySelector('.news')!.replaceChildren(paragraph);
      this.#news = undefined;
    }
    if (this.state && !this.#hasShownGame) {
      this.#hasShownGame = true;
      if (this.autofocus) this.#focus.focus();
    }
  }
}
