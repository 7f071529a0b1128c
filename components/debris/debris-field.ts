import { html, nothing, type PropertyValues } from 'lit';
import type { DebrisState } from '../../channels/debris.js';
import type { Status } from '../../channels/protocol.js';
import { after } from '../../channels/timers.js';
import { dialogStyles } from '../shared/dialog.js';
import { EventCursor } from '../shared/event-cursor.js';
import { focusedIn } from '../shared/focus-controller.js';
import { iconButton } from '../shared/icon-button.js';
import { PlayableView } from '../shared/playable-view.js';
import { themeStyles } from '../shared/theme.styles.js';
import { commentOn, type Wording } from './commentary.js';
import { fieldStyles } from './debris-field.styles.js';
import { hud } from './hud.js';
import { hudStyles } from './hud.styles.js';
import { InputController } from './input/input-controller.js';
import { touchPads } from './input/touch-pads.js';
import { touchStyles } from './input/touch-pads.styles.js';
import { swatches } from './scene/palette.js';
import { SceneController } from './scene/scene-controller.js';
import { menu, type Command } from './screens.js';
import { screenStyles } from './screens.styles.js';
import { soundOf } from './sounds.js';
import { complete, isLeap, isOver } from './state.js';
import { debris, type DebrisStrings } from './strings.js';

const TOAST_TICKS = 140;

/**
 * Space Debris: fly a ship, shoot the rocks and collect upgrades, with keys, fingers, a mouse or a
 * gamepad. The field is 4:3, and is letterboxed in a box of any other shape.
 *
 * @tagname debris-field
 * @summary An asteroid shooter in ten levels.
 *
 * @event {CustomEvent<DebrisResult>} game-over - A game was won or lost. It comes from the model, and bubbles.
 *
 * @slot logo - Replaces the game's name on the title screen.
 * @slot ending - More for the end screen, above its buttons.
 *
 * @csspart stage - The whole element.
 * @csspart field - The canvas.
 * @csspart hud - The figures at the top.
 * @csspart score - The score during play.
 * @csspart multiplier - The multiplier, with its progress.
 * @csspart target - The next score to pass.
 * @csspart lives - The ships that are left.
 * @csspart level - The level, beneath the lives.
 * @csspart banner - The words that open a level.
 * @csspart toast - A passing message, such as what an arrow gave.
 * @csspart title-screen - All that is on the title screen.
 * @csspart logo - The game's name.
 * @csspart scores - The last and best scores.
 * @csspart help - The explanation of the controls.
 * @csspart backdrop - What dims the field behind a dialog.
 * @csspart dialog - The pause menu and the end screen.
 * @csspart final-score - The score on the end screen.
 * @csspart verdict - The end screen's note that a score was beaten.
 * @csspart button - Each button of a menu.
 * @csspart start - Start, and Play again.
 * @csspart resume - Resume.
 * @csspart quit - Quit.
 * @csspart icon-button - The mute, full-screen and pause buttons.
 * @csspart mute - The mute button.
 * @csspart full-screen - The full-screen button.
 * @csspart pause - The pause button.
 * @csspart touch-control - Each of the four touch controls.
 * @csspart notice - A message that the game is waiting, has a bad option or is not saving.
 *
 * @cssproperty [--arcade-space=#090c1f] - The sky.
 * @cssproperty [--arcade-star=#eef2ff] - The stars, and words over the sky.
 * @cssproperty [--arcade-rock=#a8998c] - Plain rocks. The other kinds are tints of it.
 * @cssproperty --arcade-ship - The hull. By default, as the stars.
 * @cssproperty --arcade-shot - Shots and sparks. By default, the accent.
 * @cssproperty --arcade-accent - The main button, the logo and the multiplier.
 * @cssproperty --arcade-on-accent - Words on the accent.
 * @cssproperty --arcade-red - Warnings, the flame and fast rocks.
 * @cssproperty --arcade-green - Upgrades.
 * @cssproperty --arcade-blue - Shields, the nebula and armoured rocks.
 * @cssproperty --arcade-yellow - Splitting rocks.
 * @cssproperty --arcade-surface - Dialogs.
 * @cssproperty --arcade-text - Words in dialogs.
 * @cssproperty --arcade-focus - The focus ring.
 * @cssproperty --arcade-radius - The rounding of corners.
 * @cssproperty --arcade-font - The font family.
 */
export class DebrisField extends PlayableView<'debris', DebrisStrings> {
  static override styles = [
    themeStyles,
    dialogStyles,
    fieldStyles,
    hudStyles,
    screenStyles,
    touchStyles,
  ];

  readonly #scene = new SceneController(this);
  readonly #input = new InputController(this, (intent) => this.send(intent));
  readonly #cursor = new EventCursor();
  #toasts: { words: string; tick: number }[] = [];
  /** The status as this game ended, before its own score became the last. */
  #scoresBefore: Status | null = null;
  /** All of a state that the DOM shows. Most states change only the canvas. */
  #summary = '';
  #shownPhase?: DebrisState['phase'];

  constructor() {
    super({ game: 'debris', strings: debris, options: ['levels', 'attract'] });
  }

  protected override receive(heard: DebrisState) {
    const before = this.state;
    const state = (this.state = complete(heard));
    if (before && isLeap(before, state)) this.#cursor.reset();
    const events = this.#cursor.take(state.events);
    const wording = this.#wording;
    this.#scene.follow(state);
    this.#toasts = this.#toasts.filter(
      ({ tick }) => tick <= state.tick && state.tick < tick + TOAST_TICKS,
    );
    if (!isOver(state)) this.#scoresBefore = null;
    else if (before?.phase === 'playing') this.#scoresBefore = this.status;

    if (this.visible) {
      for (const event of events) this.#scene.effects.show(event, wording.number);
      if (state.phase === 'won' && before?.phase === 'playing') this.#scene.effects.celebrate();
    }
    if (before && state.phase !== 'title') {
      const { sounds, shown, spoken } = commentOn(before, state, events, this.status, wording);
      if (this.visible && sounds.size) {
        void this.#whenFree(() => this.sound.play(...[...sounds].flatMap(soundOf)));
      }
      this.#toasts.push(...shown.map((words) => ({ words, tick: state.tick })));
      if (shown.length + spoken.length) this.announce([...shown, ...spoken].join(', '));
    }

    const { phase, level, levels, banner, lives, score, multiplier, multiplierProgress } = state;
    const figures = [level, levels, banner, lives, score, multiplier, multiplierProgress];
    const summary = [phase, state.attract || figures, this.#toasts.length].join();
    if (!before || summary !== this.#summary) this.requestUpdate();
    this.#summary = summary;
    // Last, since it may send an intent.
    this.#input.follow(state);
  }

  protected override forget() {
    super.forget();
    this.#cursor.reset();
    this.#toasts = [];
    this.#scene.follow(null);
    this.#input.follow(null);
  }

  protected override visibilityChanged(visible: boolean) {
    this.#input.visibilityChanged(visible);
    super.visibilityChanged(visible);
    this.#scene.visibilityChanged(visible);
  }

  protected override keyDown(event: KeyboardEvent) {
    this.#input.keyDown(event);
  }

  protected override renderGame(state: DebrisState) {
    const { text } = this;
    const { phase } = state;
    const { touch, held } = this.#input;
    const wording = this.#wording;
    const scores = this.#scoresBefore ?? this.status;
    const isPlaying = phase === 'playing';
    const isTitle = phase === 'title';
    return html`<div
      class="game ${state.attract ? 'attract' : phase} ${touch && !isTitle ? 'touch' : ''}"
    >
      <div class="screen">
        <canvas part="field" role="img" aria-label=${text.field}></canvas>
        ${isPlaying ? this.#renderMessages(state) : nothing}
      </div>
      ${isTitle ? nothing : hud(state, scores, wording)}
      ${menu({ ...wording, state, scores, touch, command: (type) => this.#command(type) })}
      ${isPlaying && touch ? touchPads(text, held) : nothing} ${this.#renderTools(isPlaying)}
      ${swatches(this.#scene.refresh)}
    </div>`;
  }

  protected override scheduleUpdate() {
    return this.#whenFree(() => super.scheduleUpdate());
  }

  protected override updated(changed: PropertyValues) {
    super.updated(changed);
    const phase = this.state?.phase;
    // Also from a button that stays, such as Mute, focus goes on to the new screen.
    if (phase !== this.#shownPhase && focusedIn(this)) {
      queueMicrotask(() => this.focus({ preventScroll: true }));
    }
    this.#shownPhase = phase;
  }

  get #wording(): Wording {
    return { text: this.text, number: (value) => this.number(value) };
  }

  /** A frame with an explosion has enough to do, so on a slow device the rest follows its paint. */
  #whenFree<T>(work: () => T) {
    return this.#scene.pace.isSlow
      ? new Promise<void>((resolve) => after(this, 0, resolve)).then(work)
      : work();
  }

  #command(type: Command) {
    // Not every way of pressing a button gives it the focus, and the keys need it.
    this.focus({ preventScroll: true });
    this.send({ type });
  }

  #renderMessages({ banner, level }: DebrisState) {
    return html`<div class="messages">
      ${
        banner
          ? html`<p class="banner" part="banner">${this.text.level(this.number(level))}</p>`
          : nothing
      }
      ${this.#toasts.map(({ words }) => html`<p class="toast" part="toast">${words}</p>`)}
    </div>`;
  }

  #renderTools(isPlaying: boolean) {
    const { text, ownerDocument } = this;
    const isFull = ownerDocument.fullscreenEnabled && this.matches(':fullscreen');
    const fullScreen = iconButton({
      name: 'full-screen',
      label: text.fullScreen,
      path: isFull ? 'M4 9h5V4m6 0v5h5m0 6h-5v5m-6 0v-5H4' : 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
      pressed: isFull,
      press: () =>
        void (isFull ? ownerDocument.exitFullscreen() : this.requestFullscreen()).catch(() => {}),
    });
    const pause = iconButton({
      name: 'pause',
      label: text.pause,
      path: 'M8.5 5v14m7-14v14',
      press: () => this.#command('pause'),
    });
    return html`<div class="tools">
      ${isPlaying ? pause : nothing} ${this.renderMuteButton()}
      ${ownerDocument.fullscreenEnabled ? fullScreen : nothing}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'debris-field': DebrisField;
  }
}
