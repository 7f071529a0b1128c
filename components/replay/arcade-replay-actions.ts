import { css, html, nothing, type PropertyValues, type ReactiveControllerHost } from 'lit';
import { property } from 'lit/decorators.js';
import type { GameName } from '../../channels/protocol.js';
import type { Replay } from '../../channels/replay.js';
import { PortableElement } from '../../kit/elements/portable-element.js';
import { themeStyles } from '../../kit/elements/theme.styles.js';
import { button } from './button.js';
import { wordsFor } from './language.js';
import { cover } from './layers.js';
import { canRace, raceAgainst } from './playback/race.js';
import { findRules } from './playback/rules.js';
import { createShareDialog } from './sharing/arcade-replay-share.js';
import { copyOf, stringsOf, type View } from './views.js';

/**
 * Watch replay, Share and Beat this run. A view puts it on its end screen, in its own shadow root.
 * @internal
 */
export class ArcadeReplayActions extends PortableElement {
  static override styles = [
    themeStyles,
    css`
      div {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 6px;
      }

      .button {
        flex: auto;
        min-height: max(44px, 2.6em);
        padding-inline: 8px;
        font-size: max(13px, 0.9em);
      }
    `,
  ];

  @property({ attribute: false }) replay?: Replay<GameName> | null;

  #closeLayer?: () => void;
  #canRace = false;
  /** The view's next render may bring other words. */
  readonly #follower = { hostUpdated: () => this.requestUpdate() };
  #view?: View & ReactiveControllerHost;

  override connectedCallback() {
    super.connectedCallback();
    this.#view = (this.getRootNode() as ShadowRoot).host as View & ReactiveControllerHost;
    this.#view?.addController(this.#follower);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#view?.removeController(this.#follower);
    this.#closeLayer?.();
  }

  protected override willUpdate(changed: PropertyValues) {
    if (!changed.has('replay')) return;
    this.#closeLayer?.();
    this.#canRace = false;
    if (this.replay) void this.#offerRace(this.replay);
  }

  /** Without the rules there is no race, and Watch says what has failed. */
  async #offerRace(replay: Replay) {
    const game = await findRules(replay.game).catch(() => undefined);
    this.#canRace =
      replay === this.replay && canRace(game) && this.#view?.status?.seat === undefined;
    this.requestUpdate();
  }

  protected override render() {
    const { replay } = this;
    const view = this.#view;
    if (!replay || !view) return nothing;
    const text = wordsFor(this, stringsOf(view));
    const share = () => this.#open(createShareDialog(this.ownerDocument, replay, text));
    const race = () => {
      view.focus({ preventScroll: true });
      view.send!(raceAgainst(replay));
    };
    return html`<div>
      ${button(text.watch, () => this.#watch(view, replay), 'watch')}
      ${button(text.share, share, 'share')}
      ${this.#canRace ? button(text.race, race, 'race') : nothing}
    </div>`;
  }

  #watch(view: View, replay: Replay<GameName>) {
    const player = Object.assign(this.ownerDocument.createElement('arcade-replay'), {
      replay,
      seat: view.status?.seat,
      autoplay: true,
      closable: true,
      watchOnly: true,
    });
    player.append(copyOf(view));
    this.#open(player);
  }

  #open(layer: HTMLElement) {
    const isPlayer = layer.localName === 'arcade-replay';
    const opener = this.renderRoot.querySelector<HTMLElement>(isPlayer ? '.watch' : '.share')!;
    this.#closeLayer?.();
    this.#closeLayer = cover(layer, this.#view!, opener, isPlayer);
  }
}
