// All that `<simon-board>` needs for a party. It is fetched when a board first meets one.
import { html, nothing, type ReactiveController } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { SimonPad, SimonPartyState } from '../../../channels/simon.js';
import {
  button,
  define,
  dialogStyles,
  faceStyles,
  iconButton,
  looksOf,
} from '../../../kit/elements.js';
import { renderDetail } from '../caption.js';
import { PadPresses } from '../pad-presses.js';
import { isBetweenGames } from '../state.js';
import { renderTape } from '../tape.js';
import { padTone, TURN_TICK } from '../tones.js';
import type { Board } from './board.js';
import { captionOf } from './caption.js';
import { renderConsole, renderMoves } from './console.js';
import { renderCurtain } from './curtain.js';
import { Narrator } from './narrator.js';
import { partyStyles } from './party.styles.js';
import { renderResults } from './results.js';
import { renderRoster } from './roster.js';
import type { Scene } from './scene.js';
import type { Showing } from './showing.js';
import { SimonRules } from './simon-rules.js';
import { secretTone } from './tones.js';
import { Turn } from './turn.js';
import { partyWords } from './words.js';

define('simon-rules', SimonRules);

/** Draws a party on a board, and takes its presses. */
export class Party implements ReactiveController {
  static readonly styles = [dialogStyles, faceStyles, partyStyles];

  readonly #board: Board;
  readonly #words: ReturnType<typeof partyWords>;
  readonly #narrator: Narrator;
  readonly #presses = new PadPresses((pad) => this.press(pad));
  /** The last of each seat, and under null the public one. */
  readonly #states = new Map<number | null, SimonPartyState>();
  #turn?: Turn;

  constructor(board: Board) {
    this.#board = board;
    this.#words = partyWords(board.element);
    this.#narrator = new Narrator(board);
    board.element.addController(this);
  }

  /** Whether a pause would keep anybody from missing something. A room cannot be paused. */
  get needsWatching() {
    const phase = this.#state?.phase;
    return !this.#isSeated && (phase === 'showing' || phase === 'resting');
  }

  receive(state: SimonPartyState) {
    // The public state comes first, and those of the seats follow it.
    if (state.seat === null) this.#states.clear();
    this.#states.set(state.seat, state);
    if (this.#turn?.hear(state)) return;
    this.#turn?.stop();
    const turn = new Turn(this.#board.element, state.attempt, (showing) => this.#shown(showing));
    this.#turn = turn.hear(state) && !this.#isReplay ? turn : undefined;
  }

  forget() {
    this.#states.clear();
    this.#turn?.stop();
    this.#turn = undefined;
    this.#narrator.forget();
  }

  press(pad: SimonPad) {
    const [state, turn] = [this.#state, this.#turn];
    if (!state || !turn?.takesPresses(state)) return;
    const moves = turn.draft!.pads.push(pad);
    this.#board.play(secretTone(moves, state.round));
    this.#board.feelPress(this.#isShared ? null : pad);
    this.#follow();
    this.#board.element.requestUpdate();
  }

  hostUpdate() {
    this.#follow();
    if (!this.#state) return;
    const scene = this.#sceneOf(this.#state);
    this.#narrator.follow(scene, this.#calledOf(scene), this.#turn?.showing?.pads);
  }

  render() {
    const [board, state] = [this.#board, this.#state];
    if (!state) return nothing;
    const scene = this.#sceneOf(state);
    const caption = captionOf(scene);
    const called = this.#calledOf(scene);
    const isOver = state.phase === 'lost';
    const classes = { party: true, shared: scene.isShared, showing: scene.isShowing, over: isOver };
    const begin = (watchesAgain: boolean) => {
      this.#turn?.begin(called!.seat, watchesAgain);
      board.element.requestUpdate();
    };
    return html`<div class=${classMap(classes)} ?inert=${isOver || !!called}>
        <div class="heading"><h2 part="headline">${caption.headline}</h2></div>
        ${renderDetail(state, caption.detail)} ${isOver ? nothing : board.renderMuteButton()}
        ${renderConsole(scene, {
          lit: this.#isReplay ? state.lit : (this.#turn?.showing?.lit ?? null),
          takesPresses: !!this.#turn?.takesPresses(state),
          presses: this.#presses,
          action: this.#renderAction(scene),
          caption,
          isCelebrating: this.#narrator.isCelebrating,
        })}
        ${renderRoster(scene)} ${isOver ? nothing : renderTape(state, scene.text)}
        <div class="controls">${isOver ? nothing : this.#renderControls(scene)}</div>
      </div>
      ${called ? renderCurtain(called, scene, begin) : nothing}
      ${isOver ? this.#renderEnd(scene) : nothing}`;
  }

  /** In a room, behind a seat's bridge or in a replay, the game is not this screen's to run. */
  get #isSeated() {
    return this.#board.status()?.seat !== undefined;
  }

  get #isReplay() {
    return !!this.#board.status()?.watching;
  }

  get #people() {
    return [...this.#states.keys()].filter((seat) => seat !== null);
  }

  /** Whether several people answer at this screen, one after another. */
  get #isShared() {
    return !this.#isSeated && this.#people.length > 1;
  }

  get #state() {
    const own = this.#isShared ? this.#turn?.draft?.seat : this.#people[0];
    const seat = this.#isSeated ? this.#board.status()!.seat : own;
    return this.#states.get(seat ?? null) ?? this.#states.get(null);
  }

  #follow() {
    const [board, state] = [this.#board, this.#state];
    const surroundings = { status: board.status(), visible: board.isVisible() };
    const presses = state && this.#turn?.follow(state, surroundings, this.#isShared);
    for (const press of presses ?? []) board.send(press);
  }

  #shown(showing?: Showing) {
    const [board, state] = [this.#board, this.#state];
    if (state && showing?.lit) {
      const { lit, count } = showing;
      const { round, flashMs } = state;
      board.play(this.#turn?.isPrivate ? secretTone(count, round) : padTone(lit, flashMs));
    }
    if (showing?.isOver) board.play(TURN_TICK);
    board.element.requestUpdate();
  }

  #sceneOf(state: SimonPartyState): Scene {
    const [board, turn] = [this.#board, this.#turn];
    const [status, text] = [board.status(), board.text()];
    const looks = looksOf(
      status ?? {},
      state.players.map(({ name }) => name),
    );
    const isShowing = turn ? turn.isShowing(state) : state.phase === 'showing';
    const shown = turn ? (turn.showing?.count ?? 0) : state.shown.length;
    const pressed = turn ? turn.draft?.pads.length : undefined;
    return {
      state,
      players: state.players.map((player, seat) => ({
        ...player,
        seat,
        look: player.bot && !status?.looks ? { ...looks[seat]!, face: 'robot' } : looks[seat]!,
        picture: status?.pictures?.[seat],
        isYou: seat === state.seat && !this.#isShared && !this.#isReplay,
        isAway: !!status?.away?.includes(seat),
      })),
      isShared: this.#isShared,
      isShowing,
      moves: isShowing ? shown : (pressed ?? state.answer?.step ?? 0),
      text,
      words: this.#words(text.locale),
      number: board.number,
    };
  }

  /** Whom a shared screen calls next. Another person goes first each time. */
  #calledOf({ state, players, isShowing }: Scene) {
    if (!this.#isShared || isShowing || state.paused || this.#turn?.draft) return undefined;
    const people = players.filter(({ bot, outIn }) => !bot && outIn === null);
    const first = (state.attempt - 1) % people.length;
    return [...people.slice(first), ...people.slice(0, first)].find(
      ({ seat, answering }) => answering && !this.#states.get(seat)?.answer?.verdict,
    );
  }

  #renderAction({ state, text }: Scene) {
    const type = state.paused ? 'resume' : state.phase === 'idle' ? 'start' : null;
    if (!type || this.#isSeated) return nothing;
    return button(text[type], (event) => this.#board.pressButton(event, type), { primary: true });
  }

  #renderControls(scene: Scene) {
    const [board, { state, text }] = [this.#board, scene];
    if (this.#isSeated) return renderMoves(scene);
    if (isBetweenGames(state)) return board.renderChoices(state);
    const pause = iconButton({
      name: 'pause',
      label: text.pause,
      path: 'M8.5 5v14m7-14v14',
      disabled: state.paused,
      press: () => board.element.pause(),
    });
    return [state.paused ? board.renderVolume() : renderMoves(scene), pause];
  }

  #renderEnd(scene: Scene) {
    const [board, { state, text, words }] = [this.#board, scene];
    return board.renderEndScreen({
      ...captionOf(scene),
      name: `party-ending ${scene.players.length > 5 ? 'many' : ''}`,
      title: words.title,
      score: null,
      won: state.winners.length > 0,
      content: [renderResults(scene), state.letters.length ? renderTape(state, text) : nothing],
      otherActions: this.#isSeated
        ? nothing
        : [board.renderChoices(state), board.renderMuteButton()],
    });
  }
}
