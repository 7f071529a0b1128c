import type { SimonPad } from '../../../channels/simon.js';
import { padTone } from '../tones.js';
import type { Board } from './board.js';
import { captionOf } from './caption.js';
import { callFor } from './curtain.js';
import { justOut, type Contestant, type Scene } from './scene.js';
import { TONES } from './tones.js';

interface Moment extends Scene {
  readonly called?: Contestant;
}

/** Says what has changed, with sound and to screen readers. */
export class Narrator {
  /** Whether the round just ended has finished a word. */
  isCelebrating = false;

  readonly #board: Board;
  #before?: Moment;

  constructor(board: Board) {
    this.#board = board;
  }

  forget() {
    this.#before = undefined;
  }

  /** `called` is the person on the curtain, and `pads` what this screen has shown. */
  follow(scene: Scene, called: Contestant | undefined, pads: readonly SimonPad[] = []) {
    const before = this.#before;
    this.#before = { ...scene, called };
    if (!before) return;
    const { state, text, words } = scene;
    const isNewPhase = state.phase !== before.state.phase;
    if (isNewPhase) this.isCelebrating = state.phase === 'resting' && hasSpelled(scene, before);
    this.#sound(scene, before);

    const { headline, detail } = captionOf(scene);
    const hasShown = before.isShowing && !scene.isShowing && pads.length === state.round;
    const sequence = hasShown ? `${pads.map((pad) => text[pad]).join(', ')}.` : '';
    const isNews = headline !== captionOf(before).headline || (isNewPhase && !scene.isShowing);
    if (called) {
      if (called.seat === before.called?.seat) return;
      this.#board.announce(`${sequence} ${callFor(called, scene)}. ${words.lookAway}`.trim());
    } else if (hasShown) this.#board.announce(`${headline}: ${sequence}`);
    // Words would drown the tones.
    else if (isNews && !(scene.isShowing && !state.paused && (scene.moves || state.attempt > 1))) {
      this.#board.announce(`${headline}${/[!.]$/.test(headline) ? '' : '.'} ${detail}`.trim());
    }
  }

  #sound({ state, players, isShared }: Scene, { state: before }: Moment) {
    const board = this.#board;
    // The others are in earshot, and must wait for the end of the round.
    const verdict = state.answer?.verdict && (isShared ? 'answered' : state.answer.verdict);
    const isNewPhase = state.phase !== before.phase;
    if (board.status()?.watching && state.lit && state.lit !== before.lit) {
      board.play(padTone(state.lit, state.flashMs));
    }
    if (verdict === 'wrong' && !before.answer?.verdict) board.play(...TONES.wrong);
    else if (isNewPhase && state.winners.length) board.play(...TONES.win);
    else if (isNewPhase && justOut(players).length) board.play(...TONES.somebodyOut);
    else if (isNewPhase && this.isCelebrating) board.play(...TONES.word);
    else if (verdict && !before.answer?.verdict) board.play(...TONES[verdict]);
    else if (isNewPhase && state.phase === 'resting' && !state.answer) {
      board.play(...TONES[players.some((each) => each.verdict === 'right') ? 'right' : 'passed']);
    }
  }
}

const hasSpelled = ({ state }: Scene, before: Scene) =>
  !!state.says && state.letters.length > before.state.letters.length;
