import { css, html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { GameName } from '../../channels/protocol.js';
import type { Replay } from '../../channels/replay.js';
import { button } from '../../kit/elements/button.js';
import { PortableElement } from '../../kit/elements/portable-element.js';
import type { ReplayHost } from '../../kit/elements/replay-host.js';
import { themeStyles } from '../../kit/elements/theme.styles.js';
import { ReplayWords } from './language.js';
import { cover } from './layers.js';
import { canRace, raceAgainst } from './playback/race.js';
import { findRules } from './playback/rules.js';
import { createShareDialog } from './sharing/arcade-replay-share.js';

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
        gap: 0.43em;
      }

      .button {
        flex: auto;
        min-height: max(44px, 2.6em);
        padding-inline: 8px;
        font-size: max(13px, 0.9em);
      }

      .notice {
        margin: 0.43em 0 0;
      }
    `,
  ];

  @property({ attribute: false }) replay?: Replay<GameName> | null;

  @property({ attribute: false }) game?: ReplayHost;

  readonly #words = new ReplayWords(this);
  #closeLayer?: () => void;
  #canRace = false;

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.#closeLayer?.();
  }

  protected override willUpdate(changed: PropertyValues) {
    this.#words.follow(this.game?.strings);
    if (!changed.has('replay')) return;
    this.#closeLayer?.();
    this.#canRace = false;
    if (this.replay) void this.#offerRace(this.replay);
  }

  protected override render() {
    const { replay, game } = this;
    const { text, isReady, failure } = this.#words;
    if (!replay || !game || !isReady) return nothing;
    const share = (event: Event) =>
      this.#open(createShareDialog(this.ownerDocument, replay, text), event);
    const races = this.#canRace && game.seat === undefined;
    return html`<div>
        ${button(text.watch, (event) => this.#watch(game, replay, event))}
        ${button(text.share, share)}
        ${races ? button(text.race, () => game.play(raceAgainst(replay))) : nothing}
      </div>
      ${failure}`;
  }

  /** Without the rules there is no race, and Watch says what has failed. */
  async #offerRace(replay: Replay<GameName>) {
    const rules = await findRules(replay.game).catch(() => undefined);
    if (replay !== this.replay) return;
    this.#canRace = canRace(rules);
    this.requestUpdate();
  }

  #watch({ view, seat }: ReplayHost, replay: Replay<GameName>, press: Event) {
    const player = Object.assign(this.ownerDocument.createElement('arcade-replay'), {
      replay,
      seat,
      autoplay: true,
      closable: true,
      watchOnly: true,
    });
    player.append(view.createCopy());
    this.#open(player, press, true);
  }

  #open(layer: HTMLElement, { currentTarget }: Event, hidesGame = false) {
    this.#closeLayer?.();
    this.#closeLayer = cover(layer, this.game!.view, currentTarget as HTMLElement, hidesGame);
  }
}
