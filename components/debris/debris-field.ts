import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { fieldOfAspect, STANDARD_FIELD } from '../../channels/debris-shapes.js';
import type { DebrisState } from '../../channels/debris.js';
import {
  after,
  dialogStyles,
  EventCursor,
  focusedIn,
  fullScreenButton,
  iconButton,
  LazyPart,
  PlayableView,
  themeStyles,
  type HostControl,
  type Status,
} from '../../kit/elements.js';
import { BoxController } from './box-controller.js';
import { commentOn } from './commentary.js';
import { fieldStyles } from './debris-field.styles.js';
import { hud } from './hud.js';
import { hudStyles } from './hud.styles.js';
import { InputController, type Crew } from './input/input-controller.js';
import { touchPads } from './input/touch-pads.js';
import { touchStyles } from './input/touch-pads.styles.js';
import { swatches } from './scene/palette.js';
import { PictureController } from './scene/picture.js';
import { SceneController } from './scene/scene-controller.js';
import { farStars } from './scene/stars.js';
import { pastScores } from './scores.js';
import { cornerMarks } from './screen-geometry.js';
import { menu, type Command } from './screens.js';
import { screenStyles } from './screens.styles.js';
import { soundOf } from './sounds.js';
import {
  complete,
  differInDom,
  isLeap,
  isOver,
  isTeam,
  REVISED_TICKS,
  type FullState,
} from './state.js';
import { debris, type DebrisStrings } from './strings.js';
import type { Wording } from './wording.js';

const TOAST_TICKS = 140;
const OPTIONS = ['levels', 'attract', 'difficulty', 'lives', 'endless', 'fit', 'aspect', 'players'];

interface Toast {
  readonly words: string;
  readonly tick: number;
}

/**
 * Space Debris: fly a ship, shoot the rocks and collect upgrades, with keys, fingers, a mouse or a
 * gamepad, alone or in a team of up to four. The field is 4:3, unless the model has `fit` or the screen is a phone's.
 *
 * @tagname debris-field
 * @summary An asteroid shooter in ten levels.
 *
 * @event {CustomEvent<DebrisResult>} game-over - A game was won or lost. It comes from the model, and bubbles.
 * @event {CustomEvent<Ending>} game-ending - The end screen has come up. It bubbles, and is composed.
 *
 * @slot logo - Replaces the game's name on the title screen.
 * @slot ending - More for the end screen, above its buttons.
 *
 * @csspart stage - The whole element.
 * @csspart field - The canvas.
 * @csspart hud - The figures at the top.
 * @csspart score - The score during play.
 * @csspart multiplier - The multiplier, with its progress.
 * @csspart ghost-score - In a race, the replay's score at this moment.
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
 * @csspart headline - The end screen's heading.
 * @csspart detail - The level that the run reached, on the end screen.
 * @csspart streak - The days in a row, on the end screen of a daily game.
 * @csspart rank - The place on a leaderboard, on the end screen.
 * @csspart offer - A leaderboard's offer to send the score.
 * @csspart final-score - The score on the end screen.
 * @csspart verdict - The end screen's note that a score was beaten.
 * @csspart button - Each button of a menu.
 * @csspart start - Start, and Play again.
 * @csspart continue - Continue, on the title screen of an unfinished run.
 * @csspart choices - The title screen's choice of difficulty and endless.
 * @csspart choice - Each button of that choice.
 * @csspart easy - The choice Easy.
 * @csspart normal - The choice Normal.
 * @csspart hard - The choice Hard.
 * @csspart endless - The choice Endless.
 * @csspart team - The choice Team.
 * @csspart roster - The title screen's list of a team's players.
 * @csspart pilot - The switch that gives a seat to the pilot.
 * @csspart remove - The button that removes a player.
 * @csspart players - A team's lives and scores, during play.
 * @csspart player - One player in either list, or in the shares.
 * @csspart face - A player's portrait.
 * @csspart name-tag - The name that follows a team's ship.
 * @csspart add-player - The button that adds a player to a team.
 * @csspart shares - Each player's part of the score, on the end screen.
 * @csspart daily - The day and the streak of a daily game.
 * @csspart daily-line - A daily game's line to share, with its button.
 * @csspart copy - The button that copies that line.
 * @csspart replay-actions - Watch replay and Share, if the page has loaded them.
 * @csspart volume - The volume slider in the pause menu.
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

  /** The address of a picture to draw as the ship. Its top is the nose. */
  @property({ attribute: 'ship-image' }) shipImage?: string | null;

  /** The address of a picture to draw as the rocks. */
  @property({ attribute: 'rock-image' }) rockImage?: string | null;

  @state() private toasts: readonly Toast[] = [];

  readonly #ship = this.#loadPicture('ship-image', () => this.shipImage);
  readonly #rock = this.#loadPicture('rock-image', () => this.rockImage);
  readonly #box: BoxController = new BoxController(this, () => this.#fills);
  readonly #scene = new SceneController(this, () => ({
    field: this.#field,
    isTurned: this.#isTurned,
    speed: this.status?.speed ?? 1,
    ghostLabel: this.text.ghost,
    ship: this.#ship.image,
    rock: this.#rock.image,
    team: this.#team?.art,
  }));
  readonly #input: InputController = new InputController(this, {
    crew: () => this.#crew,
    send: (intent) => this.send(intent),
    gamepadPressed: () => this.sound.wake(),
  });
  readonly #cursor = new EventCursor();
  readonly #teamPart = new LazyPart(this, async () => {
    const { TeamView } = await import('./team/team-view.js');
    this.addStyles(TeamView.styles);
    return new TeamView(this, () => this.#input.pads);
  });
  /** The newest state. `state` follows it only when more than the canvas has changed. */
  #latest: FullState | null = null;
  /** The status as this game ended, before its own score became the last. */
  #statusAtEnd: Status | null = null;
  /** The shape of the box, as the model was last told it. */
  #reportedAspect?: number;
  #shownPhase?: DebrisState['phase'];

  constructor() {
    super({ game: 'debris', strings: debris, options: OPTIONS });
  }

  /** @ignore */
  override async preload() {
    return !!(await this.#teamPart.retry());
  }

  protected override receive(heard: DebrisState) {
    const { status } = this;
    // A team's channel carries the public state, and then each person's.
    const own = status?.seat ?? null;
    if (isTeam(heard) && (heard.seat ?? null) !== (heard.ships![own!] ? own : null)) return;
    const before = this.#latest;
    this.#latest = complete(heard);
    const state = (this.#latest = this.#team?.follow(this.#latest, status) ?? this.#latest);
    if (!before || differInDom(before, state)) super.receive(state);
    // A game that was loaded or continued has brought the shape that its own view had.
    if (state.phase !== before?.phase) this.#reportedAspect = undefined;
    if (!isOver(state)) this.#statusAtEnd = null;
    else if (before?.phase === 'playing') this.#statusAtEnd = this.status;
    this.#scene.follow(state);
    this.#showEvents(before, state);
    // Last, since it may send an intent.
    this.#input.follow(this.#hasControls ? state : null);
  }

  protected override forget() {
    super.forget();
    this.#latest = null;
    this.toasts = [];
    this.#cursor.reset();
    this.#teamPart.value?.forget();
    this.#scene.follow(null);
    this.#input.follow(null);
  }

  protected override availableControl({ phase }: DebrisState): HostControl {
    return phase === 'playing' ? 'pause' : phase === 'paused' ? 'resume' : 'start';
  }

  protected override willUpdate(changed: PropertyValues) {
    super.willUpdate(changed);
    // A room's lobby needs the team's form, and play must not wait for a download.
    if (changed.has('status') && this.status?.looks) void this.#teamPart.load();
    // The team's code, or a new status, may have come since the last state.
    this.#team?.follow(this.#latest!, this.status);
  }

  protected override performControl(control: HostControl) {
    if (this.#isHosted) return;
    if (control === 'start' && this.#fills) {
      // The finger that pressed Start may have brought the touch controls, which take room.
      this.requestUpdate();
      this.performUpdate();
      this.#box.measure();
      this.#reportedAspect = undefined;
      this.#reportAspect();
    }
    super.performControl(control);
  }

  protected override playerLeft() {
    this.#input.playerLeft();
  }

  protected override visibilityChanged(visible: boolean) {
    this.#input.visibilityChanged(visible);
    super.visibilityChanged(visible);
    this.#scene.visibilityChanged(visible);
  }

  protected override keyDown(event: KeyboardEvent) {
    this.#input.keyDown(event);
  }

  protected override renderGame() {
    const state = this.#latest!;
    const { text, status, watching } = this;
    const { phase, attract } = state;
    const [fit, phone, turned] = [this.#fills, this.#box.isPhone, this.#isTurned];
    const { held } = this.#input;
    const touch = this.#input.touch && this.#hasControls;
    const [team, isHosted] = [this.#team, this.#isHosted];
    const scores = pastScores(state, status, this.#statusAtEnd);
    const view = { ...this.#wording, state, scores };
    const isPlaying = phase === 'playing';
    const isTitle = phase === 'title';
    const modes = Object.entries({ attract, fit, phone, turned, touch, watching }).flatMap(
      ([name, isOn]) => (isOn ? name : []),
    );
    return html`<div class="game ${phase} ${modes.join(' ')}">
      ${farStars}
      <div class="screen">
        <div class="frame">
          <canvas part="field" role="img" aria-label=${text.field}></canvas>
          ${cornerMarks} ${team?.renderTags(view)}
        </div>
        ${isPlaying ? this.#renderMessages(state) : nothing}
        ${team?.renderPlayers({ ...view, touch })}
      </div>
      ${isTitle ? nothing : hud({ ...view, shipImage: this.#ship.image, showsLives: this.#crew.seats.length === 1 })}
      ${menu({
        ...view,
        status,
        touch,
        watching,
        isHosted,
        team,
        volume: () => this.renderVolume(),
        daily: () => this.renderDaily(),
        ending: (screen) => this.renderEndScreen(screen),
        command: (type) => this.#command(type),
        choose: (choice) => this.send({ type: 'choose', ...choice }),
      })}
      ${isPlaying && touch ? touchPads(text, held) : nothing}
      <div class="tools">
        ${isPlaying && !watching && !isHosted ? this.#renderPauseButton() : nothing}
        ${this.renderMuteButton()} ${watching ? nothing : fullScreenButton(text.fullScreen, this)}
      </div>
      ${isTeam(state) ? this.#teamPart.render(() => nothing) : nothing}
      ${swatches(this.#scene.refresh)}
    </div>`;
  }

  protected override scheduleUpdate() {
    const update = () => super.scheduleUpdate();
    return this.state?.phase === this.#shownPhase ? this.#afterPaintIfSlow(update) : update();
  }

  protected override updated(changed: PropertyValues) {
    super.updated(changed);
    const phase = this.state?.phase;
    // Also from a button that stays, such as Mute, focus goes on to the new screen.
    if (phase !== this.#shownPhase && this.visible && !this.watching && focusedIn(this)) {
      void this.updateComplete.then(() => focusedIn(this) && this.focus({ preventScroll: true }));
    }
    this.#shownPhase = phase;
    this.#reportAspect();
  }

  /** Undefined in a solo game, and until the team's code has come. */
  get #team() {
    return this.#latest && isTeam(this.#latest) ? this.#teamPart.value : undefined;
  }

  get #isHosted() {
    return this.status?.seat !== undefined;
  }

  get #hasControls() {
    return !this.watching && this.status?.seat !== null;
  }

  get #crew(): Crew {
    const { seats = [this.status?.seat ?? undefined], keyOf } = this.#team ?? {};
    return { seats, keyOf, isHosted: this.#isHosted };
  }

  get #wording(): Wording {
    return { text: this.text, number: (value) => this.number(value) };
  }

  /** The still picture behind the title has no game's field to keep to, so it can fill the box. */
  get #field() {
    const state = this.#latest;
    if (!state) return STANDARD_FIELD;
    const fillsBox = this.#fills && state.phase === 'title' && !state.attract;
    return fillsBox ? fieldOfAspect(this.#box.aspect) : state.field;
  }

  /** Whether the field should fill the box. A model with a seed or a shape will not let it. */
  get #fills() {
    return !!this.#latest?.fit || this.#box.isPhone;
  }

  /** On a phone, a field that lies across its box is shown on its side, where it is larger. */
  get #isTurned() {
    const { aspect = 1, isPhone } = this.#box;
    const { width, height } = this.#field;
    return isPhone && (width > height ? aspect < 0.9 : width < height && aspect > 1.1);
  }

  #loadPicture(attribute: string, address: () => unknown) {
    return new PictureController(this, address, (given) =>
      this.warn(`"${attribute}" takes the address of a picture, and cannot load ${given}`),
    );
  }

  /** Between runs, so that a `start` from anywhere finds the model with the box's shape. */
  #reportAspect() {
    const { aspect, isPhone } = this.#box;
    const state = this.#latest;
    if (!state || !this.#fills || this.availableControl(state) !== 'start') return;
    if (this.#isHosted || !aspect || aspect === this.#reportedAspect) return;
    this.#reportedAspect = aspect;
    this.send({ type: 'resize', aspect, ...(isPhone && { phone: true }) });
  }

  /** Explosions, sounds and words for what has happened since the state before. */
  #showEvents(before: FullState | null, state: FullState) {
    if (before && isLeap(before, state)) this.#cursor.reset();
    const team = this.#team;
    const numbered = this.#cursor.take(state.events);
    const events = team?.newEvents ?? numbered;
    const wording = this.#wording;
    const { tick } = state;
    const isFresh = (toast: Toast) =>
      toast.tick - REVISED_TICKS <= tick && tick < toast.tick + TOAST_TICKS;
    if (!this.toasts.every(isFresh)) this.toasts = this.toasts.filter(isFresh);

    if (this.visible) {
      const { effects } = this.#scene;
      for (const event of events) effects.show(event, wording.number, team?.doerOf(event));
      if (state.phase === 'won' && before?.phase === 'playing') effects.celebrate(state.field);
    }
    if (!before || state.phase === 'title') return;
    const scores = pastScores(state, this.status);
    const { sounds, shown, spoken } = team
      ? team.comment((common) => commentOn(before, state, common, scores, wording), wording)
      : commentOn(before, state, events, scores, wording);
    if (this.visible && sounds.size) {
      void this.#afterPaintIfSlow(() => this.sound.play(...[...sounds].flatMap(soundOf)));
    }
    if (shown.length) this.toasts = [...this.toasts, ...shown.map((words) => ({ words, tick }))];
    if (shown.length + spoken.length) this.announce([...shown, ...spoken].join(', '));
  }

  /** A frame with an explosion has enough to do, so on a slow device other work follows its paint. */
  #afterPaintIfSlow<T>(work: () => T) {
    return this.#scene.quality.current.isReduced
      ? new Promise<void>((resolve) => after(this, 0, resolve)).then(work)
      : work();
  }

  #command(type: Command) {
    if (type !== 'quit' && type !== 'continue') return this[type]();
    // Not every way of pressing a button gives it the focus, and the keys need it.
    this.focus({ preventScroll: true });
    this.send({ type });
  }

  #renderPauseButton() {
    const press = () => this.pause();
    return iconButton({ name: 'pause', label: this.text.pause, path: 'M8.5 5v14m7-14v14', press });
  }

  #renderMessages({ banner, level }: FullState) {
    const heading = html`<p class="banner" part="banner">
      ${this.text.level(this.number(level))}
    </p>`;
    return html`<div class="messages">
      ${banner ? heading : nothing}
      ${this.toasts.map(({ words }) => html`<p class="toast" part="toast">${words}</p>`)}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'debris-field': DebrisField;
  }
}
