import { html, nothing, type PropertyValues } from 'lit';
import { state } from 'lit/decorators.js';
import type { SimonEvent, SimonPad, SimonPartyState, SimonState } from '../../channels/simon.js';
import {
  button,
  claimKey,
  EventCursor,
  iconButton,
  isNewBest,
  keyOf,
  LazyPart,
  PlayableView,
  themeStyles,
  type HostControl,
} from '../../kit/elements.js';
import { captionOf, renderDetail } from './caption.js';
import { renderConsole } from './console.js';
import { consoleStyles } from './console.styles.js';
import { modeStyles, renderModes } from './modes.js';
import { padForKey, PadPresses } from './pad-presses.js';
import { boardStyles } from './simon-board.styles.js';
import { complete, isBetweenGames, scoreOf, takesPresses } from './state.js';
import { simon, type SimonStrings } from './strings.js';
import { renderTape, tapeStyles } from './tape.js';
import { padTone, pressTones, TURN_TICK } from './tones.js';

/**
 * A two-pad memory game, for one player or a party. Alone, it plays on default options; inside a `<simon-model>`, on that
 * model's.
 *
 * @tagname simon-board
 * @summary Simon's console, progress bar and telegraph tape.
 * @event {CustomEvent<Ending>} game-ending - The end screen has come up. It bubbles, and is composed.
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
 * @csspart button - Start, Resume, Continue, and the buttons of the end screen.
 * @csspart start - Start, on the end screen.
 * @csspart backdrop - What dims the console behind the end screen.
 * @csspart dialog - The end screen.
 * @csspart verdict - Its note of a new best.
 * @csspart final-score - Its score.
 * @csspart scores - Its row of figures: the best, the streak and the rank.
 * @csspart streak - The days in a row, in that row.
 * @csspart rank - The place on a leaderboard, in that row.
 * @csspart offer - A leaderboard's offer to send the score.
 * @csspart continue - Continue, for an unfinished game.
 * @csspart modes - The choice of Morse or Classic.
 * @csspart volume - The volume slider, while the game is paused.
 * @csspart daily - A daily game's date and streak, on the first screen.
 * @csspart daily-line - A daily game's line to share, with its button.
 * @csspart copy - The button that copies that line.
 * @csspart replay-actions - Watch replay and Share, on a page that has loaded replays.
 * @csspart players - A party's list of who is in.
 * @csspart player - One of them.
 * @csspart face - A player's portrait.
 * @csspart reveal - The news of who is out, over the console.
 * @csspart answer - Answer, where people share a screen.
 * @csspart watch-again - Watch again, beside it.
 * @csspart standings - The places, on a party's end screen.
 * @csspart progress - The progress bar.
 * @csspart tape - The telegraph tape.
 * @csspart icon-button - A button with a picture and no words.
 * @csspart pause - The pause button.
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
  static override styles = [themeStyles, boardStyles, consoleStyles, modeStyles, tapeStyles];

  @state() private celebrating = false;

  readonly #cursor = new EventCursor();
  readonly #presses = new PadPresses((pad) => this.#press(pad));
  /** The flashes of this showing, to be read out together when it ends. */
  #shown: SimonPad[] = [];
  readonly #party = new LazyPart(this, () => this.#loadParty());
  /** A party's last states, by seat, while its code is on the way. */
  readonly #early = new Map<unknown, SimonPartyState>();

  constructor() {
    super({ game: 'simon', strings: simon, options: ['mode', 'message', 'words', 'players'] });
  }

  /** @ignore */
  override async preload() {
    return !!(await this.#party.retry());
  }

  protected override receive(heard: SimonState) {
    const before = this.state;
    const state = complete(heard);
    const latest = this.#cursor.take(state.events).at(-1);
    super.receive(state);
    if (state.players) return this.#receiveParty(state as SimonPartyState);
    this.#party.value?.forget();
    if (!before) return;
    // A game that is continued brings its old presses with it.
    const event = before.phase === 'idle' ? undefined : latest;
    if (state.lit && state.lit !== before.lit) {
      this.#shown.push(state.lit);
      this.sound.play(padTone(state.lit, state.flashMs));
    }
    if (event) this.#answer(event);
    if (state.phase !== before.phase) this.#enterPhase(state, event);
    else if (state.paused !== before.paused) this.announce(`${this.#caption(state).headline}.`);
  }

  protected override forget() {
    super.forget();
    this.#cursor.reset();
    this.#early.clear();
    this.#party.value?.forget();
  }

  protected override willUpdate(changed: PropertyValues) {
    super.willUpdate(changed);
    // A room's lobby needs the party's form, and its first round must not wait for a download.
    if (changed.has('status') && this.status?.looks) void this.#party.load();
  }

  protected override availableControl(state: SimonState): HostControl {
    return isBetweenGames(state) ? 'start' : state.paused ? 'resume' : 'pause';
  }

  protected override playerLeft() {
    const { state } = this;
    if (!state || this.availableControl(state) !== 'pause') return;
    if (state.players && !this.#party.value?.needsWatching) return;
    // Out of sight the clock stands anyway. Only live pads could take the swipe that scrolls back.
    if (this.visible || state.phase === 'listening') this.send({ type: 'pause' });
  }

  protected override keyDown(event: KeyboardEvent) {
    const control = this.availableControl(this.state!);
    const action = this.#actionFor(event, control);
    if (!action) return;
    claimKey(event);
    if (!event.repeat) action();
  }

  protected renderGame(state: SimonState) {
    const { text, watching } = this;
    if (state.players) {
      const waiting = html`<p class="waiting" part="notice">${text.waiting}</p>`;
      return this.#party.render((party) => party.render(), waiting);
    }
    const { phase, paused = false } = state;
    const { headline, detail } = this.#caption(state);
    const says = !!state.says && phase !== 'lost' && !paused;
    // A replay ends on the console, with the pad that was right.
    const ended = phase === 'lost' && !watching;
    const above = () =>
      html`<div class="heading">
          <h2 part="headline">${headline}</h2>
          ${this.#renderBest()}
        </div>
        ${renderDetail(state, detail)} ${this.renderMuteButton()}`;
    const below = () =>
      html`${renderTape(state, text)}
        <div class="controls">${this.#renderControls(state)}</div>`;
    return html`<div
        class="board ${phase} ${paused ? 'paused' : ''} ${says ? 'says' : ''}"
        ?inert=${ended}
      >
        ${ended ? nothing : above()}
        ${renderConsole({
          state,
          text,
          number: (value) => this.number(value),
          presses: this.#presses,
          watching,
          celebrating: this.celebrating,
          play: (event) => this.#pressButton(event, paused ? 'resume' : 'start'),
        })}
        ${ended ? nothing : below()}
      </div>
      ${ended ? this.#renderEnd(state) : nothing}`;
  }

  async #loadParty() {
    const { Party } = await import('./party/party.js');
    const party = new Party({
      element: this,
      status: () => this.status,
      text: () => this.text,
      isVisible: () => this.visible,
      number: (value) => this.number(value),
      send: (intent) => this.send(intent),
      announce: (news) => this.announce(news),
      play: (...notes) => this.sound.play(...notes),
      feelPress: (pad) => this.#feelPress(pad),
      pressButton: (event, type) => this.#pressButton(event, type),
      renderChoices: (state) => this.#renderChoices(state),
      renderEndScreen: (screen) => this.renderEndScreen(screen),
      renderMuteButton: () => this.renderMuteButton(),
      renderVolume: () => this.renderVolume(),
    });
    this.addStyles(Party.styles);
    this.#early.forEach((state) => party.receive(state));
    return party;
  }

  #receiveParty(state: SimonPartyState) {
    if (this.#party.value) this.#party.value.receive(state);
    else this.#early.set(state.seat, state);
  }

  #renderEnd(state: SimonState) {
    const { text } = this;
    const press = (event: Event) => this.#pressButton(event, 'start');
    return this.renderEndScreen({
      ...this.#caption(state),
      title: state.mode === 'classic' ? `${text.title} (${text.classic})` : text.title,
      score: scoreOf(state),
      record: isNewBest(scoreOf(state), this.status) && text.newBest,
      content: state.letters.length ? renderTape(state, text) : nothing,
      action: { label: text.start, name: 'start', press },
      otherActions: [this.#renderChoices(state), this.renderMuteButton()],
    });
  }

  #caption(state: SimonState) {
    return captionOf(state, this.text, this.number(state.round));
  }

  #renderBest() {
    const best = this.status?.best;
    if (!best) return nothing;
    return html`<p class="best" part="best">${this.text.best(this.number(best))}</p>`;
  }

  #renderProgress({ progress }: SimonState, hidden: boolean) {
    return html`<progress
      part="progress"
      max="100"
      value=${progress ?? 0}
      aria-label=${this.text.progress}
      ?hidden=${hidden}
    ></progress>`;
  }

  #renderControls(state: SimonState) {
    if (this.watching) return this.#renderProgress(state, false);
    if (!isBetweenGames(state)) return this.#renderPlayControls(state);
    const isCrowded = !!(this.status?.canContinue || state.canSetMode || this.status?.daily);
    return [this.renderDaily(), this.#renderProgress(state, isCrowded), this.#renderChoices(state)];
  }

  #renderPlayControls(state: SimonState) {
    const { paused = false } = state;
    // The button stays while paused, or a double click on it would land on the slider.
    const pause = iconButton({
      name: 'pause',
      label: this.text.pause,
      path: 'M8.5 5v14m7-14v14',
      disabled: paused,
      press: () => this.pause(),
    });
    return html`${this.#renderProgress(state, paused)} ${paused ? this.renderVolume() : nothing}
    ${pause}`;
  }

  #renderChoices(state: SimonState) {
    const { text } = this;
    const modes = renderModes(state, text, (mode) => this.send({ type: 'set-mode', mode }));
    const carryOn = button(text.continue, (event) => this.#pressButton(event, 'continue'), {
      name: 'continue',
    });
    return [state.canSetMode ? modes : nothing, this.status?.canContinue ? carryOn : nothing];
  }

  /** What a key does now; nothing for one that is the page's. */
  #actionFor(event: KeyboardEvent, control: HostControl) {
    const pad = padForKey(event);
    if (pad && control === 'pause') return () => this.#press(pad);
    const key = keyOf(event);
    const isToggle = (key === 'p' || key === 'escape') && control !== 'start';
    const isOnButton = (event.target as Element).matches('button');
    const isGo = key === 'enter' && control !== 'pause' && !isOnButton;
    return isToggle || isGo ? () => this[control]() : undefined;
  }

  #pressButton(event: Event, type: 'start' | 'resume' | 'continue') {
    // A script's click is no player's gesture, and gets neither focus nor sound.
    if (event.isTrusted) this.engage();
    this.send({ type });
  }

  #press(pad: SimonPad) {
    if (this.state?.players) return this.#party.value?.press(pad);
    if (!this.state || !takesPresses(this.state)) return;
    this.#feelPress(pad);
    this.send({ type: 'press', pad });
  }

  #feelPress(pad: SimonPad | null) {
    if (pad) this.#flash(pad);
    this.#vibrate(12);
  }

  #flash(pad: SimonPad) {
    const glow = this.renderRoot.querySelector(`.${pad} .glow`);
    glow?.animate({ opacity: [0.8, 0.7, 0] }, 260);
    if (!this.ownerDocument.defaultView!.matchMedia('(prefers-reduced-motion)').matches) {
      glow?.parentElement!.animate({ scale: [0.96, 1] }, 200);
    }
  }

  #answer(event: SimonEvent) {
    if (this.watching) this.#flash(event.pad);
    this.sound.play(...pressTones(event));
    if (event.type === 'lose' && this.shadowRoot?.activeElement) this.#vibrate(160);
  }

  #enterPhase(state: SimonState, event?: SimonEvent) {
    const { text } = this;
    const { headline, detail } = this.#caption(state);
    this.celebrating = event?.type === 'word';
    switch (state.phase) {
      case 'listening': {
        // A showing that started over has left its first flashes here too.
        const pads = this.#shown.splice(0).slice(-state.round);
        this.sound.play(TURN_TICK);
        return this.announce(`${headline}: ${pads.map((pad) => text[pad]).join(', ')}.`);
      }
      case 'resting': {
        const letter = event?.type === 'letter' && text.letter(state.letters.at(-1)!.text.trim());
        return this.announce(letter || (this.celebrating ? detail : `${headline}.`));
      }
      case 'lost':
        return this.announce(
          isNewBest(scoreOf(state), this.status) ? text.newBest : '',
          `${headline}.`,
          detail,
          `${text.score} ${this.number(scoreOf(state))}.`,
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
